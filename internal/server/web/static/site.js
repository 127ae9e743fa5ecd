// What every page does: keeps its live blocks up to date, and shows times in the reader's zone,
// except on the pages of a contest that has a zone of its own.

import { afterClick } from "./dom.js";

/** @param {ParentNode} part */
function localise(part) {
  for (const time of part.querySelectorAll("time")) {
    if ("fixed" in time.dataset) continue;
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, {
      day: "numeric", month: "short", year: "numeric", hour: "2-digit", minute: "2-digit", timeZoneName: "shortOffset",
    });
  }
}

/**
 * Gives a block the content of its newer self, and leaves the reader where they were.
 * An open form in a details.draft stays as it is, with what has been typed in it.
 * @param {HTMLElement} block
 * @param {HTMLElement} newer  from our own templates
 */
function swap(block, newer) {
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => Array.from(block.querySelectorAll(selector));
  const controls = "a, button, summary, [tabindex]";
  const active = document.activeElement;
  const focused = all(controls).findIndex((control) => control === active);
  const scrolled = all(".scroll").map((box) => box.scrollLeft);
  const folds = "details:not(.draft)";
  const opened = all(folds).map((details) => details.hasAttribute("open"));
  const drafts = all("details.draft[open]");
  block.dataset.version = newer.dataset.version;
  block.replaceChildren(...Array.from(newer.childNodes));
  localise(block);
  for (const draft of drafts) document.getElementById(draft.id)?.replaceWith(draft);
  all(".scroll").forEach((box, i) => (box.scrollLeft = scrolled[i] ?? 0));
  all(folds).forEach((details, i) => details.toggleAttribute("open", opened[i] ?? details.hasAttribute("open")));
  const isInDraft = active instanceof HTMLElement && block.contains(active);
  (isInDraft ? active : all(controls)[focused])?.focus({ preventScroll: true });
}

/**
 * Swaps those of the live blocks that have changed.
 * @param {string} html  all of them
 */
function update(html) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  for (const newer of Array.from(parsed.content.children)) {
    const block = document.getElementById(newer.id);
    if (block && newer instanceof HTMLElement && block.dataset.version !== newer.dataset.version) swap(block, newer);
  }
}

/**
 * Listens only while the page can be seen, since a browser has just six connections to a host.
 * @param {HTMLElement} main
 */
function follow(main) {
  /** @type {EventSource | undefined} */
  let source;
  const listen = () => {
    source?.close();
    if (document.hidden) return;
    const address = new URL(main.dataset.address ?? "", location.href);
    address.searchParams.set("seen", main.dataset.version ?? "");
    source = new EventSource(address);
    source.onmessage = async (event) => {
      await afterClick();
      main.dataset.version = event.lastEventId;
      update(event.data);
    };
    // The page is no more, or its reader has signed out. Asked again, the server says so.
    source.addEventListener("gone", () => {
      source?.close();
      location.replace(main.dataset.address ?? location.pathname + location.search);
    });
    // It retries by itself after a lost connection, but not after a proxy's error page.
    source.onerror = () => {
      if (source?.readyState === EventSource.CLOSED) setTimeout(listen, 15_000);
    };
  };
  document.addEventListener("visibilitychange", listen);
  listen();
}

localise(document);
const main = document.getElementById("main");
if (main?.dataset.version) follow(main);

for (const input of document.querySelectorAll("input")) {
  if ("local" in input.dataset) input.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}

document.addEventListener("change", ({ target: input }) => {
  if (!(input instanceof HTMLInputElement) || !input.dataset.most) return;
  const size = input.files?.[0]?.size ?? 0;
  input.setCustomValidity(size > Number(input.dataset.most) ? "This file is too large." : "");
});

document.addEventListener("submit", (event) => {
  const question = event.target instanceof HTMLFormElement && event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
