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

// bestTrap returns the choice that keeps the value and after which the opponent is the most likely
// to make a mistake. The first choice must keep the value. If time runs out, it returns the best so far.
func (c *champion) bestTrap(
	ctx context.Context, q inquiry, moves exo.Moves, choices []exo.Column, value solve.Value,
) exo.Column {
	best := choices[0]
	var bestChance float64
	for _, column := range choices {
		if value == solve.Draw {
			loses, err := q.reaches(ctx, solve.Win, column)
			if loses || err != nil {
				continue
			}
		}
		var mistakeChance float64
		for reply, chance := range c.replyChances(append(slices.Clone(moves), column)) {
			if chance == 0 {
				continue
			}
			isMistake, _ := q.reaches(ctx, value+1, column, exo.Column(reply))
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
	c.Network.Evaluate(&p.Position, &output)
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
