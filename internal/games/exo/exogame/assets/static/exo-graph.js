// The course of a game: above the middle crosses lead, and below it noughts.

import { make } from "./dom.js";

/** @type {(tag: string, attributes: Record<string, string>) => SVGElement} */
function draw(tag, attributes) {
  const element = /** @type {SVGElement} */ (document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * @param {HTMLElement} box
 * @param {number[]} chances  what crosses can expect after each number of moves, from 0 to 1
 * @param {number} losing  the number of the move that lost, or 0
 * @param {(at: number) => void} go
 * @returns {(at: number) => void} moves the cursor
 */
export function drawGraph(box, chances, losing, go) {
  const width = Math.max(chances.length - 1, 1);
  /** @type {(limit: (chance: number) => number) => string} */
  const line = (limit) => chances.map((chance, i) => `${i} ${1 - limit(chance)}`).join("L");
  const cursor = draw("path", { class: "now" });
  const graph = draw("svg", {
    viewBox: `0 -0.04 ${width} 1.08`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": "The evaluation after each move",
  });
  graph.append(
    draw("path", { class: "a", d: `M0 .5L${line((chance) => Math.max(chance, 0.5))}V.5Z` }),
    draw("path", { class: "b", d: `M0 .5L${line((chance) => Math.min(chance, 0.5))}V.5Z` }),
    draw("path", { class: "even", d: `M0 .5H${width}` }),
    draw("path", { d: `M${line((chance) => chance)}` }),
    cursor,
  );
  box.replaceChildren(graph, make("small", {}, "Crosses lead"), make("small", {}, "Noughts lead"));
  if (losing) {
    const mark = make("b", { title: `Move ${losing} lost` }, "??");
    mark.style.setProperty("--at", `${(100 * losing) / width}%`);
    box.append(mark);
  }
  box.onclick = (event) => {
    const fraction = (event.clientX - box.getBoundingClientRect().left) / box.clientWidth;
    go(Math.round(fraction * width));
  };
  return (at) => cursor.setAttribute("d", `M${at} -1V2`);
}
