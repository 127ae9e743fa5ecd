package solve

import (
	"cmp"
	"context"
	"slices"

	"turnir/internal/exo"
)

func newSearcher[S lineSet](ctx context.Context, b *board, lines []exo.Bitboard) *searcher[S] {
	s := &searcher[S]{ctx: ctx}
	s.root = s.setUp(b, lines)
	// Each move of a line of play keeps its siblings.
	s.stack = make([]child[S], (b.Width+1)*(s.all.Without(s.root.filled).Count()+2))
	s.table.grow()
	return s
}

// examine returns a position with what is known of it, also one in which the mover can win at once.
func (s *searcher[S]) examine(p position[S]) *child[S] {
	c := &child[S]{position: p, key: p.key(), lower: Win, upper: Win}
	if !s.playable(p.filled).Meets(p.threats[mover]) {
		s.bound(c)
	}
	return c
}

// decide narrows c's bounds by whether its mover reaches the goal, unless the search is stopped.
// A question of yes or no prunes far more than one with three answers.
func (s *searcher[S]) decide(c *child[S], goal Value) {
	if c.lower >= goal || c.upper < goal || s.err != nil {
		return
	}
	switch reached := s.reaches(c, goal); {
	case s.err != nil:
	case reached:
		c.lower = goal
	default:
		c.upper = goal - 1
	}
}

func (s *searcher[S]) solve() (Result, error) {
	c := s.examine(s.root)
	s.decide(c, Draw)
	s.decide(c, Win)
	return Result{c.lower, s.nodes}, s.err
}

// An option is a move at the root. Its bounds are those of the opponent.
type option[S lineSet] struct {
	*child[S]
	column int
}

func (s *searcher[S]) options(b *board, preferred int) (options []option[S]) {
	for cell, moves := 0, s.playable(b.stones[0].Or(b.stones[1])); !moves.Empty(); {
		cell, moves = first(moves)
		o := option[S]{&child[S]{lower: Loss, upper: Loss}, cell/(b.Height+1) + 1}
		if !s.root.threats[mover].Meets(bit(cell)) {
			next, inClosedColumn := s.root, s.root.filled.Meets(bit(cell))
			if inClosedColumn {
				next.spare, cell = true, pass
			}
			var after position[S]
			s.play(&next, &after, cell)
			if inClosedColumn && !s.root.spare {
				after.spare = true // it took one of a pair
			}
			o.child = s.examine(after)
			o.promise = s.promise(&next, &after, cell)
		}
		if o.column == preferred {
			o.promise = -done
		}
		options = append(options, o)
	}
	slices.SortStableFunc(options, func(a, b option[S]) int { return cmp.Compare(b.promise, a.promise) })
	return options
}

// improve first finds a move that does not lose, and then one that wins.
func (s *searcher[S]) improve(b *board, preferred int) Choice {
	options := s.options(b, preferred)
	for _, denial := range []Value{Win, Draw} {
		for _, o := range options {
			if s.decide(o.child, denial); o.upper < denial {
				break
			}
		}
	}
	// A proven draw is not taken in place of a preferred move that may still win.
	best := options[0]
	for _, o := range options {
		if o.upper == Loss && best.upper > Loss || best.lower == Win && o.lower < Win {
			best = o
		}
	}
	return Choice{best.column, -best.upper, -best.lower}
}
