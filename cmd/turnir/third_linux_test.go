package main

import (
	"net/http"
	"strings"
	"testing"

	"turnir/internal/testkit"
)

// bisector is the general Python kit, with its two methods written for the test game.
const bisector = `
class Player:
    name = "Bisector"
    low, high, last = 1, 100, 0

    def receive_line(self, line):
        if line == "higher":
            self.low = self.last + 1
        if line == "lower":
            self.high = self.last - 1

    def play_turn(self, millis, text):
        self.last = (self.low + self.high) // 2
        return f"guess {self.last}"
`

func TestAThirdGameGoesThroughEverything(t *testing.T) {
	testkit.NeedSandbox(t)
	testkit.NeedLanguage(t, "py")
	d := newDesk(t)
	d.program = "turnir3"

	d.turnir("kit", "guess", "py", "ana")
	d.write("ana/player.py", bisector)
	d.mentions(d.turnir("check", "guess", "ana").stdout.String(), "No problem found")
	match := d.turnir("guess", "match", "ana", "random", "--numbers=20", "--seed=1", "--record=games.jsonl")
	d.mentions(match.stdout.String(), "Guess: 20 numbers, seed 1", "Turns taken", "fewer turns a number than random")
	d.mentions(d.turnir("replay", "games.jsonl", "--game=1", "--log").stdout.String(), "ana on number 1", "< guess 50")

	_, service := d.serve()
	mojca, bor := d.organiser(service), d.contestant(service, "Bor", "Kos")
	mojca.expect(mojca.get("/organise/new?game=guess"), http.StatusOK, `name="numbers"`)
	mojca.do("/organise/new", "name=cup&game=guess&numbers=2")
	bor.expect(bor.upload("/contests/cup/entry", bisector), http.StatusSeeOther)
	bor.awaitPage("/contests/cup/entry", "Replay ")
	mojca.do("/contests/cup/bots", "bot=random")
	mojca.do("/contests/cup/run", "")
	mojca.awaitPage("/contests/cup", "All 4 games played")
	bor.expect(bor.get("/contests/cup/games/1"), http.StatusOK, "hidden until the contest is published")

	d.turnir("contest", "export", "cup", "site")
	if early := d.everything("site"); strings.Contains(early, `"secret"`) {
		t.Errorf("a secret is exported before publication:\n%s", d.read("site/games.jsonl"))
	}
	d.turnir("contest", "publish", "cup")
	d.turnir("contest", "export", "cup", "site")
	d.mentions(d.read("site/games.jsonl"), `"secret"`)
	d.mentions(d.turnir("contest", "verify", "site").stdout.String(), "Verified: all 4 games", "bor.kos")
}
