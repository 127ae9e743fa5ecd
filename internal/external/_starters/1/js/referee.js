// The referee: it knows the rules, and Turnir does the rest.

const MOST_TURNS = 100;
const BOXES_IN_A_ROW = 10;

const input = require("readline").createInterface({ input: process.stdin });
const lines = input[Symbol.asyncIterator]();

/** @returns {Promise<string>} */
async function hear() {
  const next = await lines.next();
  return next.value;
}

// All chance must come from the seed. Math.random takes none, and this generator does.
let chance = 1;

/** @param {number} most @returns {number} from 1 to most */
function roll(most) {
  chance = (chance * 48271) % 2147483647;
  return 1 + (chance % most);
}

/**
 * Adds one step to the replay.
 * @param {number} boxes @param {number} low @param {number} high
 * @param {string} mark @param {string} caption
 */
function draw(boxes, low, high, mark, caption) {
  const row = ".".repeat(low - 1) + mark.repeat(high - low + 1) + ".".repeat(boxes - high);
  for (let start = 0; start < boxes; start += BOXES_IN_A_ROW) {
    console.log("show " + row.slice(start, start + BOXES_IN_A_ROW));
  }
  console.log(`frame ${caption}`);
}

/** @param {number} boxes @param {number} prize */
async function play(boxes, prize) {
  let low = 1;
  let high = boxes;
  draw(boxes, low, high, "?", "The start");
  for (let turn = 1; turn <= MOST_TURNS; turn++) {
    console.log(`ask 1 ${low} ${high}`);
    const answer = await hear();
    // A bot may answer anything at all, so check the form before you use it.
    const move = answer.match(/^answer 1 (\d{1,6})$/);
    const box = move ? Number(move[1]) : 0;
    if (box < 1 || box > boxes) {
      console.log(`illegal 1 Answer with a box, from 1 to ${boxes}.`);
      return;
    }
    if (box === prize) {
      draw(boxes, box, box, "*", `Box ${box} has the prize`);
      console.log(`end ${turn} The prize was in box ${prize}.`);
      return;
    }
    if (box < prize) low = Math.max(low, box + 1);
    if (box > prize) high = Math.min(high, box - 1);
    draw(boxes, low, high, "?", `Box ${box} is empty`);
  }
  console.log(`end ${MOST_TURNS} The prize was not found.`);
}

async function main() {
  let boxes = 0;
  for (let line = await hear(); line !== "go"; line = await hear()) {
    const words = line.split(" ");
    if (words[0] === "seed") chance = 1 + (Number(words[1]) % 2147483646);
    if (words[0] === "set" && words[1] === "boxes") boxes = Number(words[2]);
  }
  await play(boxes, roll(boxes));
  input.close();
}

main();
