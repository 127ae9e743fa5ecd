// Package search chooses a guess by looking ahead, with the network's estimate
// of the mines still to be hit at the end of each line. Where a mine ends the
// game, all such numbers are as [mines.Variant.Cost] makes them.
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

// An Expander evaluates a position, lists its moves, and looks one move ahead.
type Expander struct {
	Counter   odds.Counter
	Evaluator eval.Evaluator
	// Evaluations is how many positions it has evaluated.
	Evaluations int
	// Focus is the only cells that are rated as guesses, for as long as any of them is unknown.
	Focus []odds.Spot

	// Scratch space.
	after    odds.Board
	outcomes []Outcome
	spots    []odds.Spot
	costs    []float64
	guesses  []Guess
}

// Evaluate counts a board, and marks on it the cells that the count proves. It returns the
// odds, which are valid until the expander's next count, and the expected mines still to be hit.
func (e *Expander) Evaluate(b *odds.Board) (*odds.Odds, float64, error) {
	chances, err := e.count(b)
	if err != nil {
		return nil, 0, err
	}
	return chances, e.Evaluator.Evaluate(b, chances), nil
}

// count is the part of an evaluation that comes before the network.
func (e *Expander) count(b *odds.Board) (*odds.Odds, error) {
	chances, err := e.Counter.Count(b)
	if err != nil {
		return nil, err
	}
	b.MarkCertain(chances)
	e.Evaluations++
	return chances, nil
}

// An Outcome is one thing that opening a cell can show, and the position that follows.
type Outcome struct {
	Clue      mines.Clue
	Chance    float64
	LogWeight float64 // see [odds.Odds]
	Value     float64 // the expected mines to be hit afterwards
	Situation Situation
}

// A Situation is what a position asks of its player.
type Situation uint8

// The situations.
const (
	Solved      Situation = iota // every cell is certain
	HasSafeMove                  // there is a safe cell that may tell something
	MustGuess
)

// SituationOf returns the situation of a search's own board, on which the certain cells of the odds are marked.
func SituationOf(b *odds.Board, chances *odds.Odds) Situation {
	if chances.MinRisk == 0 {
		return Solved
	}
	if _, ok := b.NextInformative(); ok {
		return HasSafeMove
	}
	return MustGuess
}

// negligible is the chance below which the remaining clues are not tried.
const negligible = 2e-4

// TryMove returns the outcomes of opening a cell, which are valid until the next call, and
// the expected mines to be hit, this move's included. It needs the board's [odds.Odds.LogWeight]
// and the cell's chance of a mine.
func (e *Expander) TryMove(b *odds.Board, logWeight float64, spot odds.Spot, risk float64) ([]Outcome, float64, error) {
	e.outcomes = e.outcomes[:0]
	least, most := b.CountRange(spot)
	var triedChance float64
	later := Mean{Variant: b.Variant()}
	for _, mine := range []bool{false, true} {
		if mine && b.Variant().EndsAtMine() {
			break
		}
		untriedChance := risk
		if !mine {
			untriedChance = 1 - risk
		}
		for count := least; count <= most && (untriedChance > negligible || triedChance == 0); count++ {
			clue := mines.Clue{Mine: mine, Count: count}
			e.after.CopyFrom(b)
			e.after.Open(spot, clue)
			chances, err := e.count(&e.after)
			if errors.Is(err, odds.ErrImpossible) {
				continue
			}
			if err != nil {
				return nil, 0, err
			}
			value := e.Evaluator.Estimate(&e.after, chances)
			chance := math.Exp(chances.LogWeight - logWeight)
			e.outcomes = append(e.outcomes, Outcome{
				Clue:      clue,
				Chance:    chance,
				LogWeight: chances.LogWeight,
				Value:     value,
				Situation: SituationOf(&e.after, chances),
			})
			untriedChance -= chance
			triedChance += chance
			later.Add(chance, value)
		}
	}
	for i := range e.outcomes {
		e.outcomes[i].Chance /= triedChance
	}
	return e.outcomes, b.Variant().Cost(risk) + later.Cost(), nil
}

// A Guess is an unknown cell to open.
type Guess struct {
	Spot odds.Spot
	Risk float64 // its chance of a mine
	// Cost is the expected mines to be hit if it is opened next. From
	// [Expander.RateGuesses], it is how many more than with the best guess.
	Cost float64
}

// ByCost orders guesses, the best first.
func ByCost(a, b Guess) int { return cmp.Compare(a.Cost, b.Cost) }

// sameRating is how close two ratings must be for the cells to count as the same guess.
const sameRating = 1e-6

// RateGuesses returns up to limit guesses for the board last evaluated, the best rated first.
// Of cells with the same rating it returns only one. The result is valid until the next call.
func (e *Expander) RateGuesses(b *odds.Board, chances *odds.Odds, limit int) []Guess {
	e.listCandidates(b)
	e.costs = e.Evaluator.Rate(e.costs[:0], e.spots)
	e.guesses = e.guesses[:0]
	for i, cost := range e.costs {
		if len(e.guesses) == limit && cost > e.guesses[limit-1].Cost {
			continue
		}
		at, _ := slices.BinarySearchFunc(e.guesses, Guess{Cost: cost - sameRating}, ByCost)
		if at < len(e.guesses) && e.guesses[at].Cost <= cost+sameRating {
			continue
		}
		guess := Guess{Spot: e.spots[i], Risk: chances.Mine(e.spots[i]), Cost: cost}
		e.guesses = slices.Insert(e.guesses, at, guess)
		e.guesses = e.guesses[:min(len(e.guesses), limit)]
	}
	// Backwards, so that the best cost is the last to change.
	for i := range slices.Backward(e.guesses) {
		e.guesses[i].Cost -= e.guesses[0].Cost
	}
	return e.guesses
}

// listCandidates sets e.spots to the cells that may be guessed.
func (e *Expander) listCandidates(b *odds.Board) {
	grid := b.Grid()
	e.spots = e.spots[:0]
	for _, spot := range e.Focus {
		if grid[spot].State == odds.Unknown {
			e.spots = append(e.spots, spot)
		}
	}
	if len(e.spots) > 0 {
		return
	}
	for spot, square := range grid {
		if square.State == odds.Unknown {
			e.spots = append(e.spots, odds.Spot(spot))
		}
	}
}
