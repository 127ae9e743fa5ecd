package eval

import "turnir/internal/games/exo"

// A Position is a board as the network takes it. The zero Position is the empty board.
type Position struct {
	Pieces  [2]exo.Bitboard
	Threats [2]exo.Bitboard // by side: the empty cells that would make five
	Stacks  [exo.Columns]Stack
	Plies   uint8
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
	row := p.Stacks[c].Height()
	p.Pieces[side] = p.Pieces[side].Or(exo.Cell(c, row))
	p.Stacks[c] = p.Stacks[c].push(side)
	p.Plies++

	if mayThreaten(p.Pieces[side], &reaches[c][row]) {
		p.Threats[side] = p.Pieces[side].Completions()
	}
	empty := exo.AllCells.Without(p.Pieces[exo.A]).Without(p.Pieces[exo.B])
	p.Threats[exo.A] = p.Threats[exo.A].And(empty)
	p.Threats[exo.B] = p.Threats[exo.B].And(empty)
}

// A reach has, for each direction, the cells that share a five with one cell.
type reach [4]exo.Bitboard

var reaches = func() (table [exo.Columns][exo.Rows]reach) {
	for c := range exo.Columns {
		for row := range exo.Rows {
			for direction, step := range [...][2]int{{0, 1}, {1, -1}, {1, 0}, {1, 1}} {
				for i := 1 - exo.InARow; i < exo.InARow; i++ {
					x, y := c+i*step[0], row+i*step[1]
					if 0 <= x && x < exo.Columns && 0 <= y && y < exo.Rows {
						cells := &table[c][row][direction]
						*cells = cells.Or(exo.Cell(exo.Column(x), exo.Row(y)))
					}
				}
			}
		}
	}
	return table
}()

// mayThreaten is false for most moves, which spares the search for threats.
func mayThreaten(pieces exo.Bitboard, r *reach) bool {
	most := 0
	for _, cells := range r {
		most = max(most, pieces.And(cells).Count())
	}
	return most >= exo.InARow-1
}
