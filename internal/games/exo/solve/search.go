package solve

import (
	"context"
	"time"
)

const (
	// pollNodes is how often the search checks its context.
	pollNodes = 256
	// alreadySearched replaces the order score of a node that has been searched. It is below any real one.
	alreadySearched = -1 << 30
)

// A searcher is a null-window alpha-beta search: it only asks whether a position reaches a value.
type searcher[S lineSet] struct {
	geometry[S]
	ctx   context.Context
	err   error // why the search was stopped
	table table
	free  []node[S] // the unused part of the stack on which each level keeps its children
	nodes uint64
	// maxNodes, unless it is 0, ends every search once so many have been searched in all.
	maxNodes uint64
}

// A node is a position that is still to be searched, with the bounds that are known on its value.
type node[S lineSet] struct {
	position[S]
	key          key
	lower, upper Value
	orderScore   int
}

func newSearcher[S lineSet](b *board, memory int) *searcher[S] {
	s := &searcher[S]{table: newTable(memory)}
	s.init(b.Rules, b.lines)
	maxChildren := b.Width + 1 // with the pass
	maxLevels := s.all.Without(b.filled()).Count() + 2
	s.free = make([]node[S], maxChildren*maxLevels)
	return s
}

func (s *searcher[S]) nodeCount() uint64       { return s.nodes }
func (s *searcher[S]) limitNodes(nodes uint64) { s.maxNodes = nodes }

// prove reports whether the side to move on b gets at least the goal.
func (s *searcher[S]) prove(ctx context.Context, b *board, goal Value) (bool, error) {
	root := &node[S]{position: s.newPosition(b)}
	if s.canWinAtOnce(&root.position) {
		return true, nil
	}
	root.key = root.hash()
	s.setStaticBounds(root)
	s.probeTable(root)
	if root.lower >= goal {
		return true, nil
	}
	if root.upper < goal {
		return false, nil
	}

	s.ctx = ctx
	s.checkContext()
	reached := s.reaches(root, goal)
	if s.err != nil {
		return false, s.err
	}
	return reached, nil
}

// setStaticBounds sets the bounds that need no search. The mover must not be able to win at once.
func (s *searcher[S]) setStaticBounds(n *node[S]) {
	// A side with no line and no threat cannot win.
	var none S
	n.lower, n.upper = Loss, Win
	if n.open[opponent] == none && n.threats[opponent].Empty() {
		n.lower = Draw
	}
	if n.open[mover] == none && n.threats[mover].Empty() {
		n.upper = Draw
	}

	moves, forced := s.safeMoves(&n.position)
	if moves.Empty() && n.lower == Loss {
		n.upper = Loss
	} else if !forced {
		n.upper = min(n.upper, s.followUpBound(&n.position))
	}
}

// probeTable narrows n's bounds by those in the transposition table.
func (s *searcher[S]) probeTable(n *node[S]) {
	lower, upper := s.table.bounds(n.key)
	n.lower = max(n.lower, lower)
	n.upper = min(n.upper, upper)
}

// reaches reports whether the mover gets at least the goal, where n.lower < goal <= n.upper.
// Once s.err is set, the result means nothing.
func (s *searcher[S]) reaches(n *node[S], goal Value) bool {
	s.nodes++
	if s.nodes%pollNodes == 0 && s.err == nil {
		s.checkContext()
	}
	if s.err != nil {
		return true
	}

	nodesBefore := s.nodes
	free := s.free
	reached := s.searchMoves(n, goal)
	s.free = free
	if s.err != nil {
		return reached
	}

	work := s.nodes - nodesBefore
	if reached {
		s.table.put(n.key, goal, n.upper, work)
	} else {
		s.table.put(n.key, n.lower, goal-1, work)
	}
	return reached
}

func (s *searcher[S]) checkContext() {
	s.err = s.ctx.Err()
	// On one core the context's own timer can be a time slice late.
	if deadline, ok := s.ctx.Deadline(); ok && time.Now().After(deadline) {
		s.err = context.DeadlineExceeded
	}
	if s.maxNodes > 0 && s.nodes >= s.maxNodes {
		s.err = ErrOutOfNodes
	}
}

// searchMoves reports whether some move reaches the goal. It takes the children's memory from s.free,
// and the caller gives it back.
func (s *searcher[S]) searchMoves(n *node[S], goal Value) bool {
	refutation := goal.Refutation()

	// 1. Make every move first, since one whose static bounds reach the goal saves all search.
	// A move that those bounds already refute is dropped.
	count := 0
	moves, _ := s.safeMoves(&n.position)
	for !moves.Empty() {
		var cell int
		cell, moves = popFirst(moves)
		child := &s.free[count]
		s.play(&n.position, &child.position, cell)
		s.setStaticBounds(child)
		if child.upper < refutation {
			return true
		}
		if child.lower < refutation {
			child.key = child.hash()
			child.orderScore = s.orderScore(&n.position, &child.position, cell)
			count++
		}
	}
	children := s.free[:count]
	s.free = s.free[count:]

	// 2. Enhanced transposition cutoffs: look up every child before any is searched.
	for i := range children {
		s.probeTable(&children[i])
		if children[i].upper < refutation {
			return true
		}
	}

	// 3. Search the children, the highest order score first.
	for searched := range children {
		best := &children[0]
		for i := range children {
			if children[i].orderScore > best.orderScore {
				best = &children[i]
			}
		}
		best.orderScore = alreadySearched
		if searched > 0 {
			s.probeTable(best) // the search of an earlier move may have transposed to it
		}
		if best.lower >= refutation {
			continue
		}
		if best.upper < refutation {
			return true
		}
		refuted := s.reaches(best, refutation)
		if !refuted {
			return true
		}
	}
	return false
}
