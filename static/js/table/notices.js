// Short messages over the foot of the table.

const SHOWN_MS = 6000;
const CARRIED = "notice";
const toast = document.getElementById("toast");
const button = toast.querySelector("button");
let timer = 0;

/**
 * A notice that `stays` lasts until the next move. An offer is { label, act }. It moves to the top
 * if it would cover one of the elements to `avoid`.
 */
export function notify(text, { stays = false, offer = null, avoid = [] } = {}) {
  clearTimeout(timer);
  toast.querySelector("p").textContent = text;
  button.hidden = !offer;
  button.textContent = offer?.label ?? "";
  button.onclick = offer?.act;
  toast.hidden = false;
  toast.parentElement.classList.remove("raised");
  toast.parentElement.classList.toggle("raised", [...avoid].some(covered));
  if (!stays) timer = setTimeout(dismiss, SHOWN_MS);
}

function covered(element) {
  const [box, notice] = [element, toast].map((each) => each.getBoundingClientRect());
  const level = box.top + box.height / 2 > notice.top && box.top < notice.bottom;
  return level && box.right > notice.left && box.left < notice.right;
}

export function dismiss() {
  toast.parentElement.classList.remove("raised");
  toast.hidden = true;
}

/** Say this on the next table, since this one is about to go. */
export function carry(text) {
  try {
    sessionStorage.setItem(CARRIED, text);
  } catch {
    // Storage is off.
  }
}

/** What the server put in the notice, and what the last table left to say. */
export function opening() {
  try {
    const carried = sessionStorage.getItem(CARRIED);
    sessionStorage.removeItem(CARRIED);
    if (carried) {
      toast.querySelector("p").prepend(`${carried} `);
      toast.hidden = false;
    }
  } catch {
    // Storage is off.
  }
  return toast.hidden ? "" : toast.textContent.trim();
}
