package search

import (
	"math"

	"turnir/internal/exo"
)

// A moveList has the most promising moves first.
type moveList struct {
	columns [exo.Columns]exo.Column
	n       int
}

// historyLimit bounds a cell's history, which is how well playing it has refuted
// other lines of this search.
const historyLimit = 1 << 13

// gainWeight sets a move's gain in the lines against its history.
const gainWeight = 64

// order lists the moves: the table's hint, and then the rest by promise.
func (s *searcher) order(list *moveList, moves exo.Bitboard, hint exo.Column) {
	p := &s.position
	var promises [exo.Columns]int
	for c := range exo.Column(exo.Columns) {
		if !moves.Meets(columnCells[c]) {
			continue
		}
		promise := math.MaxInt
		if c != hint {
			promise = gainWeight*p.gain(c) + s.history[p.turn()][c][p.heights[c]]
		}
		i := list.n
		for ; i > 0 && promises[i-1] < promise; i-- {
			promises[i], list.columns[i] = promises[i-1], list.columns[i-1]
		}
		promises[i], list.columns[i] = promise, c
		list.n++
	}
}

// reward credits the last of the moves tried with a refutation, and the others
// with failing to find one.
func (s *searcher) reward(tried []exo.Column, depth int) {
	p := &s.position
	size := min(4*depth*depth, historyLimit/4)
	for i, c := range tried {
		h := &s.history[p.turn()][c][p.heights[c]]
		*h -= *h * size / historyLimit
		if i == len(tried)-1 {
			*h += size
		} else {
			*h -= size
		}
	}
}
