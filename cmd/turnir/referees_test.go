package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"turnir/internal/testkit"
)

// refereeOf returns the folder in which a built-in game is written as a referee.
func refereeOf(game string) string {
	return testkit.Must(filepath.Abs(filepath.Join("testdata", "referees", game)))
}

// writeInputs stores the same inputs as inputs.txt for a built-in game, and in the folder cases for a referee.
func (d *desk) writeInputs(inputs ...string) {
	d.check(os.RemoveAll(d.path("cases")))
	d.write("inputs.txt", strings.Join(inputs, "\n\n")+"\n")
	for i, input := range inputs {
		d.write(fmt.Sprintf("cases/%d.txt", i+1), input+"\n")
	}
}

// outcomes returns a line for each game and each row of the table.
func (r report) outcomes() []string {
	var lines []string
	for _, g := range r.Games {
		if g.Bot != "" {
			lines = append(lines, fmt.Sprintf("%s on field %d: %d, %s", g.Bot, g.Field, g.Score, g.Verdict))
		} else {
			lines = append(lines, fmt.Sprintf("%s against %s: %s, %s", g.A, g.B, g.Result, g.Verdict))
		}
	}
	var rows []string
	for _, row := range r.Standings {
		rows = append(rows, fmt.Sprintf("%s in all: score %d, points %v", row.Bot, row.Score, row.Points))
	}
	slices.Sort(rows) // thinking time may break a tie
	return append(lines, rows...)
}

// sameOutcomes compares two matches, and returns the outcomes of the built-in game.
func (d *desk) sameOutcomes(builtIn, refereed []string, bots ...string) string {
	d.Helper()
	play := func(command []string) string {
		match := d.turnir(slices.Concat(command, bots, []string{"--json"})...)
		return strings.Join(match.report().outcomes(), "\n")
	}
	want := play(builtIn)
	if got := play(refereed); got != want {
		d.Errorf("the referee gives\n%s\nwant, as the built-in game does,\n%s", got, want)
	}
	return want
}

func TestMinesAsARefereeGivesTheSameResults(t *testing.T) {
	testkit.NeedLanguage(t, "cpp")
	testkit.NeedLanguage(t, "py")
	d := newDesk(t)
	d.turnir("kit", "mines", "py", "kit")
	d.writeInputs("..*..\n.*...\n...*.", ".*.\n***\n.*.", "....\n....\n*...\n..*.", ".*..")
	builtIn := []string{"mines", "judge", "--fields=inputs.txt"}
	refereed := []string{"match", refereeOf("mines"), "--cases=cases"}

	// The last safe cell of the fourth field is its fourth cell, so the faults come too late for it.
	outcomes := d.sameOutcomes(builtIn, refereed,
		"kit",
		"champion=turnir mines bot --think 1m", // these fields are small enough to be solved at once
		"plain=testbot",
		`outside=testbot "turn5:answer=open 0 4"`,
		`twice=testbot "turn5:answer=open 0 0"`,
		"dead=testbot turn5:exit=1",
		"mute=testbot hello:exit=1",
	)
	d.mentions(outcomes, "plain on field 1: 3, ok", "outside on field 2: 5, illegal", "twice on field 3: 2, illegal",
		"dead on field 1: 3, crash", "dead on field 4: 1, ok", "mute on field 2: 5, crash")

	d.writeInputs("..*..\n.*...\n...*.")
	outcomes = d.sameOutcomes(builtIn, refereed, "--cpu=200ms", "--memory=64MiB",
		"slow=testbot turn2:spin=1h", "hungry=testbot turn2:grow=90")
	d.mentions(outcomes, "slow on field 1: 3, timeout", "hungry on field 1: 3, memory")
}

func TestExoAsARefereeGivesTheSameResults(t *testing.T) {
	testkit.NeedLanguage(t, "py")
	d := newDesk(t)
	d.turnir("kit", "exo", "py", "kit")
	builtIn := []string{"exo", "match", "--openings=inputs.txt", "--move-time=off"}
	refereed := []string{"match", refereeOf("exo"), "--cases=cases", "--move-time=off"}

	const nearlyFull = "5 5 6 7 5 8 2 4 7 7 1 1 8 5 9 6 10 3 6 8 1 2 7 1 8 7 3 6 7 9 1 7 2 8 8 2 4 1 2 10 " +
		"1 1 6 4 9 9 10 3 9 2 7 7 7 6 2 8 4 2 6 9 9 9 9 9 2 4 3 2 1 3 3 6 8 1 4 4 5 10 10 10 10 8 6 10 10 " +
		"10 4 3 3 4 8 3 4 5 5 5 5 6"
	d.writeInputs("5 5", "1 2 10", "5 6 6 7 7 8 7 8 8 9 8 9 9 9", nearlyFull)
	outcomes := d.sameOutcomes(builtIn, refereed, "kit", "plain=testbot")
	d.mentions(outcomes, ": a, ok", ": b, ok", ": draw, ok")

	d.writeInputs("5 5")
	outcomes = d.sameOutcomes(builtIn, refereed,
		`full=testbot "turn:answer=drop 1"`,
		`outside=testbot "turn7:answer=drop 11"`,
		"dead=testbot turn8:exit=1",
		"mute=testbot hello:exit=1",
	)
	d.mentions(outcomes, ": a, illegal", ": b, illegal", ": a, crash", ": b, crash")

	outcomes = d.sameOutcomes(builtIn, refereed, "--move-time=500ms", "asleep=testbot turn2:sleep=1h", "plain=testbot")
	d.mentions(outcomes, "asleep against plain: b, timeout", "plain against asleep: a, timeout")
}

// Only a referee knows the form of an answer, and it has one verdict for all that it refuses.
func TestAMalformedAnswerIsIllegalToAReferee(t *testing.T) {
	testkit.NeedLanguage(t, "py")
	d := newDesk(t)
	match := d.turnir("match", refereeOf("exo"), "testbot turn:answer=5", "testbot", "--move-time=off", "--json")
	d.verdicts(match.report().Games, "illegal illegal")
}
