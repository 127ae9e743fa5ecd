package main

import (
	"unsafe"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// The kernel works on planes, which have a byte for each bit of a bitboard. Adding a plane to
// itself, shifted by one to four steps, counts what every five in one direction lacks.
const (
	boardRegisters = 4  // hold a whole plane
	startRegisters = 3  // hold the first cells of all fives
	margin         = 64 // bytes beside a plane, into which a shifted load may reach
	planeSize      = margin + boardRegisters*lanes

	// blocked marks a cell that no five can use. Its top bit survives a saturating sum, and
	// makes a table look-up give 0.
	blocked = 0x80
	// otherRow is what an empty cell adds to a diagonal if it is not on the side's own rows.
	otherRow = 4
	// threat stands for eval.Threat while a class is added up, since it survives a saturating sum.
	threat = 0xFF
)

// steps are the distances between neighbours in a row, a rising diagonal and a falling one.
var steps = [...]int{exo.Stride, exo.Stride + 1, exo.Stride - 1}

// Rows and diagonals are counted and graded differently.
const (
	rowKind = iota
	diagonalKind
	kinds
)

// A classifier has the planes on the kernel's stack.
type classifier struct {
	empty  operand.Mem
	lacks  [2][kinds]operand.Mem      // by side and kind: what each cell adds to the count of a five
	grades [2][len(steps)]operand.Mem // by side and direction: the grade of the five that begins at each cell
}

func generateClassify() {
	asm.TEXT("classifyAVX2", 0, "func(p, classes *byte)")
	c := classifier{empty: asm.AllocLocal(boardRegisters * lanes)}
	for side := range 2 {
		for i := range c.lacks[side] {
			c.lacks[side][i] = asm.AllocLocal(planeSize)
		}
		for i := range c.grades[side] {
			c.grades[side][i] = asm.AllocLocal(planeSize + lanes).Offset(margin)
		}
	}
	// Each stage is finished for both sides first, since a load across two recent stores stalls.
	c.fillPlanes(field(pointer("p"), unsafe.Offsetof(position.Pieces)))
	c.gradeFives()
	c.storeClasses(pointer("classes"))
	asm.VZEROUPPER()
	asm.RET()
}

// constantPlane returns a constant with a value for each cell, by its row.
func constantPlane(name string, value func(row int) byte) operand.Mem {
	data := make([]byte, boardRegisters*lanes)
	for cell := range exo.Columns * exo.Stride {
		if row := cell % exo.Stride; row < exo.Rows {
			data[cell] = value(row)
		}
	}
	return constant(name, data)
}

// diagonalWeights returns what each cell, while it is empty, adds to the count of a side's diagonal.
func diagonalWeights(side exo.Side) operand.Mem {
	return constantPlane("weights"+side.String(), func(row int) byte {
		if row%2 == int(side) {
			return 1
		}
		return otherRow
	})
}

func (c *classifier) fillPlanes(pieces operand.Mem) {
	asm.Comment("Expand the bitboards into planes.")
	var order []byte
	for i := range lanes {
		order = append(order, byte(i/8))
	}
	byteOf := load(constant("byteOf", order))
	bitOf := load(repeated("bitOf", 1, 2, 4, 8, 16, 32, 64, 128))
	allBlocked := load(repeated("blocked", blocked))
	one := load(repeated("one", 1))
	board := constantPlane("board", func(int) byte { return 0xFF })
	weights := [2]operand.Mem{diagonalWeights(exo.A), diagonalWeights(exo.B)}

	for i := range boardRegisters {
		var held [2]reg.VecVirtual // by side: 0xFF where it has a piece
		for side := range held {
			word := asm.YMM()
			asm.VPBROADCASTD(pieces.Offset(16*side+4*i), word)
			bytes := apply(asm.VPSHUFB, byteOf, word)
			held[side] = apply(asm.VPCMPEQB, bitOf, and(bitOf, bytes))
		}
		empty := andNot(board.Offset(i*lanes), or(held[0], held[1]))
		asm.VMOVDQU(empty, c.empty.Offset(i*lanes))
		for side := range held {
			unusable := andNot(allBlocked, or(held[side], empty))
			weightByKind := [kinds]operand.Op{rowKind: one, diagonalKind: weights[side].Offset(i * lanes)}
			for kind, weight := range weightByKind {
				lacks := or(unusable, and(weight, empty))
				asm.VMOVDQU(lacks, c.lacks[side][kind].Offset(i*lanes))
			}
		}
	}
	for side := range 2 {
		for _, plane := range c.lacks[side] {
			asm.VMOVDQU(allBlocked, plane.Offset(boardRegisters*lanes))
		}
	}
}

// lookupTable returns a register with 16 values, for VPSHUFB.
func lookupTable(name string, value func(index int) int) reg.VecVirtual {
	var values []byte
	for i := range 16 {
		values = append(values, byte(value(i)))
	}
	return load(repeated(name, values...))
}

func (c *classifier) gradeFives() {
	asm.Comment("Grade the five that begins at each cell. A row's grade is, for now, its pieces plus one.")
	zeros := zero()
	var tables [kinds]reg.VecVirtual
	tables[rowKind] = lookupTable("rowGrades", func(lacking int) int {
		return max(exo.InARow+1-lacking, 0)
	})
	tables[diagonalKind] = lookupTable("diagonalGrades", func(sum int) int {
		return max(eval.DiagonalGrade(sum%otherRow, sum/otherRow), 0)
	})
	for side := range 2 {
		for direction, step := range steps {
			kind := diagonalKind
			if step == exo.Stride {
				kind = rowKind
			}
			grades := c.grades[side][direction]
			// No five begins in the margin, or after the start registers.
			for _, offset := range []int{-2 * lanes, -lanes, startRegisters * lanes} {
				asm.VMOVDQU(zeros, grades.Offset(offset))
			}
			for i := range startRegisters {
				start := c.lacks[side][kind].Offset(i * lanes)
				sum := load(start)
				for k := 1; k < exo.InARow; k++ {
					asm.VPADDUSB(start.Offset(k*step), sum, sum)
				}
				asm.VMOVDQU(apply(asm.VPSHUFB, sum, tables[kind]), grades.Offset(i*lanes))
			}
		}
	}
}

// classPart returns a class as a term of a saturating sum.
func classPart(class eval.Class) int {
	if class == eval.Threat {
		return threat
	}
	return int(class)
}

// storeClasses is eval.ClassOf as a sum of three parts: for the row, the better diagonal and the worse one.
func (c *classifier) storeClasses(classes operand.Mem) {
	asm.Comment("Give each cell the class of the best fives through it.")
	// The index is twice the row's grade from gradeFives, plus 1 if several fives have that grade.
	rowParts := lookupTable("rowPart", func(index int) int {
		lacking := exo.InARow + 1 - index/2
		if lacking < 1 || lacking > exo.InARow {
			return 0
		}
		several := index%2 == 1
		return classPart(eval.ClassOf(eval.RowGrade(lacking, several), 0, 0))
	})
	highParts := lookupTable("highPart", func(grade int) int {
		return classPart(eval.ClassOf(0, min(grade, eval.DiagonalGrades), 0))
	})
	minusOne := load(repeated("minusOne", 0xFF))
	maxClass := load(repeated("threat", byte(eval.Threat)))

	for side := range 2 {
		for i := range boardRegisters {
			var best [len(steps)]reg.VecVirtual
			for direction, step := range steps {
				grades := c.grades[side][direction].Offset(i * lanes)
				best[direction] = load(grades)
				for k := 1; k < exo.InARow; k++ {
					asm.VPMAXUB(grades.Offset(-k*step), best[direction], best[direction])
				}
			}
			row, rising, falling := best[0], best[1], best[2]

			// A comparison gives -1 for true, so this counts down for each five with the row's best grade.
			rowGrades := c.grades[side][0].Offset(i * lanes)
			minusCount := apply(asm.VPCMPEQB, rowGrades, row)
			for k := 1; k < exo.InARow; k++ {
				equal := apply(asm.VPCMPEQB, rowGrades.Offset(-k*exo.Stride), row)
				asm.VPADDB(equal, minusCount, minusCount)
			}
			several := apply(asm.VPCMPGTB, minusCount, minusOne)
			doubled := apply(asm.VPADDB, row, row)
			rowIndex := apply(asm.VPSUBB, several, doubled)

			class := apply(asm.VPSHUFB, rowIndex, rowParts)
			high := apply(asm.VPMAXUB, rising, falling)
			asm.VPADDUSB(apply(asm.VPSHUFB, high, highParts), class, class)
			low := apply(asm.VPMINUB, rising, falling)
			asm.VPADDUSB(low, class, class)
			asm.VPMINUB(maxClass, class, class)
			asm.VPAND(c.empty.Offset(i*lanes), class, class)
			asm.VMOVDQU(class, classes.Offset((side*boardRegisters+i)*lanes))
		}
	}
}
