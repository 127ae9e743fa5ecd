package search

import "turnir/internal/games/exo"

// A candidate is a move that is still to be searched.
type candidate struct {
	orderScore int32 // in the network's units; higher is searched earlier
	column     exo.Column
}

// The history heuristic prefers the cells whose moves have caused beta cutoffs before.
const (
	maxHistory         = 1 << 13
	historyBonusPerPly = 320 // for each ply of the depth at which a cutoff happened
	historyWeight      = 140 // what maxHistory adds to an order score
)

// orderMoves appends the moves to the empty list, sorted by the network's policy plus their history.
// The transposition table's move, if there is one, comes first.
func (s *Searcher) orderMoves(
	list []candidate, p *Position, moves exo.Bitboard, e *evaluation, tableMove exo.Column,
) []candidate {
	if s.Without.Has(Policy) {
		clear(e.policyGaps[:])
	}
	for !moves.Empty() {
		c := moves.FirstColumn()
		moves = moves.WithoutFirst()
		history := s.history[p.Turn()][c][p.Stacks[c].Height()]
		policyGap := int32(e.policyGaps[c]) * policyGapStep
		m := candidate{orderScore: history*historyWeight/maxHistory - policyGap, column: c}

		// Insertion sort.
		i := len(list)
		list = append(list, m)
		for i > 0 && list[i-1].orderScore < m.orderScore {
			list[i] = list[i-1]
			i--
		}
		list[i] = m
	}
	for i, m := range list {
		if m.column == tableMove {
			copy(list[1:], list[:i])
			list[0] = m
			break
		}
	}
	return list
}

// updateHistory gives a bonus to the last move that was tried, which caused a cutoff, and a penalty to the others.
func (s *Searcher) updateHistory(p *Position, tried []candidate, depth int) {
	if s.Without.Has(History) {
		return
	}
	bonus := int32(min(historyBonusPerPly*depth/onePly, maxHistory/4))
	for i, m := range tried {
		history := &s.history[p.Turn()][m.column][p.Stacks[m.column].Height()]
		*history -= *history * bonus / maxHistory // this decay keeps it within ±maxHistory
		if i == len(tried)-1 {
			*history += bonus
		} else {
			*history -= bonus
		}
	}
}
