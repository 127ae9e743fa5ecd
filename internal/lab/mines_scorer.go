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

// A score is the result of one game.
type score struct {
	// cost has the same mean as the mines hit, and a fraction of their variance. It is the sum of
	// the odds of the guesses, less a control variate: the luck of each clue, which is how much
	// worse the network finds it than the mean of all that the cell could have shown. However
	// wrong the network is, that luck has a mean of 0.
	cost float64
	time time.Duration
}

// A scorer plays games and scores them.
type scorer struct {
	counter  odds.Counter
	expander search.Expander
	after    odds.Board // scratch space

	// Of the field being played.
	density     float64
	costPerMine float64 // what one more mine would add to the mines hit
}

func newScorer() *scorer {
	const budget = 1 << 22
	s := new(scorer)
	s.counter.Budget = budget
	s.expander.Counter.Budget = budget
	s.expander.Evaluator.Reset(eval.Trained(mines.Contest))
	return s
}

func (s *scorer) play(ctx context.Context, player mines.Sweeper, field *mines.Field) (total score, err error) {
	s.density = float64(field.Mines) / float64(field.Cells())
	s.costPerMine = (s.estimateGame(field.Shape, +2) - s.estimateGame(field.Shape, -2)) / 4
	b := odds.NewBoard(field.Shape)
	g := mines.NewGame(field)
	for !g.Over() {
		began := time.Now()
		c, _, err := player.Next(ctx, mines.DefaultCPU-total.time)
		total.time += time.Since(began)
		if err != nil {
			return total, err
		}
		clue, err := g.Open(field.XY(c))
		if err != nil {
			return total, err
		}
		player.Learn(c, clue)
		risk, luck := s.riskAndLuck(b, b.Spot(c), clue)
		total.cost += risk - luck
		b.Open(b.Spot(c), clue)
	}
	return total, ctx.Err()
}

// estimateGame estimates the mines hit in a whole game, on a field with some extra mines if the rules allow them.
func (s *scorer) estimateGame(shape mines.Shape, extraMines int) float64 {
	changed := shape
	changed.Mines += extraMines
	if changed.Check() != nil {
		changed = shape
	}
	_, value, _ := s.expander.Evaluate(odds.NewBoard(changed)) // an empty board can always be counted
	return value
}

// riskAndLuck returns the risk of a move, and by how much its clue raised the expected mines to be hit.
func (s *scorer) riskAndLuck(b *odds.Board, spot odds.Spot, shown mines.Clue) (risk, luck float64) {
	least, most := b.CountRange(spot)
	if least == most && b.Grid()[spot].State == odds.Safe {
		return 0, 0
	}
	var layouts, minedLayouts, valueSum, shownValue float64
	for _, mine := range []bool{false, true} {
		for count := least; count <= most; count++ {
			clue := mines.Clue{Mine: mine, Count: count}
			s.after.CopyFrom(b)
			s.after.Open(spot, clue)
			chances, err := s.counter.Count(&s.after)
			if errors.Is(err, odds.ErrImpossible) {
				continue
			}
			if err != nil {
				// Without odds, count the hit itself, which has the right mean too.
				return oneIf(shown.Mine), 0
			}
			value := s.estimatePosition(&s.after, chances)
			layouts += chances.Layouts
			minedLayouts += chances.Layouts * oneIf(mine)
			valueSum += chances.Layouts * value
			if clue == shown {
				shownValue = value
			}
		}
	}
	return minedLayouts / layouts, shownValue - valueSum/layouts
}

// estimatePosition returns the expected mines to be hit on a board, given its exact odds. It changes the board.
func (s *scorer) estimatePosition(b *odds.Board, exact *odds.Odds) float64 {
	b.MarkCertain(exact)
	if !search.CanUseDensity(b.Interior(), s.density) {
		return s.expander.Evaluator.Evaluate(b, exact)
	}
	// One density for the whole game lets the network keep its vectors.
	b.UseDensity(s.density)
	densityOdds, value, err := s.expander.Evaluate(b)
	if err != nil {
		return s.expander.Evaluator.Evaluate(b, exact)
	}
	// Correct for the mines that are really left, against those that the density implies.
	impliedMines := s.density * float64(b.Interior())
	for _, chance := range densityOdds.Frontier {
		impliedMines += chance
	}
	return value + s.costPerMine*(float64(b.MinesLeft())-impliedMines)
}

func oneIf(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
