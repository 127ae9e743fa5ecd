package eval

import "turnir/internal/games/exo"

// A Position is a board as the network takes it. The zero Position is the empty board.
type Position struct {
	Pieces [2]exo.Bitboard
	Stacks [exo.Columns]Stack
	Plies  uint8
}

// A Stack is what the network sees of the pieces in one column:
//
//	| 4 bits: their number | 1 bit: the side on top | 2 bits: the length of its run there, minus 1 |
type Stack uint8

const (
	heightShift = 3
	sideShift   = 2
	sideMask    = 1 << sideShift
	runMask     = sideMask - 1
)

// StackValues is greater than any Stack.
const StackValues = (exo.Rows + 1) << heightShift

// Height returns the row on which the next piece lands.
func (s Stack) Height() exo.Row { return exo.Row(s >> heightShift) }

// push returns the stack with a piece of side on top.
func (s Stack) push(side exo.Side) Stack {
	top := Stack(side) << sideShift
	if s != 0 && s&sideMask == top {
		top |= (s + 1) & runMask // the run goes on
	}
	return s&^(sideMask|runMask) + 1<<heightShift + top
}

// Turn returns the side to move.
func (p *Position) Turn() exo.Side { return exo.Side(p.Plies & 1) }

// Empties returns the number of empty cells.
func (p *Position) Empties() int { return exo.Cells - int(p.Plies) }

// Play makes a legal move that does not win.
func (p *Position) Play(c exo.Column) {
	side := p.Turn()
	p.Pieces[side] = p.Pieces[side].Or(exo.Cell(c, p.Stacks[c].Height()))
	p.Stacks[c] = p.Stacks[c].push(side)
	p.Plies++
}
