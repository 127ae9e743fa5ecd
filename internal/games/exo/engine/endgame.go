package engine

import (
	"context"
	"math"
	"slices"
	"time"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
	"turnir/internal/games/exo/search"
	"turnir/internal/games/exo/solve"
)

const solverMemory = 32 << 20

// An endgame is what the solver could prove in its time.
type endgame struct {
	solved bool        // value is the result
	value  solve.Value // what best gets at least
	best   exo.Column
	open   []exo.Column // the moves that are not known to lose
}

// solve first looks for a move that does not lose, and then for one that wins. The choices
// come with the likeliest first.
func (c *champion) solve(ctx context.Context, deadline time.Time, moves exo.Moves, choices []exo.Column) endgame {
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	study, _ := solve.Contest.Study(moves.Numbers(), solverMemory) // the moves are legal
	end := endgame{value: solve.Loss, best: choices[0], open: choices}
	for _, goal := range []solve.Value{solve.Draw, solve.Win} {
		for _, column := range end.open {
			refuted, err := study.Reaches(ctx, 1-goal, column.Number())
			if err != nil {
				return end
			}
			if !refuted {
				end.value, end.best = goal, column
				break
			}
			if goal == solve.Draw {
				end.open = end.open[1:]
			}
		}
	}
	if end.solved = true; end.value < solve.Win && c.uses(search.Traps) {
		end.best = c.bestTrap(ctx, study, moves, choices[slices.Index(choices, end.best):], end.value)
	}
	return end
}

// bestTrap returns the choice that keeps the value, as the first one does, and after which the
// opponent is the likeliest to give something away. If time runs out, it is the best so far.
func (c *champion) bestTrap(ctx context.Context, study *solve.Study, moves exo.Moves, choices []exo.Column, value solve.Value) exo.Column {
	best, highest := choices[0], 0.0
	for _, column := range choices {
		if value == solve.Draw {
			if loses, err := study.Reaches(ctx, solve.Win, column.Number()); loses || err != nil {
				continue
			}
		}
		var risk float64
		for reply, chance := range c.likelyReplies(append(slices.Clone(moves), column)) {
			if chance == 0 {
				continue
			}
			if gains, _ := study.Reaches(ctx, value+1, column.Number(), reply+1); gains {
				risk += chance
			}
		}
		if risk > highest {
			best, highest = column, risk
		}
	}
	return best
}

// likelyReplies guesses an opponent's move by the network's policy. Nobody is expected to
// let us win at once.
func (c *champion) likelyReplies(moves exo.Moves) (chances [exo.Columns]float64) {
	p := search.NewPosition(moves)
	var opinion eval.Opinion
	c.network.Evaluate(&p.Position, &opinion)
	var total float64
	for safe := p.SafeMoves(); !safe.Empty(); safe = safe.WithoutFirst() {
		reply := safe.FirstColumn()
		chances[reply] = math.Exp(float64(opinion.Policy[reply]) / eval.Unit)
		total += chances[reply]
	}
	for reply, odds := range chances {
		if odds > 0 {
			chances[reply] /= total
		}
	}
	return chances
}
