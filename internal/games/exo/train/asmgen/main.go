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
)

type vector [vectorSize / registerSize]reg.VecVirtual

func main() {
	asm.ConstraintExpr("!purego")

	kernel("gatherAVX2", "func(v *byte, table []byte, rows []uint16)", func() {
		out, v := pointer("v"), zero()
		eachRow(func(row operand.Mem) {
			for i, y := range v {
				asm.VADDPS(part(row, i), y, y)
			}
		})
		store(v, out)
	})
	kernel("scatterAVX2", "func(v *byte, table []byte, rows []uint16)", func() {
		v := load(pointer("v"))
		eachRow(func(row operand.Mem) {
			for i, y := range v {
				sum := asm.YMM()
				asm.VADDPS(part(row, i), y, sum)
				asm.VMOVUPS(sum, part(row, i))
			}
		})
	})
	kernel("addScaledAVX2", "func(v, w *byte, factor float32)", func() {
		out, w, factor := pointer("v"), load(pointer("w")), broadcast("factor")
		for i, y := range w {
			asm.VMULPS(factor, y, y)
			asm.VADDPS(part(out, i), y, y)
		}
		store(w, out)
	})
	kernel("dotAVX2", "func(v, w *byte) float32", func() {
		v, w := load(pointer("v")), pointer("w")
		for i, y := range v {
			asm.VMULPS(part(w, i), y, y)
		}
		for half := len(v) / 2; half > 0; half /= 2 {
			for i := range half {
				asm.VADDPS(v[i+half], v[i], v[i])
			}
		}
		sum, other := asm.XMM(), asm.XMM()
		asm.VEXTRACTF128(operand.U8(1), v[0], other)
		asm.VADDPS(v[0].AsX(), other, sum)
		for _, order := range []operand.U8{0b01_00_11_10, 0b10_11_00_01} {
			asm.VPERMILPS(order, sum, other)
			asm.VADDPS(other, sum, sum)
		}
		result, _ := asm.ReturnIndex(0).Resolve()
		asm.VMOVSS(sum, result.Addr)
	})
	kernel("activateAVX2", "func(root, judgement, pool *byte, ceiling float32)", activate)
	kernel("deactivateAVX2", "func(slope, poolSlope, root, pool *byte, ceiling float32)", deactivate)
	asm.Generate()
}

// summed is the number of registers whose numbers are summed over the columns.
const summed = 4 * eval.Summed / registerSize

func activate() {
	root, judgement, pool := pointer("root"), pointer("judgement"), pointer("pool")
	none, ceiling := zeroRegister(), broadcast("ceiling")
	for i, y := range load(root) {
		asm.VMAXPS(none, y, y)
		asm.VMINPS(ceiling, y, y)
		asm.VMOVUPS(y, part(root, i))
		asm.VMULPS(y, y, y)
		asm.VMOVUPS(y, part(judgement, i))
		if i < summed {
			asm.VADDPS(part(pool, i), y, y)
		} else {
			asm.VMAXPS(part(pool, i), y, y)
		}
		asm.VMOVUPS(y, part(pool, i))
	}
}

func deactivate() {
	const equal, less = operand.U8(0), operand.U8(1)
	slope, poolSlope, pool, ceiling := pointer("slope"), pointer("poolSlope"), pointer("pool"), broadcast("ceiling")
	for i, root := range load(pointer("root")) {
		y, mask := asm.YMM(), asm.YMM()
		asm.VMOVUPS(part(poolSlope, i), y)
		if i >= summed {
			asm.VMULPS(root, root, mask)
			asm.VCMPPS(equal, part(pool, i), mask, mask)
			asm.VANDPS(mask, y, y)
		}
		asm.VADDPS(part(slope, i), y, y)
		asm.VCMPPS(less, ceiling, root, mask)
		asm.VADDPS(root, root, root)
		asm.VMULPS(root, y, y)
		asm.VANDPS(mask, y, y)
		asm.VMOVUPS(y, part(slope, i))
	}
}

func kernel(name, signature string, body func()) {
	asm.TEXT(name, asm.NOSPLIT, signature)
	body()
	asm.VZEROUPPER()
	asm.RET()
}

// eachRow runs body on each of the table's vectors that rows lists. There is one at least.
func eachRow(body func(row operand.Mem)) {
	table, row := asm.Load(asm.Param("table").Base(), asm.GP64()), asm.GP64()
	rows, left := asm.Load(asm.Param("rows").Base(), asm.GP64()), asm.Load(asm.Param("rows").Len(), asm.GP64())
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

// broadcast goes straight from memory. A plain load is an SSE instruction, which stalls among AVX ones.
func broadcast(name string) reg.VecVirtual {
	y := asm.YMM()
	argument, _ := asm.Param(name).Resolve()
	asm.VBROADCASTSS(argument.Addr, y)
	return y
}

func part(address operand.Mem, i int) operand.Mem { return address.Offset(i * registerSize) }

func zeroRegister() reg.VecVirtual {
	y := asm.YMM()
	asm.VXORPS(y, y, y)
	return y
}

func zero() (v vector) {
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
