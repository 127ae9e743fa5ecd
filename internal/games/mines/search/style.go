package search

import (
	"slices"

	"turnir/internal/games/mines/odds"
)

// A Style is the parameters of a search. The names of the fields are settings of the lab's designs.
type Style struct {
	// RootSpread and Spread are softmax temperatures, at the root and below it: a
	// guess that is worse by this many mines gets 1/e of the evaluations.
	RootSpread, Spread float32
	// Doubt is the weight that a position's own estimate keeps in its value, until it is fully searched.
	Doubt float32
	// Patience is a prior count: it is added to the evaluations spent on each move and outcome.
	Patience float32
	// Guesses is how many of the best rated guesses are searched below the root.
	Guesses int
	// Focus, unless it is 0, keeps the guesses in the largest cluster while that has at least so many cells. The
	// others lose nothing by waiting, and comparing guesses across clusters would spend time on the network's errors.
	Focus int
	// Shallow stops the search at the outcomes of the root's moves.
	Shallow bool
}

// Tuned is the best style for comparing all the good guesses, as an analysis does.
var Tuned = Style{RootSpread: 0.018, Spread: 0.015, Doubt: 0.2, Patience: 4, Guesses: 3}

// focusOf returns the cells to which the guesses on a board are kept, or nil.
func (s Style) focusOf(b *odds.Board) []odds.Spot {
	if s.Focus == 0 {
		return nil
	}
	largest := slices.MaxFunc(b.Clusters(), func(a, b []odds.Spot) int { return len(a) - len(b) })
	if len(largest) < s.Focus {
		return nil
	}
	return largest
}
