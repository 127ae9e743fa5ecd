package engine

import (
	"context"
	"math"
	"slices"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
	"turnir/internal/games/exo/search"
	"turnir/internal/games/exo/solve"
)

const solverMemory = 32 << 20

// An endgame is what the solver could prove in its time.
type endgame struct {
	solved     bool        // whether value is exact
	value      solve.Value // the least that best gets
	best       exo.Column
	candidates []exo.Column // the moves that are not known to lose
}

// solve first looks for a move that does not lose, and then for one that wins. The choices
// come with the most likely first. It takes up to half of the budget.
func (c *champion) solve(ctx context.Context, b *budget, moves exo.Moves, choices []exo.Column) endgame {
	solver, _ := solve.ExoRules.NewSolver(moves.Numbers(), solverMemory) // the moves are legal
	if b.nodes > 0 {
		solver.LimitNodes(b.nodes/2 + 1)
	} else {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, b.began.Add(b.usual/2))
		defer cancel()
	}
	end := endgame{value: solve.Loss, best: choices[0], candidates: choices}
	for _, goal := range []solve.Value{solve.Draw, solve.Win} {
		for _, column := range end.candidates {
			refuted, err := solver.Reaches(ctx, goal.Refutation(), column.Number())
			if err != nil {
				return end
			}
			if !refuted {
				end.value = goal
				end.best = column
				break
			}
			if goal == solve.Draw {
				end.candidates = end.candidates[1:] // this column loses
			}
		}
	}
	end.solved = true
	if end.value < solve.Win && c.uses(search.Traps) {
		// The choices before the best one are known to be worse.
		rest := choices[slices.Index(choices, end.best):]
		end.best = c.bestTrap(ctx, solver, moves, rest, end.value)
	}
	return end
}

// bestTrap returns the choice that keeps the value and after which the opponent is the most likely
// to make a mistake. The first choice must keep the value. If time runs out, it returns the best so far.
func (c *champion) bestTrap(
	ctx context.Context, solver *solve.Solver, moves exo.Moves, choices []exo.Column, value solve.Value,
) exo.Column {
	best := choices[0]
	var bestChance float64
	for _, column := range choices {
		if value == solve.Draw {
			loses, err := solver.Reaches(ctx, solve.Win, column.Number())
			if loses || err != nil {
				continue
			}
		}
		var mistakeChance float64
		for reply, chance := range c.replyChances(append(slices.Clone(moves), column)) {
			if chance == 0 {
				continue
			}
			isMistake, _ := solver.Reaches(ctx, value+1, column.Number(), exo.Column(reply).Number())
			if isMistake {
				mistakeChance += chance
			}
		}
		if mistakeChance > bestChance {
			best = column
			bestChance = mistakeChance
		}
	}
	return best
}

// replyChances predicts the opponent's move by a softmax of the network's policy. It assumes that
// the opponent never lets us win at once.
func (c *champion) replyChances(moves exo.Moves) (chances [exo.Columns]float64) {
	p := search.NewPosition(moves)
	var output eval.Output
	c.network.Evaluate(&p.Position, &output)
	var total float64
	for safe := p.SafeMoves(); !safe.Empty(); safe = safe.WithoutFirst() {
		reply := safe.FirstColumn()
		chances[reply] = math.Exp(float64(output.Policy[reply]) / eval.Unit)
		total += chances[reply]
	}
	for reply, odds := range chances {
		if odds > 0 {
			chances[reply] /= total
		}
	}
	return chances
}
