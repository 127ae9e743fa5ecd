package search

import (
	"math"
	"slices"

	"turnir/internal/games/mines/odds"
)

// A Tree is a best-first expectimax search. Each iteration selects a line from the root, tries one
// new move at its end, and backs the result up. It selects where that is most likely to change the
// choice: under the guesses that are nearly the best, and under their likeliest outcomes. Opening
// a safe cell is a move that costs nothing.
type Tree struct {
	Expander Expander
	Style    Style

	root      node
	rootBoard odds.Board
	board     odds.Board // at the node being visited
	nodes     pool[node]
	branches  pool[branch]

	// Scratch space.
	newNodes    []node
	newBranches []branch
}

const (
	// rootGuesses is how many of the best rated guesses are searched at the root.
	rootGuesses = 24
	// maxNodes keeps a tree within some 900 MB. A contest allows 2 GiB, and the solver needs some of that.
	maxNodes = 20 << 20
)

func (t *Tree) branchesOf(n *node) []branch { return t.branches.slice(n.firstBranch, n.branchCount) }
func (t *Tree) outcomesOf(b *branch) []node { return t.nodes.slice(b.firstOutcome, b.outcomeCount) }

// Reset starts a new search of a board, on which the certain cells of the odds are marked. The odds must
// not come from the expander's own counter. Any extra guesses are searched as well as the best rated ones.
func (t *Tree) Reset(b *odds.Board, chances *odds.Odds, extra ...odds.Spot) {
	t.rootBoard.CopyFrom(b)
	if b.Density() == 0 && CanUseDensity(b.Interior(), chances.Interior) {
		t.rootBoard.UseDensity(roundDensity(chances.Interior))
	}
	t.root = node{}
	t.nodes.reset()
	t.branches.reset()
	t.Expander.Focus = t.Style.focusOf(b)

	t.board.CopyFrom(&t.rootBoard)
	rootOdds, estimate, err := t.Expander.Evaluate(&t.board)
	if err != nil {
		// The board is too hard to count, so there is no search, and the ratings decide.
		t.board.CopyFrom(&t.rootBoard)
		rootOdds = chances
		estimate = t.Expander.Evaluator.Evaluate(&t.board, chances)
		t.root.exhausted = true
	}
	t.root.logWeight = rootOdds.LogWeight
	t.root.estimate = float32(estimate)
	t.root.value = t.root.estimate

	moves := t.listMoves(rootOdds, rootGuesses)
	for _, spot := range extra {
		// Put it at the front, with the best rating, so that it is tried at once.
		moves = slices.DeleteFunc(moves, func(b branch) bool { return b.spot == spot })
		moves = slices.Insert(moves, 0, branch{spot: spot, risk: float32(rootOdds.Mine(spot))})
	}
	t.setBranches(&t.root, moves)
}

// listMoves returns one safe move on t.board if there is one, and otherwise the best rated guesses. To rate
// guesses, t.board must be the position that was evaluated last. The result is valid until the next call.
func (t *Tree) listMoves(chances *odds.Odds, maxGuesses int) []branch {
	t.newBranches = t.newBranches[:0]
	if spot, ok := t.board.NextInformative(); ok {
		t.newBranches = append(t.newBranches, branch{spot: spot})
		return t.newBranches
	}
	for _, g := range t.Expander.RateGuesses(&t.board, chances, maxGuesses) {
		t.newBranches = append(t.newBranches, branch{spot: g.Spot, risk: float32(g.Risk), rating: float32(g.Cost)})
	}
	return t.newBranches
}

func (t *Tree) setBranches(n *node, moves []branch) {
	n.firstBranch = t.branches.add(moves)
	n.branchCount = uint8(len(moves))
}

// expand gives a node that t.board has just reached its branches. If the board is too hard to count, it gets none.
func (t *Tree) expand(n *node) {
	chances, err := t.Expander.Counter.Count(&t.board)
	if err != nil {
		return
	}
	t.board.MarkCertain(chances)
	if n.situation == MustGuess {
		t.Expander.Evaluations++
		t.Expander.Evaluator.Evaluate(&t.board, chances)
	}
	t.setBranches(n, t.listMoves(chances, t.Style.Guesses))
}

// GrowUntil tries one move after another, until stop returns true or none is left.
func (t *Tree) GrowUntil(stop func() bool) {
	for !t.root.exhausted && t.nodes.used < maxNodes && !stop() {
		t.board.CopyFrom(&t.rootBoard)
		t.grow(&t.root, t.Style.RootSpread)
	}
}

// grow does one iteration below a node.
func (t *Tree) grow(n *node, temperature float32) {
	before := t.Expander.Evaluations
	if n.branchCount == 0 {
		t.expand(n)
	}
	if n.branchCount == 0 {
		n.exhausted = true
		return
	}
	b := t.selectBranch(n, temperature)
	if b.tried() {
		child := t.selectOutcome(b)
		t.board.Open(b.spot, child.clue.unpack())
		t.grow(child, t.Style.Spread)
	} else {
		t.addOutcomes(n, b)
	}
	spent := int32(t.Expander.Evaluations - before)
	b.evaluations += spent
	n.evaluations += spent
	t.backUp(n, b)
}

// selectBranch returns the move that is furthest behind its share of the evaluations.
func (t *Tree) selectBranch(n *node, temperature float32) *branch {
	branches := t.branchesOf(n)
	var best int
	bestScore := float32(math.Inf(1))
	for i, b := range branches {
		if b.exhausted {
			continue
		}
		score := b.cost
		if !b.tried() {
			score = n.value + b.rating
		}
		score += temperature * float32(math.Log(float64(t.Style.Patience+float32(b.evaluations))))
		if score < bestScore {
			best = i
			bestScore = score
		}
		if b.evaluations == 0 && b.rating > 0 {
			break // the rest are untried too, and rated worse
		}
	}
	return &branches[best]
}

// selectOutcome returns the outcome that has had the fewest evaluations for its chance.
func (t *Tree) selectOutcome(b *branch) *node {
	outcomes := t.outcomesOf(b)
	var best int
	bestScore := float32(-1)
	for i, o := range outcomes {
		score := o.chance / (t.Style.Patience + float32(o.evaluations))
		if score > bestScore && !o.exhausted {
			best = i
			bestScore = score
		}
	}
	return &outcomes[best]
}

// addOutcomes tries a move. One that is too hard to count gets no outcomes, and backUp then marks it exhausted.
func (t *Tree) addOutcomes(n *node, b *branch) {
	outcomes, _, _ := t.Expander.TryMove(&t.board, n.logWeight, b.spot, float64(b.risk))
	t.newNodes = t.newNodes[:0]
	for _, o := range outcomes {
		t.newNodes = append(t.newNodes, node{
			logWeight: o.LogWeight,
			chance:    float32(o.Chance),
			estimate:  float32(o.Value),
			value:     float32(o.Value),
			clue:      pack(o.Clue),
			exhausted: o.Situation == Solved || t.Style.Shallow,
			situation: o.Situation,
		})
	}
	b.firstOutcome = t.nodes.add(t.newNodes)
	b.outcomeCount = uint8(len(outcomes))
}

// backUp recomputes the cost of a branch from its outcomes, and then the value of its node.
func (t *Tree) backUp(parent *node, b *branch) {
	later := Mean{Variant: t.rootBoard.Variant()}
	b.exhausted = true
	for _, o := range t.outcomesOf(b) {
		later.Add(float64(o.chance), float64(o.value))
		b.exhausted = b.exhausted && o.exhausted
	}
	b.cost = float32(later.Variant.Cost(float64(b.risk)) + later.Cost())

	bestCost := float32(math.Inf(1))
	parent.exhausted = true
	for _, sibling := range t.branchesOf(parent) {
		parent.exhausted = parent.exhausted && sibling.exhausted
		if sibling.tried() {
			bestCost = min(bestCost, sibling.cost)
		}
	}
	if math.IsInf(float64(bestCost), 1) {
		return // no move could be counted
	}
	parent.value = bestCost
	if !parent.exhausted && parent != &t.root {
		parent.value += t.Style.Doubt * (parent.estimate - bestCost)
	}
}

// Guesses returns the root's moves that have been tried, the best first. If none has, it returns the best rated one.
func (t *Tree) Guesses() (guesses []Guess) {
	for _, b := range t.branchesOf(&t.root) {
		if b.tried() {
			guesses = append(guesses, Guess{Spot: b.spot, Risk: float64(b.risk), Cost: float64(b.cost)})
		}
	}
	if len(guesses) == 0 {
		b := t.branchesOf(&t.root)[0]
		return []Guess{{Spot: b.spot, Risk: float64(b.risk), Cost: float64(t.root.estimate)}}
	}
	slices.SortStableFunc(guesses, ByCost)
	return guesses
}

// Lead returns by how many mines the best guess seems to beat the second best.
func (t *Tree) Lead() float64 {
	best, second := float32(math.Inf(1)), float32(math.Inf(1))
	for _, b := range t.branchesOf(&t.root) {
		cost := b.cost
		if !b.tried() {
			cost = t.root.value + b.rating/2
		}
		second = min(second, max(best, cost))
		best = min(best, cost)
	}
	return float64(second - best)
}

// Value returns the expected mines to be hit with the best move.
func (t *Tree) Value() float64 { return float64(t.root.value) }
