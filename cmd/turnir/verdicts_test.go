package main

import (
	"strings"
	"testing"

	"mvdan.cc/sh/v3/shell"

	"turnir/internal/testkit"
)

func TestMinesVerdictsExplainThemselves(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		bot, flags, verdict string
		mentions            []string
	}{
		"info and empty lines": {`"turn:say=info hi" turn:say=`, "", "ok", nil},
		"CRLF and a BOM":       {`'hello:raw=\xef\xbb\xbfname X\r\n' 'turn1:raw=open 0 0\r\n'`, "", "ok", nil},
		"off the field":        {`"turn2:answer=open 1 4"`, "", "illegal", []string{"Move 2", `"open 1 4"`, "swapped"}},
		"a huge number":        {`"turn:answer=open 99999999999999999999 0"`, "", "illegal", []string{"off the field"}},
		"opened twice":         {`"turn:answer=open 0 0"`, "", "illegal", []string{"already open"}},
		"a stray print":        {`"turn3:say=here now"`, "", "protocol", []string{`"here now"`, "open X Y", "stderr"}},
		"no name":              {`hello:answer=Ana`, "", "protocol", []string{"name YOUR NAME"}},
		"an error exit":        {`turn2:log=boom turn2:exit=3`, "", "crash", []string{"status 3", "boom"}},
		"dead between lines":   {`result1:exit=0`, "", "crash", []string{"status 0", "until the end line"}},
		"dead at once":         {`hello:exit=1`, "", "crash", []string{"hello turnir 1 mines"}},
		"stdout closed":        {`turn2:close`, "", "crash", []string{"closed its output"}},
		"gone when all done":   {`result15:exit=9`, "", "ok", nil},
		"deaf to the end line": {`eof:sleep=1h`, "", "ok", nil},
		"an endless loop":      {`turn2:spin=1h`, "--cpu=200ms", "timeout", []string{"200 ms of CPU", "endless loop"}},
		"many short thoughts":  {`turn:spin=30ms`, "--cpu=200ms", "timeout", []string{"200 ms of CPU"}},
		"threads add up":       {`start:threads=3 turn2:sleep=1h`, "--cpu=200ms", "timeout", []string{"200 ms of CPU"}},
		"sleep is free":        {`turn2:sleep=700ms`, "--cpu=300ms", "ok", nil},
		"a growing heap":       {`turn:grow=20`, "--memory=64MiB", "memory", []string{"64 MiB"}},
		"a peak, then freed":   {`turn15:grow=90 turn15:free`, "--memory=64MiB", "memory", []string{"64 MiB"}},
		"under the limit":      {`turn1:grow=30`, "--memory=64MiB", "ok", nil},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t)
			g := d.sweep("testbot "+tc.bot, strings.Fields(tc.flags)...)
			d.verdict(g, tc.verdict, tc.mentions...)
			if g.Score != 3 {
				t.Errorf("score %d, want all 3 mines", g.Score)
			}
		})
	}
}

func TestExoVerdictsAreTheLosers(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct{ bot, verdict, mention string }{
		"column 0":    {`"turn:answer=drop 0"`, "illegal", "from 1 to 10"},
		"column 11":   {`"turn:answer=drop 11"`, "illegal", "no column 11"},
		"full column": {`"turn:answer=drop 1"`, "illegal", "column 1 is full"},
		"no verb":     {`turn:answer=5`, "protocol", "drop COLUMN"},
		"asleep":      {`turn2:sleep=1h`, "timeout", "idle"},
		"half a line": {`"turn2:raw=drop 5"`, "timeout", "no line break"},
		"dead":        {`turn2:exit=1`, "crash", "status 1"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t)
			games := d.turnir("exo", "match", "bad=testbot "+tc.bot, "testbot", "--json").report().Games
			for i, winner := range []string{"b", "a"} {
				if d.verdict(games[i], tc.verdict, tc.mention); games[i].Result != winner {
					t.Errorf("game %d: result %s, want %s", i+1, games[i].Result, winner)
				}
			}
		})
	}
}

func TestGraceLetsALateMoveStand(t *testing.T) {
	d := newDesk(t)
	match := []string{"exo", "match", "testbot turn1:sleep=300ms", "greedy", "--json", "--move-time=100ms"}
	d.verdicts(d.turnir(match...).report().Games, "timeout timeout")
	d.verdicts(d.turnir(append(match, "--grace=20s")...).report().Games, "ok ok")
}

// The rules fix these waits at 10 s and more, so they all run side by side.
func TestLongWaits(t *testing.T) {
	d := newDesk(t)
	d.write("field.txt", "...\n.*.\n...\n")
	judge := func(bot string) *run {
		return d.start("mines", "judge", bot, "--fields=field.txt", "--cpu=100ms", "--json")
	}
	slow := d.start("exo", "match", "testbot hello:sleep=3s", "greedy", "--json")
	never := judge("testbot hello:sleep=1h")
	unflushed := judge("testbot start:noflush")
	asleep := judge("testbot turn:sleep=4s")

	d.verdicts(slow.exits(0).report().Games, "ok ok")
	d.verdict(never.exits(0).report().Games[0], "no-start", "within 10 s")
	d.verdict(unflushed.exits(0).report().Games[0], "timeout", "idle", "flush")
	d.mentions(unflushed.stderr.String(), "does it flush its output?")
	d.verdict(asleep.exits(0).report().Games[0], "timeout", "10.2 s a game")
}

func TestNeitherProgramStarts(t *testing.T) {
	d := newDesk(t)
	r := d.turnir("exo", "match", "p=testbot hello:exit=1", "q=testbot hello:exit=2", "--json").report()
	d.verdict(r.Games[0], "crash", "status 1", "status 2")
	if r.Games[0].Result != "none" || r.Standings[0].Points != 0 {
		t.Errorf("got %+v, want no result and no points", r)
	}
	const broken = "testbot hello:exit=1"
	summary := d.turnir("exo", "match", broken, broken, broken).stdout.String()
	d.mentions(summary, "both programs: crash in games 1, 2, 3, 4, 5 and 1 more")
}

func TestUnreadStderrIsCapped(t *testing.T) {
	d := newDesk(t)
	g := d.sweep("testbot hello:log=first turn:stderr=1000000 end:log=last")
	d.verdict(g, "ok")
	d.mentions(g.Stderr, "first", "bytes left out", "last")
	if len(g.Stderr) > 100_000 {
		t.Errorf("got %d bytes of stderr, want at most 100000", len(g.Stderr))
	}
}

func TestATracebackIsShownWhole(t *testing.T) {
	testkit.Need(t, "python3")
	d := newDesk(t)
	d.write("bot.py", "raise ValueError('on line one')\n")
	g := d.sweep("python3 bot.py")
	d.verdict(g, "crash", "Traceback (most recent call last):", `bot.py", line 1`, "ValueError: on line one")
}

func TestOneBadGameIn500IsEasyToFind(t *testing.T) {
	d := newDesk(t)
	d.write("fields.txt", strings.Repeat("...\n\n", 321)+"....\n\n"+strings.Repeat("...\n\n", 178))
	summary := d.turnir("mines", "judge", "testbot turn4:log=four! turn4:exit=1", "--fields=fields.txt").stdout.String()
	d.mentions(summary, "testbot: crash in game 322")
	_, command, _ := strings.Cut(summary, "Transcript and stderr: turnir ")
	command, rerun, _ := strings.Cut(command, "To play it again: ")
	replay := d.turnir(strings.Fields(command)...)
	d.mentions(replay.stdout.String(), "> start 4 1 0", "< open 2 0", "of testbot, by move\n  4: four!")
	again := d.turnir(testkit.Must(shell.Fields(strings.TrimSpace(rerun), nil))[1:]...)
	d.mentions(again.stdout.String(), "4: four!", "Now: 0 mines hit (crash)")
}
