package main

import (
	"path/filepath"
	"slices"
	"testing"

	"turnir/internal/testkit"
)

func example(name string) string {
	return testkit.Must(filepath.Abs(filepath.Join("..", "..", "examples", "games", name)))
}

func TestExampleGamesPassTheCheck(t *testing.T) {
	t.Parallel()
	for name, refereeLanguage := range map[string]string{"connect4": "py", "cycles": "cpp", "tour": "py"} {
		t.Run(name, func(t *testing.T) {
			testkit.NeedLanguage(t, "py")
			testkit.NeedLanguage(t, refereeLanguage)
			d := newDesk(t)
			d.mentions(d.turnir("game", "check", example(name)).stdout.String(), "No problem found")
		})
	}
}

// The starter for one seat plays in TestStartersPlay.
func TestThePythonStarterPassesTheCheck(t *testing.T) {
	testkit.NeedLanguage(t, "py")
	d := newDesk(t)
	d.turnir("game", "new", "nim", "--lang=py", "--seats=2")
	d.mentions(d.turnir("game", "check", "nim").stdout.String(), "No problem found")
}

// To save time, each language plays only one of its two starters, and one that is slow to build has only one bot.
func TestStartersPlay(t *testing.T) {
	t.Parallel()
	inEachLanguage(t, func(d *desk, lang string) {
		d.turnir("game", "new", "seats1", "--lang", lang, "--seats=1")
		d.turnir("game", "new", "seats2", "--lang", lang, "--seats=2")
		game, length := "./seats2", "--rounds=1"
		if slices.Contains([]string{"cpp", "java", "js", "c", "py"}, lang) {
			game, length = "./seats1", "--games=1"
		}
		opponent := "greedy"
		if slices.Contains([]string{"cpp", "java", "rs", "go"}, lang) {
			opponent = "random"
		}
		match := d.turnir("match", game, "random", opponent, length, "--move-time=off", "--json")
		d.verdicts(match.report().Games, "ok ok")
	})
}
