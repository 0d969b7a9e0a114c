// The browser's storage, which may be off or full. Then nothing is kept, and nothing fails.

function store(area) {
  function attempt(work, otherwise) {
    try {
      return work(window[area]);
    } catch {
      return otherwise;
    }
  }
  return {
    names: () => attempt(Object.keys, []),
    read: (name) => attempt((items) => JSON.parse(items.getItem(name)), null),
    /** Null removes it. Returns whether that worked. */
    write: (name, value) =>
      attempt((items) => {
        if (value === null) items.removeItem(name);
        else items.setItem(name, JSON.stringify(value));
        return true;
      }, false),
  };
}

export const inThisBrowser = store("localStorage");
export const inThisTab = store("sessionStorage");

/** Ask the browser not to clear the storage when it is short of space. Firefox asks the player. */
export function askToKeepStorage() {
  if (inThisTab.read("asked-to-keep")) return;
  inThisTab.write("asked-to-keep", true);
  navigator.storage?.persist?.().catch(() => {});
}
