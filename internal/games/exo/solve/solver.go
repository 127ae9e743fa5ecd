package solve

import (
	"context"
	"errors"
)

// ErrOutOfNodes means that a solver has reached the limit that [Solver.LimitNodes] set.
var ErrOutOfNodes = errors.New("the solver is out of nodes")

// A Solver answers questions about one position and those that follow from it. What it has
// proven for one question, even one that was cut short, helps with the next.
type Solver struct {
	root   *board
	prover prover
}

// A prover is a [searcher] with any size of lineSet.
type prover interface {
	prove(ctx context.Context, b *board, goal Value) (bool, error)
	pairing(b *board, steps int) *Pairing
	withThreads(root *board, threads int) prover
	memory() (tags, entries []byte)
	nodeCount() uint64
	limitNodes(uint64)
}

// NewSolver returns a Solver for the position after moves, which are columns counted from 1.
// Its table takes up to memory bytes.
func (r Rules) NewSolver(moves []int, memory int) (*Solver, error) {
	b, err := r.emptyBoard().after(moves)
	if err != nil {
		return nil, err
	}
	// Only the lines that are still open get a bit, so that an endgame's sets are one word.
	b.dropDeadLines()
	switch {
	case len(b.lines) <= 64:
		return &Solver{b, newSearcher(b, newTable[[1]uint64](memory))}, nil
	case len(b.lines) <= 128:
		return &Solver{b, newSearcher(b, newTable[[2]uint64](memory))}, nil
	case len(b.lines) <= 192:
		return &Solver{b, newSearcher(b, newTable[[3]uint64](memory))}, nil
	default:
		return &Solver{b, newSearcher(b, newTable[[8]uint64](memory))}, nil
	}
}

// Reaches reports whether, after some more moves, the side to move gets at least the goal.
// A yes-or-no question prunes far more than one with three answers.
func (s *Solver) Reaches(ctx context.Context, goal Value, more ...int) (bool, error) {
	b, err := s.root.after(more)
	if err != nil || b.won {
		return goal == Loss, err
	}
	return s.prover.prove(ctx, b, goal)
}

// Value returns the result for the side to move after some more moves.
func (s *Solver) Value(ctx context.Context, more ...int) (Value, error) {
	b, err := s.root.after(more)
	if err != nil || b.won {
		return Loss, err
	}
	// One question is enough for a win or a loss, if it is the right one.
	goal := Draw
	if b.looksWon() {
		goal = Win
	}
	bounds := Bounds{Loss, Win}
	for bounds.Lower < bounds.Upper {
		if err := s.narrow(ctx, b, &bounds, goal); err != nil {
			return Loss, err
		}
		goal = bounds.Upper
	}
	return bounds.Lower, nil
}

// Bounds are the least and the most that the side to move is proven to get.
type Bounds struct{ Lower, Upper Value }

func (s *Solver) narrow(ctx context.Context, b *board, bounds *Bounds, goal Value) error {
	reached, err := s.prover.prove(ctx, b, goal)
	switch {
	case err != nil:
	case reached:
		bounds.Lower = goal
	default:
		bounds.Upper = goal - 1
	}
	return err
}

// Bounds works on the solver's position until it has the value or ctx ends, and returns what is proven.
// One of its two questions is often far easier than the other, so they take ever longer turns.
func (s *Solver) Bounds(ctx context.Context) (Bounds, error) {
	if s.root.won {
		return Bounds{Loss, Loss}, nil
	}
	defer s.LimitNodes(0)
	bounds := Bounds{Loss, Win}
	for turn := uint64(100); bounds.Lower < bounds.Upper; turn *= 2 {
		for _, goal := range []Value{Win, Draw} {
			if goal <= bounds.Lower || goal > bounds.Upper {
				continue
			}
			s.LimitNodes(s.Nodes() + turn)
			if err := s.narrow(ctx, s.root, &bounds, goal); err != nil && !errors.Is(err, ErrOutOfNodes) {
				return bounds, err
			}
		}
	}
	return bounds, nil
}

// UseThreads makes the solver search on so many threads, and gives its table the full size at once.
// Only the first thread counts towards [Solver.LimitNodes].
func (s *Solver) UseThreads(threads int) { s.prover = s.prover.withThreads(s.root, threads) }

// Nodes returns the number of positions searched so far.
func (s *Solver) Nodes() uint64 { return s.prover.nodeCount() }

// LimitNodes makes the solver give up after about so many positions in all. Zero means no limit.
func (s *Solver) LimitNodes(nodes uint64) { s.prover.limitNodes(nodes) }

// BestMoves returns the value of the solver's position, and all the columns that keep it.
func (s *Solver) BestMoves(ctx context.Context) (value Value, columns []int, err error) {
	value, err = s.Value(ctx)
	if err != nil {
		return value, nil, err
	}
	for column := 1; column <= s.root.Width; column++ {
		if _, illegal := s.root.after([]int{column}); illegal != nil {
			continue
		}
		refuted := false
		if value != Loss {
			refuted, err = s.Reaches(ctx, value.Refutation(), column)
		}
		if err != nil {
			return value, nil, err
		}
		if !refuted {
			columns = append(columns, column)
		}
	}
	return value, columns, nil
}
