package odds

import (
	"iter"

	"turnir/internal/games/mines"
)

// A Board is what a player knows: the clues, and the cells proved safe or mined.
type Board struct {
	shape         mines.Shape
	offsets       [8]Spot // from a spot to its neighbours, in reading order
	grid          []Square
	density       float64 // not 0 in density mode, where it stands in for minesLeft
	minesLeft     int     // among the unknown cells
	unknown       int
	interior      int    // unknown cells that no clue touches
	safe          []Spot // proved safe, and perhaps opened since
	pending       []Spot // clues whose neighbours have changed
	contradictory bool   // no layout fits the clues
}

// NewBoard returns what is known before the first move: under the contest's rules, that corners are safe.
func NewBoard(shape mines.Shape) *Board {
	stride := Spot(shape.Width + 1) // one border column serves both sides
	b := &Board{
		shape:     shape,
		offsets:   [8]Spot{-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1},
		grid:      make([]Square, int(stride)*(shape.Height+2)+1),
		minesLeft: shape.Mines,
		unknown:   shape.Cells(),
		interior:  shape.Cells(),
	}
	for y := range shape.Height {
		for s := b.spotAt(0, y); s < b.spotAt(shape.Width, y); s++ {
			b.grid[s].State = Unknown
			for direction, offset := range b.offsets {
				b.grid[s+offset].Unknowns |= opposite(direction)
			}
		}
	}
	for _, y := range []int{shape.Height - 1, 0} {
		for _, x := range []int{shape.Width - 1, 0} {
			if shape.IsSafeCorner(shape.At(x, y)) {
				b.mark(b.spotAt(x, y), Safe)
			}
		}
	}
	return b
}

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

// Spare adds what the rules promise to a player who opens a cell first.
func (b *Board) Spare(first mines.Cell) {
	for _, c := range b.shape.Spared(first) {
		b.Assume(b.Spot(c), Safe)
	}
}

// Variant returns the rules.
func (b *Board) Variant() mines.Variant { return b.shape.Variant }

// CopyFrom makes b a copy of other, and reuses b's memory.
func (b *Board) CopyFrom(other *Board) {
	grid, safe, pending := b.grid, b.safe, b.pending
	*b = *other
	b.grid = append(grid[:0], other.grid...)
	b.safe = append(safe[:0], other.safe...)
	b.pending = pending[:0]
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
func (b *Board) Neighbour(s Spot, among NeighbourSet) Spot { return s + b.offsets[among.First()] }

// Unknown returns the number of unknown cells.
func (b *Board) Unknown() int { return b.unknown }

// Interior returns the number of unknown cells that no clue touches.
func (b *Board) Interior() int { return b.interior }

// MinesLeft returns the number of mines among the unknown cells.
func (b *Board) MinesLeft() int { return b.minesLeft }

// UseDensity puts the board in density mode: the total of mines is ignored, and each cell is taken
// to be mined independently with the given chance. The odds are nearly the same while the interior
// is large. They are far cheaper, since a clue then changes the odds of its own component only.
func (b *Board) UseDensity(density float64) { b.density = density }

// UseTotal ends density mode, with the given number of mines among the unknown cells.
func (b *Board) UseTotal(minesLeft int) {
	b.density = 0
	b.minesLeft = minesLeft
}

// Density returns what was given to [Board.UseDensity], or 0 outside density mode.
func (b *Board) Density() float64 { return b.density }

// Open adds the clue that a closed cell showed, and all that follows from single clues.
func (b *Board) Open(s Spot, clue mines.Clue) {
	if clue.Mine {
		b.mark(s, Mined)
	} else {
		b.mark(s, Safe)
	}
	b.grid[s].State |= Opened
	b.grid[s].Need += int8(clue.Count)
	for direction, offset := range b.offsets {
		neighbour := &b.grid[s+offset]
		if neighbour.isInterior() {
			b.interior--
		}
		neighbour.Clues |= opposite(direction)
	}
	b.pending = append(b.pending, s)
	b.deduce()
}

// Assume takes a cell to be safe or mined, without its count.
func (b *Board) Assume(s Spot, state State) {
	b.mark(s, state)
	b.deduce()
}

// Remove takes unknown cells off the board, with the mines that they hold. They
// must share no clue with the cells that stay.
func (b *Board) Remove(spots []Spot, mineCount int) {
	b.unknown -= len(spots)
	b.minesLeft -= mineCount
	for _, s := range spots {
		b.grid[s].State = Outside
		if b.grid[s].Clues == 0 {
			b.interior--
		}
		for direction, offset := range b.offsets {
			b.grid[s+offset].Unknowns &^= opposite(direction)
		}
	}
}

// MarkCertain marks the cells that odds, counted on this board, prove safe or mined.
func (b *Board) MarkCertain(odds *Odds) {
	for _, s := range odds.Safe {
		b.mark(s, Safe)
	}
	for _, s := range odds.Mined {
		b.mark(s, Mined)
	}
	b.deduce()
}

// mark records that a cell is safe or mined, and queues the clues around it that may now decide their cells.
func (b *Board) mark(s Spot, state State) {
	square := &b.grid[s]
	if square.State != Unknown {
		if square.State&^Opened != state {
			b.contradictory = true
		}
		return
	}
	square.State = state
	b.unknown--
	if square.Clues == 0 {
		b.interior--
	}
	var minesFound int8
	if state == Mined {
		minesFound = 1
		b.minesLeft--
	} else {
		b.safe = append(b.safe, s)
	}
	for direction, offset := range b.offsets {
		n := &b.grid[s+offset]
		n.Unknowns &^= opposite(direction)
		n.Need -= minesFound
		if n.State >= Opened && (n.Need <= 0 || int(n.Need) >= n.Unknowns.Count()) {
			b.pending = append(b.pending, s+offset)
		}
	}
}

// deduce is unit propagation: it marks the unknown neighbours of each pending clue that needs none of them, or all.
func (b *Board) deduce() {
	for len(b.pending) > 0 {
		s := b.pending[len(b.pending)-1]
		b.pending = b.pending[:len(b.pending)-1]
		need := int(b.grid[s].Need)
		unknowns := b.grid[s].Unknowns
		var state State
		switch {
		case need < 0 || need > unknowns.Count():
			b.contradictory = true
			continue
		case need == 0:
			state = Safe
		case need == unknowns.Count():
			state = Mined
		default:
			continue
		}
		for rest := unknowns; rest != 0; rest = rest.Rest() {
			b.mark(b.Neighbour(s, rest), state)
		}
	}
}

// NextSafe returns a closed cell that is proved safe, if there is one.
func (b *Board) NextSafe() (Spot, bool) {
	for len(b.safe) > 0 {
		s := b.safe[len(b.safe)-1]
		if b.grid[s].State == Safe {
			return s, true
		}
		b.safe = b.safe[:len(b.safe)-1] // opened since
	}
	return 0, false
}

// NextInformative is like [Board.NextSafe], but skips the cells whose count is already known.
// NextSafe will not return those either afterwards, so this is only for a search's own boards.
func (b *Board) NextInformative() (Spot, bool) {
	for {
		s, ok := b.NextSafe()
		if !ok || b.grid[s].Unknowns != 0 {
			return s, ok
		}
		b.safe = b.safe[:len(b.safe)-1]
	}
}

// CountRange returns the least and the greatest count that a closed cell could show.
func (b *Board) CountRange(s Spot) (least, most int) {
	knownMines := -int(b.grid[s].Need)
	return knownMines, knownMines + b.grid[s].Unknowns.Count()
}

// Block yields a cell and its neighbours.
func (b *Board) Block(s Spot) iter.Seq[Spot] {
	return func(yield func(Spot) bool) {
		for row := s - b.Stride(); row <= s+b.Stride(); row += b.Stride() {
			for n := row - 1; n <= row+1; n++ {
				if b.grid[n].State == Outside {
					continue
				}
				if !yield(n) {
					return
				}
			}
		}
	}
}
