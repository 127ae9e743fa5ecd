package main

import (
	"context"
	"errors"
	"time"

	"turnir/internal/mines"
	"turnir/internal/mines/eval"
	"turnir/internal/mines/odds"
	"turnir/internal/mines/search"
)

// A score is one game.
type score struct {
	// cost has the same mean as the mines hit, and about a quarter of their noise.
	// It is the sum of the odds of the guesses, less the luck of each clue: how
	// much worse the network finds it than the mean of all that the cell could
	// have shown. However wrong the network is, that luck has a mean of 0.
	cost float64
	time time.Duration
}

// A scorer plays games and scores them.
type scorer struct {
	counter   odds.Counter
	evaluator eval.Evaluator
	after     odds.Board
}

func newScorer() *scorer {
	s := &scorer{counter: odds.Counter{Budget: 1 << 22}}
	s.evaluator.Reset(eval.Trained())
	return s
}

func (s *scorer) play(ctx context.Context, player mines.Sweeper, field *mines.Field) (total score, err error) {
	b := odds.NewBoard(field.Shape)
	for g := mines.NewGame(field); !g.Over(); {
		began := time.Now()
		c, _, err := player.Next(ctx, mines.DefaultCPU-total.time)
		if total.time += time.Since(began); err != nil {
			return total, err
		}
		clue, err := g.Open(field.XY(c))
		if err != nil {
			return total, err
		}
		player.Learn(c, clue)
		risk, luck := s.judge(b, b.Spot(c), clue)
		total.cost += risk - luck
		b.Open(b.Spot(c), clue)
	}
	return total, ctx.Err()
}

// judge returns the risk of a move, and the mines to come that its clue added.
func (s *scorer) judge(b *odds.Board, spot odds.Spot, shown mines.Clue) (risk, luck float64) {
	least, most := b.Counts(spot)
	if least == most && b.Grid()[spot].Is == odds.Safe {
		return 0, 0
	}
	var all, mean, actual float64
	for _, mine := range []bool{false, true} {
		for count := least; count <= most; count++ {
			clue := mines.Clue{Mine: mine, Count: count}
			s.after.CopyFrom(b)
			s.after.Open(spot, clue)
			chances, err := s.counter.Count(&s.after)
			if errors.Is(err, odds.ErrImpossible) {
				continue
			} else if err != nil { // the hit itself has the right mean too
				return oneIf(shown.Mine), 0
			}
			if s.after.Absorb(chances); search.Roomy(s.after.Interior(), chances.Interior) {
				s.after.Loosen(chances.Interior)
			}
			value, layouts := s.evaluator.Evaluate(&s.after, chances), chances.Layouts
			all, risk, mean = all+layouts, risk+layouts*oneIf(mine), mean+layouts*value
			if clue == shown {
				actual = value
			}
		}
	}
	return risk / all, actual - mean/all
}

func oneIf(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
