package exo

import (
	"fmt"

	"turnir/internal/game"
)

// An Outcome says who won.
type Outcome string

// The outcomes.
const (
	AWins   Outcome = "a"
	BWins   Outcome = "b"
	Draw    Outcome = "draw"
	Neither Outcome = "none" // neither program started
)

func winFor(s Side) Outcome { return [...]Outcome{A: AWins, B: BWins}[s] }

// Points returns what s scores: 1 for a win, 0.5 for a draw, otherwise 0.
func (o Outcome) Points(s Side) float64 {
	switch o {
	case winFor(s):
		return 1
	case Draw:
		return 0.5
	}
	return 0
}

// Outcome returns the result on the board of a game that is over.
func (b *Board) Outcome() Outcome {
	if winner, won := b.Winner(); won {
		return winFor(winner)
	}
	return Draw
}

// A Result is a game's line in a table.
type Result struct {
	ID      int          `json:"id"`
	Round   int          `json:"round"`
	A       string       `json:"a"`
	B       string       `json:"b"`
	Moves   Moves        `json:"moves"` // with the opening
	Outcome Outcome      `json:"result"`
	Verdict game.Verdict `json:"verdict"` // the loser's
	Detail  string       `json:"detail"`
}

// Label returns the label of the bot that played s.
func (r *Result) Label(s Side) string { return [...]string{A: r.A, B: r.B}[s] }

// AtFault returns who earned a verdict other than ok: the loser, or both. Those are
// not named, or a summary by culprit would have a part for each pair of broken entries.
func (r *Result) AtFault() string {
	switch r.Outcome {
	case AWins:
		return r.B
	case BWins:
		return r.A
	}
	return "both programs"
}

// A Record is one whole game.
type Record struct {
	game.Header
	Result
	Opening int     `json:"opening"` // how many of the moves were given
	Seats   [2]Seat `json:"players"` // A's, then B's
	Machine string  `json:"machine"`
}

// A Seat is one player's part of a record.
type Seat struct {
	Name     string      `json:"name"`
	Thinking game.Millis `json:"time_ms"`
	game.Setup
	game.Log
}

// Check returns an error unless the moves can give the result.
func (r *Record) Check() error {
	b := r.Moves.Board()
	switch {
	case r.Outcome != AWins && r.Outcome != BWins && r.Outcome != Draw && r.Outcome != Neither:
		return fmt.Errorf("the result is %q; it must be a, b, draw or none", r.Outcome)
	case r.Verdict != game.OK:
		return nil
	case !b.Over():
		return fmt.Errorf("the verdict is %s, but the moves do not end the game", r.Verdict)
	case b.Outcome() != r.Outcome:
		return fmt.Errorf("the result is %q, but the moves give %q", r.Outcome, b.Outcome())
	}
	return nil
}
