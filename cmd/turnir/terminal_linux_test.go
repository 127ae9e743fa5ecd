package main

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/creack/pty"
)

// A terminal is a command that runs in one.
type terminal struct {
	*run
	keyboard *os.File
	screen   output
}

func (d *desk) inTerminal(args ...string) *terminal {
	term := &terminal{run: d.command("turnir", args...)}
	term.cmd.Stdout, term.cmd.Stderr = nil, nil
	term.cmd.Env = append(term.cmd.Env, "TERM=xterm-256color", "NO_COLOR=", "CI=")
	var err error
	term.keyboard, err = pty.StartWithSize(term.cmd, &pty.Winsize{Rows: 40, Cols: 120})
	d.check(err)
	d.Cleanup(func() { _ = term.keyboard.Close() })
	go func() { _, _ = io.Copy(&term.screen, term.keyboard) }()
	return term
}

// press types keys, and waits for what they should bring onto the screen.
func (term *terminal) press(keys, want string) {
	term.desk.Helper()
	before := len(term.screen.String())
	if keys == "" {
		before = 0
	}
	_, err := term.keyboard.WriteString(keys)
	term.desk.check(err)
	term.desk.await(want, func() bool { return strings.Contains(ansi.Strip(term.screen.String()[before:]), want) })
}

func TestATerminalGetsAHeatMap(t *testing.T) {
	d := newDesk(t)
	d.write("position.txt", "5 3 3\n1....\n..b..\n.....\n")
	term := d.inTerminal("mines", "analyze", "position.txt")
	term.press("", "Best move")
	d.mentions(term.screen.String(), "48;5;") // a background of 256 colours
	if piped := d.turnir("mines", "analyze", "position.txt").stdout.String(); strings.Contains(piped, "\x1b") {
		t.Errorf("a pipe got %q, want no escape codes", piped)
	}
}

func TestATerminalGetsProgressAndATableOnCtrlC(t *testing.T) {
	term := newDesk(t).inTerminal("mines", "judge", "testbot turn:sleep=20ms", "--size=1x1", "--mines=0", "--games=900")
	term.press("", "s left")
	term.press("\x03", "│ Rank")
	term.exits(130)
}

func TestReplayStepsWithTheKeys(t *testing.T) {
	d := newDesk(t)
	d.turnir("exo", "match", "greedy", "testbot", "--record=games.jsonl")
	term := d.inTerminal("replay", "games.jsonl")
	term.press("", "Move 0 of")
	term.press("\x1b[C", "Move 1 of")
	term.press("\x1b[F", "greedy wins")
	term.press("n", "Game 2: testbot (X)")
	term.press("q", "")
	term.exits(0)
}
