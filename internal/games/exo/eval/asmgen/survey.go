package main

import (
	"unsafe"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// The survey works on planes, which have a byte for each bit of a bitboard. Adding a plane to
// itself, shifted by one to four steps, counts what every five in one direction lacks.
const (
	boardRegisters = 4
	startRegisters = 3  // that hold the first cells of all fives
	margin         = 64 // of a plane, into which a shifted load may reach
	planeSize      = margin + boardRegisters*lanes

	blocked = 0x80 // survives a saturating sum, and looks up as 0
	// otherRow is what an empty cell adds to a diagonal if it is not on the side's own rows.
	otherRow = 4
	threat   = 0xFF // survives a saturating sum too
)

var steps = [...]int{exo.Stride, exo.Stride + 1, exo.Stride - 1}

// A surveyor has the planes on the kernel's stack.
type surveyor struct {
	empty operand.Mem
	// By side: what each cell adds to a row and to a diagonal, and by direction, the grade of each five.
	lacks  [2][2]operand.Mem
	grades [2][len(steps)]operand.Mem
}

func survey() {
	asm.TEXT("surveyAVX2", 0, "func(p, s *byte)")
	v := surveyor{empty: asm.AllocLocal(boardRegisters * lanes)}
	for side := range 2 {
		for i := range v.lacks[side] {
			v.lacks[side][i] = asm.AllocLocal(planeSize)
		}
		for i := range v.grades[side] {
			v.grades[side][i] = asm.AllocLocal(planeSize + lanes).Offset(margin)
		}
	}
	// Each stage is finished for both sides first, since a load across two recent stores stalls.
	v.spread(pointer("p").Offset(int(unsafe.Offsetof(eval.Position{}.Pieces))))
	v.gradeFives()
	v.classify(pointer("s"))
	asm.VZEROUPPER()
	asm.RET()
}

// planeOf is a constant with a value for each cell, by its row.
func planeOf(name string, value func(row int) byte) operand.Mem {
	data := make([]byte, boardRegisters*lanes)
	for cell := range exo.Columns * exo.Stride {
		if row := cell % exo.Stride; row < exo.Rows {
			data[cell] = value(row)
		}
	}
	return constant(name, data)
}

func (v *surveyor) spread(pieces operand.Mem) {
	asm.Comment("Spread the bitboards into planes.")
	var order []byte
	for i := range lanes {
		order = append(order, byte(i/8))
	}
	byteOf, bitOf := load(constant("byteOf", order)), load(repeated("bitOf", 1, 2, 4, 8, 16, 32, 64, 128))
	wall, one := load(repeated("blocked", blocked)), load(repeated("one", 1))
	board := planeOf("board", func(int) byte { return 0xFF })
	var weights [2]operand.Mem
	for side := range weights {
		weights[side] = planeOf("weights"+exo.Side(side).String(), func(row int) byte { return [...]byte{1, otherRow}[(row+side)%2] })
	}
	for i := range boardRegisters {
		var held [2]reg.VecVirtual
		for side := range held {
			held[side] = asm.YMM()
			asm.VPBROADCASTD(pieces.Offset(16*side+4*i), held[side])
			held[side] = apply(asm.VPCMPEQB, bitOf, apply(plain(asm.VPAND), bitOf, apply(asm.VPSHUFB, byteOf, held[side])))
		}
		empty := apply(plain(asm.VPANDN), board.Offset(i*lanes), apply(plain(asm.VPOR), held[0], held[1]))
		asm.VMOVDQU(empty, v.empty.Offset(i*lanes))
		for side := range held {
			walls := apply(plain(asm.VPANDN), wall, apply(plain(asm.VPOR), held[side], empty))
			for kind, weight := range []operand.Op{one, weights[side].Offset(i * lanes)} {
				asm.VMOVDQU(apply(plain(asm.VPOR), walls, apply(plain(asm.VPAND), weight, empty)), v.lacks[side][kind].Offset(i*lanes))
			}
		}
	}
	for side := range 2 {
		for _, plane := range v.lacks[side] {
			asm.VMOVDQU(wall, plane.Offset(boardRegisters*lanes))
		}
	}
}

// table is a constant for looking up 16 values.
func table(name string, value func(index int) int) reg.VecVirtual {
	var values []byte
	for i := range 16 {
		values = append(values, byte(value(i)))
	}
	return load(repeated(name, values...))
}

func (v *surveyor) gradeFives() {
	asm.Comment("Grade the five that begins at each cell. A row's grade is, for now, its pieces plus one.")
	none := zero()
	tables := []reg.VecVirtual{
		table("rowGrades", func(lacking int) int { return max(exo.InARow+1-lacking, 0) }),
		table("diagonalGrades", func(sum int) int { return max(eval.DiagonalGrade(sum%otherRow, sum/otherRow), 0) }),
	}
	for side := range 2 {
		for direction, step := range steps {
			kind, grades := min(direction, 1), v.grades[side][direction]
			for _, offset := range []int{-2 * lanes, -lanes, startRegisters * lanes} {
				asm.VMOVDQU(none, grades.Offset(offset))
			}
			for i := range startRegisters {
				start := v.lacks[side][kind].Offset(i * lanes)
				sum := load(start)
				for k := 1; k < exo.InARow; k++ {
					asm.VPADDUSB(start.Offset(k*step), sum, sum)
				}
				asm.VMOVDQU(apply(asm.VPSHUFB, sum, tables[kind]), grades.Offset(i*lanes))
			}
		}
	}
}

func (v *surveyor) classify(survey operand.Mem) {
	asm.Comment("Give each cell the class of the best fives through it.")
	orThreat := func(class eval.Class) int {
		if class == eval.Threat {
			return threat
		}
		return int(class)
	}
	rowPart := table("rowPart", func(i int) int {
		if lacking := exo.InARow + 1 - i/2; 1 <= lacking && lacking <= exo.InARow {
			return orThreat(eval.ClassOf(eval.RowGrade(lacking, i%2 == 1), 0, 0))
		}
		return 0
	})
	highPart := table("highPart", func(grade int) int { return orThreat(eval.ClassOf(0, min(grade, eval.DiagonalGrades), 0)) })
	minusOne, most := load(repeated("minusOne", 0xFF)), load(repeated("threat", byte(eval.Threat)))
	for side := range 2 {
		for i := range boardRegisters {
			var best [len(steps)]reg.VecVirtual
			for direction, step := range steps {
				grades := v.grades[side][direction].Offset(i * lanes)
				best[direction] = load(grades)
				for k := 1; k < exo.InARow; k++ {
					asm.VPMAXUB(grades.Offset(-k*step), best[direction], best[direction])
				}
			}
			rows := v.grades[side][0].Offset(i * lanes)
			equal := apply(asm.VPCMPEQB, rows, best[0]) // minus their number
			for k := 1; k < exo.InARow; k++ {
				asm.VPADDB(apply(asm.VPCMPEQB, rows.Offset(-k*steps[0]), best[0]), equal, equal)
			}
			row := apply(asm.VPSUBB, apply(asm.VPCMPGTB, equal, minusOne), apply(asm.VPADDB, best[0], best[0]))
			class := apply(asm.VPSHUFB, row, rowPart)
			asm.VPADDUSB(apply(asm.VPSHUFB, apply(asm.VPMAXUB, best[1], best[2]), highPart), class, class)
			asm.VPADDUSB(apply(asm.VPMINUB, best[1], best[2]), class, class)
			asm.VPMINUB(most, class, class)
			asm.VPAND(v.empty.Offset(i*lanes), class, class)
			asm.VMOVDQU(class, survey.Offset((side*boardRegisters+i)*lanes))
		}
	}
}
