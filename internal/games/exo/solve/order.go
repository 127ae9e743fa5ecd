package solve

import (
	"math"
	"math/bits"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// The weights of move ordering. Coordinate descent chose them, for the fewest nodes on
// 177 endgames from the champion's games against itself.
const (
	// For each open line through the move's cell, and on top of that by the cells that the line needed.
	touchesLine       = 2
	advancesNeedTwo   = 13
	advancesNeedThree = 7
	blocksNeedTwo     = 13
	blocksNeedThree   = 4

	// For each open line through the cell that the move makes playable.
	exposesLine    = -5
	exposesNeedTwo = -4

	makesThreat       = 33
	threatOnOwnParity = 20   // on top of that, if follow-up would give the threat's row to its side
	givesUpThreat     = -118 // by playing directly below it
	takesTopParity    = -3
)

// A style is the weights that depend on the kind of game.
type style struct {
	answersAbove, answeredBefore int // the second is for the move that last answered the same move
	forces                       int
}

func styleOf(r Rules) style {
	if r.InARow < exo.InARow {
		return style{forces: 80} // short lines are won by runs of threats
	}
	// Long lines are won by zugzwang, with many moves whose order does not matter. Answers that are alike
	// all over the search let one proof serve many positions, which counts for more than a small proof.
	return style{answersAbove: 35, answeredBefore: 30}
}

// policyPerUnit is the weight of the network's policy.
const policyPerUnit = 40

// orderScore guesses how good a move from p to next is. It only orders the search, and proves nothing.
func (g *geometry[S]) orderScore(p, next *position[S], cell int) int {
	if cell == pass {
		return 0
	}
	score := 0
	for w := range len(p.needTwo) {
		two, three := p.needTwo[w], p.needThree[w]
		advanced := p.open[mover][w] & g.cells[cell].through[w]
		blocked := p.open[opponent][w] & g.cells[cell].through[w]
		exposed := (next.open[mover][w] | next.open[opponent][w]) & g.cells[cell+1].through[w]

		score += touchesLine * (bits.OnesCount64(advanced) + bits.OnesCount64(blocked))
		score += advancesNeedTwo * bits.OnesCount64(advanced&two)
		score += advancesNeedThree * bits.OnesCount64(advanced&three)
		score += blocksNeedTwo * bits.OnesCount64(blocked&two)
		score += blocksNeedThree * bits.OnesCount64(blocked&three)
		score += exposesLine * bits.OnesCount64(exposed)
		score += exposesNeedTwo * bits.OnesCount64(exposed&two)
	}

	newThreats := next.threats[opponent].Without(p.threats[mover])
	onOwnParity := newThreats.And(g.topParity)
	if !g.evenMovesLeft(next) {
		onOwnParity = newThreats.Without(g.topParity)
	}
	score += makesThreat * newThreats.Count()
	score += threatOnOwnParity * onOwnParity.Count()
	if p.threats[mover].Meets(bit(cell + 1)) {
		score += givesUpThreat
	}
	if g.cells[cell].parity == 0 {
		score += takesTopParity
	}
	return score
}

// order sets the children's order scores.
func (s *searcher[S]) order(n *node[S], goal Value, children []node[S]) {
	var output eval.Output
	guided := len(children) > 1 && s.guides(n)
	if guided {
		s.network.Evaluate(&s.pieces, &output)
	}
	for i := range children {
		child := &children[i]
		child.orderScore = s.orderScore(&n.position, &child.position, child.move)
		if child.move == int(s.answers[goal][n.move]) {
			child.orderScore += s.style.answeredBefore
		}
		if child.move == n.move+1 {
			child.orderScore += s.style.answersAbove
		}
		if _, forced := s.safeMoves(&child.position); forced {
			child.orderScore += s.style.forces
		}
		if guided {
			child.orderScore += int(output.Policy[s.columnOf(child.move, n.filled)]) * policyPerUnit / eval.Unit
		}
	}
}

// pickNext brings the child with the highest order score to the front, and returns it. After a node's
// first child it leaves those for last that another thread is searching, since all are likely to be needed.
func (s *searcher[S]) pickNext(children []node[S], first bool) *node[S] {
	const taken = 1 << 20
	best, bestScore := 0, math.MinInt
	for i := range children {
		score := children[i].orderScore
		if !first && s.isBusy(&children[i]) {
			score -= taken
		}
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	if best != 0 {
		children[0], children[best] = children[best], children[0]
	}
	return &children[0]
}
