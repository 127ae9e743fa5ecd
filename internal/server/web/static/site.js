// What every page does: keeps its live block up to date, and shows times in the reader's zone,
// except on the pages of a contest that has a zone of its own.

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
 * Swaps the block's content, and leaves the reader where they were.
 * @param {HTMLElement} block
 * @param {string} html  from our own templates
 */
function swap(block, html) {
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => Array.from(block.querySelectorAll(selector));
  const controls = "a, button, summary, [tabindex]";
  const focused = all(controls).findIndex((control) => control === document.activeElement);
  const scrolled = all(".scroll").map((box) => box.scrollLeft);
  const opened = all("details").map((details) => details.hasAttribute("open"));
  block.innerHTML = html;
  localise(block);
  all(".scroll").forEach((box, i) => (box.scrollLeft = scrolled[i] ?? 0));
  all("details").forEach((details, i) => details.toggleAttribute("open", opened[i] ?? details.hasAttribute("open")));
  all(controls)[focused]?.focus({ preventScroll: true });
}

/**
 * Listens only while the page can be seen, since a browser has just six connections to a host.
 * @param {HTMLElement} block
 */
function follow(block) {
  /** @type {EventSource | undefined} */
  let source;
  const listen = () => {
    source?.close();
    if (document.hidden) return;
    const address = new URL(location.href);
    address.searchParams.set("seen", block.dataset.version ?? "");
    source = new EventSource(address);
    source.onmessage = (event) => {
      block.dataset.version = event.lastEventId;
      swap(block, event.data);
    };
    // It retries by itself after a lost connection, but not after a proxy's error page.
    source.onerror = () => {
      if (source?.readyState === EventSource.CLOSED) setTimeout(listen, 15_000);
    };
  };
  document.addEventListener("visibilitychange", listen);
  listen();
}

localise(document);
const live = document.getElementById("live");
if (live?.dataset.version) follow(live);

for (const input of document.querySelectorAll("input")) {
  if ("local" in input.dataset) input.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (input.dataset.most) {
    input.onchange = () => {
      const size = input.files?.[0]?.size ?? 0;
      input.setCustomValidity(size > Number(input.dataset.most) ? "This file is too large." : "");
    };
  }
}

document.addEventListener("submit", (event) => {
  const question = event.target instanceof HTMLFormElement && event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
