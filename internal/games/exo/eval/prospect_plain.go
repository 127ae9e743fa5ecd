package eval

import (
	"math"
	"math/bits"

	"turnir/internal/games/exo"
)

// prospectPlain finds the prospects without vector instructions.
func prospectPlain(p *Position, usable *[2]exo.Bitboard, prospects *CellProspects) {
	var costs [128]uint8
	for c, stack := range p.Stacks {
		for row := int(stack.Height()); row < exo.Rows; row++ {
			costs[c*exo.Stride+row] = uint8(CellCost + min(row-int(stack.Height()), MaxCostlyDepth))
		}
	}
	for side := range 2 {
		unusable := exo.AllCells.Without(usable[side])
		row, diagonal := noCosts, noCosts
		row.lower(rowFives, &costs, p.Pieces[side], unusable)
		diagonal.lower(risingFives, &costs, p.Pieces[side], unusable)
		diagonal.lower(fallingFives, &costs, p.Pieces[side], unusable)
		for cell := range prospects[side] {
			prospects[side][cell] = nearnessOfCost[row[cell]]*Nearnesses + nearnessOfCost[diagonal[cell]]
		}
	}
}

// leastCosts has the cost of the best five through each empty cell, by its bit.
type leastCosts [128]uint8

var noCosts = func() (least leastCosts) {
	for cell := range least {
		least[cell] = math.MaxUint8
	}
	return least
}()

var nearnessOfCost = func() (table [256]Prospect) {
	for cost := range table {
		nearness := int(NearnessByLacking[cost/CellCost]) - int(FarnessByDepths[cost%CellCost])
		table[cost] = Prospect(max(nearness, 0))
	}
	return table
}()

// lower takes some fives into account. Those that lack more than three cells have no nearness, and are left out.
func (l *leastCosts) lower(fives []exo.Bitboard, costs *[128]uint8, pieces, unusable exo.Bitboard) {
	for _, five := range fives {
		lacking := five.Without(pieces)
		if five.Meets(unusable) || lacking.Count() > 3 {
			continue
		}
		var buffer [3]int
		cells := buffer[:0]
		for word := lacking.Lo; word != 0; word &= word - 1 {
			cells = append(cells, bits.TrailingZeros64(word))
		}
		for word := lacking.Hi; word != 0; word &= word - 1 {
			cells = append(cells, 64+bits.TrailingZeros64(word))
		}
		var cost uint8
		for _, cell := range cells {
			cost += costs[cell]
		}
		for _, cell := range cells {
			l[cell] = min(l[cell], cost)
		}
	}
}
