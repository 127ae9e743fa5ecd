package solve

import (
	"context"
	"time"
)

type searcher[S lineSet] struct {
	geometry[S]
	ctx   context.Context
	err   error
	table table
	stack []child[S] // the part that is not in use
	nodes uint64
}

// A child is a position that is still to be searched, with what is known of it.
type child[S lineSet] struct {
	position[S]
	key          key
	lower, upper Value
	promise      int
}

// bound sets what is known without search of a position in which the mover cannot win at once.
func (s *searcher[S]) bound(c *child[S]) {
	var none S
	c.lower, c.upper = Loss, Win
	if c.open[waiter] == none && c.threats[waiter].Empty() {
		c.lower = Draw
	}
	if c.open[mover] == none && c.threats[mover].Empty() {
		c.upper = Draw
	}
	if moves, forced := s.safeMoves(&c.position); moves.Empty() && c.lower == Loss {
		c.upper = Loss
	} else if !forced {
		c.upper = min(c.upper, s.followUp(&c.position))
	}
}

// reaches reports whether the mover can get at least the goal, which lies above c's lower
// bound and not above its upper. Once s.err is set it means nothing.
func (s *searcher[S]) reaches(c *child[S], goal Value) bool {
	if s.nodes++; s.nodes%256 == 0 && s.err == nil {
		s.poll()
	}
	began, stack := s.nodes, s.stack
	reached := s.err != nil || s.tryMoves(c, goal)
	switch s.stack = stack; {
	case s.err != nil:
	case reached:
		s.table.put(c.key, goal, c.upper, s.nodes-began)
	default:
		s.table.put(c.key, c.lower, goal-1, s.nodes-began)
	}
	return reached
}

func (s *searcher[S]) poll() {
	s.err = s.ctx.Err()
	// On one core the context's own timer can be a time slice late.
	if deadline, ok := s.ctx.Deadline(); ok && time.Now().After(deadline) {
		s.err = context.DeadlineExceeded
	}
}

func (s *searcher[S]) tryMoves(c *child[S], goal Value) bool {
	denial := 1 - goal // what the other side must reach to keep the mover from its goal

	// 1. Look at every move first, since one that settles the matter saves all search.
	n := 0
	moves, _ := s.safeMoves(&c.position)
	for cell := 0; !moves.Empty(); {
		cell, moves = first(moves)
		next := &s.stack[n]
		s.play(&c.position, &next.position, cell)
		if s.bound(next); next.upper < denial {
			return true
		} else if next.lower < denial {
			next.key, next.promise = next.position.key(), s.promise(&c.position, &next.position, cell)
			n++
		}
	}
	children := s.stack[:n]
	s.stack = s.stack[n:]
	for i := range children {
		if s.recall(&children[i]); children[i].upper < denial {
			return true
		}
	}

	// 2. Search the rest, the most promising first.
	for searched := range children {
		best := &children[0]
		for i := range children {
			if children[i].promise > best.promise {
				best = &children[i]
			}
		}
		if best.promise = done; searched > 0 {
			s.recall(best) // an earlier move may have led to it
		}
		if best.lower < denial && (best.upper < denial || !s.reaches(best, denial)) {
			return true
		}
	}
	return false
}

func (s *searcher[S]) recall(c *child[S]) {
	lower, upper := s.table.bounds(c.key)
	c.lower, c.upper = max(c.lower, lower), min(c.upper, upper)
}

// done is the promise of a child that has been searched.
const done = -1 << 30
