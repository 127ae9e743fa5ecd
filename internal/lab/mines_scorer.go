package main

import (
	"context"
	"errors"
	"time"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/eval"
	"turnir/internal/games/mines/odds"
	"turnir/internal/games/mines/search"
)

// A score is one game.
type score struct {
	// cost has the same mean as the mines hit, and a fraction of their noise.
	// It is the sum of the odds of the guesses, less the luck of each clue: how
	// much worse the network finds it than the mean of all that the cell could
	// have shown. However wrong the network is, that luck has a mean of 0.
	cost float64
	time time.Duration
}

// A scorer plays games and scores them.
type scorer struct {
	counter odds.Counter
	scout   search.Expander
	// Of the field at hand: its density, and what one more mine would cost.
	density, perMine float64
	after            odds.Board
}

func newScorer() *scorer {
	s := &scorer{counter: odds.Counter{Budget: 1 << 22}}
	s.scout.Counter.Budget = s.counter.Budget
	s.scout.Evaluator.Reset(eval.Trained())
	return s
}

func (s *scorer) play(ctx context.Context, player mines.Sweeper, field *mines.Field) (total score, err error) {
	b := odds.NewBoard(field.Shape)
	s.density = float64(field.Mines) / float64(field.Cells())
	s.perMine = (s.costOf(field.Shape, +2) - s.costOf(field.Shape, -2)) / 4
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

// costOf estimates a whole game on a field with so many more mines, as far as the rules allow them.
func (s *scorer) costOf(shape mines.Shape, more int) float64 {
	other := shape
	if other.Mines += more; other.Check() != nil {
		other = shape
	}
	_, value, _ := s.scout.Evaluate(odds.NewBoard(other)) // an empty board can always be counted
	return value
}

// judge returns the risk of a move, and the mines to come that its clue added.
func (s *scorer) judge(b *odds.Board, spot odds.Spot, shown mines.Clue) (risk, luck float64) {
	least, most := b.CountRange(spot)
	if least == most && b.Grid()[spot].State == odds.Safe {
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
			value, layouts := s.estimate(chances), chances.Layouts
			all, risk, mean = all+layouts, risk+layouts*oneIf(mine), mean+layouts*value
			if clue == shown {
				actual = value
			}
		}
	}
	return risk / all, actual - mean/all
}

// estimate returns the mines to come on the board just counted.
func (s *scorer) estimate(exact *odds.Odds) float64 {
	b := &s.after
	if b.MarkCertain(exact); !search.CanUseDensity(b.Interior(), s.density) {
		return s.scout.Evaluator.Evaluate(b, exact)
	}
	// One density for the whole game lets the network keep its vectors.
	b.UseDensity(s.density)
	loose, value, err := s.scout.Evaluate(b)
	if err != nil {
		return s.scout.Evaluator.Evaluate(b, exact)
	}
	expected := s.density * float64(b.Interior())
	for _, chance := range loose.Frontier {
		expected += chance
	}
	return value + s.perMine*(float64(b.MinesLeft())-expected)
}

func oneIf(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
