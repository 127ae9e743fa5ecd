package solve

import (
	"math/bits"

	"turnir/internal/games/exo"
)

// A geometry says which lines go through which cells.
type geometry[S lineSet] struct {
	lines       []exo.Bitboard
	bottom, all exo.Bitboard
	// topParity has the top row, and every second row below it.
	topParity exo.Bitboard
	// cells is indexed by bit. The element for a bit that is not a cell is zero.
	cells [bitCount]cellInfo[S]
}

// A cellInfo is one cell's part of a geometry.
type cellInfo[S lineSet] struct {
	through   S            // the lines through the cell
	upward    S            // the lines through it, or through any cell above it
	alternate S            // the lines through it, or through the cell 2, 4, 6... rows above it
	column    exo.Bitboard // the cell and those above it
	parity    int          // 0 if it is in topParity, and otherwise 1
}

func (g *geometry[S]) init(r Rules, lines []exo.Bitboard) {
	g.lines = lines
	for i, line := range lines {
		for !line.Empty() {
			var cell int
			cell, line = popFirst(line)
			g.cells[cell].through[i/64] |= 1 << (i % 64)
		}
	}
	for column := range r.Width {
		g.bottom = g.bottom.Or(bit(r.cell(column, 0)))
		for row := r.Height - 1; row >= 0; row-- {
			cell := r.cell(column, row)
			c, above := &g.cells[cell], &g.cells[cell+1]
			c.column = above.column.Or(bit(cell))
			c.parity = (r.Height - 1 - row) % 2
			for w := range len(c.through) {
				c.upward[w] = c.through[w] | above.upward[w]
				c.alternate[w] = c.through[w]
				if row+2 < r.Height {
					c.alternate[w] |= g.cells[cell+2].alternate[w]
				}
			}
			g.all = g.all.Or(bit(cell))
			if c.parity == 0 {
				g.topParity = g.topParity.Or(bit(cell))
			}
		}
	}
}

// playable returns the lowest empty cell of each column.
func (g *geometry[S]) playable(filled exo.Bitboard) exo.Bitboard {
	return filled.Add(g.bottom).And(g.all)
}

// firstLine returns the cells of the lowest line in word, which is word number w of a lineSet.
func (g *geometry[S]) firstLine(w int, word uint64) exo.Bitboard {
	return g.lines[64*w+bits.TrailingZeros64(word)]
}

// linesAbove returns the lines that have a cell above each of some cells.
func (g *geometry[S]) linesAbove(cells exo.Bitboard) S {
	cell, cells := popFirst(cells)
	above := g.cells[cell+1].upward
	for !cells.Empty() {
		cell, cells = popFirst(cells)
		above = intersection(above, g.cells[cell+1].upward)
	}
	return above
}

// evenMovesLeft counts the empty cells and the spare move.
func (g *geometry[S]) evenMovesLeft(p *position[S]) bool {
	oddCells := g.all.Without(p.filled).Count()%2 == 1
	return oddCells == p.spare
}
