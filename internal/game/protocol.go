package game

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"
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

// A BuiltIn makes one of our own bots.
type BuiltIn func(Effort, *Rand) Responder

// Verb, Numbers and Line run several times a move, and are most of the cost of a
// game between quick bots. That is why they are written out by hand.

func isSpace(b byte) bool { return b == ' ' || b == '\t' }

func skipSpace(s string) string {
	for s != "" && isSpace(s[0]) {
		s = s[1:]
	}
	return s
}

// Verb splits a line of the protocol into its first word and the rest.
func Verb(line string) (verb, rest string) {
	end := 0
	for end < len(line) && !isSpace(line[end]) {
		end++
	}
	return line[:end], skipSpace(line[end:])
}

// Numbers reads exactly len(into) whole numbers from s. One that does not fit
// 32 bits is still well formed, and reads as the largest of its sign that does.
func Numbers(s string, into []int) bool {
	for i := range into {
		sign := 1
		if s != "" && s[0] == '-' {
			sign = -1
			s = s[1:]
		}
		n, end := int64(0), 0
		for ; end < len(s) && s[end]-'0' <= 9; end++ {
			n = min(10*n+int64(s[end]-'0'), math.MaxInt32)
		}
		if end == 0 || end < len(s) && !isSpace(s[end]) {
			return false
		}
		into[i] = sign * int(n)
		s = skipSpace(s[end:])
	}
	return s == ""
}

// Line returns a line of the protocol that is a verb and numbers.
func Line(verb string, numbers ...int) string {
	line := append(make([]byte, 0, 32), verb...)
	for _, n := range numbers {
		switch {
		case 0 <= n && n < 10:
			line = append(line, ' ', byte('0'+n))
		case 10 <= n && n < 100:
			line = append(line, ' ', byte('0'+n/10), byte('0'+n%10))
		default:
			line = strconv.AppendInt(append(line, ' '), int64(n), 10)
		}
	}
	return string(line)
}
