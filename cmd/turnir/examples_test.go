package main

import (
	"path/filepath"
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

func TestPythonStartersPassTheCheck(t *testing.T) {
	testkit.NeedLanguage(t, "py")
	d := newDesk(t)
	for _, seats := range []string{"1", "2"} {
		d.turnir("game", "new", "game"+seats, "--lang=py", "--seats", seats)
		d.mentions(d.turnir("game", "check", "game"+seats).stdout.String(), "No problem found")
	}
}

func TestStartersPlay(t *testing.T) {
	t.Parallel()
	// These take seconds to build, so each tries only one of its two starters.
	onlySeats := map[string]string{"cpp": "1", "java": "1", "go": "2", "cs": "2", "rs": "2"}
	inEachLanguage(t, func(d *desk, lang string) {
		for seats, length := range map[string]string{"1": "--games=1", "2": "--rounds=1"} {
			folder := "./game" + seats
			d.turnir("game", "new", folder, "--lang", lang, "--seats", seats)
			if only := onlySeats[lang]; only != "" && only != seats {
				continue
			}
			match := d.turnir("match", folder, "greedy", "random", length, "--move-time=off", "--json")
			d.verdicts(match.report().Games, "ok ok")
		}
	})
}
