package search

import (
	"math"
	"slices"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/odds"
)

// A Tree is an expectimax search that grows one move at a time, where that is
// most likely to change the choice: under the guesses that are nearly the best,
// and under their likeliest outcomes. A safe cell is a move that costs nothing.
type Tree struct {
	Expander Expander
	Style    Style

	root, board odds.Board
	nodes       []node
	branches    []branch
}

// A Style is how a tree is shaped.
type Style struct {
	// A guess that is worse by this many mines gets 1/e of the looks: at the
	// root, and further down.
	RootSpread, Spread float32
	// Doubt is the share of a position's value that stays its own estimate,
	// however well the moves from it are known.
	Doubt float32
	// Patience is the looks that a move counts as having before it is tried.
	Patience float32
	// Shallow stops at the outcomes of the root's moves.
	Shallow bool
}

// Tuned is the champion's style.
var Tuned = Style{RootSpread: 0.028, Spread: 0.015, Doubt: 0.2, Patience: 4}

const (
	rootGuesses  = 24
	innerGuesses = 4
	// mostNodes keeps a tree within some 300 MB.
	mostNodes = 1 << 22
)

// A node is a position, and the outcome that leads to it.
type node struct {
	weight          float64
	chance          float32
	estimate, value float32 // mines to be hit: by the network, and by the search
	looks           int32
	first           int32 // of its branches
	branches        uint8
	mine            bool
	count           int8
	closed          bool // there is nothing more to learn below it
	next            Situation
}

// A branch is a move.
type branch struct {
	spot         odds.Spot
	risk, rating float32
	cost         float32 // once it is tried
	looks        int32
	first        int32 // of its outcomes
	outcomes     uint8
	closed       bool
}

func (t *Tree) branchesOf(n int32) []branch {
	return t.branches[t.nodes[n].first:][:t.nodes[n].branches]
}
func (t *Tree) outcomesOf(b *branch) []node { return t.nodes[b.first:][:b.outcomes] }

// Reset starts a search of a board that has absorbed its odds, with any extra
// guesses beside those that the network likes. The odds must not be the scout's.
func (t *Tree) Reset(b *odds.Board, chances *odds.Odds, extra ...odds.Spot) {
	t.root.CopyFrom(b)
	t.nodes, t.branches = append(t.nodes[:0], node{}), t.branches[:0]
	if CanUseDensity(b.Interior(), chances.Interior) {
		t.root.UseDensity(chances.Interior)
	}
	t.board.CopyFrom(&t.root)
	root := &t.nodes[0]
	seen, estimate, err := t.Expander.Evaluate(&t.board)
	if err != nil { // too hard to count, so there is only the rating to go by
		t.board.CopyFrom(&t.root)
		seen, estimate, root.closed = chances, t.Expander.Evaluator.Evaluate(&t.board, chances), true
	}
	root.weight, root.estimate, root.value = seen.LogWeight, float32(estimate), float32(estimate)
	t.sprout(0, seen, rootGuesses)
	for _, spot := range extra {
		// At the front, with the best rating, so that it is tried at once.
		t.branches = slices.DeleteFunc(t.branches, func(b branch) bool { return b.spot == spot })
		t.branches = slices.Insert(t.branches, 0, branch{spot: spot, risk: float32(seen.Mine(spot))})
	}
	root.branches = uint8(len(t.branches))
}

// sprout gives a node its branches. The scout has just looked at its board.
func (t *Tree) sprout(n int32, chances *odds.Odds, guesses int) {
	first := len(t.branches)
	if spot, ok := t.board.NextInformative(); ok {
		t.branches = append(t.branches, branch{spot: spot})
	} else {
		for _, g := range t.Expander.RateGuesses(&t.board, chances, guesses) {
			t.branches = append(t.branches, branch{spot: g.Spot, risk: float32(g.Risk), rating: float32(g.Cost)})
		}
	}
	t.nodes[n].first, t.nodes[n].branches = int32(first), uint8(len(t.branches)-first)
}

// GrowUntil tries one move after another, until stop returns true or none is left.
func (t *Tree) GrowUntil(stop func() bool) {
	for !t.nodes[0].closed && len(t.nodes) < mostNodes && !stop() {
		t.board.CopyFrom(&t.root)
		t.grow(0, t.Style.RootSpread)
	}
}

func (t *Tree) grow(n int32, spread float32) {
	before := t.Expander.Evaluations
	if t.nodes[n].branches == 0 && !t.unfold(n) {
		t.nodes[n].closed = true
		return
	}
	index := t.nodes[n].first + t.pickBranch(n, spread)
	if b := &t.branches[index]; b.outcomes == 0 {
		t.try(n, b)
	} else {
		o := t.pickOutcome(b)
		t.board.Open(b.spot, mines.Clue{Mine: t.nodes[o].mine, Count: int(t.nodes[o].count)})
		t.grow(o, t.Style.Spread)
	}
	looks := int32(t.Expander.Evaluations - before)
	t.branches[index].looks += looks
	t.nodes[n].looks += looks
	t.update(n, &t.branches[index])
}

// unfold sprouts a node that the board has just reached.
func (t *Tree) unfold(n int32) bool {
	chances, err := t.Expander.Counter.Count(&t.board)
	if err != nil {
		return false
	}
	if t.board.MarkCertain(chances); t.nodes[n].next == MustGuess {
		t.Expander.Evaluations++
		t.Expander.Evaluator.Evaluate(&t.board, chances)
	}
	t.sprout(n, chances, innerGuesses)
	return t.nodes[n].branches > 0
}

func (t *Tree) pickBranch(n int32, spread float32) (picked int32) {
	branches, least := t.branchesOf(n), float32(math.Inf(1))
	for i, b := range branches {
		cost := b.cost
		if b.outcomes == 0 {
			cost = t.nodes[n].value + b.rating
		}
		if cost += spread * float32(math.Log(float64(t.Style.Patience+float32(b.looks)))); cost < least && !b.closed {
			picked, least = int32(i), cost
		}
		if b.looks == 0 && !b.closed && b.rating > 0 {
			break // the rest are untried too, and rated worse
		}
	}
	return picked
}

func (t *Tree) pickOutcome(b *branch) (picked int32) {
	var most float32
	for i, o := range t.outcomesOf(b) {
		if due := o.chance / (t.Style.Patience + float32(o.looks)); due > most && !o.closed {
			picked, most = b.first+int32(i), due
		}
	}
	return picked
}

// try gives a branch its outcomes. One that is too hard to count stays without.
func (t *Tree) try(n int32, b *branch) {
	outcomes, _, _ := t.Expander.TryMove(&t.board, t.nodes[n].weight, b.spot, float64(b.risk))
	b.first, b.outcomes = int32(len(t.nodes)), uint8(len(outcomes))
	for _, o := range outcomes {
		t.nodes = append(t.nodes, node{
			weight: o.LogWeight, chance: float32(o.Chance), estimate: float32(o.Value), value: float32(o.Value),
			mine: o.Clue.Mine, count: int8(o.Clue.Count), closed: o.Next == Solved || t.Style.Shallow, next: o.Next,
		})
	}
}

// update carries what has been learned under a branch up to its node.
func (t *Tree) update(n int32, b *branch) {
	cost := float64(b.risk)
	b.closed = true
	for _, o := range t.outcomesOf(b) {
		cost += float64(o.chance) * float64(o.value-t.nodes[n].estimate)
		b.closed = b.closed && o.closed
	}
	b.cost = t.nodes[n].estimate + float32(cost)

	node, least := &t.nodes[n], float32(math.Inf(1))
	node.closed = true
	for _, b := range t.branchesOf(n) {
		if node.closed = node.closed && b.closed; b.outcomes > 0 {
			least = min(least, b.cost)
		}
	}
	switch {
	case math.IsInf(float64(least), 1):
	case node.closed || n == 0:
		node.value = least
	default:
		node.value = least + t.Style.Doubt*(node.estimate-least)
	}
}

// Guesses returns the root's moves that have been tried, the best first, or
// else the best rated.
func (t *Tree) Guesses() (guesses []Guess) {
	for _, b := range t.branchesOf(0) {
		if b.outcomes > 0 {
			guesses = append(guesses, Guess{b.spot, float64(b.risk), float64(b.cost)})
		}
	}
	if b := t.branches[0]; len(guesses) == 0 {
		return []Guess{{b.spot, float64(b.risk), float64(t.nodes[0].estimate)}}
	}
	slices.SortStableFunc(guesses, ByCost)
	return guesses
}

// Lead returns by how much the best guess seems to beat the next.
func (t *Tree) Lead() float64 {
	first, second := float32(math.Inf(1)), float32(math.Inf(1))
	for _, b := range t.branchesOf(0) {
		cost := b.cost
		if b.outcomes == 0 {
			cost = t.nodes[0].value + b.rating/2
		}
		first, second = min(first, cost), min(second, max(first, cost))
	}
	return float64(second - first)
}

// Value returns the mines to be hit with the best move.
func (t *Tree) Value() float64 { return float64(t.nodes[0].value) }
