package game

import (
	"errors"
	"fmt"
	"strings"

	"turnir/internal/text"
)

// A Verdict says how a player's game ended.
type Verdict string

// The verdicts. Every one but OK loses the game.
const (
	OK       Verdict = "ok"       // the game ended by its rules
	Illegal  Verdict = "illegal"  // a well-formed move that the rules forbid
	Protocol Verdict = "protocol" // an unexpected line, or too much output
	Timeout  Verdict = "timeout"
	Memory   Verdict = "memory"
	Crash    Verdict = "crash"    // it left while an answer was still needed
	NoStart  Verdict = "no-start" // it stayed alive but did not answer hello
	Build    Verdict = "build"    // its entry did not build
)

// A Fault is a player's own failure.
type Fault struct {
	Verdict Verdict
	Detail  string // what happened and what to try, for a beginner
	// Advice is the part of a timeout's detail that holds whatever the limit was.
	Advice string
}

// Faultf returns a fault with a formatted detail.
func Faultf(verdict Verdict, format string, args ...any) *Fault {
	return &Fault{Verdict: verdict, Detail: fmt.Sprintf(format, args...)}
}

func (f *Fault) Error() string { return string(f.Verdict) + ": " + f.Detail }

// Summary returns the fault on one line, to tell to a player.
func (f *Fault) Summary() string {
	first, _, _ := strings.Cut(f.Error(), "\n")
	return first
}

// Unexpected returns the fault of sending got where a line like want was due. For mover, see [Player.Mover].
func Unexpected(mover, got, want string) *Fault {
	if mover != "" {
		_, returned := Verb(got)
		_, form := Verb(want)
		return Faultf(Protocol,
			"%s returned %s, where the judge expected %s. Return whole numbers, of an integer type.",
			mover, text.Quote(returned), form)
	}
	return Faultf(Protocol, "It sent %s where the judge expected %q. Answer in exactly that form, "+
		"and print anything else to stderr or on a line that begins with \"info\".", text.Quote(got), want)
}

// QuoteMove returns an answer as its author knows it. For mover, see [Player.Mover].
func QuoteMove(mover, answer string) string {
	if mover == "" {
		return text.Quote(answer)
	}
	_, returned := Verb(answer)
	values := strings.Join(strings.Fields(returned), ", ")
	return fmt.Sprintf("where %s returned %s", mover, text.Shorten(values, 80))
}

// Blame tells a player's failure from ours. It returns err as exactly one of
// the two, or neither if err is nil.
func Blame(err error) (theirs *Fault, ours error) {
	if fault, ok := errors.AsType[*Fault](err); ok {
		return fault, nil
	}
	return nil, err
}
