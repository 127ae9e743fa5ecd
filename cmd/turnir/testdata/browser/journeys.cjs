// The journeys, in Chromium: node journeys.cjs CHROMIUM SITE PASSWORD
// The site has the contest "old", of which game 1 was lost by a blunder, and the organiser mojca.
// The contest "steps" has a ladder with one bot, which is better than weak.py and worse than strong.py.
const assert = require("node:assert/strict");
const { execFile, execFileSync } = require("node:child_process");
const { inBrowser, person, site } = require("./person.cjs");

const password = process.argv[4];

async function organiserOpens(mojca) {
  await mojca.goto("/organise/new");
  await mojca.fills({ userName: "mojca", Password: password });
  await mojca.presses("Sign in");
  await mojca.fills({ Name: "Zimski pokal č.1?", Size: "6x6", Mines: "60", Fields: "2", Deadline: "2099-03-01T23:59" });
  await mojca.presses("Create the contest");
  await mojca.sees("cannot have 60 mines");
  await mojca.fills({ Mines: "8" });
  await mojca.presses("Create the contest");
  await mojca.presses("Enter it");
  await mojca.sees("greedy is entered");
  assert.equal(await mojca.getByLabel(/^Deadline/).inputValue(), "2099-03-01T23:59");
  assert.equal(await mojca.locator("h1 + p time").getAttribute("datetime"), "2099-03-01T23:59:00+01:00");
}

async function organiserImports(mojca) {
  const manage = mojca.url();
  await mojca.goto("/organise/people");
  await mojca.getByLabel("The file").setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer: Buffer.from("name;class\nSøren Ågård;2.b\n", "latin1") });
  await mojca.presses("Show the people");
  await mojca.sees("assumed to be windows-1250");
  await mojca.fills({ Encoding: "windows-1252" });
  await mojca.presses("Read it again");
  await mojca.sees("Søren Ågård");
  await mojca.getByLabel("Give a password").check();
  await mojca.presses("Import them");
  await mojca.sees("1 added");
  await mojca.sees(/\w{4}(-\w{4}){3}/);
  await mojca.goto(manage);
}

async function contestantEnters(ana) {
  await ana.goto("/start");
  const kit = await ana.downloads(() => ana.follows("The Mines kit in Python"));
  await ana.follows("Contests");
  await ana.getByRole("link", { name: /Zimski/ }).click();
  await ana.follows("My entry");
  await ana.follows("Make an account");
  await ana.fills({ "First name": "Ana", "Last name": "Novak", "E-mail": "ana@example.org", Telephone: "041 555 123", Password: "correct horse" });
  await ana.getByLabel("Category").selectOption("pupil");
  await ana.presses("Register");
  await ana.sees("Your userName is ana.novak");
  await ana.getByLabel("Your bot").setInputFiles(kit);
  await ana.presses("Upload");
  await ana.sees("Replay field 4");
  await ana.getByLabel("Your bot").setInputFiles({ name: "bot.py", mimeType: "text/plain", buffer: Buffer.from("def (") });
  await ana.presses("Upload");
  await ana.sees("SyntaxError");
  await ana.sees("Version 1 counts.");
  await ana.follows("Version 1");
  await ana.getByRole("link", { name: /Replay field 1/ }).click();
  await ana.sees("Needless risk");
  await ana.keys("ArrowRight");
  await ana.sees(/Move 2 of \d+ opens \(1, 0\)/);
  await ana.getByRole("gridcell", { name: /% a mine/ }).first().waitFor();
  await ana.sees("The log of ana.novak");
  await ana.keys("End");
  await ana.locator(".panel figure:visible").getByText("all safe cells are open").waitFor();
  await ana.keys("Home");
  assert.equal(await ana.locator(".panel figure:visible").count(), 0);
  await ana.downloads(() => ana.follows("Download the record"));
  const rerun = await ana.getByText(/^turnir rerun/).innerText();
  assert.match(String(execFileSync("sh", ["-c", rerun.replace("BOT", "greedy")])), /greedy took the place of ana/);
}

async function organiserRuns(mojca, watcher) {
  await watcher.goto("/");
  await watcher.getByRole("link", { name: /Zimski/ }).click();
  await watcher.sees("No game has been played yet");
  await mojca.presses("Play the missing games");
  await watcher.sees("All 4 games played"); // with no reload
  await watcher.sees("★ best pupil");

  await mojca.getByLabel(/^Entrant/).selectOption("ana.novak");
  await mojca.presses("Play them again, to preview");
  await mojca.follows("See what it would change");
  await mojca.sees("Played again: 2 games");
  await mojca.presses("Make the new results count");
  await mojca.presses("Publish");
  await mojca.sees("takes entries until");
  await mojca.fills({ Deadline: "" });
  await mojca.presses("Set it");
  await mojca.presses("Publish");
  await watcher.sees("Winner");
  await watcher.sees("Hash of the results");
  execFileSync("python3", ["-m", "zipfile", "-e", await mojca.downloads(() => mojca.follows("Export")), "export"]);
  assert.match(String(execFileSync("turnir", ["contest", "verify", "export"])), /Verified: all 4 games/);
}

async function visitorLooks(visitor) {
  await visitor.goto("/contests/old/results");
  await visitor.locator('a[href$="/games/1"]').first().click();
  await visitor.getByRole("link", { name: /^Move \d+ lost the game/ }).click();
  await visitor.sees(/lost the game \(.*was better/);
  await visitor.locator("#graph").getByText("??").waitFor();
  await visitor.keys("Home", "ArrowRight", "ArrowRight");
  await visitor.waitForURL(/#2$/);
  await visitor.reload();
  await visitor.sees(/^Move 2: greedy in column/);
  await visitor.follows("Analyse this position");
  await visitor.sees(/Crosses to move. Column \d+ is best/);

  await visitor.goto("/watch");
  const player = execFile("turnir", ["exo", "bot", "--soap", `${site}/webservices/eho/EhoGame.asmx`, "--user=bor", "--opponent=champion", "--think=200ms"]);
  await visitor.getByRole("link", { name: /board.*bor/ }).hover();
  await visitor.mouse.down();
  await visitor.waitForTimeout(2500); // the page is refreshed meanwhile
  await visitor.mouse.up();
  await visitor.waitForURL(/watch\/\w+/);
  await visitor.getByRole("img", { name: /after move/ }).waitFor();
  player.kill(); // and so it loses on time
  await visitor.sees("The game is over: champion won");
  await visitor.goBack();
  await visitor.getByRole("link", { name: /Over: champion won/ }).and(visitor.locator('[href^="/practice/"]')).waitFor();
  await visitor.goForward();
  await visitor.follows("Replay and review");
  await visitor.sees("champion won");
}

async function visitorPlays(visitor) {
  await visitor.goto("/play/exo");
  await visitor.sees("Your move");
  await visitor.keys("5");
  await visitor.sees("The champion played column");
  await visitor.goto("/play/exo?moves=71717171");
  await visitor.presses("Hint");
  await visitor.sees("Try column 7 (Crosses win in 1)");
  await visitor.keys("7");
  await visitor.sees("You have won");

  await visitor.goto("/editor?size=4x1&mines=0");
  await visitor.getByRole("grid").focus();
  await visitor.keys("Enter");
  await visitor.sees("A corner is never a mine");
  await visitor.keys("ArrowRight", "Enter");
  await visitor.follows("Play it");
  await visitor.presses("Hint");
  await visitor.sees("(0, 0) is safe, as every corner is");
  await visitor.getByRole("grid").focus();
  await visitor.keys("Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter");
  await visitor.sees("You hit 1 mine, and the champion 0");
  await visitor.follows("Review your game");
  await visitor.getByRole("link", { name: /100%.*mine needless/ }).click();
  await visitor.sees("was surely safe");

  await visitor.goto("/analysis/mines?size=4x1&mines=1");
  await visitor.getByRole("grid").focus();
  await visitor.keys("1", "ArrowRight");
  await visitor.sees("(1, 0) is a mine, by the marked count");
  assert.ok(await visitor.evaluate("document.documentElement.scrollWidth <= 360"), "the page is wider than the phone");
}

async function contestantClimbs(ana) {
  await ana.goto("/contests/steps/ladder");
  const uploads = await ana.context().newPage();
  await uploads.goto("/contests/steps/entry");
  const ownRow = ana.locator("tr.own");
  for (const [file, version, rank] of [["weak.py", "version 1", ".r2"], ["strong.py", "version 2", ".r1"]]) {
    await uploads.getByLabel("Your bot").setInputFiles(file);
    await uploads.getByRole("button", { name: "Upload" }).click();
    await ownRow.filter({ hasText: version }).filter({ hasText: "±" }).locator(rank).waitFor(); // with no reload
  }
  assert.match(await ana.locator(".ladder tbody tr").first().innerText(), /ana\.novak\s+you/);
  await uploads.close();
}

async function contestantAsks(ana, mojca, visitor) {
  await visitor.goto("/contests/steps/games");
  await visitor.sees("points");
  const hidden = await visitor.locator(".scroll").evaluate((box) => box.scrollWidth - box.clientWidth);
  assert.equal(hidden, 0, "a phone cuts off the results of the games");

  await mojca.goto("/contests/steps/manage");
  await ana.follows("News");
  await ana.fills({ "A question": "May I use <threads>?" });
  await ana.presses("Ask");
  await mojca.follows("News 1 unanswered");
  await mojca.getByText("Answer or delete").click();
  await mojca.fills({ "The answer": "Yes, up to" });
  execFileSync("turnir", ["contest", "announce", "steps", "Prizes are on Friday."]);
  await mojca.sees("Prizes are on Friday.");
  await mojca.keyboard.type(" 256."); // the page has changed around her, and she types on
  await mojca.presses("Answer to all");
  await ana.sees("Yes, up to 256.");

  await visitor.sees("Prizes are on Friday.");
  await visitor.follows("News");
  await visitor.sees("May I use <threads>?");
  assert.doesNotMatch(await visitor.content(), /ana\.novak/);
  execFileSync("turnir", ["contest", "delete", "steps"]);
  await visitor.sees("There is no such page");
}

inBrowser(async (browser) => {
  const [mojca, ana] = [await person(browser, { timezoneId: "Europe/Ljubljana" }), await person(browser)];
  const visitor = await person(browser, { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
  await organiserOpens(mojca);
  await organiserImports(mojca);
  await contestantEnters(ana);
  await organiserRuns(mojca, visitor);
  await contestantClimbs(ana);
  await contestantAsks(ana, mojca, visitor);
  await visitorLooks(visitor);
  await visitorPlays(visitor);
});
