// The little that the modules need in place of a framework.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${kind.name} ${id}`);
}

/**
 * Makes an element. A string among its children stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** What the server gave this page. @type {() => any} */
export const given = () => JSON.parse(byId("given", HTMLScriptElement).text);

/** @type {(...content: (Node | string)[]) => void} */
export const say = (...content) => byId("caption", HTMLElement).replaceChildren(...content);

/** @type {(path: string, parameters: Record<string, string>) => string} */
export const link = (path, parameters) => `${path}?${new URLSearchParams(parameters)}`;

/** @type {(n: number, noun: string) => string} */
export const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/**
 * Rounds a chance to a percentage, which is 0 or 100 only for a certainty.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance === 0 || chance === 1) return 100 * chance;
  const rounded = Math.round(100 * chance);
  return Math.min(Math.max(rounded, 1), 99);
}

/**
 * Calls a key's action, unless the key is meant for the browser or for a form.
 * @param {(key: string) => (() => void) | undefined} actionOf
 */
export function onKey(actionOf) {
  document.addEventListener("keydown", (event) => {
    const fields = "input:not([type=checkbox]), select, textarea";
    const typing = event.target instanceof Element && event.target.matches(fields);
    const action = actionOf(event.key);
    if (!action || typing || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  });
}

/**
 * Scrolls a box, but never the page, until something in it can be seen.
 * @param {Element} box
 * @param {Element} inner
 */
export function reveal(box, inner) {
  const outside = box.getBoundingClientRect();
  const inside = inner.getBoundingClientRect();
  const margin = inside.height;
  // Each is 0 unless the element sticks out on that side.
  const left = Math.min(inside.left - outside.left - margin, 0);
  const right = Math.max(inside.right - outside.right + margin, 0);
  const up = Math.min(inside.top - outside.top - margin, 0);
  const down = Math.max(inside.bottom - outside.bottom + margin, 0);
  box.scrollLeft += left || right;
  box.scrollTop += up || down;
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let resting;
/** @type {string | undefined} */
let wanted;

function rename() {
  if (wanted !== undefined) history.replaceState(null, "", wanted);
  wanted = undefined;
}

/**
 * Makes the address that of what is shown. Browsers refuse to do so many times a second, so it may have to wait.
 * @param {string} address
 */
export function setAddress(address) {
  wanted = address;
  if (resting) return;
  rename();
  resting = setTimeout(() => {
    resting = undefined;
    if (wanted !== undefined) setAddress(wanted);
  }, 150);
}

// An address that waits belongs to this entry of the history, and never to the next.
for (const leaving of ["click", "submit", "beforeunload"]) addEventListener(leaving, rename, { capture: true });
addEventListener("popstate", () => (wanted = undefined));

/** @type {(name: string) => string} */
export const parameter = (name) => new URLSearchParams(location.search).get(name) ?? "";

/** @type {Promise<void>} */
let released = Promise.resolve();

addEventListener("pointerdown", () => {
  released = new Promise((resolve) => {
    const listening = new AbortController();
    const release = () => {
      listening.abort();
      setTimeout(resolve, 50); // the click comes after the release
    };
    for (const end of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
      addEventListener(end, release, { signal: listening.signal });
    }
  });
}, { capture: true });

/** Waits until no button of the pointer is down. A click is lost if its element is replaced before it ends. */
export const afterClick = () => released;
