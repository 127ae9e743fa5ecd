package analysis

import (
	"context"
	"slices"
	"time"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
	"turnir/internal/games/exo/search"
	"turnir/internal/games/exo/solve"
)

const (
	// solvableFrom is the number of empty cells from which the solver gets half of the time.
	solvableFrom = 56
	// The ten columns together take up to 80 MiB for the search, and 160 MiB for the solver.
	mostPositions = 1 << 19
	solverMemory  = 16 << 20
	// distanceNodes is how hard a proven result is searched for its distance.
	distanceNodes = 5000
)

// A finding is what is known of one move so far.
type finding struct {
	Line
	depth int
	nodes uint64
}

// A variation is the work on one move. It shares nothing with the others.
type variation struct {
	finding
	before   exo.Moves
	column   exo.Column
	limits   Limits
	searcher *search.Searcher
	study    *solve.Study
}

func newVariation(moves exo.Moves, c exo.Column, limits Limits) *variation {
	positions := mostPositions
	if limits.Time > 0 {
		positions = min(int(limits.Time/(4*time.Microsecond)), positions)
	}
	return &variation{before: moves, column: c, limits: limits, searcher: search.New(eval.Trained(), positions)}
}

// deepen does one more depth's work, and reports whether any is left. The first always gives a line.
func (v *variation) deepen(ctx context.Context) bool {
	began := time.Now()
	if v.depth == 0 {
		v.search(context.WithoutCancel(ctx), search.Limits{Depth: 1})
	} else {
		v.search(ctx, search.Limits{Depth: v.depth + 1})
	}
	switch empties := exo.Cells - len(v.before); {
	case v.Proven:
	case v.depth >= empties:
		v.solve(ctx, ctx)
	case v.limits.Time > 0 && empties <= solvableFrom:
		turn, cancel := context.WithTimeout(ctx, max(time.Since(began), 200*time.Microsecond))
		defer cancel()
		v.solve(ctx, turn)
	}
	return !v.Proven && v.depth != v.limits.Depth && ctx.Err() == nil
}

func (v *variation) search(ctx context.Context, limits search.Limits) {
	limits.Columns = []exo.Column{v.column}
	r := v.searcher.Best(ctx, v.before, limits)
	if v.nodes += r.Nodes; r.Score.Decisive() || r.Depth > v.depth {
		v.Line, v.depth = v.line(r.Line, r.Score, false), v.depth+1
	}
}

func (v *variation) line(moves exo.Moves, score search.Score, solved bool) Line {
	return Line{v.column.Number(), newOutlook(score, solved, len(v.before)), moves}
}

// solve lets the solver go on until its turn ends.
func (v *variation) solve(ctx, turn context.Context) {
	if v.study == nil {
		v.study, _ = solve.Contest.Study(v.before.Numbers(), solverMemory) // the moves are legal
	}
	nodes := v.study.Nodes()
	defer func() { v.nodes += v.study.Nodes() - nodes }()
	theirs, err := v.study.Value(turn, v.column.Number())
	if err != nil {
		return
	}
	if theirs != solve.Draw {
		if v.search(ctx, search.Limits{Nodes: distanceNodes}); v.Proven {
			return
		}
	}
	v.Line = v.line(v.bestPlay(ctx, theirs), search.Score(-theirs)*search.SureWin, true)
}

// bestPlay follows moves that keep the value, which is the opponent's after our column, for as
// long as there is time.
func (v *variation) bestPlay(ctx context.Context, value solve.Value) exo.Moves {
	for line := (exo.Moves{v.column}); ; value = -value {
		moves := slices.Concat(v.before, line)
		if len(moves) == exo.Cells {
			return line
		}
		glance := v.searcher.Best(ctx, moves, search.Limits{Depth: 2})
		if glance.Score.Decisive() {
			return append(line, glance.Line...)
		}
		for _, c := range glance.Choices {
			refuted, err := v.study.Reaches(ctx, 1-max(value, solve.Draw), append(line.Numbers(), c.Number())...)
			if err != nil {
				return line
			} else if !refuted || value == solve.Loss {
				line = append(line, c)
				break
			}
		}
	}
}
