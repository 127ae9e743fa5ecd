package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"turnir/internal/games/mines/matrix"
)

// This file writes the AVX2 kernels that take one row at a time.

func clamp(x operand.Mem, least, most reg.VecVirtual) reg.VecVirtual {
	y := asm.YMM()
	asm.VMAXPS(x, least, y)
	asm.VMINPS(most, y, y)
	return y
}

// An elementOp writes the instructions that set y from one register's worth of a and b.
type elementOp func(y reg.VecVirtual, a, b operand.Mem, constants []reg.VecVirtual)

// rectify computes residual + slope*(x - slope/2), where slope is x clamped between 0 and 1.
func rectify(y reg.VecVirtual, residual, x operand.Mem, constants []reg.VecVirtual) {
	zero, one, half := constants[0], constants[1], constants[2]
	slope := clamp(x, zero, one)
	asm.VMOVUPS(x, y)
	asm.VFNMADD231PS(half, slope, y)
	asm.VFMADD213PS(residual, slope, y)
}

func rectifyBackward(y reg.VecVirtual, grad, x operand.Mem, constants []reg.VecVirtual) {
	zero, one := constants[0], constants[1]
	slope := clamp(x, zero, one)
	asm.VMULPS(grad, slope, y)
}

func add(y reg.VecVirtual, a, b operand.Mem, _ []reg.VecVirtual) {
	asm.VMOVUPS(a, y)
	asm.VADDPS(b, y, y)
}

// elementwise writes a kernel that computes each number from two others and some constants.
// first and second are the names of its two inputs.
func elementwise(name, first, second string, compute elementOp, constants ...operand.Mem) {
	asm.TEXT(name+"AVX2", asm.NOSPLIT, "func(out, "+first+", "+second+" *byte, rows int)")
	out, a, b := param("out"), param(first), param(second)
	var loaded []reg.VecVirtual
	for _, constant := range constants {
		loaded = append(loaded, broadcast(constant))
	}
	repeat("row", param("rows"), func() {
		for i := range registers {
			y := asm.YMM()
			compute(y, part(a, i), part(b, i), loaded)
			asm.VMOVUPS(y, part(out, i))
		}
		nextRow(out, a, b)
	})
	finish()
}

func sum() {
	asm.TEXT("sumAVX2", asm.NOSPLIT, "func(total, first *byte, rows int)")
	total, row := param("total"), param("first")
	sums := loadRow(total)
	repeat("row", param("rows"), func() {
		for i, y := range sums {
			asm.VADDPS(part(row, i), y, y)
		}
		nextRow(row)
	})
	storeRow(sums, total)
	finish()
}

// takePlace returns the address of the next place's row, and advances places.
func takePlace(grid, places reg.Register) reg.Register {
	row := asm.GP64()
	asm.MOVLQSX(operand.Mem{Base: places}, row)
	asm.ADDQ(operand.U8(4), places)
	asm.IMUL3Q(operand.U32(rowBytes), row, row)
	asm.ADDQ(grid, row)
	return row
}

func scatter() {
	asm.TEXT("scatterAVX2", asm.NOSPLIT, "func(grid, places, rows *byte, n int)")
	grid, places, row := param("grid"), param("places"), param("rows")
	repeat("place", param("n"), func() {
		y := loadRow(row)
		storeRow(y, takePlace(grid, places))
		nextRow(row)
	})
	finish()
}

func gather() {
	asm.TEXT("gatherAVX2", asm.NOSPLIT, "func(own, around, grid, places *byte, n, stride int)")
	own, around, grid, places := param("own"), param("around"), param("grid"), param("places")
	stride := scaledParam("stride", rowBytes)
	weight := broadcast(asm.ConstData("neighbourWeight", operand.F32(matrix.NeighbourWeight)))
	repeat("place", param("n"), func() {
		level := takePlace(grid, places)
		above, below := copyOf(level), copyOf(level)
		asm.SUBQ(stride, above)
		asm.ADDQ(stride, below)
		levels := [...]reg.Register{above, level, below}
		storeRow(loadRow(level), own)
		for i := range registers {
			var terms []operand.Mem
			for _, n := range neighboursOf(lanes * i) {
				terms = append(terms, part(levels[1+n.down], i+n.right*registers))
			}
			y := asm.YMM()
			asm.VMOVUPS(terms[0], y)
			for _, term := range terms[1:] {
				asm.VADDPS(term, y, y)
			}
			asm.VMULPS(weight, y, y)
			asm.VMOVUPS(y, part(around, i))
		}
		nextRow(own, around)
	})
	finish()
}
