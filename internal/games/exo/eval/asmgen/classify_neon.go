package main

import (
	"unsafe"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
	"turnir/internal/neon"
)

// NEON has enough registers to keep whole planes in them, and an instruction that shifts one across two.
const (
	planeVectors = (exo.Columns*exo.Stride + neon.Bytes - 1) / neon.Bytes
	// startVectors hold the first cells of all fives.
	startVectors = ((exo.Columns-exo.InARow+1)*exo.Stride + neon.Bytes - 1) / neon.Bytes
	planeBytes   = planeVectors * neon.Bytes
)

// A plane is some registers in a row. Beside them it reads as the register outside.
type plane struct {
	first   neon.V
	count   int
	outside neon.V
}

func (p plane) at(i int) neon.V {
	if i < 0 || i >= p.count {
		return p.outside
	}
	return p.first + neon.V(i)
}

// The registers of the classifying kernel.
const (
	zeros neon.V = iota
	allBlocked
	table
	best
	otherBest
	class
	scratch
	otherScratch
	firstPlane
)

var (
	lacks       = plane{firstPlane, planeVectors, allBlocked} // what each cell adds to the count of a five
	grades      = plane{lacks.first + planeVectors, startVectors, zeros}
	otherGrades = plane{grades.first + startVectors, startVectors, zeros}
)

// neonPlanes writes the steps that work on planes.
type neonPlanes struct{ *neon.File }

// A lane of a plane's register i stands for a bit of a bitboard: these say which, and of which byte.
var bitOfLane = []byte{1, 2, 4, 8, 16, 32, 64, 128}

func byteOfLane(i int) []byte { return lookUpTable(func(lane int) int { return 2*i + lane/8 }) }

type neonClassifier struct {
	neonPlanes
	// The locals are three planes: A's pieces, B's, and the empty cells.
	position, classes, locals neon.R
}

const emptyPlane = 2 * planeBytes

func generateClassifyNEON(f *neon.File) {
	c := neonClassifier{neonPlanes: neonPlanes{f}, position: 0, classes: 1, locals: 2}
	f.Kernel("classifyNEON", "p classes", 3*planeBytes, func() {
		f.Param(c.position, "p")
		f.Param(c.classes, "classes")
		f.Locals(c.locals)
		f.Zero(zeros)
		f.Constant(allBlocked, byte(blocked))
		c.expandPieces()
		for side := range exo.Side(2) {
			c.storeRowParts(side)
			c.addDiagonalParts(side)
		}
	})
}

func (c neonClassifier) expandPieces() {
	c.Comment("Expand the bitboards into planes.")
	pieces := [2]neon.V{best, otherBest}
	for side, v := range pieces {
		c.Load(v, c.position, int(unsafe.Offsetof(position.Pieces))+side*neon.Bytes)
	}
	c.Constant(table, bitOfLane)
	for i := range planeVectors {
		empty, byteOf, held := class, scratch, otherScratch
		c.Constant(empty, boardPlane[i*neon.Bytes:][:neon.Bytes])
		c.Constant(byteOf, byteOfLane(i))
		for side, v := range pieces {
			c.Do(neon.LookUp, held, v, byteOf)
			c.Do(neon.ShareBits8, held, held, table)
			c.Store(held, c.locals, side*planeBytes+i*neon.Bytes)
			c.Do(neon.AndNot, empty, empty, held)
		}
		c.Store(empty, c.locals, emptyPlane+i*neon.Bytes)
	}
}

// fillLacks gives the empty cells their weights, and blocks those that the side cannot use.
func (c neonClassifier) fillLacks(side exo.Side, weights []byte) {
	for i := range planeVectors {
		empty, unusable := scratch, otherScratch
		c.Load(empty, c.locals, emptyPlane+i*neon.Bytes)
		c.Load(unusable, c.locals, int(side)*planeBytes+i*neon.Bytes)
		c.Do(neon.Or, unusable, unusable, empty)
		c.Do(neon.AndNot, unusable, allBlocked, unusable)
		c.Constant(lacks.at(i), weights[i*neon.Bytes:][:neon.Bytes])
		c.Do(neon.And, lacks.at(i), lacks.at(i), empty)
		c.Do(neon.Or, lacks.at(i), lacks.at(i), unusable)
	}
}

// shifted returns a register with a plane's bytes from an offset on. It may be scratch.
func (c neonPlanes) shifted(p plane, offset int) neon.V {
	i, bytes := offset>>4, offset&(neon.Bytes-1)
	if bytes == 0 || p.at(i) == p.at(i+1) {
		return p.at(i)
	}
	c.Line("VEXT $%d, %v.B16, %v.B16, %v.B16", bytes, p.at(i+1), p.at(i), scratch)
	return scratch
}

// fold combines, for the cells of one register, the five bytes of a plane that lie a step apart.
func (c neonPlanes) fold(with neon.Instruction, result neon.V, p plane, i, step int) {
	sofar := p.at(i)
	for k := 1; k < exo.InARow; k++ {
		c.Do(with, result, sofar, c.shifted(p, i*neon.Bytes+k*step))
		sofar = result
	}
}

// gradeFives grades the five that begins at each cell.
func (c neonClassifier) gradeFives(result plane, step int, gradeOfCount []byte) {
	c.Constant(table, gradeOfCount)
	for i := range result.count {
		c.fold(neon.AddSaturating8, result.at(i), lacks, i, step)
		c.Do(neon.LookUp, result.at(i), table, result.at(i))
	}
}

func classesOffset(side exo.Side, i int) int {
	return int(side)*len(eval.CellClasses{}[0]) + i*neon.Bytes
}

func (c neonClassifier) storeRowParts(side exo.Side) {
	c.Comment("The rows of " + side.String() + ".")
	c.fillLacks(side, planeByRow(func(int) byte { return 1 }))
	c.gradeFives(grades, exo.Stride, rowGrades)
	minusOne, minusCount := otherScratch, otherBest
	c.Constant(table, rowParts)
	c.Constant(minusOne, int8(-1))
	for i := range planeVectors {
		c.fold(neon.MaxUnsigned8, best, grades, i, -exo.Stride)
		// This counts down for each five with the best grade.
		c.Do(neon.Equal8, minusCount, best, grades.at(i))
		for k := 1; k < exo.InARow; k++ {
			c.Do(neon.Equal8, scratch, best, c.shifted(grades, i*neon.Bytes-k*exo.Stride))
			c.Do(neon.Add8, minusCount, minusCount, scratch)
		}
		several := scratch
		c.Do(neon.Greater8, several, minusOne, minusCount)
		c.Do(neon.Add8, class, best, best)
		c.Do(neon.Subtract8, class, class, several)
		c.Do(neon.LookUp, class, table, class)
		c.Store(class, c.classes, classesOffset(side, i))
	}
	c.Store(zeros, c.classes, classesOffset(side, planeVectors))
}

func (c neonClassifier) addDiagonalParts(side exo.Side) {
	c.Comment("The diagonals of " + side.String() + ".")
	rising, falling := steps[1], steps[2]
	c.fillLacks(side, diagonalWeights(side))
	c.gradeFives(grades, rising, diagonalGrades)
	c.gradeFives(otherGrades, falling, diagonalGrades)
	maxClass := otherScratch
	c.Constant(table, highParts)
	c.Constant(maxClass, eval.Threat)
	for i := range planeVectors {
		c.fold(neon.MaxUnsigned8, best, grades, i, -rising)
		c.fold(neon.MaxUnsigned8, otherBest, otherGrades, i, -falling)
		c.Load(class, c.classes, classesOffset(side, i))
		c.Do(neon.MaxUnsigned8, scratch, best, otherBest)
		c.Do(neon.LookUp, scratch, table, scratch)
		c.Do(neon.AddSaturating8, class, class, scratch)
		c.Do(neon.MinUnsigned8, scratch, best, otherBest)
		c.Do(neon.AddSaturating8, class, class, scratch)
		c.Do(neon.MinUnsigned8, class, class, maxClass)
		c.Load(scratch, c.locals, emptyPlane+i*neon.Bytes)
		c.Do(neon.And, class, class, scratch)
		c.Store(class, c.classes, classesOffset(side, i))
	}
}
