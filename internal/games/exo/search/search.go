// Package search finds good E-XO moves, by iterative-deepening alpha-beta that the network guides.
package search

import (
	"context"
	"math/bits"
	"slices"
	"time"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// MaxDepth is where deepening ends. It is more than there are cells, since moves are reduced.
const MaxDepth = 250

// Limits end a search. Zero means no limit.
type Limits struct {
	Deadline time.Time
	Depth    int
	Nodes    uint64
	// Columns are the only moves to choose from, if there are any.
	Columns []exo.Column
	// Enough is asked after each depth.
	Enough func(Result) bool
}

// A Result is what a search found.
type Result struct {
	Line  exo.Moves // the best move, and the play that is expected to follow
	Score Score
	Depth int // the last that was searched in full
	Nodes uint64
	// Choices are the moves that do not lose at once, the best first. A win at once leaves none.
	Choices []exo.Column
}

// A Searcher searches one position at a time, and remembers what it has seen.
type Searcher struct {
	Without Parts

	network *eval.Network
	table   table
	history [2][exo.Columns][exo.Rows]int32

	ctx     context.Context
	limits  Limits
	nodes   uint64
	stopped bool
}

// New returns a Searcher with room for about so many positions, of 16 bytes each.
func New(network *eval.Network, positions int) *Searcher {
	s := &Searcher{network: network, table: table{pairs: make([][2]entry, 1<<bits.Len(uint(max(positions, 1024)/4)))}}
	s.Forget()
	return s
}

// Forget makes the next search depend on its position and its limits alone.
func (s *Searcher) Forget() {
	s.table.forget()
	clear(s.history[:])
}

// A rootMove is a move with the last score that it had as the best one.
type rootMove struct {
	column exo.Column
	score  Score
}

// Best searches the position after moves, which must not end the game. It stops at a proof.
// If every move loses, the line is the one whose loss was the hardest to see.
func (s *Searcher) Best(ctx context.Context, moves exo.Moves, limits Limits) Result {
	s.ctx, s.limits, s.nodes, s.stopped = ctx, limits, 0, false
	p := NewPosition(moves)
	roots := s.firstLook(&p)
	result := Result{Line: exo.Moves{roots[0].column}, Score: roots[0].score}
	roots = slices.DeleteFunc(roots, func(m rootMove) bool { return m.score.Decisive() })
	result.Choices = make([]exo.Column, len(roots))
	for depth := 1; depth <= MaxDepth && !result.Score.Decisive() && !s.stopped; depth++ {
		if s.deepen(&p, roots, depth); !s.stopped {
			result.Depth = depth
		}
		for i, m := range roots {
			result.Choices[i] = m.column
		}
		result.Line, result.Score, result.Nodes = s.expected(p, roots[0].column, result.Line[:0]), roots[0].score, s.nodes
		if depth == limits.Depth || limits.Enough != nil && limits.Enough(result) {
			break
		}
		s.poll()
	}
	return result
}

func (s *Searcher) poll() {
	l := &s.limits
	s.stopped = l.Nodes > 0 && s.nodes >= l.Nodes || !l.Deadline.IsZero() && time.Now().After(l.Deadline) || s.ctx.Err() != nil
}

// firstLook orders the moves without searching, so that there is always a
// sound one to make, however soon time runs out.
func (s *Searcher) firstLook(p *Position) []rootMove {
	var opinion eval.Opinion
	s.network.Evaluate(&p.Position, &opinion)
	roots, safe := make([]rootMove, 0, exo.Columns), p.SafeMoves()
	for _, m := range s.order(make([]candidate, 0, exo.Columns), p, p.playable(), &opinion, noMove) {
		switch cell := exo.Cell(m.column, p.Stacks[m.column].Height()); {
		case len(s.limits.Columns) > 0 && !slices.Contains(s.limits.Columns, m.column):
		case p.wins().Meets(cell):
			return []rootMove{{m.column, WinOnMove(int(p.Plies) + 1)}}
		case safe.Meets(cell):
			roots = append(roots, rootMove{m.column, estimateOf(&opinion)})
		default:
			roots = append(roots, rootMove{m.column, -WinOnMove(int(p.Plies) + 2)})
		}
	}
	slices.SortStableFunc(roots, func(a, b rootMove) int { return int(b.score - a.score) })
	return roots
}

// deepen brings the best move to the front. If time runs out, a move that has already beaten
// the old best stays there.
func (s *Searcher) deepen(p *Position, roots []rootMove, depth int) {
	full := (depth - 1) * ply
	alpha := s.aspire(p, roots[0], full)
	if s.stopped {
		return
	}
	roots[0].score = alpha
	for i := 1; i < len(roots) && alpha <= maxEstimate && !s.stopped; i++ {
		// Of two losses the later is no better: it may be the easier to see.
		c, floor := roots[i].column, max(alpha, -maxEstimate-1)
		score := s.try(p, c, full-i*reductionPerRootPlace, floor, floor+1)
		if score > floor {
			score = s.try(p, c, full, floor, floor+1)
		}
		if score > floor {
			score = s.try(p, c, full, floor, infinity)
		}
		if s.stopped {
			score = -maxEstimate // better a doubt than a sure loss
		}
		if score > floor {
			copy(roots[1:], roots[:i])
			alpha, roots[0] = score, rootMove{c, score}
		}
	}
}

// aspire scores the best move so far, with a narrow window around its last score if that is enough.
func (s *Searcher) aspire(p *Position, m rootMove, depth int) Score {
	const firstMargin, settledFrom = 30, 3 * ply
	for guess, margin := m.score, Score(firstMargin); depth >= settledFrom && !guess.Decisive(); margin *= 3 {
		low, high := max(guess-margin, -infinity), min(guess+margin, infinity)
		if guess = s.try(p, m.column, depth, low, high); s.stopped || low < guess && guess < high {
			return guess
		}
	}
	return s.try(p, m.column, depth, -infinity, infinity)
}

// expected appends c to line, and the table's best moves after it.
func (s *Searcher) expected(p Position, c exo.Column, line exo.Moves) exo.Moves {
	for {
		line = append(line, c)
		p.play(c)
		moves, blocks := p.SafeMoves(), p.playable().And(p.threats[p.Turn().Other()])
		switch known := s.table.get(p.key()); {
		case !p.wins().Empty():
			return append(line, p.wins().FirstColumn())
		case p.Empties() == 0:
			return line
		case !blocks.Empty():
			c = blocks.FirstColumn()
		case moves.Empty():
			c = p.playable().FirstColumn()
		case moves.Count() == 1:
			c = moves.FirstColumn()
		case known.move != noMove:
			c = known.move
		default:
			return line
		}
	}
}
