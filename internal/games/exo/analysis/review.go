package analysis

import (
	"cmp"
	"context"
	"slices"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/search"
	"turnir/internal/games/exo/solve"
)

// A Grade says how bad a move is. A sound one has none.
type Grade string

// The grades. They begin where a move gives up 10, 20 and 30 points of the expected score in a hundred.
const (
	Inaccuracy Grade = "inaccuracy"
	Mistake    Grade = "mistake"
	Blunder    Grade = "blunder"
)

// Mark returns the grade as chess players write it after a move.
func (g Grade) Mark() string {
	return map[Grade]string{Inaccuracy: "?!", Mistake: "?", Blunder: "??"}[g]
}

// A Judgement compares one move of a game with the best move in its position.
type Judgement struct {
	Number int `json:"move"`   // counted from 1
	Column int `json:"column"` // counted from 1
	// Best and Played are for the side that moved.
	Best   Outlook `json:"best"`
	Played Outlook `json:"played"`
	Grade  Grade   `json:"grade,omitempty"`
	// Held has the moves that would have been as good as the best, if this one has a grade.
	Held []Line `json:"held,omitempty"`
}

// Side returns who made the move.
func (j Judgement) Side() exo.Side {
	if j.Number%2 == 1 {
		return exo.A
	}
	return exo.B
}

// Cost returns how much of the expected score the move gives up, where a win is 1.
func (j Judgement) Cost() float64 { return j.Best.Score.Chance() - j.Played.Score.Chance() }

// walksIntoLoss reports whether the move makes a proven loss of a position that was not known to be one.
func (j Judgement) walksIntoLoss() bool { return j.Played.isProvenLoss() && !j.Best.isProvenLoss() }

func (j Judgement) grade() Grade {
	switch cost := j.Cost(); {
	case cost >= 0.3 || j.walksIntoLoss():
		return Blunder
	case cost >= 0.2:
		return Mistake
	case cost >= 0.1:
		return Inaccuracy
	}
	return ""
}

// A Review explains a game.
type Review struct {
	Moves []Judgement `json:"moves"` // those after the opening
	// Losing is the number of the move after which the loser was provably lost for good, or 0.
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

	next := finalOutlook(ctx, moves, limits)           // after the move that is judged, for the other side
	decided := next.Proven && next.Value != solve.Draw // one side is provably lost from there to the end
	for i := range slices.Backward(r.Moves) {
		if ctx.Err() != nil {
			break
		}
		plies := opening + i
		played := newOutlook(-next.Score, next.Proven, plies)
		j := judgeMove(ctx, moves[:plies], moves[plies], played, limits)
		if decided && j.walksIntoLoss() {
			decided = false
			if record.Outcome.Points(j.Side().Other()) == 1 {
				r.Losing = j.Number
			}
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
	j.Grade = j.grade()
	if j.Grade != "" {
		j.Held = slices.DeleteFunc(lines, func(line Line) bool { return !line.isAsGoodAs(j.Best) })
	}
	return j
}

// isAsGoodAs does not recommend an estimate where the best is proven.
func (o Outlook) isAsGoodAs(best Outlook) bool {
	const margin = 0.05
	if best.Proven {
		return o.Proven && o.Value == best.Value
	}
	return !o.isProvenLoss() && best.Score.Chance()-o.Score.Chance() < margin
}

func (o Outlook) isProvenLoss() bool { return o.Proven && o.Value == solve.Loss }

// Worst returns the move that lost, or else the one that cost the most. It reports false if none has a grade.
func (r Review) Worst() (worst Judgement, found bool) {
	for _, j := range r.Moves {
		if j.Number == r.Losing {
			return j, true
		}
		if j.Grade != "" && (!found || j.Cost() > worst.Cost()) {
			worst, found = j, true
		}
	}
	return worst, found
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
