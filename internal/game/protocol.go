package game

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// Hello returns the judge's first line in a game.
func Hello(game string) string { return "hello turnir 1 " + game }

// CheckHello returns an error unless line opens a game of the given kind.
func CheckHello(line, game string) error {
	if words := strings.Fields(line); len(words) < 4 || words[3] != game {
		return fmt.Errorf("this bot plays %s, but the judge said %q", game, line)
	}
	return nil
}

// A Responder is the bot's side of the line protocol. The built-in bots are
// responders, whether they play inside the judge or as programs of their own.
type Responder interface {
	// Respond reads one line of the judge's and answers through say, if at all.
	Respond(ctx context.Context, line string, say func(string)) error
}

// A BuiltIn makes one of our own bots. A thinking time of zero means its default.
type BuiltIn func(think time.Duration, luck *Stream) Responder

// Verb splits a line of the protocol into its first word and the rest.
func Verb(line string) (verb, rest string) {
	for i := range len(line) {
		if line[i] == ' ' || line[i] == '\t' {
			return line[:i], strings.TrimLeft(line[i:], " \t")
		}
	}
	return line, ""
}

// Numbers reads exactly len(into) whole numbers from s. One too large for an
// int is still well formed, and reads as the nearest int.
func Numbers(s string, into []int) bool {
	for i := range into {
		var word string
		word, s = Verb(s)
		n, err := strconv.Atoi(word)
		if err != nil && !errors.Is(err, strconv.ErrRange) {
			return false
		}
		into[i] = n
	}
	return s == ""
}

// Line returns a line of the protocol that is a verb and numbers.
func Line(verb string, numbers ...int) string {
	line := append(make([]byte, 0, 64), verb...)
	for _, n := range numbers {
		line = strconv.AppendInt(append(line, ' '), int64(n), 10)
	}
	return string(line)
}

// FromMillis converts the MILLIS of a turn line, however large it is.
func FromMillis(millis int) time.Duration {
	return time.Duration(min(max(millis, 0), math.MaxInt32)) * time.Millisecond
}
