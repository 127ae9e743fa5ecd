// The boards, through Load, reload and Back: node boards.cjs CHROMIUM SITE
const assert = require("node:assert/strict");
const { inBrowser, person } = require("./person.cjs");

const hasMoves = (page, n, column) => page.getByRole("group", { name: `The board after move ${n}, in column ${column}` }).waitFor();
const cell = (page, x, y) => page.getByRole("gridcell", { name: `(${x}, ${y}):` });
const cells = (page) => page.getByRole("gridcell").evaluateAll((all) => all.map((one) => one.ariaLabel));

/** Whatever read() gives must be the same after a reload, and after leaving and coming back. */
async function survives(page, read) {
  await page.waitForTimeout(200); // the address may lag by a moment
  const before = await read(page);
  await page.reload();
  assert.deepEqual(await read(page), before, "after a reload");
  await page.follows("Contests");
  await page.goBack();
  assert.deepEqual(await read(page), before, "after Back");
}

async function exoAnalysis(page) {
  await page.goto("/analysis/exo");
  await page.locator("#typed").fill("4455667");
  await page.presses("Load");
  await hasMoves(page, 7, 7);
  assert.equal(await page.locator(".threat-a").count(), 2);
  await page.locator("#outlook").getByText("Crosses win in 1").waitFor();

  await page.keys("ArrowLeft", "ArrowLeft", "ArrowLeft");
  const steps = await page.locator(".steps").boundingBox();
  await page.sees(/is best, at depth \d+\. Deepening/);
  assert.deepEqual(await page.locator(".steps").boundingBox(), steps, "the buttons have moved");
  await page.keys("1", "2");
  await page.locator("#tree .side").getByRole("button", { name: "Move 6, column 2" }).waitFor();
  const state = async () => [await page.locator("#tree").innerText(), await page.locator("#typed").inputValue()];
  await survives(page, state);
  await page.presses("Move 7, column 7");
  await hasMoves(page, 7, 7);

  await page.presses("Move 5, column 1");
  await page.presses("Delete from here");
  assert.equal(await page.locator("#tree .side").count(), 0);
  await page.goBack();
  await hasMoves(page, 5, 1);
  await page.presses("Make main line");
  await page.waitForURL(/moves=445512&also=4455667/);

  const third = page.locator("#lines li").first().getByRole("button").nth(2);
  await third.click();
  await page.getByRole("group", { name: /The board after move 8,/ }).waitFor();
  await page.follows("New board");
  await page.getByRole("group", { name: "The empty board" }).waitFor();
  await page.sees("Crosses cannot win. Noughts answer each move directly above it, but");
  assert.equal(await page.locator("#board .piece").getByText(/^[ab]$/i).count(), 8);
  await page.goBack();
  await page.getByRole("group", { name: /The board after move 8,/ }).waitFor();
}

async function exoPlayAndReplay(page) {
  await page.goto("/play/exo?moves=5566&you=a");
  await page.getByLabel("You play").selectOption("1");
  await page.sees("The champion played column");
  await survives(page, () => page.locator("#board").getAttribute("aria-label"));
  assert.match(page.url(), /moves=5566\w&you=b/);
  await page.presses("New game");
  await page.waitForURL(/moves=\w&/);
  await page.goBack();
  await page.getByRole("group", { name: /The board after move 5,/ }).waitFor();

  await page.goto("/replay/exo?moves=676646764676");
  await page.follows("Move 11 lost the game.");
  await page.sees(/^Move 11: A in column 7 lost the game \(Noughts win in 1\)/);
  await page.goBack();
  await page.sees(/^Move 12: .*Noughts have won/);
  await page.follows("Play from here");
  await page.waitForURL(/moves=6766467646&you=a/);
  await page.sees("Your move");
}

async function minesPlay(page) {
  await page.goto("/play/mines?size=9x9&mines=30");
  await cell(page, 0, 0).click();
  await cell(page, 8, 8).click({ button: "right" });
  await survives(page, cells);
  assert.match(await cell(page, 8, 8).getAttribute("title"), /flagged/);

  await page.goto(`/play/mines?field=${encodeURIComponent(".*..")}`);
  await cell(page, 0, 0).click({ button: "right" });
  assert.equal(await page.locator("#mines-left").innerText(), "0");
  await page.presses("Hint");
  await page.sees("Your flag on it is wrong");
  await cell(page, 0, 0).click({ button: "right" });
  await cell(page, 0, 0).click();
  await cell(page, 3, 0).click({ button: "right" });
  await page.getByLabel("Odds").check();
  const sure = page.getByRole("gridcell", { name: "surely a mine" });
  assert.notEqual(await sure.innerText(), await cell(page, 3, 0).innerText());

  await page.goto("/editor");
  await survives(page, cells);
  const drawn = await cells(page);
  await page.presses("Clear");
  await page.sees("with 0 mines");
  await page.goBack();
  assert.deepEqual(await cells(page), drawn);
  await page.locator("#typed").fill("..*.");
  await page.presses("Load");
  await page.sees("4x1, with 1 mine");
}

async function minesAnalysis(page) {
  await page.goto("/analysis/mines?size=6x1&mines=1");
  await cell(page, 0, 0).click();
  await page.keys("1");
  await page.getByLabel("Mines", { exact: true }).fill("2");
  await page.keys("Enter");
  await page.getByRole("gridcell", { name: "(2, 0): closed, 33%" }).waitFor();
  await survives(page, () => page.locator("#typed").inputValue());

  for (const refused of ["3 1 1\n5..", "nonsense"]) {
    await page.goto(`/analysis/mines?position=${encodeURIComponent(refused)}`);
    await page.locator("#caption").getByText(/correct/i).waitFor();
    assert.equal(await page.locator(".hot").count(), 0);
  }
}

async function usualMinesweeper(page) {
  await page.goto("/play/mines");
  await page.getByLabel("Rules").selectOption("classic");
  await page.presses("New board");
  await page.sees("A mine ends the game");

  // The only free cell is the last, so the first cell's mine must move there.
  await page.goto(`/play/mines?rules=classic&field=${encodeURIComponent("**.")}`);
  await cell(page, 0, 0).click();
  await page.sees("You cleared the field, and the champion cleared the field");

  await page.goto(`/play/mines?rules=classic&field=${encodeURIComponent(".*..*")}`);
  await cell(page, 0, 0).click();
  await cell(page, 1, 0).click();
  await page.sees("You hit a mine, and the champion");
  await cell(page, 2, 0).click();
  assert.match(await cell(page, 2, 0).getAttribute("title"), /closed/);
  await survives(page, cells);
  await page.getByRole("link", { name: "Review your game" }).click();
  await page.sees("Needless risk");

  await page.goto(`/analysis/mines?position=${encodeURIComponent("3x1x1\nH1H")}`);
  await survives(page, async () => {
    await page.sees("The chance to win is 50.0% with perfect play"); // the odds come with it
    return cells(page);
  });
}

async function engineFails(page) {
  let asked = 0;
  await page.route("**/engine", (route) => (++asked === 1
    ? route.fulfill({ status: 429 })
    : route.fulfill({ status: 502, contentType: "text/html", body: "<h1>Bad Gateway</h1>" })));
  await page.goto("/play/exo?you=b");
  await page.sees("The engine is busy. Trying again");
  await page.getByRole("button", { name: "Try again" }).waitFor();
  assert.doesNotMatch(await page.locator("#caption").innerText(), /Gateway/);
  await page.unroute("**/engine");
  await page.presses("Try again");
  await page.sees("The champion played column");
}

async function onAPhone(phone) {
  await phone.goto("/analysis/mines?size=30x25&mines=99");
  await phone.sees("The field is wider than the screen");
  await phone.sees("The best move is");
  const verdict = await phone.locator("#caption").boundingBox();
  assert.ok(verdict.y + verdict.height <= 700, "the verdict is off the screen");
}

inBrowser(async (browser) => {
  const page = await person(browser);
  const boards = [exoAnalysis, exoPlayAndReplay, minesPlay, minesAnalysis, usualMinesweeper, engineFails];
  for (const board of boards) await board(page);
  await onAPhone(await person(browser, { viewport: { width: 360, height: 700 }, colorScheme: "dark" }));
});
