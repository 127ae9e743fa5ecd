package engine

import (
	"context"
	"errors"
	"math/bits"
	"slices"
	"time"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/solve"
)

// solverMemory is small, since each move leaves its table behind as garbage.
const solverMemory = 6 << 20

// An endgame is what the solver could prove in its time.
type endgame struct {
	solved     bool        // whether value is exact
	value      solve.Value // the least that best gets
	best       exo.Column
	candidates []exo.Column // the moves that are not known to lose
	guarantee  guarantee    // of best
}

// solves reports whether the solver holds a result, or often finishes in its part of the time.
// Each doubling of the time adds two empty cells.
func (t *turn) solves() bool {
	doublings := bits.Len(uint(t.budget.usual / (625 * time.Microsecond)))
	return t.kept.by == bySolver || t.uses(Solver) && exo.Cells-len(t.moves) <= 36+2*doublings
}

// solve first looks for a move that does not lose, and then for one that wins. The choices
// come with the most likely first. It takes up to half of the usual time.
func (t *turn) solve(ctx context.Context, choices []exo.Column) endgame {
	run := t.newSolverRun()
	end := endgame{value: t.paired.value, best: t.paired.among(choices)[0], candidates: choices}
	end.solved = run.improve(ctx, &end)
	end.guarantee = t.paired.guarantee(end.best)
	if end.value > t.paired.value {
		end.guarantee = guarantee{
			by: bySolver, value: end.value, solver: run.solver, solverPlies: len(t.moves) - len(run.since),
		}
	}
	return end
}

// A solverRun is the solver at work on one move.
type solverRun struct {
	solver *solve.Solver
	since  []int       // the moves from the solver's own position to this one
	held   solve.Value // what was proven on an earlier move
	// The limits for proving that again, and for any other question. Zero means none.
	latest, deadline time.Time
	maxNodes         uint64
}

func (t *turn) newSolverRun() solverRun {
	const visitsPerNode = 3 // a node of the solver's takes as long as so many visits
	run := solverRun{held: solve.Loss, latest: t.budget.latest}
	if t.kept.by == bySolver {
		run.solver = t.kept.solver
		run.since = t.moves[t.kept.solverPlies:].Numbers()
		run.held = t.kept.value
	} else {
		run.solver, _ = solve.ExoRules.NewSolver(t.moves.Numbers(), solverMemory) // the moves are legal
	}
	if t.budget.nodes > 0 {
		run.maxNodes = run.solver.Nodes() + uint64(t.budget.nodes/2/visitsPerNode) + 1
	} else {
		run.deadline = t.budget.began.Add(t.budget.usual / 2)
	}
	return run
}

// reaches reports whether the side to move after some more moves gets at least the goal.
func (run solverRun) reaches(ctx context.Context, goal solve.Value, more ...exo.Column) (bool, error) {
	if !run.deadline.IsZero() {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, run.deadline)
		defer cancel()
	}
	run.solver.LimitNodes(run.maxNodes)
	return run.solver.Reaches(ctx, goal, slices.Concat(run.since, exo.Moves(more).Numbers())...)
}

// improve raises an endgame's value as far as it goes, and reports whether the time was enough.
func (run solverRun) improve(ctx context.Context, end *endgame) bool {
	if run.held > end.value {
		run.findHeld(ctx, end)
	}
	for goal := end.value + 1; goal <= solve.Win; goal++ {
		for _, column := range end.candidates {
			refuted, err := run.reaches(ctx, goal.Refutation(), column)
			if err != nil {
				return false
			}
			if !refuted {
				end.value, end.best = goal, column
				break
			}
			if goal == solve.Draw {
				end.candidates = end.candidates[1:] // this column loses
			}
		}
	}
	return true
}

// findHeld finds the move that keeps the held result. That is most likely in the table, and
// others may take long to refute, so all get a few nodes first.
func (run solverRun) findHeld(ctx context.Context, end *endgame) {
	run.deadline = run.latest
	for nodes := uint64(32); nodes != 0; nodes *= 2 {
		for _, column := range end.candidates {
			run.maxNodes = run.solver.Nodes() + nodes
			refuted, err := run.reaches(ctx, run.held.Refutation(), column)
			if err == nil && !refuted {
				end.value, end.best = run.held, column
				return
			}
			if err != nil && !errors.Is(err, solve.ErrOutOfNodes) {
				return
			}
		}
	}
}
