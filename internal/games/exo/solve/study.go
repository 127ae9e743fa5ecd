package solve

import "context"

// A Study answers questions about one position and those that follow from it. What it has
// proven for one question, even one that was cut short, helps with the next.
type Study struct {
	root   *board
	prover interface {
		prove(ctx context.Context, b *board, goal Value) (bool, error)
		work() uint64
	}
}

// Study begins one after moves, which are columns counted from 1, with a table of up to so many bytes.
func (r Rules) Study(moves []int, memory int) (*Study, error) {
	b, err := r.emptyBoard().after(moves)
	if err != nil {
		return nil, err
	}
	// Only the lines that are still open get a bit, so that an endgame's sets are one word.
	switch b.dropDeadLines(); {
	case len(b.lines) <= 64:
		return &Study{b, newSearcher[[1]uint64](b, memory)}, nil
	case len(b.lines) <= 128:
		return &Study{b, newSearcher[[2]uint64](b, memory)}, nil
	case len(b.lines) <= 192:
		return &Study{b, newSearcher[[3]uint64](b, memory)}, nil
	default:
		return &Study{b, newSearcher[[8]uint64](b, memory)}, nil
	}
}

// Reaches reports whether, after some more moves, the side to move gets at least the goal.
// A question of yes or no prunes far more than one with three answers.
func (s *Study) Reaches(ctx context.Context, goal Value, more ...int) (bool, error) {
	b, err := s.root.after(more)
	if err != nil || b.won {
		return goal == Loss, err
	}
	return s.prover.prove(ctx, b, goal)
}

// Value returns the result for the side to move after some more moves.
func (s *Study) Value(ctx context.Context, more ...int) (Value, error) {
	for _, goal := range [...]Value{Draw, Win} {
		if reached, err := s.Reaches(ctx, goal, more...); !reached {
			return goal - 1, err
		}
	}
	return Win, nil
}

// Nodes returns the number of positions searched so far.
func (s *Study) Nodes() uint64 { return s.prover.work() }

func newSearcher[S lineSet](b *board, memory int) *searcher[S] {
	s := &searcher[S]{table: newTable(memory)}
	s.lay(b.Rules, b.lines)
	// Each move of a line of play keeps its siblings.
	s.stack = make([]child[S], (b.Width+1)*(s.all.Without(b.filled()).Count()+2))
	return s
}

func (s *searcher[S]) work() uint64 { return s.nodes }

func (s *searcher[S]) prove(ctx context.Context, b *board, goal Value) (bool, error) {
	c := &child[S]{position: s.setUp(b)}
	if s.playable(c.filled).Meets(c.threats[mover]) {
		return true, nil
	}
	s.ctx, c.key = ctx, c.position.key()
	s.bound(c)
	if s.recall(c); c.lower >= goal || c.upper < goal {
		return c.lower >= goal, nil
	}
	s.poll()
	return s.reaches(c, goal) && s.err == nil, s.err
}
