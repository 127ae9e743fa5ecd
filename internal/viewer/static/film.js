// Shows the frames that a referee has drawn: as text, as a grid of tiles, or as SVG.

import { byId, given, make, say } from "./dom.js";
import { markCurrent, Stepper } from "./stepper.js";

/** @type {{ frames: { picture: string, caption?: string }[], tiles?: Record<string, string> }} */
const { frames, tiles } = given();
const screen = byId("screen", HTMLElement);
const slider = byId("slider", HTMLInputElement);
const list = byId("frames", HTMLElement);
const playButton = byId("play", HTMLButtonElement);

/** A grid of more cells than this would make the browser slow, and is shown as text. */
const MAX_CELLS = 20_000;

/**
 * A browser runs no script in an image, and loads nothing for it.
 * @param {string} svg
 */
function drawing(svg) {
  const namesItsKind = /^<svg[^>]*\sxmlns=/.test(svg);
  const whole = namesItsKind ? svg : svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
  const image = make("img", { alt: "The referee's drawing", src: `data:image/svg+xml,${encodeURIComponent(whole)}` });
  image.onerror = () => image.replaceWith(make("pre", {}, svg));
  return image;
}

/**
 * @param {string} character
 * @param {string | undefined} colour
 */
function tile(character, colour) {
  // Most punctuation that has a colour stands for the floor or a wall, which the colour alone shows better.
  const isShown = !colour || /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(character);
  const cell = make("span", { className: colour ? "filled" : "" }, isShown ? character : "");
  cell.style.setProperty("--tile", colour ?? "transparent");
  return cell;
}

/**
 * @param {string[][]} rows
 * @param {Record<string, string>} colours
 */
function grid(rows, colours) {
  const columns = Math.max(...rows.map((row) => row.length), 1);
  const board = make("div", { className: "tiles", role: "img", ariaLabel: rows.map((row) => row.join("")).join("\n") });
  board.style.setProperty("--columns", String(columns));
  board.style.setProperty("--rows", String(rows.length));
  for (const row of rows) {
    for (let x = 0; x < columns; x++) board.append(tile(row[x] ?? " ", colours[row[x]]));
  }
  return board;
}

/** @param {string} picture */
function draw(picture) {
  if (picture.trimStart().startsWith("<svg")) return drawing(picture.trimStart());
  const rows = picture.split("\n").map((row) => [...row]);
  const cells = rows.length * Math.max(...rows.slice(0, MAX_CELLS).map((row) => row.length));
  return tiles && cells <= MAX_CELLS ? grid(rows, tiles) : make("pre", {}, picture);
}

/** @param {number} at */
function show(at) {
  screen.replaceChildren(draw(frames[at].picture));
  slider.value = String(at);
  say(make("span", { className: "soft" }, `Step ${at} of ${frames.length - 1}. `), frames[at].caption ?? "");
  markCurrent(list, at);
}

const stepper = new Stepper(() => frames.length - 1, show);

/** @type {ReturnType<typeof setInterval> | undefined} */
let playing;

function pause() {
  clearInterval(playing);
  playing = undefined;
  playButton.textContent = "Play";
}

function play() {
  const last = frames.length - 1;
  if (stepper.at === last) stepper.go(0);
  playButton.textContent = "Pause";
  const stepTime = Math.min(Math.max(20_000 / frames.length, 40), 600); // a game takes about 20 s
  playing = setInterval(() => {
    stepper.go(stepper.at + 1);
    if (stepper.at === last) pause();
  }, stepTime);
}

for (const [at, frame] of frames.entries()) {
  const link = make("a", { href: `#${at}` }, make("small", {}, String(at)), frame.caption ?? "");
  list.append(make("li", {}, link));
}
slider.max = String(frames.length - 1);
slider.oninput = () => stepper.go(slider.valueAsNumber);
playButton.onclick = () => (playing ? pause() : play());
stepper.start(frames.length - 1);
