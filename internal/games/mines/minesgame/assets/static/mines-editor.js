// Draws a field by hand, to play, or to put into a contest.

import { byId, count, given, link, say, setAddress } from "./dom.js";
import { Engine } from "./engine.js";
import { MinesBoard } from "./mines-board.js";
import { Field } from "./mines-rules.js";

const field = new Field(given().layout, given().rules);
const board = new MinesBoard(field);
const typed = byId("typed", HTMLTextAreaElement);

function show() {
  board.show({ squares: field.mined.map((mine, cell) => (mine ? "*" : field.reveal(cell))) });
  say(`${field.width}x${field.height}, with ${count(field.mines, "mine")}.`);
  byId("play", HTMLAnchorElement).href = link("/play/mines", { field: String(field), ...field.inAddress });
  byId("save", HTMLAnchorElement).href = `data:text/plain,${encodeURIComponent(String(field))}`;
}

function changed() {
  typed.value = String(field);
  setAddress(link("", { field: typed.value, ...field.inAddress }));
  show();
}

board.listen({
  press(cell) {
    if (field.isSafeCorner(cell)) {
      say("Under the contest's rules a corner is never a mine.");
      return;
    }
    field.mined[cell] = !field.mined[cell];
    changed();
  },
});

// The old field stays in the browser's history.
byId("clear", HTMLButtonElement).onclick = () =>
  location.assign(link("", { size: `${field.width}x${field.height}`, mines: "0", ...field.inAddress }));

byId("watch", HTMLButtonElement).onclick = async () => {
  say("The champion is playing…");
  const game = await new Engine(say).ask({ kind: "mines-game", board: String(field), rules: field.rules, level: 3 });
  if (!game) return;
  const cells = game.cells.map(field.at).join(".");
  const played = new Field(game.layout); // its first cell may have moved a mine
  location.href = link("/replay/mines", { field: String(played), cells, by: "champion", ...field.inAddress });
};

// A field that was refused stays in the address and in the box, to be corrected.
if (given().isRefused) show();
else changed();
