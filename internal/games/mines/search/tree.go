package search

import (
	"math"
	"slices"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/odds"
)

// A Tree is a best-first expectimax search. Each iteration selects a line from the root, tries one
// new move at its end, and backs the result up. It selects where that is most likely to change the
// choice: under the guesses that are nearly the best, and under their likeliest outcomes. Opening
// a safe cell is a move that costs nothing.
type Tree struct {
	Expander Expander
	Style    Style

	root     odds.Board
	board    odds.Board // at the node being visited
	nodes    []node
	branches []branch
}

// A Style is the parameters of a search. The names of the fields are settings of the lab's compare command.
type Style struct {
	// RootSpread and Spread are softmax temperatures, at the root and below it: a
	// guess that is worse by this many mines gets 1/e of the evaluations.
	RootSpread, Spread float32
	// Doubt is the weight that a position's own estimate keeps in its value, until it is fully searched.
	Doubt float32
	// Patience is a prior count: it is added to the evaluations spent on each move and outcome.
	Patience float32
	// Shallow stops the search at the outcomes of the root's moves.
	Shallow bool
}

// Tuned is the champion's style.
var Tuned = Style{RootSpread: 0.028, Spread: 0.015, Doubt: 0.2, Patience: 4}

const (
	// Forward pruning: only so many of the best rated guesses are searched.
	rootGuesses  = 24
	innerGuesses = 4
	// maxNodes keeps a tree within some 300 MB.
	maxNodes = 1 << 22
)

// rootNode is the index of the root in Tree.nodes.
const rootNode = 0

// A node is a position, and the outcome that leads to it.
type node struct {
	logWeight       float64
	chance          float32
	estimate, value float32 // the expected mines to be hit: by the network, and by the search
	evaluations     int32   // spent below it
	firstBranch     int32
	branchCount     uint8 // 0 until it is expanded
	mine            bool  // with count, the outcome's clue
	count           int8
	exhausted       bool // there is nothing more to search below it
	situation       Situation
}

// A branch is a move.
type branch struct {
	spot         odds.Spot
	risk         float32
	rating       float32 // how much worse than the best move the network finds it
	cost         float32 // the expected mines to be hit, once it is tried
	evaluations  int32
	firstOutcome int32
	outcomeCount uint8
	exhausted    bool
}

func (b *branch) tried() bool { return b.outcomeCount > 0 }

func (t *Tree) branchesOf(n int32) []branch {
	return t.branches[t.nodes[n].firstBranch:][:t.nodes[n].branchCount]
}

func (t *Tree) outcomesOf(b *branch) []node { return t.nodes[b.firstOutcome:][:b.outcomeCount] }

// Reset starts a new search of a board, on which the certain cells of the odds are marked. The odds must
// not come from the expander's own counter. Any extra guesses are searched as well as the best rated ones.
func (t *Tree) Reset(b *odds.Board, chances *odds.Odds, extra ...odds.Spot) {
	t.root.CopyFrom(b)
	if CanUseDensity(b.Interior(), chances.Interior) {
		t.root.UseDensity(chances.Interior)
	}
	t.nodes = append(t.nodes[:0], node{})
	t.branches = t.branches[:0]
	root := &t.nodes[rootNode]

	t.board.CopyFrom(&t.root)
	rootOdds, estimate, err := t.Expander.Evaluate(&t.board)
	if err != nil {
		// The board is too hard to count, so there is no search, and the ratings decide.
		t.board.CopyFrom(&t.root)
		rootOdds = chances
		estimate = t.Expander.Evaluator.Evaluate(&t.board, chances)
		root.exhausted = true
	}
	root.logWeight = rootOdds.LogWeight
	root.estimate = float32(estimate)
	root.value = root.estimate

	t.expand(rootNode, rootOdds, rootGuesses)
	for _, spot := range extra {
		// Put it at the front, with the best rating, so that it is tried at once.
		t.branches = slices.DeleteFunc(t.branches, func(b branch) bool { return b.spot == spot })
		t.branches = slices.Insert(t.branches, 0, branch{spot: spot, risk: float32(rootOdds.Mine(spot))})
	}
	root.branchCount = uint8(len(t.branches))
}

// expand gives a node its branches: one safe move if there is one, and otherwise the best rated guesses.
// To rate guesses, t.board must be the position that was evaluated last.
func (t *Tree) expand(n int32, chances *odds.Odds, maxGuesses int) {
	first := len(t.branches)
	if spot, ok := t.board.NextInformative(); ok {
		t.branches = append(t.branches, branch{spot: spot})
	} else {
		for _, g := range t.Expander.RateGuesses(&t.board, chances, maxGuesses) {
			t.branches = append(t.branches, branch{spot: g.Spot, risk: float32(g.Risk), rating: float32(g.Cost)})
		}
	}
	t.nodes[n].firstBranch = int32(first)
	t.nodes[n].branchCount = uint8(len(t.branches) - first)
}

// expandLeaf expands a node that t.board has just reached. If the board is too hard to count, the node stays a leaf.
func (t *Tree) expandLeaf(n int32) {
	chances, err := t.Expander.Counter.Count(&t.board)
	if err != nil {
		return
	}
	t.board.MarkCertain(chances)
	if t.nodes[n].situation == MustGuess {
		t.Expander.Evaluations++
		t.Expander.Evaluator.Evaluate(&t.board, chances)
	}
	t.expand(n, chances, innerGuesses)
}

// GrowUntil tries one move after another, until stop returns true or none is left.
func (t *Tree) GrowUntil(stop func() bool) {
	for !t.nodes[rootNode].exhausted && len(t.nodes) < maxNodes {
		if stop() {
			return
		}
		t.board.CopyFrom(&t.root)
		t.grow(rootNode, t.Style.RootSpread)
	}
}

// grow does one iteration below a node. The slices of the tree may move meanwhile, so it holds on to indexes.
func (t *Tree) grow(n int32, temperature float32) {
	before := t.Expander.Evaluations
	if t.nodes[n].branchCount == 0 {
		t.expandLeaf(n)
	}
	if t.nodes[n].branchCount == 0 {
		t.nodes[n].exhausted = true
		return
	}
	index := t.selectBranch(n, temperature)
	if b := &t.branches[index]; b.tried() {
		child := t.selectOutcome(b)
		t.board.Open(b.spot, mines.Clue{Mine: t.nodes[child].mine, Count: int(t.nodes[child].count)})
		t.grow(child, t.Style.Spread)
	} else {
		t.addOutcomes(n, b)
	}
	spent := int32(t.Expander.Evaluations - before)
	t.branches[index].evaluations += spent
	t.nodes[n].evaluations += spent
	t.backUp(n, &t.branches[index])
}

// selectBranch returns the index of the move that is furthest behind its share of the evaluations.
func (t *Tree) selectBranch(n int32, temperature float32) int32 {
	var best int32
	bestScore := float32(math.Inf(1))
	for i, b := range t.branchesOf(n) {
		if b.exhausted {
			continue
		}
		score := b.cost
		if !b.tried() {
			score = t.nodes[n].value + b.rating
		}
		score += temperature * float32(math.Log(float64(t.Style.Patience+float32(b.evaluations))))
		if score < bestScore {
			best = int32(i)
			bestScore = score
		}
		if b.evaluations == 0 && b.rating > 0 {
			break // the rest are untried too, and rated worse
		}
	}
	return t.nodes[n].firstBranch + best
}

// selectOutcome returns the index of the outcome that has had the fewest evaluations for its chance.
func (t *Tree) selectOutcome(b *branch) (best int32) {
	var bestScore float32
	for i, o := range t.outcomesOf(b) {
		score := o.chance / (t.Style.Patience + float32(o.evaluations))
		if score > bestScore && !o.exhausted {
			best = b.firstOutcome + int32(i)
			bestScore = score
		}
	}
	return best
}

// addOutcomes tries a move. One that is too hard to count gets no outcomes, and backUp then marks it exhausted.
func (t *Tree) addOutcomes(n int32, b *branch) {
	outcomes, _, _ := t.Expander.TryMove(&t.board, t.nodes[n].logWeight, b.spot, float64(b.risk))
	b.firstOutcome = int32(len(t.nodes))
	b.outcomeCount = uint8(len(outcomes))
	for _, o := range outcomes {
		t.nodes = append(t.nodes, node{
			logWeight: o.LogWeight,
			chance:    float32(o.Chance),
			estimate:  float32(o.Value),
			value:     float32(o.Value),
			mine:      o.Clue.Mine,
			count:     int8(o.Clue.Count),
			exhausted: o.Situation == Solved || t.Style.Shallow,
			situation: o.Situation,
		})
	}
}

// backUp recomputes the cost of a branch from its outcomes, and then the value of its node.
func (t *Tree) backUp(n int32, b *branch) {
	parent := &t.nodes[n]
	later := Mean{Variant: t.root.Variant()}
	b.exhausted = true
	for _, o := range t.outcomesOf(b) {
		later.Add(float64(o.chance), float64(o.value))
		b.exhausted = b.exhausted && o.exhausted
	}
	b.cost = float32(later.Variant.Cost(float64(b.risk)) + later.Cost())

	bestCost := float32(math.Inf(1))
	parent.exhausted = true
	for _, sibling := range t.branchesOf(n) {
		parent.exhausted = parent.exhausted && sibling.exhausted
		if sibling.tried() {
			bestCost = min(bestCost, sibling.cost)
		}
	}
	if math.IsInf(float64(bestCost), 1) {
		return // no move could be counted
	}
	parent.value = bestCost
	if !parent.exhausted && n != rootNode {
		parent.value += t.Style.Doubt * (parent.estimate - bestCost)
	}
}

// Guesses returns the root's moves that have been tried, the best first. If none has, it returns the best rated one.
func (t *Tree) Guesses() (guesses []Guess) {
	for _, b := range t.branchesOf(rootNode) {
		if b.tried() {
			guesses = append(guesses, Guess{Spot: b.spot, Risk: float64(b.risk), Cost: float64(b.cost)})
		}
	}
	if len(guesses) == 0 {
		b := t.branches[0]
		return []Guess{{Spot: b.spot, Risk: float64(b.risk), Cost: float64(t.nodes[rootNode].estimate)}}
	}
	slices.SortStableFunc(guesses, ByCost)
	return guesses
}

// Lead returns by how many mines the best guess seems to beat the second best.
func (t *Tree) Lead() float64 {
	best, second := float32(math.Inf(1)), float32(math.Inf(1))
	for _, b := range t.branchesOf(rootNode) {
		cost := b.cost
		if !b.tried() {
			cost = t.nodes[rootNode].value + b.rating/2
		}
		second = min(second, max(best, cost))
		best = min(best, cost)
	}
	return float64(second - best)
}

// Value returns the expected mines to be hit with the best move.
func (t *Tree) Value() float64 { return float64(t.nodes[rootNode].value) }
