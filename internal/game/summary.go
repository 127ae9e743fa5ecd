package game

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// The results of a game for two. That of a game for one is its score, as a decimal number.
const (
	FirstWins  = "a"
	SecondWins = "b"
	Drawn      = "draw"
	NoResult   = "none" // neither program started
)

// Points returns what a seat scores by the result of a game for two: 1 for a win, 0.5 for a draw, otherwise 0.
func Points(result string, seat int) float64 {
	switch {
	case result == Drawn:
		return 0.5
	case result == FirstWins && seat == 0, result == SecondWins && seat == 1:
		return 1
	}
	return 0
}

// ForfeitOf returns how a game for two ends in which one player at least has a fault.
func ForfeitOf(labels [2]string, faults [2]*Fault) (result string, _ Verdict, detail string) {
	first, second := faults[0], faults[1]
	switch {
	case second == nil:
		return SecondWins, first.Verdict, first.Detail
	case first == nil:
		return FirstWins, second.Verdict, second.Detail
	}
	detail = fmt.Sprintf("Neither program started.\n%s: %v\n%s: %v", labels[0], first, labels[1], second)
	return NoResult, first.Verdict, detail
}

// A Summary is a game in brief, for lists and grids.
type Summary struct {
	ID int
	Pairing
	Result  string
	Verdict Verdict // the loser's
}

// IsSolo reports whether the game had one seat.
func (s Summary) IsSolo() bool { return s.Labels[1] == "" }

// Score returns what a seat has got: its points, or alone its score.
func (s Summary) Score(seat int) float64 {
	if !s.IsSolo() {
		return Points(s.Result, seat)
	}
	score, _ := strconv.ParseFloat(s.Result, 64) // a referee has written it
	return score
}

// IsAtFault reports whether the verdict is against a seat.
func (s Summary) IsAtFault(seat int) bool {
	return s.Verdict != OK && (s.IsSolo() || Points(s.Result, seat) == 0)
}

// AtFault returns who has earned a verdict other than ok. If that is both, they are not
// named, or a summary by culprit would have a part for each pair of broken entries.
func (s Summary) AtFault() string {
	switch {
	case s.IsSolo(), s.Result == SecondWins:
		return s.Labels[0]
	case s.Result == FirstWins:
		return s.Labels[1]
	}
	return "both programs"
}

// Blame returns the verdict, and in a game for two whose it is.
func (s Summary) Blame() string {
	if s.IsSolo() || s.Verdict == OK {
		return string(s.Verdict)
	}
	return s.AtFault() + ": " + string(s.Verdict)
}

// A Scoresheet is all of a game that tables are made from.
type Scoresheet struct {
	Summary
	Detail string // of the verdict
	// Moves is the same for two games that went alike. It is public, and empty in a game for one.
	// Where the moves are secret, it is [DigestMark] and a digest of them.
	Moves string
	Names [MaxSeats]string // as the players announced themselves
	// Times are the CPU time of a lone player, or the thinking times of two.
	Times [MaxSeats]time.Duration
}

// DigestMark begins the moves of a scoresheet that are not fit to be listed.
const DigestMark = "#"

type soloListing struct {
	ID      int     `json:"id"`
	Slot    int     `json:"field"`
	Bot     string  `json:"bot"`
	Score   float64 `json:"score"`
	Verdict Verdict `json:"verdict"`
	Detail  string  `json:"detail"`
	CPU     Millis  `json:"cpu_ms"`
}

type duelListing struct {
	ID      int     `json:"id"`
	Slot    int     `json:"round"`
	A       string  `json:"a"`
	B       string  `json:"b"`
	Moves   string  `json:"moves,omitempty"`
	Result  string  `json:"result"`
	Verdict Verdict `json:"verdict"`
	Detail  string  `json:"detail"`
}

// Listing returns the game as the JSON of a match or a contest lists it.
func (s Scoresheet) Listing() any {
	if s.IsSolo() {
		return soloListing{s.ID, s.Slot, s.Labels[0], s.Score(0), s.Verdict, s.Detail, ToMillis(s.Times[0])}
	}
	if strings.HasPrefix(s.Moves, DigestMark) {
		s.Moves = ""
	}
	return duelListing{s.ID, s.Slot, s.Labels[0], s.Labels[1], s.Moves, s.Result, s.Verdict, s.Detail}
}
