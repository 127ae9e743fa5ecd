// Draws a field by hand, to play, or to put into a contest.

import { byId, count, given, link, say, setAddress } from "./dom.js";
import { Engine } from "./engine.js";
import { MinesBoard } from "./mines-board.js";
import { Field } from "./mines-rules.js";

const field = new Field(given().layout);
const board = new MinesBoard(field);
const typed = byId("typed", HTMLTextAreaElement);

function show() {
  board.show({ squares: field.mined.map((mine, cell) => (mine ? "*" : field.reveal(cell))) });
  say(`${field.width}x${field.height}, with ${count(field.mines, "mine")}.`);
  byId("play", HTMLAnchorElement).href = link("/play/mines", { field: String(field) });
  byId("save", HTMLAnchorElement).href = `data:text/plain,${encodeURIComponent(String(field))}`;
}

function changed() {
  typed.value = String(field);
  setAddress(link("", { field: typed.value }));
  show();
}

board.listen({
  press(cell) {
    if (field.isCorner(cell)) {
      say("A corner is never a mine.");
      return;
    }
    field.mined[cell] = !field.mined[cell];
    changed();
  },
});

// The old field stays in the browser's history.
byId("clear", HTMLButtonElement).onclick = () =>
  location.assign(link("", { size: `${field.width}x${field.height}`, mines: "0" }));

byId("watch", HTMLButtonElement).onclick = async () => {
  say("The champion is playing…");
  const game = await new Engine(say).ask({ kind: "mines-game", board: String(field), level: 3 });
  if (!game) return;
  const cells = game.cells.map(field.at).join(".");
  location.href = link("/replay/mines", { field: String(field), cells, by: "champion" });
};

// A field that was refused stays in the address and in the box, to be corrected.
if (given().isRefused) show();
else changed();
