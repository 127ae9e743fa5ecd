package eval

import "turnir/internal/games/exo"

// A Position is a board as the network takes it. The zero Position is the empty board.
type Position struct {
	Pieces [2]exo.Bitboard
	Stacks [exo.Columns]Stack
	Plies  uint8
}

// A Stack is what matters of the pieces in one column:
//
//	| 4 bits: their number | 1 bit: the side on top | 2 bits: its run there, less one |
type Stack uint8

// Stacks is more than any Stack.
const Stacks = (exo.Rows + 1) << 3

// Height returns the row on which the next piece lands.
func (s Stack) Height() exo.Row { return exo.Row(s >> 3) }

func (s Stack) push(side exo.Side) Stack {
	top := Stack(side) << 2
	if s != 0 && s&4 == top {
		top |= (s + 1) & 3
	}
	return s&^7 + 8 + top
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
