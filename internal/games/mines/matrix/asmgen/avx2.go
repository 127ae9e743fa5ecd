package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"turnir/internal/games/mines/matrix"
)

// This file has what all the AVX2 kernels are made with.

const (
	lanes     = 8                    // numbers in a register
	registers = matrix.Width / lanes // for one row
	rowBytes  = 4 * matrix.Width
	// tileHeight is how many rows of a product are summed at once, in twelve registers.
	tileHeight = 12 / registers
)

func param(name string) reg.Register { return asm.Load(asm.Param(name), asm.GP64()) }

// scaledParam loads a parameter times a size in bytes.
func scaledParam(name string, size uint32) reg.Register {
	r := param(name)
	asm.IMUL3Q(operand.U32(size), r, r)
	return r
}

func copyOf(r reg.Register) reg.Register {
	c := asm.GP64()
	asm.MOVQ(r, c)
	return c
}

// part returns the address of the ith register's worth of a row. An i outside the row reaches into the rows beside it.
func part(row reg.Register, i int) operand.Mem { return operand.Mem{Base: row, Disp: 4 * lanes * i} }

func loadRow(row reg.Register) (y [registers]reg.VecVirtual) {
	for i := range y {
		y[i] = asm.YMM()
		asm.VMOVUPS(part(row, i), y[i])
	}
	return y
}

func storeRow(y [registers]reg.VecVirtual, row reg.Register) {
	for i := range y {
		asm.VMOVUPS(y[i], part(row, i))
	}
}

func nextRow(rows ...reg.Register) {
	for _, row := range rows {
		asm.ADDQ(operand.U32(rowBytes), row)
	}
}

// repeat runs a body count times, at least once.
func repeat(label string, count reg.Register, body func()) {
	asm.Label(label)
	body()
	asm.DECQ(count)
	asm.JNZ(operand.LabelRef(label))
}

func finish() {
	asm.VZEROUPPER()
	asm.RET()
}

func broadcast(number operand.Mem) reg.VecVirtual {
	y := asm.YMM()
	asm.VBROADCASTSS(number, y)
	return y
}
