package main

import (
	"unsafe"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// A prospector has the planes on the kernel's stack.
type prospector struct {
	empty     operand.Mem
	cellCosts [2]operand.Mem             // by side
	fiveCosts [2][len(steps)]operand.Mem // by side and direction: of the five that begins at each cell
}

func generateProspect() {
	asm.TEXT("prospectAVX2", 0, "func(p, usable, prospects *byte)")
	p := prospector{empty: asm.AllocLocal(boardRegisters * lanes)}
	for side := range 2 {
		p.cellCosts[side] = asm.AllocLocal(planeSize)
		for i := range p.fiveCosts[side] {
			p.fiveCosts[side][i] = asm.AllocLocal(planeSize + lanes).Offset(margin)
		}
	}
	p.costCells(field(pointer("p"), unsafe.Offsetof(position.Stacks)), pointer("usable"))
	p.costFives()
	p.storeProspects(pointer("prospects"))
	asm.VZEROUPPER()
	asm.RET()
}

func (p *prospector) costCells(stacks, usable operand.Mem) {
	asm.Comment("The cost of each cell.")
	expander := newExpander()
	allBlocked := load(repeated("blocked", blocked))
	costs, empties := load(repeated("costOfLevel", costOfLevel...)), load(repeated("emptyOfLevel", emptyOfLevel...))
	rows, columns := constant("rowNumbers", rowNumbers), constant("columnPlane", columnPlane)
	heights := asm.YMM()
	asm.VBROADCASTI128(stacks, heights)
	heights = and(repeated("lowBits", 0x0F), apply(asm.VPSRLW, operand.U8(3), heights))

	for i := range boardRegisters {
		height := apply(asm.VPSHUFB, columns.Offset(i*lanes), heights)
		level := apply(asm.VPSUBUSB, height, load(rows.Offset(i*lanes)))
		asm.VMOVDQU(apply(asm.VPSHUFB, level, empties), p.empty.Offset(i*lanes))
		cost := apply(asm.VPSHUFB, level, costs)
		for side, plane := range p.cellCosts {
			unusable := andNot(allBlocked, expander.expand(usable.Offset(16*side), i))
			asm.VMOVDQU(or(unusable, cost), plane.Offset(i*lanes))
		}
	}
	for _, plane := range p.cellCosts {
		asm.VMOVDQU(allBlocked, plane.Offset(boardRegisters*lanes))
	}
}

func (p *prospector) costFives() {
	asm.Comment("The cost of the five that begins at each cell.")
	allBlocked := load(repeated("blocked", blocked))
	for side := range 2 {
		for direction, step := range steps {
			storeFives(p.fiveCosts[side][direction], allBlocked, func(i int) reg.VecVirtual {
				return fold(asm.VPADDUSB, p.cellCosts[side].Offset(i*lanes), step)
			})
		}
	}
}

func (p *prospector) storeProspects(prospects operand.Mem) {
	asm.Comment("Give each cell the prospect of the cheapest fives through it.")
	lowBits := load(repeated("lowBits", 0x0F))
	byLacking := load(repeated("nearnessByLacking", eval.NearnessByLacking[:]...))
	byDepths := load(repeated("farnessByDepths", eval.FarnessByDepths[:]...))
	rowParts := load(repeated("rowProspects", rowProspects...))
	nearness := func(cost reg.VecVirtual) reg.VecVirtual {
		lacking := and(lowBits, apply(asm.VPSRLW, operand.U8(4), cost))
		farness := apply(asm.VPSHUFB, and(lowBits, cost), byDepths)
		return apply(asm.VPSUBUSB, farness, apply(asm.VPSHUFB, lacking, byLacking))
	}
	for side := range 2 {
		for i := range boardRegisters {
			var least [len(steps)]reg.VecVirtual
			for direction, step := range steps {
				least[direction] = fold(asm.VPMINUB, p.fiveCosts[side][direction].Offset(i*lanes), -step)
			}
			prospect := apply(asm.VPSHUFB, nearness(least[0]), rowParts)
			asm.VPADDB(nearness(apply(asm.VPMINUB, least[1], least[2])), prospect, prospect)
			asm.VPAND(p.empty.Offset(i*lanes), prospect, prospect)
			asm.VMOVDQU(prospect, prospects.Offset((side*boardRegisters+i)*lanes))
		}
	}
}

// fold combines, for the cells of one register, the five bytes of a plane that lie a step apart.
func fold(instruction func(...operand.Op), first operand.Mem, step int) reg.VecVirtual {
	result := load(first)
	for k := 1; k < exo.InARow; k++ {
		instruction(first.Offset(k*step), result, result)
	}
	return result
}

// storeFives fills a plane with a value for the five that begins at each cell. None begins in the margin, or
// after the start registers.
func storeFives(plane operand.Mem, none reg.VecVirtual, register func(i int) reg.VecVirtual) {
	for _, offset := range []int{-2 * lanes, -lanes, startRegisters * lanes} {
		asm.VMOVDQU(none, plane.Offset(offset))
	}
	for i := range startRegisters {
		asm.VMOVDQU(register(i), plane.Offset(i*lanes))
	}
}
