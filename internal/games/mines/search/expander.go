// Package search chooses a guess by looking ahead, with the network's estimate
// of the mines still to be hit at the end of each line.
package search

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/eval"
	"turnir/internal/games/mines/odds"
)

// A Expander looks one move ahead.
type Expander struct {
	Counter   odds.Counter
	Evaluator eval.Evaluator
	// Evaluations is how many positions it has evaluated.
	Evaluations int

	after    odds.Board
	outcomes []Outcome
	spots    []odds.Spot
	costs    []float64
	guesses  []Guess
}

// Evaluate counts a board, which absorbs what that proves. It returns the odds,
// which hold until the scout's next step, and the mines still to be hit.
func (s *Expander) Evaluate(b *odds.Board) (*odds.Odds, float64, error) {
	chances, err := s.Counter.Count(b)
	if err != nil {
		return nil, 0, err
	}
	b.MarkCertain(chances)
	s.Evaluations++
	return chances, s.Evaluator.Evaluate(b, chances), nil
}

// An Outcome is one thing that opening a cell can show.
type Outcome struct {
	Clue      mines.Clue
	Chance    float64
	LogWeight float64 // see [odds.Odds]
	Value     float64 // the mines to be hit afterwards
	Next      Situation
}

// A Situation is what a position asks of its player.
type Situation uint8

// The situations.
const (
	Solved      Situation = iota
	HasSafeMove           // there is a safe cell that may tell something
	MustGuess
)

// negligible is the chance below which the remaining clues are not tried.
const negligible = 2e-4

// Try returns the outcomes of opening a cell, which hold until the next call,
// and the mines to be hit, this one included. It needs the weight of the board
// and the cell's risk.
func (s *Expander) TryMove(b *odds.Board, weight float64, spot odds.Spot, risk float64) ([]Outcome, float64, error) {
	s.outcomes = s.outcomes[:0]
	least, most := b.CountRange(spot)
	var tried, value float64
	for _, mine := range []bool{false, true} {
		unexplained := risk
		if !mine {
			unexplained = 1 - risk
		}
		for count := least; count <= most && unexplained > negligible; count++ {
			o := Outcome{Clue: mines.Clue{Mine: mine, Count: count}}
			s.after.CopyFrom(b)
			s.after.Open(spot, o.Clue)
			chances, then, err := s.Evaluate(&s.after)
			if errors.Is(err, odds.ErrImpossible) {
				continue
			} else if err != nil {
				return nil, 0, err
			}
			o.Chance, o.LogWeight, o.Value, o.Next = math.Exp(chances.LogWeight-weight), chances.LogWeight, then, SituationOf(&s.after, chances)
			s.outcomes = append(s.outcomes, o)
			unexplained -= o.Chance
			tried += o.Chance
			value += o.Chance * then
		}
	}
	for i := range s.outcomes {
		s.outcomes[i].Chance /= tried
	}
	return s.outcomes, risk + value/tried, nil
}

// SituationOf returns what an imagined board, which has absorbed its odds, asks of its player.
func SituationOf(b *odds.Board, chances *odds.Odds) Situation {
	if chances.MinRisk == 0 {
		return Solved
	} else if _, ok := b.NextInformative(); ok {
		return HasSafeMove
	}
	return MustGuess
}

// A Guess is an unknown cell.
type Guess struct {
	Spot odds.Spot
	Risk float64
	// Cost is the mines to be hit if it is opened next, or, if it is only rated,
	// how many more than with the best guess.
	Cost float64
}

// ByCost orders guesses, the best first.
func ByCost(a, b Guess) int { return cmp.Compare(a.Cost, b.Cost) }

// alike is how close two ratings must be for the cells to count as the same guess.
const alike = 1e-6

// Rate returns the guesses of the board last looked at, the most promising
// first, and only one of any that look the same. They hold until the next call.
func (s *Expander) RateGuesses(b *odds.Board, chances *odds.Odds, most int) []Guess {
	s.spots = s.spots[:0]
	for spot, square := range b.Grid() {
		if square.State == odds.Unknown {
			s.spots = append(s.spots, odds.Spot(spot))
		}
	}
	s.costs, s.guesses = s.Evaluator.Rate(s.costs[:0], s.spots), s.guesses[:0]
	for i, cost := range s.costs {
		if len(s.guesses) == most && cost > s.guesses[most-1].Cost {
			continue
		}
		at, _ := slices.BinarySearchFunc(s.guesses, Guess{Cost: cost - alike}, ByCost)
		if at == len(s.guesses) || s.guesses[at].Cost > cost+alike {
			s.guesses = slices.Insert(s.guesses, at, Guess{s.spots[i], chances.Mine(s.spots[i]), cost})
			s.guesses = s.guesses[:min(len(s.guesses), most)]
		}
	}
	for i := range slices.Backward(s.guesses) {
		s.guesses[i].Cost -= s.guesses[0].Cost
	}
	return s.guesses
}

// CanUseDensity reports whether an interior of so many cells, at this density, leaves
// the total of mines so little to tell that a search may use a loose board.
func CanUseDensity(interior int, density float64) bool {
	const leastVariance = 5
	return float64(interior)*density*(1-density) >= leastVariance
}
