// The states that a game has been through, kept in the browser. Tabs share them.

import { inThisBrowser } from "../lib/storage.js";

const KEY = "real:states";
const MOST_KEPT = 150;

const isState = (state) => state?.table?.places && Array.isArray(state.questions);

export class History extends EventTarget {
  #states;

  /** `first` is the state of a browser that has none. The event "changed" follows each change. */
  constructor(first) {
    super();
    const load = () => {
      const kept = inThisBrowser.read(KEY);
      this.#states = Array.isArray(kept) && kept.length && kept.every(isState) ? kept : [first];
    };
    load();
    addEventListener("storage", ({ key }) => {
      if (key !== KEY) return;
      load();
      this.dispatchEvent(new Event("changed"));
    });
  }

  get now() {
    return this.#states.at(-1);
  }

  get canGoBack() {
    return this.#states.length > 1;
  }

  add(state) {
    this.#keep([...this.#states, state]);
  }

  /** A change that is no step of its own. */
  amend(changes) {
    this.#keep([...this.#states.slice(0, -1), { ...this.now, ...changes }]);
  }

  back() {
    if (this.canGoBack) this.#keep(this.#states.slice(0, -1));
  }

  #keep(states) {
    this.#states = states.slice(-MOST_KEPT);
    // Earlier advice is not worth the room, since it can be asked for again.
    const light = this.#states.map((state) =>
      state === this.now ? state : { ...state, advice: null },
    );
    inThisBrowser.write(KEY, light) || inThisBrowser.write(KEY, [this.now]);
    this.dispatchEvent(new Event("changed"));
  }
}
