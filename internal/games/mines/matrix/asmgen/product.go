package main

import (
	"strconv"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func product() {
	asm.TEXT("productAVX2", asm.NOSPLIT,
		"func(out, start *byte, startStep int, a *byte, aRow, aStep int, b *byte, rows, depth int)")
	p := productRegisters{
		out:       param("out"),
		start:     param("start"),
		a:         param("a"),
		rows:      param("rows"),
		startStep: scaledParam("startStep", rowBytes),
		aRow:      scaledParam("aRow", 4),
		aStep:     scaledParam("aStep", 4),
	}
	// The lower tiles take the rows that are left over.
	for height := tileHeight; height > 0; height-- {
		forTiles(height, p.rows, func(label string) { p.tile(label, height) })
	}
	finish()
}

// productRegisters hold the parameters of a product. The three steps are in bytes.
type productRegisters struct {
	out, start, a, rows, startStep, aRow, aStep reg.Register
}

// forTiles writes a loop that takes height rows at a time, for as long as that many are left.
// The body gets a label for a loop of its own.
func forTiles(height int, rows reg.Register, body func(label string)) {
	loop := "rows" + strconv.Itoa(height)
	done := loop + "Done"
	asm.Label(loop)
	asm.SUBQ(operand.U8(height), rows)
	asm.JL(operand.LabelRef(done))
	body(loop + "Term")
	asm.JMP(operand.LabelRef(loop))
	asm.Label(done)
	asm.ADDQ(operand.U8(height), rows) // undo the subtraction that went below 0
}

// tile computes the next height rows.
func (p productRegisters) tile(label string, height int) {
	sums := make([][registers]reg.VecVirtual, height)
	for i := range sums {
		sums[i] = loadRow(p.start)
		asm.ADDQ(p.startStep, p.start)
	}
	factor := copyOf(p.a)
	b := param("b")
	repeat(label, param("depth"), func() {
		factors := make([]reg.VecVirtual, height)
		for i := range factors {
			address := operand.Mem{Base: factor}
			if i > 0 {
				address = address.Idx(p.aRow, uint8(i))
			}
			factors[i] = broadcast(address)
		}
		for j := range registers {
			weights := asm.YMM()
			asm.VMOVUPS(part(b, j), weights)
			for i := range sums {
				asm.VFMADD231PS(weights, factors[i], sums[i][j])
			}
		}
		asm.ADDQ(p.aStep, factor)
		nextRow(b)
	})
	for i := range sums {
		storeRow(sums[i], p.out)
		nextRow(p.out)
		asm.ADDQ(p.aRow, p.a)
	}
}
