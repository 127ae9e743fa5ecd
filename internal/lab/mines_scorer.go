package main

import (
	"errors"
	"math"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/eval"
	"turnir/internal/games/mines/odds"
	"turnir/internal/games/mines/search"
)

// A scorer gives a game its low-noise score, which has the same mean as the mines hit and a fraction of their variance.
// It is the sum of the odds of the guesses, less a control variate: the luck of each clue, which is how much worse the
// network finds it than the mean of all that the cell could have shown. However wrong the network is, that luck has a
// mean of 0. Where a mine ends the game, the mean score is the share of games lost.
type scorer struct {
	counter  odds.Counter
	expander search.Expander
	after    odds.Board // scratch space

	// One density for many moves lets the network keep its vectors.
	density     float64
	costPerMine float64 // what one more mine would add to the cost of the game
	staleIn     int     // the moves until those two are found again
}

func newScorer() *scorer {
	const budget = 1 << 22
	s := new(scorer)
	s.counter.Budget = budget
	s.expander.Counter.Budget = budget
	return s
}

func (s *scorer) score(shape mines.Shape, moves []timedMove) (total float64) {
	s.expander.Evaluator.Use(eval.Trained(shape.Variant))
	s.staleIn = 0
	b := odds.NewBoard(shape)
	b.Spare(moves[0].cell)
	for _, m := range moves {
		spot := b.Spot(m.cell)
		risk, luck := s.riskAndLuck(b, spot, m.clue)
		total += risk - luck
		b.Open(spot, m.clue)
	}
	return total
}

// riskAndLuck returns the risk of a move, and by how much its clue raised the expected mines to be hit.
func (s *scorer) riskAndLuck(b *odds.Board, spot odds.Spot, shown mines.Clue) (risk, luck float64) {
	least, most := b.CountRange(spot)
	if least == most && b.Grid()[spot].State == odds.Safe {
		return 0, 0
	}
	s.refreshDensity(b)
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
			var value float64
			if !mine || !b.Variant().EndsAtMine() {
				value = b.Variant().Hits(s.estimate(&s.after, chances))
			}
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

// refreshDensity now and then sets the density to the board's own, and finds what a mine costs there.
func (s *scorer) refreshDensity(b *odds.Board) {
	const (
		lifetime = 12 // moves
		step     = 0.01
	)
	s.staleIn--
	if s.staleIn > 0 {
		return
	}
	s.staleIn = lifetime
	s.density = 0
	chances, err := s.counter.Count(b)
	if err != nil || !search.CanUseDensity(b.Interior(), chances.Interior) {
		return
	}
	var costs, implied [2]float64
	for i, density := range []float64{chances.Interior - step, chances.Interior} {
		s.after.CopyFrom(b)
		costs[i], implied[i], err = s.estimateAt(&s.after, math.Max(density, step/2))
		if err != nil {
			return
		}
	}
	if implied[1] > implied[0] {
		s.density = chances.Interior
		s.costPerMine = (costs[1] - costs[0]) / (implied[1] - implied[0])
	}
}

// estimate returns the cost of a board, given its exact odds. It changes the board.
func (s *scorer) estimate(b *odds.Board, exact *odds.Odds) float64 {
	b.MarkCertain(exact)
	if search.CanUseDensity(b.Interior(), s.density) {
		if cost, implied, err := s.estimateAt(b, s.density); err == nil {
			// Correct for the mines that are really left.
			return cost + s.costPerMine*(float64(b.MinesLeft())-implied)
		}
	}
	return s.expander.Evaluator.Evaluate(b, exact)
}

// estimateAt returns the cost of a board in density mode, and the mines that the density implies in its unknown cells.
func (s *scorer) estimateAt(b *odds.Board, density float64) (cost, implied float64, err error) {
	b.UseDensity(density)
	chances, cost, err := s.expander.Evaluate(b)
	if err != nil {
		return 0, 0, err
	}
	implied = density * float64(b.Interior())
	for spot, chance := range chances.Frontier {
		if b.Grid()[spot].State == odds.Unknown {
			implied += chance
		}
	}
	return cost, implied, nil
}

func oneIf(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
