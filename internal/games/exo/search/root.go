package search

import (
	"cmp"
	"context"
	"slices"

	"turnir/internal/games/exo"
)

// A rootMove is a move with the last score that it had as the best one.
type rootMove struct {
	column exo.Column
	score  Score
}

// Search searches the position after moves, which must not end the game. It stops at a proof.
// If every move loses, the line is the one whose loss was the hardest to find.
func (s *Searcher) Search(ctx context.Context, moves exo.Moves, limits Limits) Result {
	s.table.age++
	s.ctx = ctx
	s.limits = limits
	s.nodes = 0
	s.stopped = false

	p := NewPosition(moves)
	roots := s.rootMoves(&p)
	result := Result{Line: exo.Moves{roots[0].column}, Score: roots[0].score}
	// A move that wins or loses at once needs no search.
	roots = slices.DeleteFunc(roots, func(m rootMove) bool { return m.score.Decisive() })
	result.Choices = make([]exo.Column, len(roots))

	// Iterative deepening.
	for depth := 1; depth <= MaxDepth && !result.Score.Decisive() && !s.stopped; depth++ {
		s.searchRoot(&p, roots, depth)
		if !s.stopped {
			result.Depth = depth
		}
		for i, m := range roots {
			result.Choices[i] = m.column
		}
		result.Line = s.appendPrincipalVariation(result.Line[:0], p, roots[0].column)
		result.Score = roots[0].score
		result.Nodes = s.nodes

		if depth == limits.Depth {
			break
		}
		if limits.ShouldStop != nil && limits.ShouldStop(result) {
			break
		}
		s.checkLimits()
	}
	return result
}

// rootMoves orders the moves without searching, so that there is a sound one to make however
// soon time runs out. If a move wins at once, it is the only one returned.
func (s *Searcher) rootMoves(p *Position) []rootMove {
	var e evaluation
	s.evaluate(p, &e)
	var buffer [exo.Columns]candidate
	candidates := s.orderMoves(buffer[:0], p, p.Playable(), &e, noMove)

	safe := p.SafeMoves()
	roots := make([]rootMove, 0, exo.Columns)
	for _, m := range candidates {
		if len(s.limits.Columns) > 0 && !slices.Contains(s.limits.Columns, m.column) {
			continue
		}
		cell := exo.Cell(m.column, p.Stacks[m.column].Height())
		switch {
		case p.WinningMoves().Meets(cell):
			return []rootMove{{m.column, WinOnMove(int(p.Plies) + 1)}}
		case safe.Meets(cell):
			roots = append(roots, rootMove{m.column, Score(e.score)})
		default:
			roots = append(roots, rootMove{m.column, -WinOnMove(int(p.Plies) + 2)})
		}
	}
	slices.SortStableFunc(roots, func(a, b rootMove) int { return cmp.Compare(b.score, a.score) })
	return roots
}

// searchRoot searches the moves to a depth in whole plies, and brings the best to the front.
// If time runs out, a move that has already beaten the previous best stays at the front.
func (s *Searcher) searchRoot(p *Position, roots []rootMove, plies int) {
	fullDepth := (plies - 1) * onePly
	best := s.searchWithAspiration(p, roots[0], fullDepth)
	if s.stopped {
		return
	}
	roots[0].score = best

	// No other move is searched once one is proven to win.
	for i := 1; i < len(roots) && best <= maxEstimate && !s.stopped; i++ {
		c := roots[i].column
		// A slower loss does not replace a faster one, since the opponent may find it more easily.
		alpha := max(best, -maxEstimate-1)
		score := s.searchMove(p, c, fullDepth-i*rootReductionPerIndex, alpha, alpha+1)
		if score > alpha {
			score = s.searchMove(p, c, fullDepth, alpha, alpha+1)
		}
		if score > alpha {
			score = s.searchMove(p, c, fullDepth, alpha, infinity)
		}
		if s.stopped {
			// An unfinished search proves nothing, so prefer its move to one that is proven to lose.
			score = -maxEstimate
		}
		if score > alpha {
			best = score
			copy(roots[1:], roots[:i])
			roots[0] = rootMove{c, score}
		}
	}
}

// searchWithAspiration scores the best move so far with aspiration windows: it searches a narrow
// window around the move's last score, and a wider one whenever the result falls outside.
func (s *Searcher) searchWithAspiration(p *Position, m rootMove, depth int) Score {
	const (
		minDepth    = 3 * onePly // below this, scores change too much from one depth to the next
		firstMargin = Score(30)
		growth      = 3
	)
	if depth >= minDepth {
		score := m.score
		for margin := firstMargin; !score.Decisive(); margin *= growth {
			alpha := max(score-margin, -infinity)
			beta := min(score+margin, infinity)
			score = s.searchMove(p, m.column, depth, alpha, beta)
			if s.stopped || (alpha < score && score < beta) {
				return score
			}
		}
	}
	return s.searchMove(p, m.column, depth, -infinity, infinity)
}

// appendPrincipalVariation appends c to line, and then the forced moves and the table's best moves after it.
func (s *Searcher) appendPrincipalVariation(line exo.Moves, p Position, c exo.Column) exo.Moves {
	for {
		line = append(line, c)
		p.Play(c)
		wins := p.WinningMoves()
		blocks := p.Blocks()
		safe := p.SafeMoves()
		key, mirrored := p.key()
		var stored entry
		switch {
		case !wins.Empty():
			return append(line, wins.FirstColumn())
		case p.Empties() == 0:
			return line
		case !blocks.Empty():
			c = blocks.FirstColumn()
		case safe.Empty():
			c = p.Playable().FirstColumn()
		case safe.Count() == 1:
			c = safe.FirstColumn()
		case s.table.get(key, mirrored, &stored) && stored.move != noMove:
			c = stored.move
		default:
			return line
		}
	}
}
