// Package odds computes the chance that each cell of a Mines position holds a
// mine, by counting all the layouts that fit the clues.
//
// A [Board] makes the deductions that need one clue only. A [Counter] does the
// rest: it splits the cells next to clues into components that share no clue,
// counts the layouts of each by its number of mines, and ties those counts
// together with the cells that no clue touches by the total number of mines.
//
// Counts are float64. Each one, partial sums too, counts layouts of at most
// 1,000 cells, so it lies between 1 and 2^1000 or is exactly 0. Nothing can
// overflow or vanish, and as nothing is subtracted, a zero is a proof.
package odds

import (
	"turnir/internal/mines"
)

// A spot indexes the board's grid, which has a border of cells that are never
// unknown, so that every real cell has eight neighbours at fixed offsets.
type spot = int32

type knowledge uint8

const (
	outside knowledge = iota
	unknown
	safe
	mine
)

const noClue = -1

type square struct {
	is      knowledge
	clue    int8 // the count shown, or noClue while it is closed
	mines   int8 // known mines among its neighbours
	unknown int8 // unknown cells among its neighbours
}

// need returns how many of an open square's unknown neighbours are mines.
func (s square) need() int8 { return s.clue - s.mines }

// constrains reports whether the square is a clue that still says something.
func (s square) constrains() bool { return s.clue != noClue && s.unknown > 0 }

// A Board is what a player knows: the clues, and the cells proved safe or mined.
type Board struct {
	shape     mines.Shape
	offsets   [8]spot
	grid      []square
	minesLeft int // among the unknown cells
	unknown   int
	safe      []spot // proved safe, and perhaps opened since
	pending   []spot // clues whose neighbours have changed
	broken    bool   // the clues contradict each other
}

// NewBoard returns what is known before the first move: that corners are safe.
func NewBoard(shape mines.Shape) *Board {
	w := spot(shape.Width + 1) // one border column serves both sides
	b := &Board{
		shape:     shape,
		offsets:   [8]spot{-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1},
		grid:      make([]square, int(w)*(shape.Height+2)+1),
		minesLeft: shape.Mines,
		unknown:   shape.Cells(),
	}
	for s := range b.grid {
		b.grid[s].clue = noClue
	}
	span := func(i, size int) int { return min(i+1, size-1) - max(i-1, 0) + 1 }
	for y := range shape.Height {
		row := b.grid[b.spotAt(0, y):][:shape.Width]
		for x := range row {
			row[x].is, row[x].unknown = unknown, int8(span(x, shape.Width)*span(y, shape.Height)-1)
		}
	}
	for _, y := range []int{shape.Height - 1, 0} {
		for _, x := range []int{shape.Width - 1, 0} {
			b.settle(b.spotAt(x, y), safe)
		}
	}
	return b
}

// FromPosition returns what a position shows.
func FromPosition(p *mines.Position) *Board {
	b := NewBoard(p.Shape)
	for c, square := range p.Squares {
		if clue, open := square.Clue(); open {
			b.Open(mines.Cell(c), clue)
		} else if square == mines.Flagged {
			b.settle(b.spotOf(mines.Cell(c)), mine)
			b.deduce()
		}
	}
	return b
}

// CopyFrom makes b a copy of other, and reuses b's memory.
func (b *Board) CopyFrom(other *Board) {
	grid, safe, pending := b.grid, b.safe, b.pending
	*b = *other
	b.grid, b.safe, b.pending = append(grid[:0], other.grid...), append(safe[:0], other.safe...), pending[:0]
}

func (b *Board) spotAt(x, y int) spot       { return spot((y+1)*(b.shape.Width+1) + x + 1) }
func (b *Board) spotOf(c mines.Cell) spot   { return b.spotAt(b.shape.XY(c)) }
func (b *Board) square(c mines.Cell) square { return b.grid[b.spotOf(c)] }

func (b *Board) cellOf(s spot) mines.Cell {
	w := spot(b.shape.Width + 1)
	return b.shape.At(int(s%w-1), int(s/w-1))
}

// Open adds the clue that c showed, and all that follows from single clues.
func (b *Board) Open(c mines.Cell, clue mines.Clue) {
	s := b.spotOf(c)
	b.grid[s].clue = int8(clue.Count)
	b.pending = append(b.pending, s)
	if clue.Mine {
		b.settle(s, mine)
	} else {
		b.settle(s, safe)
	}
	b.deduce()
}

// Absorb adds the cells that odds, counted on this board, prove safe or mined.
func (b *Board) Absorb(odds *Odds) {
	for _, c := range odds.Safe {
		b.settle(b.spotOf(c), safe)
	}
	for _, c := range odds.Mined {
		b.settle(b.spotOf(c), mine)
	}
	b.deduce()
}

func (b *Board) settle(s spot, is knowledge) {
	if b.grid[s].is != unknown {
		b.broken = b.broken || b.grid[s].is != is
		return
	}
	b.grid[s].is = is
	b.unknown--
	var found int8
	if is == mine {
		found = 1
		b.minesLeft--
	} else if b.grid[s].clue == noClue {
		b.safe = append(b.safe, s)
	}
	for _, offset := range b.offsets {
		n := &b.grid[s+offset]
		n.unknown--
		n.mines += found
		if n.clue != noClue && (n.need() <= 0 || n.need() >= n.unknown) {
			b.pending = append(b.pending, s+offset)
		}
	}
}

// deduce settles the neighbours of each clue that leaves them no choice.
func (b *Board) deduce() {
	for len(b.pending) > 0 {
		s := b.pending[len(b.pending)-1]
		b.pending = b.pending[:len(b.pending)-1]
		clue, all := b.grid[s], safe
		switch need := clue.need(); {
		case need < 0 || need > clue.unknown:
			b.broken = true
			continue
		case clue.unknown == 0 || 0 < need && need < clue.unknown:
			continue
		case need > 0:
			all = mine
		}
		for _, offset := range b.offsets {
			if b.grid[s+offset].is == unknown {
				b.settle(s+offset, all)
			}
		}
	}
}

// Safe returns a closed cell that is proved safe, if there is one.
func (b *Board) Safe() (mines.Cell, bool) {
	for ; len(b.safe) > 0; b.safe = b.safe[:len(b.safe)-1] {
		if s := b.safe[len(b.safe)-1]; b.grid[s].clue == noClue {
			return b.cellOf(s), true
		}
	}
	return 0, false
}

// SafeCount returns the number of closed cells that are proved safe.
func (b *Board) SafeCount() (n int) {
	for _, s := range b.safe {
		if b.grid[s].clue == noClue {
			n++
		}
	}
	return n
}

// Unknown reports whether c is neither proved safe nor proved a mine.
func (b *Board) Unknown(c mines.Cell) bool { return b.square(c).is == unknown }

// Counts returns the least and the greatest count that c could show.
func (b *Board) Counts(c mines.Cell) (least, most int) {
	s := b.square(c)
	return int(s.mines), int(s.mines + s.unknown)
}

// Isolated reports whether no clue touches c or any unknown cell next to it.
// Such cells differ only in how many unknown neighbours they have.
func (b *Board) Isolated(c mines.Cell) bool {
	s := b.spotOf(c)
	for _, offset := range b.offsets {
		if b.grid[s+offset].is == unknown && b.touched(s+offset) {
			return false
		}
	}
	return !b.touched(s)
}

func (b *Board) touched(s spot) bool {
	for _, offset := range b.offsets {
		if b.grid[s+offset].clue != noClue {
			return true
		}
	}
	return false
}
