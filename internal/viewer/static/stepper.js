// Steps through a game, by buttons and keys.

import { onKey, reveal, setAddress } from "./dom.js";

export class Stepper {
  /** How many moves are on the board. */
  at = 0;
  #length;
  #show;
  /** The move that is shown if the address names none. */
  #usual = 0;

  /**
   * @param {() => number} length
   * @param {(at: number) => void} show
   * @param {number} [ahead]  1 if a step shows the move that comes next, and not the one that was made
   */
  constructor(length, show, ahead = 0) {
    this.#length = length;
    this.#show = (/** @type {number} */ at) => {
      show(at);
      showPrints((move) => Math.min(Math.max(move - ahead, 0), length()) === at);
    };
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
    this.#usual = otherwise;
    this.#follow();
  }

  #follow() {
    const named = /^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : this.#usual;
    this.at = Math.min(named, this.#length());
    this.#show(this.at);
  }

  /** @param {number} at */
  go(at) {
    this.at = Math.min(Math.max(at, 0), this.#length());
    setAddress(`#${this.at}`);
    this.#show(this.at);
  }
}

/**
 * Shows what the players have printed, in the panel. Only a replay on the site has any.
 * @param {(move: number) => boolean} isShown
 */
function showPrints(isShown) {
  const box = document.getElementById("prints");
  if (!box) return;
  if (box.hidden) document.querySelector(".panel")?.append(box);
  box.hidden = false;
  for (const figure of box.querySelectorAll("figure")) figure.hidden = !isShown(Number(figure.dataset.move));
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
