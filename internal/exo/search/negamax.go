package search

import "turnir/internal/exo"

const (
	noMove = exo.Column(exo.Columns)
	// pollNodes is how often the search looks at the clock: about every 0.1 ms.
	pollNodes = 1024
)

// negamax returns the score of the position, in which the side to move cannot
// win at once. A result at or below alpha is an upper bound, one at or above
// beta a lower bound, and once s.stopped is set it means nothing.
//
// A decisive score is a proof, because moves are reduced but never pruned. So is
// any score once depth covers the empty cells, because nothing is reduced then.
func (s *searcher) negamax(depth int, alpha, beta Score) Score {
	if s.nodes++; s.nodes%pollNodes == 0 {
		s.poll()
	}
	p := &s.position

	// 1. The end of the game, or a position that loses whatever is played.
	moves, forced := p.safeMoves()
	if p.empties() == 0 {
		return 0
	} else if moves.Empty() {
		return -winOnMove(p.plies + 2)
	}

	// 2. A forced move costs no depth, so a run of threats is seen to its end.
	if forced {
		return s.try(moves.FirstColumn(), depth, alpha, beta)
	}
	if depth <= 0 {
		return p.evaluate()
	}

	// 3. Nothing here can beat a win that is already nearer.
	if best := winOnMove(p.plies + 3); best <= alpha {
		return best
	}

	// 4. What the table knows may be enough.
	depth = min(depth, p.empties())
	key, hint := p.key(), noMove
	if e, found := s.table.slot(key); found {
		score := Score(e.score)
		if int(e.depth) >= depth && (e.bound == exactly || e.bound == atLeast && score >= beta || e.bound == atMost && score <= alpha) {
			return score
		}
		hint = e.move
	}

	// 5. The first move gets the full window. The others need only be shown to be
	// no better, and the late ones get less depth for that.
	var list moveList
	s.order(&list, moves, hint)
	best, bestMove, kind := Score(-infinity), hint, atMost
	for i, c := range list.columns[:list.n] {
		score := alpha + 1
		if i > 0 {
			reduced := depth - 1
			if depth < p.empties() && depth >= 3 && i >= 2 {
				reduced -= 1 + min(i, depth)/6
			}
			if score = s.try(c, reduced, alpha, alpha+1); score > alpha && reduced < depth-1 {
				score = s.try(c, depth-1, alpha, alpha+1)
			}
		}
		if i == 0 || alpha < score && score < beta {
			score = s.try(c, depth-1, alpha, beta)
		}
		if s.stopped {
			return 0
		}
		best = max(best, score)
		if score > alpha {
			alpha, bestMove, kind = score, c, exactly
		}
		if score >= beta {
			kind = atLeast
			s.reward(list.columns[:i+1], depth)
			break
		}
	}

	// 6. Remember the result.
	e, _ := s.table.slot(key)
	*e = entry{key, int16(best), s.table.generation, int8(depth), kind, bestMove}
	return best
}

// try returns the score of a safe move, searched to depth after it.
func (s *searcher) try(c exo.Column, depth int, alpha, beta Score) Score {
	before := s.position.frame
	s.position.play(c)
	score := -s.negamax(depth, -beta, -alpha)
	s.position.undo(c, &before)
	return score
}
