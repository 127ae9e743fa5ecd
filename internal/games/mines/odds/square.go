package odds

import "math/bits"

// A Spot indexes a board's grid. The grid has a border of cells that are never
// unknown, so that every real cell has eight neighbours at fixed offsets.
type Spot int32

// A State is what is known of a cell.
type State uint8

// The states. Opened is a flag: it is added to Safe or Mined once the cell has shown its count.
const (
	Outside State = iota // the border, or a cell that was removed
	Unknown
	Safe
	Mined
	Opened
)

// A NeighbourSet is some of a cell's neighbours, with a bit for each:
//
//	0 1 2
//	3 . 4
//	5 6 7
type NeighbourSet uint8

// Count returns the number of neighbours in the set.
func (s NeighbourSet) Count() int { return bits.OnesCount8(uint8(s)) }

// First returns the index of the first neighbour in the set. The mask saves a bounds check.
func (s NeighbourSet) First() int { return bits.TrailingZeros8(uint8(s)) & 7 }

// Rest returns the set without its first neighbour.
func (s NeighbourSet) Rest() NeighbourSet { return s & (s - 1) }

// opposite returns the bit that stands for a cell in the sets of its neighbour in the given direction.
func opposite(direction int) NeighbourSet { return 0x80 >> direction }

// A Square is a cell and what surrounds it.
type Square struct {
	State    State
	Need     int8         // the count shown, or 0 while closed, less the known mines around
	Unknowns NeighbourSet // the unknown neighbours
	Clues    NeighbourSet // the opened neighbours
}

// Constrains reports whether the square is a clue with unknown neighbours.
func (s Square) Constrains() bool { return s.State >= Opened && s.Unknowns != 0 }

func (s Square) isInterior() bool { return s.State == Unknown && s.Clues == 0 }
