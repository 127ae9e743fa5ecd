// Asmgen writes the AVX2 kernels of package train.
package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"turnir/internal/games/exo/eval"
)

const (
	registerSize = 32
	vectorSize   = 4 * eval.Width
	sumRegisters = 4 * eval.SumPooled / registerSize // hold the activations that are pooled by their sum
)

// A vector is held in several registers.
type vector [vectorSize / registerSize]reg.VecVirtual

func main() {
	asm.ConstraintExpr("!purego")
	kernel("gatherAVX2", "func(v *byte, table []byte, rows []uint16)", gather)
	kernel("scatterAVX2", "func(v *byte, table []byte, rows []uint16)", scatter)
	kernel("addScaledAVX2", "func(v, w *byte, factor float32)", addScaled)
	kernel("dotAVX2", "func(v, w *byte) float32", dot)
	kernel("activateAVX2", "func(sum, activation, pool *byte, ceiling float32)", activate)
	kernel("activateBackwardAVX2", "func(gradient, poolGradient, sum, pool *byte, ceiling float32)", activateBackward)
	asm.Generate()
}

func gather() {
	out := pointer("v")
	v := zeroVector()
	eachRow(func(row operand.Mem) {
		for i, y := range v {
			asm.VADDPS(part(row, i), y, y)
		}
	})
	store(v, out)
}

func scatter() {
	v := load(pointer("v"))
	eachRow(func(row operand.Mem) {
		for i, y := range v {
			sum := asm.YMM()
			asm.VADDPS(part(row, i), y, sum)
			asm.VMOVUPS(sum, part(row, i))
		}
	})
}

func addScaled() {
	out := pointer("v")
	w := load(pointer("w"))
	factor := broadcast("factor")
	for i, y := range w {
		asm.VMULPS(factor, y, y)
		asm.VADDPS(part(out, i), y, y)
	}
	store(w, out)
}

func dot() {
	const swapPairs, swapNeighbours = 0b01_00_11_10, 0b10_11_00_01
	v := load(pointer("v"))
	w := pointer("w")
	for i, y := range v {
		asm.VMULPS(part(w, i), y, y)
	}
	// Add by halves: first the registers, and then the numbers within the last one.
	for half := len(v) / 2; half > 0; half /= 2 {
		for i := range half {
			asm.VADDPS(v[i+half], v[i], v[i])
		}
	}
	sum, other := asm.XMM(), asm.XMM()
	asm.VEXTRACTF128(operand.U8(1), v[0], other)
	asm.VADDPS(v[0].AsX(), other, sum)
	for _, order := range []operand.U8{swapPairs, swapNeighbours} {
		asm.VPERMILPS(order, sum, other)
		asm.VADDPS(other, sum, sum)
	}
	result, _ := asm.ReturnIndex(0).Resolve()
	asm.VMOVSS(sum, result.Addr)
}

func activate() {
	sum := pointer("sum")
	activation := pointer("activation")
	pool := pointer("pool")
	zeros := zeroRegister()
	ceiling := broadcast("ceiling")
	for i, y := range load(sum) {
		asm.VMAXPS(zeros, y, y)
		asm.VMINPS(ceiling, y, y)
		asm.VMOVUPS(y, part(sum, i))
		asm.VMULPS(y, y, y)
		asm.VMOVUPS(y, part(activation, i))
		if i < sumRegisters {
			asm.VADDPS(part(pool, i), y, y)
		} else {
			asm.VMAXPS(part(pool, i), y, y)
		}
		asm.VMOVUPS(y, part(pool, i))
	}
}

func activateBackward() {
	const equal, less = operand.U8(0), operand.U8(1) // predicates of VCMPPS
	gradient := pointer("gradient")
	poolGradient := pointer("poolGradient")
	pool := pointer("pool")
	ceiling := broadcast("ceiling")
	for i, sum := range load(pointer("sum")) {
		y, mask := asm.YMM(), asm.YMM()
		asm.VMOVUPS(part(poolGradient, i), y)
		if i >= sumRegisters {
			asm.VMULPS(sum, sum, mask)
			asm.VCMPPS(equal, part(pool, i), mask, mask)
			asm.VANDPS(mask, y, y)
		}
		asm.VADDPS(part(gradient, i), y, y)
		asm.VCMPPS(less, ceiling, sum, mask)
		asm.VADDPS(sum, sum, sum)
		asm.VMULPS(sum, y, y)
		asm.VANDPS(mask, y, y)
		asm.VMOVUPS(y, part(gradient, i))
	}
}

func kernel(name, signature string, body func()) {
	asm.TEXT(name, asm.NOSPLIT, signature)
	body()
	asm.VZEROUPPER()
	asm.RET()
}

// eachRow runs body on each of the table's vectors that rows lists. It must list at least one.
func eachRow(body func(row operand.Mem)) {
	table := asm.Load(asm.Param("table").Base(), asm.GP64())
	row := asm.GP64()
	rows := asm.Load(asm.Param("rows").Base(), asm.GP64())
	left := asm.Load(asm.Param("rows").Len(), asm.GP64())
	asm.Label("row")
	asm.MOVWQZX(operand.Mem{Base: rows}, row)
	asm.IMUL3Q(operand.U32(vectorSize), row, row)
	asm.ADDQ(table, row)
	body(operand.Mem{Base: row})
	asm.ADDQ(operand.U8(2), rows)
	asm.DECQ(left)
	asm.JNZ(operand.LabelRef("row"))
}

func pointer(name string) operand.Mem {
	return operand.Mem{Base: asm.Load(asm.Param(name), asm.GP64())}
}

// broadcast fills a register with an argument, straight from memory. An ordinary load would be an SSE
// instruction, which stalls among AVX ones.
func broadcast(name string) reg.VecVirtual {
	y := asm.YMM()
	argument, _ := asm.Param(name).Resolve()
	asm.VBROADCASTSS(argument.Addr, y)
	return y
}

// part returns the address of what a vector's register i holds.
func part(address operand.Mem, i int) operand.Mem { return address.Offset(i * registerSize) }

func zeroRegister() reg.VecVirtual {
	y := asm.YMM()
	asm.VXORPS(y, y, y)
	return y
}

func zeroVector() (v vector) {
	for i := range v {
		v[i] = zeroRegister()
	}
	return v
}

func load(address operand.Mem) (v vector) {
	for i := range v {
		v[i] = asm.YMM()
		asm.VMOVUPS(part(address, i), v[i])
	}
	return v
}

func store(v vector, address operand.Mem) {
	for i, y := range v {
		asm.VMOVUPS(y, part(address, i))
	}
}
