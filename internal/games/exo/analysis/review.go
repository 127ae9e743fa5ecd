package analysis

import (
	"context"
	"slices"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/search"
	"turnir/internal/games/exo/solve"
)

// A Judgement sets one move of a game against the best that was on offer.
type Judgement struct {
	Number int `json:"move"`   // counted from 1
	Column int `json:"column"` // so too
	// Best and Played are for the side that moved.
	Best   Outlook `json:"best"`
	Played Outlook `json:"played"`
	// Held has the moves that would have kept the result, if this one changed it.
	Held []Line `json:"held,omitempty"`
}

// Side returns who made the move.
func (j Judgement) Side() exo.Side { return exo.Side(1 - j.Number%2) }

// A Review explains a game.
type Review struct {
	Moves []Judgement `json:"moves"` // those after the opening
	// Losing is the number of the move after which the loser was lost for good, or 0 if there is none.
	Losing int `json:"losing_move,omitempty"`
}

// ReviewGame analyses each position within the limits. It goes from the end of the game to its
// start, so that what became clear later counts for the moves before.
func ReviewGame(ctx context.Context, record *exo.Record, limits Limits, progress func(done, total int)) (r Review, err error) {
	moves, board := record.Moves, record.Moves.Board()
	opening := min(max(record.Opening, 0), len(moves))
	r.Moves = make([]Judgement, len(moves)-opening)
	next := newOutlook(0, true, len(moves)) // for the side that moves next
	if _, won := board.Winner(); won {
		next = newOutlook(-search.WinOnMove(len(moves)), true, len(moves))
	} else if !board.Over() {
		next = best(Analyze(ctx, moves, limits, nil).Lines)
	}
	lost := next.Value != solve.Draw // whether one side is lost from here to the end
	for i := range slices.Backward(r.Moves) {
		if ctx.Err() != nil {
			break
		}
		plies := opening + i
		j := judge(ctx, moves[:plies], moves[plies], newOutlook(-next.Score, next.Proven, plies), limits)
		if lost && j.Held != nil {
			if lost = false; record.Outcome.Points(j.Side().Other()) == 1 {
				r.Losing = j.Number
			}
		} else if j.drifts() {
			j.Held = nil
		}
		r.Moves[i], next = j, j.Best
		progress(len(r.Moves)-i, len(r.Moves))
	}
	return r, ctx.Err()
}

func judge(ctx context.Context, before exo.Moves, column exo.Column, played Outlook, limits Limits) Judgement {
	j := Judgement{Number: len(before) + 1, Column: column.Number(), Best: played, Played: played}
	if played.Proven && played.Value == solve.Win {
		return j
	}
	board := before.Board()
	others := slices.DeleteFunc(slices.Collect(board.Legal()), func(c exo.Column) bool { return c == column })
	lines := analyze(ctx, before, others, limits, nil).Lines
	j.Best = best(append(slices.Clone(lines), Line{Outlook: played}))
	for _, line := range lines {
		// An estimate is no advice beside a proof.
		if line.Value == j.Best.Value && line.Value > played.Value && (line.Proven || !lines[0].Proven) {
			j.Held = append(j.Held, line)
		}
	}
	return j
}

// drifts reports whether an estimate only just crosses the border between two values.
func (j Judgement) drifts() bool {
	return !j.Played.Proven && j.Best.Score.Chance()-j.Played.Score.Chance() < 0.1
}

// best returns the outlook of the position that the lines start from.
func best(lines []Line) Outlook {
	o := slices.MaxFunc(lines, func(a, b Line) int { return int(a.Score - b.Score) }).Outlook
	o.Proven = o.Proven && (o.Value == solve.Win || !slices.ContainsFunc(lines, func(l Line) bool { return !l.Proven }))
	return o
}
