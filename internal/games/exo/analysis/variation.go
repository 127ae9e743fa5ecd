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
	// solverEmpties is the number of empty cells from which the solver gets half of the time.
	solverEmpties = 62
	minSolverTime = 200 * time.Microsecond // after each depth

	// The ten columns together take up to 80 MiB for the search, and 160 MiB for the solver.
	maxTableEntries = 1 << 18
	solverMemory    = 16 << 20
	// A short analysis gets a smaller table, with one entry for this much time.
	timePerTableEntry = 4 * time.Microsecond
	// So does a shallow one: this many entries, times four for each ply.
	entriesAtDepthZero = 256

	// distanceNodes limits the search for the distance of a win or a loss that the solver has proven.
	distanceNodes = 5000
)

// A columnResult is what is known of one move so far.
type columnResult struct {
	Line
	depth int
	nodes uint64
}

// A variation is the work on one move. It shares nothing with the others.
type variation struct {
	columnResult
	before   exo.Moves
	column   exo.Column
	limits   Limits
	searcher *search.Searcher
	solver   *solve.Solver // nil until it is needed
	// The pairings, or nil, with which the opponent cannot lose, and we cannot after our move.
	theirs, ours *solve.Pairing
}

func newVariation(moves exo.Moves, c exo.Column, limits Limits) *variation {
	entries := maxTableEntries
	if limits.Time > 0 {
		entries = min(int(limits.Time/timePerTableEntry), entries)
	}
	if limits.Depth > 0 {
		entries = min(entriesAtDepthZero<<min(2*limits.Depth, 16), entries)
	}
	return &variation{before: moves, column: c, limits: limits, searcher: search.New(eval.Trained(), entries)}
}

func (v *variation) finished() bool { return v.Proven || v.depth == v.limits.Depth }

// deepen searches one depth further, and then tries the solver. The first call gives a line even if ctx has ended.
func (v *variation) deepen(ctx context.Context) {
	began := time.Now()
	if v.depth == 0 {
		v.ours = v.limits.pairingAfter(append(slices.Clone(v.before), v.column))
		v.search(context.WithoutCancel(ctx), search.Limits{Depth: 1})
	} else {
		v.search(ctx, search.Limits{Depth: v.depth + 1})
	}
	if v.Proven {
		return
	}

	empties := exo.Cells - len(v.before)
	if v.depth >= empties {
		v.solve(ctx, ctx)
	} else if v.limits.Time > 0 && empties <= solverEmpties {
		// The solver gets as long as the search took.
		solverCtx, cancel := context.WithTimeout(ctx, max(time.Since(began), minSolverTime))
		defer cancel()
		v.solve(ctx, solverCtx)
	}
}

// search searches the variation's column, and keeps the result if it is a proof or deeper than the last.
func (v *variation) search(ctx context.Context, limits search.Limits) {
	limits.Columns = []exo.Column{v.column}
	r := v.searcher.Search(ctx, v.before, limits)
	v.nodes += r.Nodes
	if r.Score.Decisive() || r.Depth > v.depth {
		score, solved := v.withinPairings(r.Score)
		v.setLine(r.Line, score, solved)
		v.depth++
	}
}

// withinPairings holds an estimate to what the pairings prove, and reports whether that is the exact value.
func (v *variation) withinPairings(score search.Score) (_ search.Score, solved bool) {
	if score.Decisive() {
		return score, false
	}
	switch {
	case v.ours != nil && v.ours.Wins:
		return search.SureWin, true
	case v.theirs != nil && v.theirs.Wins:
		return -search.SureWin, true
	case v.ours != nil:
		return max(score, 0), false
	case v.theirs != nil:
		return min(score, 0), false
	}
	return score, false
}

func (v *variation) setLine(moves exo.Moves, score search.Score, solved bool) {
	v.Line = Line{Column: v.column.Number(), Outlook: newOutlook(score, solved, len(v.before)), Moves: moves}
}

// solve runs the solver until solverCtx ends. If it finds the value, the line may take until ctx ends.
func (v *variation) solve(ctx, solverCtx context.Context) {
	if v.solver == nil {
		v.solver, _ = solve.ExoRules.NewSolver(v.before.Numbers(), solverMemory) // the moves are legal
	}
	nodesBefore := v.solver.Nodes()
	defer func() { v.nodes += v.solver.Nodes() - nodesBefore }()

	theirValue, err := v.solver.Value(solverCtx, v.column.Number())
	if err != nil {
		return
	}
	if theirValue != solve.Draw {
		// Only the search can tell how many moves a win takes.
		v.search(ctx, search.Limits{Nodes: distanceNodes})
		if v.Proven {
			return
		}
	}
	score := search.Score(-theirValue) * search.SureWin
	v.setLine(v.bestPlay(ctx, theirValue), score, true)
}

// bestPlay returns the variation's column and then best play by both sides, for as long as there is time.
// The value is the opponent's, after that column.
func (v *variation) bestPlay(ctx context.Context, value solve.Value) exo.Moves {
	line := exo.Moves{v.column}
	for len(v.before)+len(line) < exo.Cells {
		shallow := v.searcher.Search(ctx, slices.Concat(v.before, line), search.Limits{Depth: 2})
		if shallow.Score.Decisive() {
			return append(line, shallow.Line...)
		}
		// Take the first choice that keeps the value. In a lost position, any does.
		goal := max(value, solve.Draw)
		for _, c := range shallow.Choices {
			refuted, err := v.solver.Reaches(ctx, goal.Refutation(), append(line.Numbers(), c.Number())...)
			if err != nil {
				return line
			}
			if !refuted || value == solve.Loss {
				line = append(line, c)
				break
			}
		}
		value = -value
	}
	return line
}
