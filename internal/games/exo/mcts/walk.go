package mcts

import (
	"context"
	"math/bits"
	"time"

	"turnir/internal/games/exo/search"
)

// pollNodes is how often a walker checks its limits: about every 0.05 ms.
const pollNodes = 32

// A walker is one thread of a search.
type walker struct {
	*Tree
	ctx      context.Context
	deadline time.Time
	steps    uint64
	stopped  bool
}

func (w *walker) checkLimits() {
	outOfTime := !w.deadline.IsZero() && time.Now().After(w.deadline)
	w.stopped = outOfTime || w.ctx.Err() != nil
}

// grow brings a position up to so many visits, and returns its value. It may have them already, through
// another order of moves. The side to move cannot win at once.
func (w *walker) grow(p search.Position, visits float32) value {
	if p.Empties() == 0 {
		return drawn
	}
	moves := p.SafeMoves()
	switch moves.Count() {
	case 0:
		return lost
	case 1:
		p.Play(moves.FirstColumn())
		return w.grow(p, visits).forOpponent()
	}

	hash := p.Hash()
	w.table.lock(hash)
	s, n := w.table.find(hash)
	if n == nil {
		s, n = w.table.claim(hash)
		n.expand(w.Tree, &p, moves)
	}
	s.users++
	if n.visits < visits {
		w.growNode(p, n, visits)
	}
	s.users--
	s.size = uint8(bits.Len(uint(n.visits)))
	result := n.value
	w.table.unlock(hash)
	return result
}

// growNode hands out visits to the edges until n has so many. An edge gets them in batches that grow with
// what it has had, since going down the tree for each one would take far longer than the network does.
//
// The caller holds the node's lock. The visits count before they are made, which steers other threads elsewhere.
func (w *walker) growNode(p search.Position, n *node, visits float32) {
	for n.visits < visits && n.proof == Unproven && !w.stopped {
		i := n.choose()
		m, e := &n.moves[i], &n.edges[i]
		batch := min(visits-n.visits, 1+e.visits)
		e.visits += batch
		n.visits += batch
		target := e.visits
		next := p
		next.Play(m.column)

		w.table.unlock(p.Hash())
		result := w.grow(next, target).forOpponent()
		w.steps++
		if w.steps%pollNodes == 0 {
			w.checkLimits()
		}
		w.table.lock(p.Hash())

		if m.proof == Unproven {
			e.chance, e.variance, m.proof = result.chance, result.variance, result.proof
		}
		n.update()
	}
}
