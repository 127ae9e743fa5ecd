package rerun

import (
	"cmp"
	"fmt"
	"strings"

	"turnir/internal/game"
	"turnir/internal/text"
)

// A Command is the command line of a rerun, to be shown to a user.
type Command struct {
	// File has the record. Without one, Pipe is a command line that prints it.
	File, Pipe string
	Game       int
	Bot        string // as its user names it, if that is known
	Seat       int    // counted from 1; 0 in a game for one
	From       int
	Flags      []string
}

// Listening stands for a bot that has connected to the judge.
const Listening = "--listen"

func (c Command) String() string {
	words := []string{"turnir", "rerun", text.ShellWord(c.File)}
	if c.File == "" {
		words = []string{c.Pipe, "|", "turnir", "rerun", "-"}
	}
	if c.Game > 0 {
		words = append(words, fmt.Sprint("--game ", c.Game))
	}
	words = append(words, text.ShellWord(cmp.Or(c.Bot, "BOT")))
	if c.Bot == Listening {
		words = append(words, "7011")
	}
	if c.From > 0 {
		words = append(words, fmt.Sprint("--from-move ", c.From))
	} else if c.Seat > 0 {
		words = append(words, fmt.Sprint("--seat ", c.Seat))
	}
	for _, flag := range c.Flags {
		words = append(words, text.ShellWord(flag))
	}
	return text.Printable(strings.Join(words, " "))
}

// FlagsFor returns the flags that give a rerun the rules of a contest.
func FlagsFor(g game.Game, rules game.Rules) (flags []string) {
	row := rules.Values(nil).Row
	for _, s := range g.Settings() {
		ownKey, isOwn := strings.CutPrefix(s.Key, game.OwnPrefix)
		switch value := row[s.Key]; {
		case value == "" || isSameValue(value, s.Default):
		case isOwn:
			flags = append(flags, "--set", ownKey+"="+value)
		case s.IsLimit:
			flags = append(flags, "--"+s.FlagName(), value)
		}
	}
	if memory := rules.Allowance().Memory; memory != game.StartingValues(g).Memory {
		flags = append(flags, "--memory", exactSize(memory))
	}
	if _, isPortable := g.(game.Portable); isPortable {
		flags = append(flags, "--game-folder", "FOLDER")
	}
	return flags
}

// exactSize writes an amount of memory so that it reads back the same. Package units would round it.
func exactSize(bytes int64) string {
	const mebibyte = 1 << 20
	if bytes%mebibyte != 0 {
		return fmt.Sprint(bytes)
	}
	return fmt.Sprintf("%dMiB", bytes/mebibyte)
}

// isSameValue reports whether two values are the same text or the same time, as 10m and 10m0s are.
func isSameValue(a, b string) bool {
	timeA, errA := game.ParseMoveTime(a)
	timeB, errB := game.ParseMoveTime(b)
	return a == b || errA == nil && errB == nil && timeA == timeB
}

// LoserOf returns the seat whose game is the one to study: the loser's, or else the first.
func LoserOf(s game.Summary) int {
	if s.Result == game.FirstWins {
		return 1
	}
	return 0
}
