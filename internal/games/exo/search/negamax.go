package search

import (
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

const (
	noMove = exo.Column(exo.Columns)
	// onePly is the depth that a move costs. Depth is fractional, so that reductions and extensions can be finer.
	onePly = 16
	// pollNodes is how often the search checks its limits: about every 0.05 ms.
	pollNodes = 64
)

// SPSA tuned these, and the weights of the history heuristic, over 9,000 games at 2,000 nodes a move.
const (
	// The margins by which a static evaluation must lie above beta, or below alpha, to end the search.
	reverseFutilityMargin       = 5
	reverseFutilityMarginPerPly = 22
	futilityMargin              = 90
	futilityMarginPerPly        = 50

	// A late move is reduced by these depths.
	reductionPerUnit      = 5  // for each eval.Unit by which its order score trails the best
	reductionPerIndex     = 4  // for each move before it
	rootReductionPerIndex = 5  // the same at the root
	pvReductionDiscount   = 14 // taken off the reduction in a PV node

	// A late move is pruned if its reduced depth is below this.
	lateMovePruningDepth = -18

	// The first move is extended for each eval.Unit by which its order score leads the second.
	extensionPerUnit = 11
	maxExtension     = 12
)

// negamax returns the score of p, in which the side to move cannot win at once. It is a fail-soft
// alpha-beta search: a result at or below alpha is an upper bound, and one at or above beta a lower
// bound. Once s.stopped is set, the result means nothing.
//
// A decisive score is a proof: wherever a move is pruned, the result is only an estimate.
func (s *Searcher) negamax(p *Position, depth int, alpha, beta Score) Score {
	s.nodes++
	if s.nodes%pollNodes == 0 {
		s.checkLimits()
	}

	// 1. Terminal positions: the board is full, or every move loses at once.
	if p.Empties() == 0 {
		return 0
	}
	moves := p.SafeMoves()
	if moves.Empty() {
		return -WinOnMove(int(p.Plies) + 2)
	}

	// 2. One-reply extension: a forced move costs no depth, so a run of threats is searched to its end.
	if moves.Count() == 1 {
		return s.searchMove(p, moves.FirstColumn(), depth, alpha, beta)
	}

	// 3. Mate-distance pruning: even the fastest win from here cannot beat one that is already known.
	if fastestWin := WinOnMove(int(p.Plies) + 3); fastestWin <= alpha {
		return fastestWin
	}

	// 4. A new position gets a static evaluation, which is the result at the horizon.
	key, mirrored := p.key()
	var stored entry
	if !s.table.get(key, mirrored, &stored) {
		s.evaluate(p, &stored.evaluation)
		stored.finding = finding{score: stored.evaluation.score, bound: exactBound, move: noMove}
		s.table.put(key, mirrored, &stored)
	}

	// 5. Transposition table cutoff.
	if stored.cutsOff(alpha, beta) && (int(stored.depth) >= depth || stored.isProof()) {
		return Score(stored.score)
	}
	estimate := Score(stored.evaluation.score)
	if depth <= 0 {
		return estimate
	}

	nullWindow := beta-alpha == 1
	if nullWindow && !beta.Decisive() && !s.Without.Has(Pruning) {
		// A stored score is the better estimate if its bound shows that the static one is off.
		if score := Score(stored.score); !score.Decisive() && stored.cutsOff(estimate, estimate) {
			estimate = score
		}
		// 6. Reverse futility pruning: the position is too good to fall below beta.
		if estimate-Score(reverseFutilityMargin+reverseFutilityMarginPerPly*depth/onePly) >= beta {
			return estimate
		}
		// 7. Futility pruning: the position is too bad for any move to raise alpha.
		if estimate+Score(futilityMargin+futilityMarginPerPly*depth/onePly) <= alpha {
			return estimate
		}
	}

	// 8. Search the moves, and store the result.
	var buffer [exo.Columns]candidate
	candidates := s.orderMoves(buffer[:0], p, moves, &stored.evaluation, stored.move)
	result := s.searchMoves(p, candidates, depth, alpha, beta)
	if !s.stopped {
		if result.bound == upperBound {
			result.move = stored.move // a search that fails low finds no best move
		}
		stored.finding = result
		s.table.put(key, mirrored, &stored)
	}
	return Score(result.score)
}

// searchMoves is principal variation search. The first move gets the full window. The others get a
// null window, which only shows that they are no better, and are searched again if they are.
func (s *Searcher) searchMoves(p *Position, candidates []candidate, depth int, alpha, beta Score) finding {
	result := finding{score: -infinity, depth: int16(depth), bound: upperBound}
	pvNode := beta-alpha > 1
	fullDepth := depth - onePly
	for i, m := range candidates {
		var score Score
		if i == 0 {
			score = s.searchMove(p, m.column, fullDepth+s.extension(candidates), alpha, beta)
		} else {
			reducedDepth := fullDepth - s.reduction(candidates, i, pvNode)
			// Late-move pruning. It is off while a score is decisive, since a proof needs every move.
			if reducedDepth < lateMovePruningDepth && !Score(result.score).Decisive() && !alpha.Decisive() {
				break
			}
			score = s.searchMove(p, m.column, reducedDepth, alpha, alpha+1)
			if score > alpha && reducedDepth < fullDepth && fullDepth > 0 {
				score = s.searchMove(p, m.column, fullDepth, alpha, alpha+1)
			}
			if alpha < score && score < beta && fullDepth > 0 {
				score = s.searchMove(p, m.column, fullDepth, alpha, beta)
			}
		}
		if s.stopped {
			break
		}
		result.score = max(result.score, int16(score))
		if score > alpha {
			alpha = score
			result.move = m.column
			result.bound = exactBound
		}
		if score >= beta {
			result.bound = lowerBound
			s.updateHistory(p, candidates[:i+1], depth)
			break
		}
	}
	return result
}

// extension returns the extra depth for the first move: the more clearly it leads, the more it gets.
func (s *Searcher) extension(candidates []candidate) int {
	if s.Without.Has(Reductions) {
		return 0
	}
	lead := max(int(candidates[0].orderScore-candidates[1].orderScore), 0)
	return min(lead*extensionPerUnit/eval.Unit, maxExtension)
}

// reduction returns the late-move reduction for the candidate at index i, which is not the first.
func (s *Searcher) reduction(candidates []candidate, i int, pvNode bool) int {
	if s.Without.Has(Reductions) {
		return 0
	}
	// The table's move comes first whatever its order score, so the highest may be the second.
	highest := max(candidates[0].orderScore, candidates[1].orderScore)
	gap := int(highest - candidates[i].orderScore)
	reduction := gap*reductionPerUnit/eval.Unit + i*reductionPerIndex
	if pvNode {
		reduction -= pvReductionDiscount
	}
	return max(reduction, 0)
}

// searchMove returns the score of a safe move. The position after it is searched to depth.
func (s *Searcher) searchMove(p *Position, c exo.Column, depth int, alpha, beta Score) Score {
	next := *p
	next.Play(c)
	return -s.negamax(&next, depth, -beta, -alpha)
}
