package main

import (
	"math/rand/v2"
	"slices"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/odds"
	"turnir/internal/games/mines/search"
)

const (
	// rolloutGuesses is how many of the best rated guesses are compared.
	rolloutGuesses = 6
	// horizon is how many further guesses a rollout makes before the network's estimate ends it.
	horizon = 1
	// The worst guess is dropped after firstCut rounds, and again each time that the rounds double.
	firstCut = 8
	// priorRollouts is how many rollouts the rating counts as, which keeps a few of them from overruling it.
	priorRollouts = 200
)

// rollouts is a Monte Carlo search, to compare the champion's tree with. It plays each of the best
// rated guesses on the same uniformly drawn layouts, and adds up the odds of the guesses that follow.
func rollouts(tree *search.Tree, b *odds.Board, chances *odds.Odds, stop func() bool) odds.Spot {
	expander := &tree.Expander
	var root odds.Board
	root.CopyFrom(b)
	if search.CanUseDensity(b.Interior(), chances.Interior) {
		root.UseDensity(chances.Interior)
	}
	rootOdds, _, rootErr := expander.Evaluate(&root)
	sampler := odds.Counter{Budget: 1 << 20}
	_, samplerErr := sampler.Count(b)
	if rootErr != nil || samplerErr != nil {
		return tree.Guesses()[0].Spot
	}
	guesses := slices.Clone(expander.RateGuesses(&root, rootOdds, rolloutGuesses))
	for i := range guesses {
		guesses[i].Cost *= priorRollouts
	}

	rng := rand.New(rand.NewPCG(1, 1))
	var board odds.Board
	nextCut := firstCut
	for round := 1; len(guesses) > 1 && !stop(); round++ {
		layout := sampler.RandomLayout(nil, rng)
		reveal := func(s odds.Spot) mines.Clue { return clueInLayout(b, layout, s) }
		for i, g := range guesses {
			board.CopyFrom(&root)
			guesses[i].Cost += g.Risk + playOut(expander, &board, g.Spot, reveal)
		}
		slices.SortStableFunc(guesses, search.ByCost)
		if round == nextCut && len(guesses) > 2 {
			guesses = guesses[:len(guesses)-1]
			nextCut *= 2
		}
	}
	return guesses[0].Spot
}

// playOut plays one rollout that begins with a cell, and returns the expected mines to be hit after that cell.
func playOut(expander *search.Expander, b *odds.Board, spot odds.Spot, reveal func(odds.Spot) mines.Clue) float64 {
	var cost float64
	var guesses int
	for {
		b.Open(spot, reveal(spot))
		if safe, ok := b.NextInformative(); ok {
			spot = safe
			continue
		}
		chances, estimate, err := expander.Evaluate(b)
		if err != nil || chances.MinRisk == 0 {
			return cost
		}
		if safe, ok := b.NextInformative(); ok { // the count has proved one
			spot = safe
			continue
		}
		if guesses == horizon {
			return cost + estimate
		}
		guesses++
		best := expander.RateGuesses(b, chances, 1)[0]
		spot = best.Spot
		cost += best.Risk
	}
}

// clueInLayout returns what a cell shows, given the mines among the board's unknown cells.
func clueInLayout(b *odds.Board, layout []odds.Spot, s odds.Spot) mines.Clue {
	knownMines, _ := b.CountRange(s)
	clue := mines.Clue{Mine: slices.Contains(layout, s), Count: knownMines}
	for near := range b.Block(s) {
		if near != s && slices.Contains(layout, near) {
			clue.Count++
		}
	}
	return clue
}
