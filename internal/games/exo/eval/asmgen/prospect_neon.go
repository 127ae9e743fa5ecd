package main

import (
	"unsafe"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
	"turnir/internal/neon"
)

// The costs of the fives take the registers of their grades. No five begins beside them.
var (
	fiveCosts      = plane{grades.first, startVectors, allBlocked}
	otherFiveCosts = plane{otherGrades.first, startVectors, allBlocked}
)

// A neonProspector has the plane of the cells' levels as its locals.
type neonProspector struct {
	neonPlanes
	position, usable, prospects, locals neon.R
}

func generateProspectNEON(f *neon.File) {
	p := neonProspector{neonPlanes: neonPlanes{f}, position: 0, usable: 1, prospects: 2, locals: 3}
	f.Kernel("prospectNEON", "p usable prospects", planeBytes, func() {
		f.Param(p.position, "p")
		f.Param(p.usable, "usable")
		f.Param(p.prospects, "prospects")
		f.Locals(p.locals)
		f.Zero(zeros)
		f.Constant(allBlocked, byte(blocked))
		p.storeLevels()
		for side := range exo.Side(2) {
			p.costCells(side)
			p.storeRowParts(side)
			p.addDiagonalParts(side)
		}
	})
}

func (p neonProspector) storeLevels() {
	p.Comment("The level of each cell.")
	heights, height, level := best, scratch, otherScratch
	p.Load(heights, p.position, int(unsafe.Offsetof(position.Stacks)))
	p.Line("VUSHR $3, %v.B16, %v.B16", heights, heights)
	for i := range planeVectors {
		p.Constant(height, columnPlane[i*neon.Bytes:][:neon.Bytes])
		p.Do(neon.LookUp, height, heights, height)
		p.Constant(level, rowNumbers[i*neon.Bytes:][:neon.Bytes])
		p.Do(neon.SubtractSaturating8, level, level, height)
		p.Store(level, p.locals, i*neon.Bytes)
	}
}

func (p neonProspector) costCells(side exo.Side) {
	p.Comment("The cost of each cell to " + side.String() + ".")
	usable, bitOf, unusable := best, otherBest, scratch
	p.Load(usable, p.usable, int(side)*neon.Bytes)
	p.Constant(bitOf, bitOfLane)
	p.Constant(table, costOfLevel)
	for i := range planeVectors {
		p.Constant(unusable, byteOfLane(i))
		p.Do(neon.LookUp, unusable, usable, unusable)
		p.Do(neon.ShareBits8, unusable, unusable, bitOf)
		p.Do(neon.AndNot, unusable, allBlocked, unusable)
		p.Load(lacks.at(i), p.locals, i*neon.Bytes)
		p.Do(neon.LookUp, lacks.at(i), table, lacks.at(i))
		p.Do(neon.Or, lacks.at(i), lacks.at(i), unusable)
	}
}

func (p neonProspector) costFives(result plane, step int) {
	for i := range result.count {
		p.fold(neon.AddSaturating8, result.at(i), lacks, i, step)
	}
}

// toNearness turns the costs in a register into nearnesses.
func (p neonProspector) toNearness(v neon.V) {
	p.Constant(scratch, byte(eval.CellCost-1))
	p.Do(neon.And, scratch, scratch, v)
	p.Constant(table, eval.FarnessByDepths[:])
	p.Do(neon.LookUp, scratch, table, scratch)
	p.Line("VUSHR $4, %v.B16, %v.B16", v, v)
	p.Constant(table, eval.NearnessByLacking[:])
	p.Do(neon.LookUp, v, table, v)
	p.Do(neon.SubtractSaturating8, v, v, scratch)
}

func (p neonProspector) storeRowParts(side exo.Side) {
	p.Comment("Its rows.")
	p.costFives(fiveCosts, exo.Stride)
	p.Constant(otherScratch, rowProspects)
	for i := range planeVectors {
		p.fold(neon.MinUnsigned8, best, fiveCosts, i, -exo.Stride)
		p.toNearness(best)
		p.Do(neon.LookUp, best, otherScratch, best)
		p.Store(best, p.prospects, classesOffset(side, i))
	}
	p.Store(zeros, p.prospects, classesOffset(side, planeVectors))
}

func (p neonProspector) addDiagonalParts(side exo.Side) {
	p.Comment("Its diagonals.")
	rising, falling := steps[1], steps[2]
	p.costFives(fiveCosts, rising)
	p.costFives(otherFiveCosts, falling)
	for i := range planeVectors {
		p.fold(neon.MinUnsigned8, best, fiveCosts, i, -rising)
		p.fold(neon.MinUnsigned8, otherBest, otherFiveCosts, i, -falling)
		p.Do(neon.MinUnsigned8, best, best, otherBest)
		p.toNearness(best)
		p.Load(scratch, p.prospects, classesOffset(side, i))
		p.Do(neon.Add8, best, best, scratch)
		filled := scratch
		p.Load(filled, p.locals, i*neon.Bytes)
		p.Do(neon.Equal8, filled, filled, zeros)
		p.Do(neon.AndNot, best, best, filled)
		p.Store(best, p.prospects, classesOffset(side, i))
	}
}
