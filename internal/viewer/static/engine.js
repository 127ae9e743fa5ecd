// Questions for the champions, which think on the server.

import { make } from "./dom.js";

/** @typedef {{kind: string} & Record<string, unknown>} Question */

/** Whether there is a server to ask. An exported page has none. */
export const onSite = document.querySelector("meta[name=turnir-site]") !== null;

const BUSY = 429;
/** The milliseconds before each attempt that is made unasked, after the first. */
const PAUSES = [1000, 3000];

/** @type {(milliseconds: number) => Promise<void>} */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Asks once. Only our own refusals are passed on, since a proxy answers with whole pages.
 * @param {Question} question
 * @param {AbortSignal} signal
 * @returns {Promise<{answer?: unknown, problem?: string, mayPass?: boolean}>}
 */
async function post(question, signal) {
  const silence = { problem: "The server does not answer.", mayPass: true };
  try {
    const request = { method: "POST", headers: { Accept: "application/json" }, body: JSON.stringify(question), signal };
    const response = await fetch("/engine", request);
    if (response.ok) return { answer: await response.json() };
    if (response.status === BUSY) return { problem: "The engine is busy.", mayPass: true };
    const isRefusal = response.status < 500 && response.headers.get("Content-Type")?.startsWith("text/plain");
    return isRefusal ? { problem: (await response.text()).trim() } : silence;
  } catch {
    return silence;
  }
}

/** A line of questions, of which only the latest is answered. */
export class Engine {
  #asking = new AbortController();
  #complain;

  /** @param {(...problem: (Node | string)[]) => void} complain  is called with nothing once a problem has passed */
  constructor(complain) {
    this.#complain = complain;
  }

  /** Drops the question that is open. */
  forget() {
    this.#asking.abort();
  }

  /**
   * @param {Question} question
   * @param {number} [delay]  milliseconds to wait first, so that a held key asks only once
   * @returns {Promise<any>} the answer, or undefined if it was dropped or refused
   */
  async ask(question, delay = 0) {
    this.forget();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    await sleep(delay);
    for (let failures = 0; !signal.aborted; failures++) {
      const { answer, problem, mayPass } = await post(question, signal);
      if (signal.aborted) break;
      if (problem === undefined) {
        if (failures) this.#complain();
        return answer;
      }
      if (!mayPass) {
        this.#complain(problem);
        break;
      }
      await this.#pause(problem, failures);
    }
    return undefined;
  }

  /**
   * Waits for the next attempt, which after some failures is the reader's to ask for.
   * @param {string} problem
   * @param {number} failures  before this one
   */
  async #pause(problem, failures) {
    if (failures >= PAUSES.length) {
      await new Promise((onclick) => this.#complain(`${problem} `, make("button", { onclick }, "Try again")));
    }
    this.#complain(`${problem} Trying again…`);
    await sleep(PAUSES[failures] ?? 0);
  }
}
