// The referee: it knows the rules, and Turnir does the rest.

const MOST_STONES = 9;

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
 * @param {number[]} heaps
 * @param {string} caption
 */
function draw(heaps, caption) {
  for (const stones of heaps) console.log("show " + "#".repeat(stones).padEnd(MOST_STONES, "."));
  console.log(`frame ${caption}`);
}

/** @param {number[]} heaps */
async function play(heaps) {
  draw(heaps, "The start");
  for (let seat = 1; ; seat = 3 - seat) {
    console.log(`ask ${seat} ${heaps.join(" ")}`);
    const answer = await hear();
    // A bot may answer anything at all, so check the form before you use it.
    const move = answer.match(/^answer \d (\d{1,6}) +(\d{1,6})$/);
    if (!move) {
      console.log(`illegal ${seat} Answer with two numbers: a heap, and how many stones to take.`);
      return;
    }
    const heap = Number(move[1]);
    const count = Number(move[2]);
    if (heap < 1 || heap > heaps.length || count < 1 || count > heaps[heap - 1]) {
      console.log(`illegal ${seat} It cannot take ${count} from heap ${heap}.`);
      return;
    }
    heaps[heap - 1] -= count;
    draw(heaps, `Player ${seat} takes ${count} from heap ${heap}`);
    if (heaps.every((stones) => stones === 0)) {
      console.log(`end ${seat} Player ${seat} has taken the last stone.`);
      return;
    }
  }
}

async function main() {
  let heapCount = 0;
  for (let line = await hear(); line !== "go"; line = await hear()) {
    const words = line.split(" ");
    if (words[0] === "seed") chance = 1 + (Number(words[1]) % 2147483646);
    if (words[0] === "set" && words[1] === "heaps") heapCount = Number(words[2]);
  }
  const heaps = Array.from({ length: heapCount }, () => roll(MOST_STONES));
  await play(heaps);
  input.close();
}

main();
