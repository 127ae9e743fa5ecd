// Package odds computes the chance that each cell of a Mines position holds a
// mine, by counting all the layouts that fit the clues.
//
// A [Board] makes the deductions that need one clue only. A [Counter] does the
// rest: it splits the cells next to clues into components that share no clue,
// counts the layouts of each by its number of mines, and ties those counts
// together with the interior, which no clue touches, by the total of mines.
//
// Counts are float64. Each one, partial sums too, counts layouts of at most
// 1,000 cells, so it lies between 1 and 2^1000 or is exactly 0. Nothing can
// overflow or vanish, and as nothing is subtracted, a zero is a proof.
package odds

import (
	"iter"
	"math/bits"

	"turnir/internal/games/mines"
)

// A Spot indexes the board's grid, which has a border of cells that are never
// unknown, so that every real cell has eight neighbours at fixed offsets.
type Spot int32

// A State is what is known of a cell.
type State uint8

// The states. A safe or mined cell that has shown its count is Opened as well.
const (
	Outside State = iota
	Unknown
	Safe
	Mined
	Opened
)

// NeighbourSet is a set of a cell's neighbours, with a bit for each in reading order.
type NeighbourSet uint8

// Count returns the number of neighbours in the set.
func (s NeighbourSet) Count() int { return bits.OnesCount8(uint8(s)) }

// First returns the index of the first neighbour in the set.
func (s NeighbourSet) First() int { return bits.TrailingZeros8(uint8(s)) & 7 }

// Rest returns the set without its first neighbour.
func (s NeighbourSet) Rest() NeighbourSet { return s & (s - 1) }

// A Square is a cell and what surrounds it.
type Square struct {
	State    State
	Need     int8         // the count shown, or 0 while closed, less the known mines around
	Unknowns NeighbourSet // the unknown neighbours
	Clues    NeighbourSet // the opened neighbours
}

// Constrains reports whether the square is a clue that still says something.
func (s Square) Constrains() bool { return s.State >= Opened && s.Unknowns != 0 }

// A Board is what a player knows: the clues, and the cells proved safe or mined.
type Board struct {
	shape     mines.Shape
	offsets   [8]Spot
	grid      []Square
	density   float64 // if not 0, it stands in for minesLeft
	minesLeft int     // among the unknown cells
	unknown   int
	interior  int    // unknown cells that no clue touches
	safe      []Spot // proved safe, and perhaps opened since
	pending   []Spot // clues whose neighbours have changed
	broken    bool   // the clues contradict each other
}

// NewBoard returns what is known before the first move: that corners are safe.
func NewBoard(shape mines.Shape) *Board {
	w := Spot(shape.Width + 1) // one border column serves both sides
	b := &Board{
		shape:     shape,
		offsets:   [8]Spot{-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1},
		grid:      make([]Square, int(w)*(shape.Height+2)+1),
		minesLeft: shape.Mines,
		unknown:   shape.Cells(),
		interior:  shape.Cells(),
	}
	for y := range shape.Height {
		for s := b.spotAt(0, y); s < b.spotAt(shape.Width, y); s++ {
			b.grid[s].State = Unknown
			for side, offset := range b.offsets {
				b.grid[s+offset].Unknowns |= opposite(side)
			}
		}
	}
	for _, y := range []int{shape.Height - 1, 0} {
		for _, x := range []int{shape.Width - 1, 0} {
			b.settle(b.spotAt(x, y), Safe)
		}
	}
	return b
}

func opposite(side int) NeighbourSet { return 0x80 >> side }

// FromPosition returns what a position shows.
func FromPosition(p *mines.Position) *Board {
	b := NewBoard(p.Shape)
	for c, square := range p.Squares {
		if clue, open := square.Clue(); open {
			b.Open(b.Spot(mines.Cell(c)), clue)
		} else if square == mines.Flagged {
			b.Assume(b.Spot(mines.Cell(c)), Mined)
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

func (b *Board) spotAt(x, y int) Spot { return Spot((y+1)*(b.shape.Width+1) + x + 1) }

// Spot returns the place of a cell in the grid.
func (b *Board) Spot(c mines.Cell) Spot { return b.spotAt(b.shape.XY(c)) }

// Cell is the inverse of [Board.Spot].
func (b *Board) Cell(s Spot) mines.Cell {
	return b.shape.At(int(s%b.Stride()-1), int(s/b.Stride()-1))
}

// Grid returns the squares by spot, for reading only.
func (b *Board) Grid() []Square { return b.grid }

// Stride returns the step from a spot to the one below.
func (b *Board) Stride() Spot { return b.offsets[6] }

// Neighbour returns the first of the given neighbours of s.
func (b *Board) Neighbour(s Spot, sides NeighbourSet) Spot { return s + b.offsets[sides.First()] }

// Unknown returns the number of unknown cells.
func (b *Board) Unknown() int { return b.unknown }

// Interior returns the number of unknown cells that no clue touches.
func (b *Board) Interior() int { return b.interior }

// MinesLeft returns the number of mines among the unknown cells.
func (b *Board) MinesLeft() int { return b.minesLeft }

// UseDensity forgets the total of mines, and supposes instead that each cell was
// mined with the given chance. That is nearly the same while the interior is
// large, and far cheaper, since a clue then changes the odds of its own
// component only.
func (b *Board) UseDensity(density float64) { b.density = density }

// UseTotal brings back a total of mines, of which so many are among the unknown cells.
func (b *Board) UseTotal(minesLeft int) { b.density, b.minesLeft = 0, minesLeft }

// Density returns what was given to [Board.UseDensity].
func (b *Board) Density() float64 { return b.density }

// Open adds the clue that a closed cell showed, and all that follows from
// single clues.
func (b *Board) Open(s Spot, clue mines.Clue) {
	if clue.Mine {
		b.settle(s, Mined)
	} else {
		b.settle(s, Safe)
	}
	b.grid[s].State |= Opened
	b.grid[s].Need += int8(clue.Count)
	for side, offset := range b.offsets {
		n := &b.grid[s+offset]
		if n.State == Unknown && n.Clues == 0 {
			b.interior--
		}
		n.Clues |= opposite(side)
	}
	b.pending = append(b.pending, s)
	b.deduce()
}

// Assume takes a cell to be safe or mined, without its count.
func (b *Board) Assume(s Spot, is State) {
	b.settle(s, is)
	b.deduce()
}

// Remove takes unknown cells off the board, with the mines that they hold. They
// must share no clue with the cells that stay.
func (b *Board) Remove(spots []Spot, mines int) {
	b.unknown, b.minesLeft = b.unknown-len(spots), b.minesLeft-mines
	for _, s := range spots {
		if b.grid[s].State = Outside; b.grid[s].Clues == 0 {
			b.interior--
		}
		for side, offset := range b.offsets {
			b.grid[s+offset].Unknowns &^= opposite(side)
		}
	}
}

// MarkCertain adds the cells that odds, counted on this board, prove safe or mined.
func (b *Board) MarkCertain(odds *Odds) {
	for _, s := range odds.Safe {
		b.settle(s, Safe)
	}
	for _, s := range odds.Mined {
		b.settle(s, Mined)
	}
	b.deduce()
}

func (b *Board) settle(s Spot, is State) {
	square := &b.grid[s]
	if square.State != Unknown {
		b.broken = b.broken || square.State&^Opened != is
		return
	}
	square.State = is
	b.unknown--
	if square.Clues == 0 {
		b.interior--
	}
	var found int8
	if is == Mined {
		found = 1
		b.minesLeft--
	} else {
		b.safe = append(b.safe, s)
	}
	for side, offset := range b.offsets {
		n := &b.grid[s+offset]
		n.Unknowns &^= opposite(side)
		n.Need -= found
		if n.State >= Opened && (n.Need <= 0 || int(n.Need) >= n.Unknowns.Count()) {
			b.pending = append(b.pending, s+offset)
		}
	}
}

// deduce settles the neighbours of each clue that leaves them no choice.
func (b *Board) deduce() {
	for len(b.pending) > 0 {
		s := b.pending[len(b.pending)-1]
		b.pending = b.pending[:len(b.pending)-1]
		clue, all := b.grid[s], Safe
		switch need, room := int(clue.Need), clue.Unknowns.Count(); {
		case need < 0 || need > room:
			b.broken = true
			continue
		case 0 < need && need < room:
			continue
		case need > 0:
			all = Mined
		}
		for sides := clue.Unknowns; sides != 0; sides = sides.Rest() {
			b.settle(b.Neighbour(s, sides), all)
		}
	}
}

// Safe returns a closed cell that is proved safe, if there is one.
func (b *Board) NextSafe() (Spot, bool) {
	for ; len(b.safe) > 0; b.safe = b.safe[:len(b.safe)-1] {
		if s := b.safe[len(b.safe)-1]; b.grid[s].State == Safe {
			return s, true
		}
	}
	return 0, false
}

// NextInformative is like [Board.Safe], but for an imagined game: it passes for good
// over the cells whose count is known already.
func (b *Board) NextInformative() (Spot, bool) {
	for {
		s, ok := b.NextSafe()
		if !ok || b.grid[s].Unknowns != 0 {
			return s, ok
		}
		b.safe = b.safe[:len(b.safe)-1]
	}
}

// Counts returns the least and the greatest count that a closed cell could show.
func (b *Board) CountRange(s Spot) (least, most int) {
	least = -int(b.grid[s].Need)
	return least, least + b.grid[s].Unknowns.Count()
}

// Block yields a cell and its neighbours.
func (b *Board) Block(s Spot) iter.Seq[Spot] {
	return func(yield func(Spot) bool) {
		for row := s - b.Stride(); row <= s+b.Stride(); row += b.Stride() {
			for n := row - 1; n <= row+1; n++ {
				if b.grid[n].State != Outside && !yield(n) {
					return
				}
			}
		}
	}
}
