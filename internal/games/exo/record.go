package exo

import (
	"fmt"

	"turnir/internal/game"
)

// An Outcome says who won.
type Outcome string

// The outcomes.
const (
	AWins   Outcome = game.FirstWins
	BWins   Outcome = game.SecondWins
	Draw    Outcome = game.Drawn
	Neither Outcome = game.NoResult // neither program started
)

func winFor(s Side) Outcome { return [...]Outcome{A: AWins, B: BWins}[s] }

// Points returns what s scores: 1 for a win, 0.5 for a draw, otherwise 0.
func (o Outcome) Points(s Side) float64 { return game.Points(string(o), int(s)) }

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

// Scoresheet implements [game.Record].
func (r *Record) Scoresheet() game.Scoresheet {
	pairing := game.Pairing{Labels: [2]string{r.A, r.B}, Slot: r.Round}
	sheet := game.Scoresheet{
		Summary: game.Summary{ID: r.ID, Pairing: pairing, Result: string(r.Outcome), Verdict: r.Verdict},
		Detail:  r.Detail, Moves: r.Moves.String(),
	}
	for side, seat := range r.Seats {
		sheet.Names[side] = seat.Name
		sheet.Times[side] = seat.Thinking.Duration()
	}
	return sheet
}

// Logs implements [game.Record].
func (r *Record) Logs() []*game.Log { return []*game.Log{&r.Seats[A].Log, &r.Seats[B].Log} }

// SetDetail implements [game.Record].
func (r *Record) SetDetail(detail string) { r.Detail = detail }

// HideInput implements [game.Record]. No part of the game is secret.
func (*Record) HideInput() {}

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
