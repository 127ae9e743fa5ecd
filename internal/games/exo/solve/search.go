package solve

import (
	"context"
	"time"

	"turnir/internal/games/exo/eval"
)

const (
	// pollNodes is how often the search checks its context.
	pollNodes = 32
	// ThoroughSteps is how many pairs a search for a pairing may try at the root.
	ThoroughSteps = 20_000
	quickSteps    = 30 // the same below the root
)

// A searcher is a null-window alpha-beta search: it only asks whether a position reaches a goal.
type searcher[S lineSet] struct {
	geometry[S]
	guide
	pairer pairer[S]
	table  *table[S]
	busy   *busyNodes // nil unless other threads work on the same question
	style  style
	// answers has, by the goal and the last move, the move that reached the goal the last time.
	answers [2][bitCount]uint8

	ctx   context.Context
	err   error     // why the search was stopped
	free  []node[S] // the unused part of the stack on which each level keeps its children
	nodes uint64
	// maxNodes, unless it is 0, ends every search once so many have been searched in all.
	maxNodes uint64
}

// A node is a position in the search.
type node[S lineSet] struct {
	position[S]
	move       int // the cell that led to it
	orderScore int
	// Once it is decided, these say whether the mover reaches the goal, and why.
	reached bool
	proof   proof[S]
}

func newSearcher[S lineSet](b *board, t *table[S]) *searcher[S] {
	s := &searcher[S]{table: t, style: styleOf(b.Rules)}
	s.init(b.Rules, b.lines)
	s.pairer.geometry = &s.geometry
	if b.Rules == ExoRules {
		s.network = eval.Trained()
	}
	return s
}

// makeStack makes room for a search from b. A solver that is only asked for pairings needs none.
func (s *searcher[S]) makeStack(b *board) {
	perLevel := b.Width + 2 // with the pass, and the relaxed position
	maxLevels := s.all.Without(b.filled()).Count() + 2
	if len(s.free) < perLevel*maxLevels {
		s.free = make([]node[S], perLevel*maxLevels)
	}
}

func (s *searcher[S]) nodeCount() uint64       { return s.nodes }
func (s *searcher[S]) limitNodes(nodes uint64) { s.maxNodes = nodes }

// prove reports whether the side to move on b gets at least the goal.
func (s *searcher[S]) prove(ctx context.Context, b *board, goal Value) (bool, error) {
	root := &node[S]{position: s.newPosition(b), move: noCell}
	if goal == Loss || s.canWinAtOnce(&root.position) {
		return true, nil
	}
	if s.table.find(root, goal) || s.failsAtOnce(root, goal, ThoroughSteps) {
		return root.reached, nil
	}
	s.makeStack(b)
	s.ctx = ctx
	s.pieces = b.forNetwork
	s.checkContext()
	s.search(root, goal)
	return root.reached && s.err == nil, s.err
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

// failsAtOnce decides a node if it needs no search to show that the mover fails.
// The mover must not be able to win at once.
func (s *searcher[S]) failsAtOnce(n *node[S], goal Value, steps int) bool {
	n.reached = false
	moves, _ := s.safeMoves(&n.position)
	switch {
	case moves.Empty() && n.filled != s.all:
		n.proof = s.proofOfUnsafeMoves(&n.position)
	case s.pairer.find(&n.position, goal, steps):
		n.proof = s.pairer.proof
	case goal == Win && isEmpty(n.open[mover]) && n.threats[mover].Empty():
		n.proof = proof[S]{}
	default:
		return false
	}
	return true
}

// search decides a node. Once s.err is set, the result means nothing.
func (s *searcher[S]) search(n *node[S], goal Value) {
	nodesBefore := s.nodes
	s.nodes++
	if s.nodes%pollNodes == 0 && s.err == nil {
		s.checkContext()
	}
	if s.err != nil {
		return
	}
	free := s.free
	s.markBusy(n, 1)
	s.searchMoves(n, goal)
	s.markBusy(n, -1)
	s.free = free
	if s.err == nil {
		s.table.put(n, goal, s.nodes-nodesBefore)
	}
}

// searchMoves takes the children's memory from s.free, and the caller gives it back.
func (s *searcher[S]) searchMoves(n *node[S], goal Value) {
	if n.filled == s.all {
		n.reached, n.proof = goal == Draw, proof[S]{}
		return
	}
	children := s.expand(n, goal)
	if n.reached || len(children) > 1 && s.failsWhenRelaxed(n, goal) {
		return
	}
	s.order(n, goal, children)
	for i := range children {
		child := s.pickNext(children[i:], i == 0)
		// The search of an earlier move may have left a proof that holds for this one.
		if !s.table.find(child, goal.Refutation()) {
			s.searchChild(n, child, goal.Refutation())
		}
		if s.err != nil {
			return
		}
		s.takeResult(n, child)
		if n.reached {
			s.answers[goal][n.move] = uint8(child.move)
			return
		}
	}
}

// expand decides all the moves that need no search, and returns the others. It stops if one reaches the goal.
func (s *searcher[S]) expand(n *node[S], goal Value) []node[S] {
	refutation := goal.Refutation()
	n.reached, n.proof = false, s.proofOfUnsafeMoves(&n.position)
	count := 0
	for moves, _ := s.safeMoves(&n.position); !moves.Empty(); {
		child := &s.free[count]
		child.move, moves = popFirst(moves)
		s.play(&n.position, &child.position, child.move)
		if !s.table.find(child, refutation) && !s.failsAtOnce(child, refutation, quickSteps) {
			count++
			continue
		}
		s.takeResult(n, child)
		if n.reached {
			return nil
		}
	}
	children := s.free[:count]
	s.free = s.free[count:]
	return children
}

// takeResult adds a child that is decided to its parent's proof.
func (s *searcher[S]) takeResult(n, child *node[S]) {
	if child.reached {
		n.proof.and(&child.proof)
	} else {
		n.reached, n.proof = true, s.proofByMove(&n.position, child.move, child.proof)
	}
}

// searchChild is search, and keeps the guide's pieces in step.
func (s *searcher[S]) searchChild(n, child *node[S], goal Value) {
	if !s.guides(n) {
		s.search(child, goal)
		return
	}
	pieces := s.pieces
	s.pieces.Play(s.columnOf(child.move, n.filled))
	s.search(child, goal)
	s.pieces = pieces
}
