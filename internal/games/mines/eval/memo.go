package eval

import (
	"math"

	"turnir/internal/games/mines/odds"
)

// A memo is a transposition table of estimates. It serves both the lines of a search that lead to one
// position, and the next guess's search. A new entry replaces whatever is in its place.
type memo [1 << 16]struct {
	check    uint32 // the high half of the key
	estimate float32
}

// Estimate is like [Evaluator.Evaluate], but quick for a position that it has seen.
// It may leave an earlier position as the one last evaluated.
func (e *Evaluator) Estimate(b *odds.Board, chances *odds.Odds) float64 {
	if e.memo == nil {
		e.memo = new(memo)
	}
	key := keyOf(b)
	entry := &e.memo[key%uint64(len(e.memo))]
	check := uint32(key>>32) | 1 // never 0, which marks an empty entry
	if entry.check != check {
		entry.check = check
		entry.estimate = float32(e.Evaluate(b, chances))
	}
	return float64(entry.estimate)
}

// ClearMemo empties the memory of [Evaluator.Estimate].
func (e *Evaluator) ClearMemo() {
	if e.memo != nil {
		clear(e.memo[:])
	}
}

// keyOf hashes what the network can see of a board. It leaves out the cells
// that no longer matter, so a part that is finished may have gone any way.
func keyOf(b *odds.Board) uint64 {
	key := odds.Hash(math.Float64bits(b.Density()) + uint64(b.Stride()))
	if b.Density() == 0 {
		key = odds.Hash(key + uint64(b.MinesLeft()))
	}
	for s, square := range b.Grid() {
		kind := kindOf(square)
		if kind == inactive {
			continue
		}
		word := uint64(s)<<16 | uint64(kind)<<8
		if kind == clue {
			word |= uint64(uint8(square.Need))
		}
		key += odds.Hash(word)
	}
	return key
}
