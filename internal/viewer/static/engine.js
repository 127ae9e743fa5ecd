// Questions for the champions, which think on the server.

/** @typedef {{kind: string} & Record<string, unknown>} Question */

/** Whether there is a server to ask. An exported page has none. */
export const onSite = document.querySelector("meta[name=turnir-site]") !== null;

const BUSY = 429;
const ATTEMPTS = 3;

/** A line of questions, of which only the latest is answered. */
export class Engine {
  #asking = new AbortController();
  #complain;

  /** @param {(problem: string) => void} complain */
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
   * @returns {Promise<any>} the answer, or undefined if it was dropped or has been complained of
   */
  async ask(question, delay = 0) {
    this.forget();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    try {
      for (let attempt = 1; ; attempt++) {
        await new Promise((resolve) => setTimeout(resolve, attempt === 1 ? delay : 2000));
        const response = await fetch("/engine", {
          method: "POST",
          headers: { Accept: "application/json" },
          body: JSON.stringify(question),
          signal,
        });
        const text = await response.text();
        if (signal.aborted) break;
        if (response.ok) return JSON.parse(text);
        if (response.status === BUSY && attempt < ATTEMPTS) continue;
        this.#complain(text.trim());
        break;
      }
    } catch {
      if (!signal.aborted) this.#complain("The server does not answer. Try again in a moment.");
    }
    return undefined;
  }
}
