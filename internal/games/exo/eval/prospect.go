package eval

import "turnir/internal/games/exo"

// A Prospect is the network's second input for one empty cell and one side. It says how soon the side could
// have a five through the cell: it combines the nearness of the best five along the row, and along either diagonal.
//
// Unlike a [Class], it leaves out the fives that pass through the opponent's shadow.
type Prospect uint8

// A nearness runs from 0, if no five lacks two or three cells, to one less than Nearnesses.
const (
	Nearnesses = 9
	Prospects  = Nearnesses * Nearnesses
)

// ProspectOf combines a cell's two nearnesses.
func ProspectOf(row, diagonal int) Prospect { return Prospect(row*Nearnesses + diagonal) }

// A five's cost is the sum of those of the cells that it lacks. That of a cell is CellCost, plus the
// empty cells below it, up to MaxCostlyDepth. The best five is the cheapest.
const (
	CellCost       = 16
	MaxCostlyDepth = 5
)

// A five's nearness is the first of these, by the cells that it lacks, less the second, by their depths.
var (
	NearnessByLacking = [CellCost]uint8{2: 8, 3: 4}
	FarnessByDepths   = [CellCost]uint8{0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3}
)

// Inputs have the class and the prospect of each empty cell, by side and by the cell's bit in a bitboard.
// All other elements are 0.
type Inputs struct {
	Classes   CellClasses
	Prospects CellProspects
}

// CellProspects are by side and by the cell's bit.
type CellProspects [2][128]Prospect

// Describe finds the network's inputs.
func (p *Position) Describe(inputs *Inputs) {
	usable := [2]exo.Bitboard{p.usable(exo.A), p.usable(exo.B)}
	p.classify(&inputs.Classes)
	p.prospect(&usable, &inputs.Prospects)
}

// usable returns a side's pieces, and the empty cells outside of the opponent's shadow. That has the cell above
// each of the opponent's threats, and all cells above a threat on the opponent's own rows. The game
// seldom gets there.
func (p *Position) usable(side exo.Side) exo.Bitboard {
	threats := p.Threats[side.Other()]
	lasting := threats.Without(ownRows[side])
	// A carry clears each column from its lowest threat up.
	upward := exo.AllCells.Without(exo.AllCells.Add(lasting))
	shadow := upward.Or(threats).Up()
	return exo.AllCells.Without(p.Pieces[side.Other()]).Without(shadow)
}

// ownRows are the cells that each side gets if the columns fill up move for move.
var ownRows = [2]exo.Bitboard{exo.OddRows, exo.OddRows.Up()}
