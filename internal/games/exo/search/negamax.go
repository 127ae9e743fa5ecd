package search

import (
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

const (
	noMove = exo.Column(exo.Columns)
	// ply is the depth that a move costs. Reductions and extensions are finer than that.
	ply = 16
	// pollNodes is how often the search looks at the clock: about every 0.05 ms.
	pollNodes = 64
)

// SPSA chose these, and the weights of history, over 9,000 games at 2,000 nodes a move.
const (
	// A position whose estimate is this far above beta, or below alpha, is not searched.
	aheadMargin, aheadMarginPerPly   = 5, 22
	behindMargin, behindMarginPerPly = 90, 50
	// A move loses depth for each Unit of promise that it lacks, and for its place in the list.
	reductionPerUnit, reductionPerPlace = 5, 4
	reductionPerRootPlace               = 5
	principalRelief                     = 14 // on the expected line it loses this much less
	hopelessDepth                       = -18
	// The first move gains depth for each Unit of its lead.
	extensionPerUnit, longestExtension = 11, 12
)

// negamax returns the score of p, in which the side to move cannot win at once. A result at or
// below alpha is an upper bound, one at or above beta a lower bound, and once s.stopped is set
// it means nothing.
//
// A decisive score is a proof: wherever a move is left out, the result is an estimate.
func (s *Searcher) negamax(p *Position, depth int, alpha, beta Score) Score {
	if s.nodes++; s.nodes%pollNodes == 0 {
		s.poll()
	}

	// 1. The end of the game, or a position that loses whatever is played.
	moves := p.SafeMoves()
	if p.Empties() == 0 {
		return 0
	} else if moves.Empty() {
		return -WinOnMove(int(p.Plies) + 2)
	}

	// 2. An only move costs no depth, so a run of threats is seen to its end.
	if moves.Count() == 1 {
		return s.try(p, moves.FirstColumn(), depth, alpha, beta)
	}

	// 3. Nothing here can beat a win that is already nearer.
	if most := WinOnMove(int(p.Plies) + 3); most <= alpha {
		return most
	}

	// 4. What the table knows may be enough.
	key, mirrored := p.key()
	known := s.table.get(key, mirrored)
	if known.settles(alpha, beta) && (int(known.depth) >= depth || known.proves()) {
		return Score(known.score)
	}

	// 5. So may the network's opinion, at the horizon or far outside the window.
	var opinion eval.Opinion
	s.network.Evaluate(&p.Position, &opinion)
	estimate := estimateOf(&opinion)
	if depth <= 0 {
		if known.bound == unknown {
			s.table.put(key, mirrored, entry{score: int16(estimate), bound: exactly, move: noMove})
		}
		return estimate
	}
	if beta-alpha == 1 && !beta.Decisive() && !s.Without.Has(Pruning) {
		if score := Score(known.score); !score.Decisive() && known.settles(estimate, estimate) {
			estimate = score
		}
		if estimate-Score(aheadMargin+aheadMarginPerPly*depth/ply) >= beta || estimate+Score(behindMargin+behindMarginPerPly*depth/ply) <= alpha {
			return estimate
		}
	}

	// 6. Otherwise the moves are searched.
	var room [exo.Columns]candidate
	result := s.tryAll(p, s.order(room[:0], p, moves, &opinion, known.move), depth, alpha, beta)
	if !s.stopped {
		if result.bound == atMost {
			result.move = known.move
		}
		s.table.put(key, mirrored, result)
	}
	return Score(result.score)
}

// tryAll gives the first move the full window. The others need only be shown to be no better,
// and the less they promise, the less depth they get for that.
func (s *Searcher) tryAll(p *Position, list []candidate, depth int, alpha, beta Score) entry {
	result, principal := entry{score: -infinity, depth: int16(depth), bound: atMost}, beta-alpha > 1
	for i, m := range list {
		var score Score
		full, reduced := depth-ply, depth-ply-s.reduction(list, i, principal)
		if i == 0 {
			score = s.try(p, m.column, reduced, alpha, beta)
		} else {
			if reduced < hopelessDepth && !Score(result.score).Decisive() && !alpha.Decisive() {
				break
			}
			score = s.try(p, m.column, reduced, alpha, alpha+1)
			if score > alpha && reduced < full && full > 0 {
				score = s.try(p, m.column, full, alpha, alpha+1)
			}
			if alpha < score && score < beta && full > 0 {
				score = s.try(p, m.column, full, alpha, beta)
			}
		}
		if s.stopped {
			break
		}
		result.score = max(result.score, int16(score))
		if score > alpha {
			alpha, result.move, result.bound = score, m.column, exactly
		}
		if score >= beta {
			result.bound = atLeast
			s.reward(p, list[:i+1], depth)
			break
		}
	}
	return result
}

// reduction is the depth that the move at place i loses. For the first it is a gain.
func (s *Searcher) reduction(list []candidate, i int, principal bool) int {
	lead := int(list[0].promise - list[1].promise)
	switch {
	case s.Without.Has(Reductions):
		return 0
	case i == 0:
		return -min(max(lead, 0)*extensionPerUnit/eval.Unit, longestExtension)
	}
	lack := int(max(list[0].promise, list[1].promise) - list[i].promise)
	reduction := lack*reductionPerUnit/eval.Unit + i*reductionPerPlace
	if principal {
		reduction -= principalRelief
	}
	return max(reduction, 0)
}

// try returns the score of a safe move, searched to depth after it.
func (s *Searcher) try(p *Position, c exo.Column, depth int, alpha, beta Score) Score {
	next := *p
	next.play(c)
	return -s.negamax(&next, depth, -beta, -alpha)
}
