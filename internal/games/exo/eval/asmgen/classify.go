package main

import (
	"unsafe"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// The sizes of a plane.
const (
	boardRegisters = 4  // hold a whole plane
	startRegisters = 3  // hold the first cells of all fives
	margin         = 64 // bytes beside a plane, into which a shifted load may reach
	planeSize      = margin + boardRegisters*lanes
)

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

// An expander turns bitboards into planes.
type expander struct{ byteOf, bitOf reg.VecVirtual }

func newExpander() expander {
	var order []byte
	for i := range lanes {
		order = append(order, byte(i/8))
	}
	return expander{load(constant("byteOf", order)), load(repeated("bitOf", 1, 2, 4, 8, 16, 32, 64, 128))}
}

// expand returns register i of a plane that has 0xFF for each cell of the bitboard.
func (e expander) expand(bitboard operand.Mem, i int) reg.VecVirtual {
	word := asm.YMM()
	asm.VPBROADCASTD(bitboard.Offset(4*i), word)
	bytes := apply(asm.VPSHUFB, e.byteOf, word)
	return apply(asm.VPCMPEQB, e.bitOf, and(e.bitOf, bytes))
}

func (c *classifier) fillPlanes(pieces operand.Mem) {
	asm.Comment("Expand the bitboards into planes.")
	expander := newExpander()
	allBlocked := load(repeated("blocked", blocked))
	one := load(repeated("one", 1))
	board := constant("board", boardPlane)
	weights := [2]operand.Mem{
		constant("weightsA", diagonalWeights(exo.A)),
		constant("weightsB", diagonalWeights(exo.B)),
	}

	for i := range boardRegisters {
		var held [2]reg.VecVirtual // by side: 0xFF where it has a piece
		for side := range held {
			held[side] = expander.expand(pieces.Offset(16*side), i)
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

func (c *classifier) gradeFives() {
	asm.Comment("Grade the five that begins at each cell.")
	zeros := zero()
	var tables [kinds]reg.VecVirtual
	tables[rowKind] = load(repeated("rowGrades", rowGrades...))
	tables[diagonalKind] = load(repeated("diagonalGrades", diagonalGrades...))
	for side := range 2 {
		for direction, step := range steps {
			kind := diagonalKind
			if step == exo.Stride {
				kind = rowKind
			}
			storeFives(c.grades[side][direction], zeros, func(i int) reg.VecVirtual {
				count := fold(asm.VPADDUSB, c.lacks[side][kind].Offset(i*lanes), step)
				return apply(asm.VPSHUFB, count, tables[kind])
			})
		}
	}
}

// storeClasses is eval.ClassOf as a sum of three parts: for the row, the better diagonal and the worse one.
func (c *classifier) storeClasses(classes operand.Mem) {
	asm.Comment("Give each cell the class of the best fives through it.")
	rowParts := load(repeated("rowPart", rowParts...))
	highParts := load(repeated("highPart", highParts...))
	minusOne := load(repeated("minusOne", 0xFF))
	maxClass := load(repeated("threat", byte(eval.Threat)))

	for side := range 2 {
		for i := range boardRegisters {
			var best [len(steps)]reg.VecVirtual
			for direction, step := range steps {
				best[direction] = fold(asm.VPMAXUB, c.grades[side][direction].Offset(i*lanes), -step)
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
