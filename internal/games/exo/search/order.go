package search

import (
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// A candidate is a move with how promising it is, in the network's units.
type candidate struct {
	promise int32
	column  exo.Column
}

// A cell's history is how well playing it has refuted other lines.
const (
	historyLimit   = 1 << 13
	historyPerPly  = 320 // of a refutation's depth
	historyPromise = 140 // of a cell at the limit
)

// order lists the moves by promise, and then brings the table's hint to the front.
func (s *Searcher) order(list []candidate, p *Position, moves exo.Bitboard, opinion *eval.Opinion, hint exo.Column) []candidate {
	if s.Without.Has(Policy) {
		clear(opinion.Policy[:])
	}
	for !moves.Empty() {
		c := moves.FirstColumn()
		row := p.Stacks[c].Height()
		moves = moves.WithoutFirst()
		m := candidate{opinion.Policy[c] + s.history[p.Turn()][c][row]*historyPromise/historyLimit, c}
		i := len(list)
		for list = append(list, m); i > 0 && list[i-1].promise < m.promise; i-- {
			list[i] = list[i-1]
		}
		list[i] = m
	}
	for i, m := range list {
		if m.column == hint {
			copy(list[1:], list[:i])
			list[0] = m
			break
		}
	}
	return list
}

// reward credits the last of the moves tried with a refutation, and the others
// with failing to find one.
func (s *Searcher) reward(p *Position, tried []candidate, depth int) {
	if s.Without.Has(History) {
		return
	}
	size := int32(min(historyPerPly*depth/ply, historyLimit/4))
	for i, m := range tried {
		h := &s.history[p.Turn()][m.column][p.Stacks[m.column].Height()]
		*h -= *h * size / historyLimit
		if i == len(tried)-1 {
			*h += size
		} else {
			*h -= size
		}
	}
}
