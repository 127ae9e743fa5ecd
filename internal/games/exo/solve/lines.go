package solve

import (
	"math/bits"

	"turnir/internal/games/exo"
)

// A lineSet has a bit for each line. The search is compiled once for each size.
type lineSet interface {
	[1]uint64 | [2]uint64 | [3]uint64 | [8]uint64
}

// A geometry says which lines go through which cells.
type geometry[S lineSet] struct {
	lines       []exo.Bitboard
	bottom, all exo.Bitboard
	// topParity is the top row, and every second one below it.
	topParity exo.Bitboard
	cells     [bitCount]site[S]
}

// A site is one cell's part of a geometry.
type site[S lineSet] struct {
	through S
	upward  S // the lines through it, or through a cell above it
	// alternate has the lines through it, the cell two above it, and so on.
	alternate S
	column    exo.Bitboard // it and the cells above it
	parity    int          // 0 for topParity
}

func (g *geometry[S]) lay(r Rules, lines []exo.Bitboard) {
	g.lines = lines
	for i, line := range lines {
		for cell := 0; !line.Empty(); {
			cell, line = first(line)
			g.cells[cell].through[i/64] |= 1 << (i % 64)
		}
	}
	for column := range r.Width {
		g.bottom = g.bottom.Or(bit(r.cell(column, 0)))
		for row := r.Height - 1; row >= 0; row-- {
			cell := r.cell(column, row)
			c, above := &g.cells[cell], &g.cells[cell+1] // the clear bit's site is empty
			c.column, c.parity = above.column.Or(bit(cell)), (r.Height-1-row)%2
			for w := range len(c.through) {
				if c.upward[w], c.alternate[w] = c.through[w]|above.upward[w], c.through[w]; row+2 < r.Height {
					c.alternate[w] |= g.cells[cell+2].alternate[w]
				}
			}
			if g.all = g.all.Or(bit(cell)); c.parity == 0 {
				g.topParity = g.topParity.Or(bit(cell))
			}
		}
	}
}

// playable returns the lowest empty cell of each column.
func (g *geometry[S]) playable(filled exo.Bitboard) exo.Bitboard {
	return filled.Add(g.bottom).And(g.all)
}

// line returns the cells of the lowest line in word w of a set.
func (g *geometry[S]) line(w int, word uint64) exo.Bitboard {
	return g.lines[64*w+bits.TrailingZeros64(word)]
}
