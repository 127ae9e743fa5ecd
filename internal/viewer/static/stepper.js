// Steps through a game, by buttons and keys.

import { onKey, reveal, setAddress } from "./dom.js";

export class Stepper {
  /** How many moves are on the board. */
  at = 0;
  #length;
  #show;

  /**
   * @param {() => number} length
   * @param {(at: number) => void} show
   */
  constructor(length, show) {
    this.#length = length;
    this.#show = show;
    /** @type {Record<string, () => void>} */
    const steps = {
      first: () => this.go(0),
      back: () => this.go(this.at - 1),
      forward: () => this.go(this.at + 1),
      last: () => this.go(Infinity),
    };
    /** @type {Record<string, string>} */
    const keys = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };
    onKey((key) => steps[keys[key]]);
    for (const button of document.querySelectorAll("button")) {
      if (button.dataset.step) button.onclick = steps[button.dataset.step];
    }
    addEventListener("hashchange", () => this.#follow());
  }

  /**
   * Shows the move that the address names.
   * @param {number} otherwise
   */
  start(otherwise) {
    if (this.#follow()) return;
    this.at = otherwise;
    this.#show(this.at);
  }

  #follow() {
    const named = /^#\d+$/.test(location.hash);
    if (named) this.go(Number(location.hash.slice(1)));
    return named;
  }

  /** @param {number} at */
  go(at) {
    this.at = Math.min(Math.max(at, 0), this.#length());
    setAddress(`#${this.at}`);
    this.#show(this.at);
  }
}

/**
 * Marks the link to the move that is shown.
 * @param {HTMLElement} list
 * @param {number} at
 */
export function markCurrent(list, at) {
  for (const item of list.querySelectorAll("a")) {
    item.ariaCurrent = item.hash === `#${at}` ? "true" : null;
    if (item.ariaCurrent) reveal(list, item);
  }
}
