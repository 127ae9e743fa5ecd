package analysis

import (
	"cmp"
	"context"
	"slices"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/search"
	"turnir/internal/games/exo/solve"
)

// A Judgement compares one move of a game with the best move in its position.
type Judgement struct {
	Number int `json:"move"`   // counted from 1
	Column int `json:"column"` // counted from 1
	// Best and Played are for the side that moved.
	Best   Outlook `json:"best"`
	Played Outlook `json:"played"`
	// Held has the moves that would have kept the result, if this one changed it.
	Held []Line `json:"held,omitempty"`
}

// Side returns who made the move.
func (j Judgement) Side() exo.Side {
	if j.Number%2 == 1 {
		return exo.A
	}
	return exo.B
}

// A Review explains a game.
type Review struct {
	Moves []Judgement `json:"moves"` // those after the opening
	// Losing is the number of the move after which the loser was lost for good, or 0 if there is none.
	Losing int `json:"losing_move,omitempty"`
}

// ReviewGame analyses each position within the limits. It goes from the end of the game to its
// start, so that what became clear later counts for the moves before.
func ReviewGame(
	ctx context.Context, record *exo.Record, limits Limits, progress func(done, total int),
) (Review, error) {
	moves := record.Moves
	opening := min(max(record.Opening, 0), len(moves))
	r := Review{Moves: make([]Judgement, len(moves)-opening)}

	next := finalOutlook(ctx, moves, limits) // after the move that is judged, for the other side
	decided := next.Value != solve.Draw      // whether one side is lost from there to the end
	for i := range slices.Backward(r.Moves) {
		if ctx.Err() != nil {
			break
		}
		plies := opening + i
		played := newOutlook(-next.Score, next.Proven, plies)
		j := judgeMove(ctx, moves[:plies], moves[plies], played, limits)
		if decided && j.Held != nil {
			// This is the last move that changed the result.
			decided = false
			if record.Outcome.Points(j.Side().Other()) == 1 {
				r.Losing = j.Number
			}
		} else if j.isMarginal() {
			j.Held = nil
		}
		r.Moves[i] = j
		next = j.Best
		progress(len(r.Moves)-i, len(r.Moves))
	}
	return r, ctx.Err()
}

// finalOutlook returns the outlook of the side to move at the end of a game, which may be unfinished.
func finalOutlook(ctx context.Context, moves exo.Moves, limits Limits) Outlook {
	board := moves.Board()
	if _, won := board.Winner(); won {
		return newOutlook(-search.WinOnMove(len(moves)), true, len(moves))
	}
	if board.Over() {
		return newOutlook(0, true, len(moves))
	}
	return bestOutlook(Analyze(ctx, moves, limits, nil).Lines)
}

// judgeMove compares the column that was played, whose outlook is known, with the other legal moves.
func judgeMove(ctx context.Context, before exo.Moves, column exo.Column, played Outlook, limits Limits) Judgement {
	j := Judgement{Number: len(before) + 1, Column: column.Number(), Best: played, Played: played}
	if played.Proven && played.Value == solve.Win {
		return j
	}
	board := before.Board()
	others := slices.DeleteFunc(slices.Collect(board.Legal()), func(c exo.Column) bool { return c == column })
	lines := analyzeColumns(ctx, before, others, limits, nil).Lines
	j.Best = bestOutlook(append(slices.Clone(lines), Line{Outlook: played}))
	for _, line := range lines {
		if lines[0].Proven && !line.Proven {
			continue // do not recommend an estimate when the best alternative is proven
		}
		if line.Value == j.Best.Value && line.Value > played.Value {
			j.Held = append(j.Held, line)
		}
	}
	return j
}

// isMarginal reports whether the move is only estimated to be worse than the best, and by little.
// If their values differ, that is because the estimates lie on both sides of clearLead.
func (j Judgement) isMarginal() bool {
	const minChanceLost = 0.1
	chanceLost := j.Best.Score.Chance() - j.Played.Score.Chance()
	return !j.Played.Proven && chanceLost < minChanceLost
}

// bestOutlook returns the outlook of the position that the lines start from.
func bestOutlook(lines []Line) Outlook {
	best := slices.MaxFunc(lines, func(a, b Line) int { return cmp.Compare(a.Score, b.Score) }).Outlook
	// One line proves a win. A draw or a loss is proven only if every line is.
	someUnproven := slices.ContainsFunc(lines, func(l Line) bool { return !l.Proven })
	if best.Value != solve.Win && someUnproven {
		best.Proven = false
	}
	return best
}
