package mcts

import (
	"math"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
	"turnir/internal/games/exo/search"
)

// These were tuned together by SPSA, in games at 800 visits a move.
const (
	// PUCT explores more where the game is open, and where the estimates below a node disagree.
	minExploration, explorationPerDoubt, explorationPerDeviation = 0.02, 0.35, 0.56
	// An untried move is guessed to be this many doubts worse than its position: first-play urgency.
	firstPlayReduction = 0.05
	// In a node's mean, its own estimate counts as so many visits, and a move with all the visits counts
	// so much more than in proportion.
	estimateWeight, favourForVisits = 1.4, 0.7
	// The move to play is the best after taking off this many standard errors.
	caution = 1.2
	// playTemperature flattens the policy.
	playTemperature = 1.3
)

// A Proof is what is certain of a position or a move.
type Proof int8

// The proofs are such that the opponent's is the negative.
const (
	Lost Proof = iota - 1
	Unproven
	Won
)

// A value is what a position or a move is worth to the side that is to move.
type value struct {
	chance   float32 // the expected result, with a draw as half a win
	variance float32 // of the network's estimates that went into the chance
	proof    Proof
}

var (
	won   = value{chance: 1, proof: Won}
	drawn = value{chance: 0.5}
	lost  = value{chance: 0, proof: Lost}
)

func (v value) forOpponent() value { return value{1 - v.chance, v.variance, -v.proof} }

// doubt is the standard deviation of a game with that chance. It scales what depends on the noise in values.
func (v value) doubt() float32 { return sqrt(v.chance * (1 - v.chance)) }

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// A node is a position with a choice of moves. Most nodes are visited only once, and never touch their
// edges. All the rest is one cache line.
type node struct {
	value
	estimate float32 // the network's chance
	visits   float32 // those of the edges, and one for the estimate
	// The moves are tried in the order of their priors. The first that is untried is the next.
	moves        [exo.Columns]move
	count, tried uint8
	edges        [exo.Columns]edge // of the moves that are tried
	_            [8]byte           // up to a whole number of cache lines
}

// A move is one that does not lose at once.
type move struct {
	prior  uint16 // the policy's share of wholePrior
	column exo.Column
	proof  Proof
}

const wholePrior = math.MaxUint16

// An edge is what the visits to a move have found.
type edge struct{ chance, variance, visits float32 }

// expand makes n the node of p, whose moves are to some cells.
func (n *node) expand(t *Tree, p *search.Position, cells exo.Bitboard) {
	var output eval.Output
	t.network.Evaluate(&p.Position, &output)
	n.estimate = logistic(output.Score + t.contempt.bonus(p))
	n.value = value{chance: n.estimate}
	n.visits, n.count, n.tried = 1, 0, 0

	best := int32(math.MinInt32)
	for ; !cells.Empty(); cells = cells.WithoutFirst() {
		c := cells.FirstColumn()
		n.moves[n.count] = move{column: c}
		n.count++
		best = max(best, output.Policy[c])
	}
	var odds [exo.Columns]float32
	var total float32
	sharpness := 1 / t.Temperature
	for i, m := range n.moves[:n.count] {
		odds[i] = decay(int32(float32(best-output.Policy[m.column]) * sharpness))
		total += odds[i]
	}
	scale := (wholePrior - 1) / total
	for i := range n.count {
		n.moves[i].prior = uint16(odds[i]*scale) + 1
	}
}

// bringUpNext puts the untried move with the highest prior first among those.
func (n *node) bringUpNext() {
	const indexBits = 4
	var highest int // a prior above an index, so that finding the maximum takes no branch
	for i := n.tried; i < n.count; i++ {
		highest = max(highest, int(n.moves[i].prior)<<indexBits|int(i))
	}
	if highest > 0 {
		i := highest % (1 << indexBits)
		n.moves[n.tried], n.moves[i] = n.moves[i], n.moves[n.tried]
	}
}

// choose returns the index of the move to visit next, by PUCT: its chance, plus a bonus that grows with its prior and
// with the node's visits, and shrinks with its own.
func (n *node) choose() int {
	if n.tried == 0 {
		n.bringUpNext()
	}
	doubt := n.doubt()
	rate := minExploration + explorationPerDoubt*doubt + explorationPerDeviation*sqrt(n.variance)
	exploration := sqrt(n.visits) * rate / wholePrior
	best, bestScore := 0, float32(-1)
	for i := range int(n.tried) {
		m, e := &n.moves[i], &n.edges[i]
		score := e.chance + exploration*float32(m.prior)/(1+e.visits)
		if score > bestScore && m.proof != Lost {
			best, bestScore = i, score
		}
	}
	next := int(n.tried)
	guess := max(n.chance-firstPlayReduction*doubt, 0)
	if n.tried == n.count || guess+exploration*float32(n.moves[next].prior) <= bestScore {
		return best
	}
	n.edges[next] = edge{chance: guess}
	n.tried++
	n.bringUpNext()
	return next
}

// update sets the node's value from its edges. The mean of their chances averages out the network's
// errors, which a maximum would pass on.
func (n *node) update() {
	sum, weights := estimateWeight*n.estimate, float32(estimateWeight)
	squares := sum * n.estimate
	favour := favourForVisits / n.visits
	losing := uint8(0)
	for i := range n.tried {
		switch n.moves[i].proof {
		case Won:
			n.value = won
			return
		case Lost:
			losing++
		default:
			e := &n.edges[i]
			weight := e.visits * (1 + favour*e.visits)
			sum += weight * e.chance
			squares += weight * (e.chance*e.chance + e.variance)
			weights += weight
		}
	}
	n.chance = min(sum/weights, 1)
	n.variance = max(squares/weights-n.chance*n.chance, 0)
	if losing == n.count {
		n.value = lost
	}
}

// decays has e to the power of minus each number of the network's units.
var decays = func() (table [12 * eval.Unit]float32) {
	for i := range table {
		table[i] = float32(math.Exp(-float64(i) / eval.Unit))
	}
	return table
}()

func decay(units int32) float32 { return decays[min(int(units), len(decays)-1)] }

func logistic(score int32) float32 {
	if score < 0 {
		return 1 - logistic(-score)
	}
	return 1 / (1 + decay(score))
}
