package main

import (
	"math/rand/v2"
	"slices"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/odds"
	"turnir/internal/games/mines/search"
)

const (
	rolledGuesses = 6
	// horizon is how many further guesses a rollout makes before the network's estimate ends it.
	horizon = 1
	// A guess is dropped after so many rollouts, and again each time that they double.
	firstCut = 8
)

// rollouts is the rival to the champion's tree. It plays each of the best rated
// guesses on the same uniformly drawn layouts, and adds up the odds of the
// guesses that follow.
func rollouts(tree *search.Tree, b *odds.Board, chances *odds.Odds, stop func() bool) odds.Spot {
	scout, sampler := &tree.Expander, odds.Counter{Budget: 1 << 20}
	var root, board odds.Board
	if root.CopyFrom(b); search.CanUseDensity(b.Interior(), chances.Interior) {
		root.UseDensity(chances.Interior)
	}
	seen, _, err := scout.Evaluate(&root)
	if _, errSampler := sampler.Count(b); err != nil || errSampler != nil {
		return tree.Guesses()[0].Spot
	}
	guesses := slices.Clone(scout.RateGuesses(&root, seen, rolledGuesses))
	// The rating counts as so many rollouts, which keeps a few of them from overruling it.
	const prior = 200
	for i := range guesses {
		guesses[i].Cost *= prior
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for done, cut := 1, firstCut; len(guesses) > 1 && !stop(); done++ {
		layout := sampler.RandomLayout(nil, rng)
		for i, g := range guesses {
			board.CopyFrom(&root)
			guesses[i].Cost += g.Risk + rollOut(scout, &board, g.Spot, func(s odds.Spot) mines.Clue { return reveal(b, layout, s) })
		}
		slices.SortStableFunc(guesses, search.ByCost)
		if done == cut && len(guesses) > 2 {
			guesses, cut = guesses[:len(guesses)-1], 2*cut
		}
	}
	return guesses[0].Spot
}

// rollOut returns the mines to be hit after opening a cell.
func rollOut(scout *search.Expander, b *odds.Board, spot odds.Spot, reveal func(odds.Spot) mines.Clue) (cost float64) {
	for guesses := 0; ; {
		b.Open(spot, reveal(spot))
		var safe bool
		if spot, safe = b.NextInformative(); safe {
			continue
		}
		chances, value, err := scout.Evaluate(b)
		if err != nil || chances.MinRisk == 0 {
			return cost
		} else if spot, safe = b.NextInformative(); safe {
			continue
		} else if guesses++; guesses > horizon {
			return cost + value
		}
		best := scout.RateGuesses(b, chances, 1)[0]
		spot, cost = best.Spot, cost+best.Risk
	}
}

// reveal returns what a cell shows, given the mines among the board's unknown cells.
func reveal(b *odds.Board, layout []odds.Spot, s odds.Spot) (clue mines.Clue) {
	clue.Count, _ = b.CountRange(s)
	for near := range b.Block(s) {
		if mined := slices.Contains(layout, near); near == s {
			clue.Mine = mined
		} else if mined {
			clue.Count++
		}
	}
	return clue
}
