// Asmgen writes the AVX2 kernels of package matrix.
package main

import (
	"strconv"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"turnir/internal/games/mines/matrix"
)

const (
	lanes     = 8 // numbers in a register
	registers = matrix.Width / lanes
	rowBytes  = 4 * matrix.Width
	// tile is how many rows of a product are summed at once, in twelve registers.
	tile = 12 / registers
)

func main() {
	asm.ConstraintExpr("!purego")
	product()
	zero, one, half := asm.ConstData("zero", operand.F32(0)), asm.ConstData("one", operand.F32(1)), asm.ConstData("half", operand.F32(0.5))
	elementwise("rectify", "base", "x", func(y reg.VecVirtual, base, x operand.Mem, k []reg.VecVirtual) {
		slope := clamp(x, k[0], k[1])
		asm.VMOVUPS(x, y)
		asm.VFNMADD231PS(k[2], slope, y)
		asm.VFMADD213PS(base, slope, y)
	}, zero, one, half)
	elementwise("gate", "slope", "x", func(y reg.VecVirtual, slope, x operand.Mem, k []reg.VecVirtual) {
		asm.VMULPS(slope, clamp(x, k[0], k[1]), y)
	}, zero, one)
	elementwise("add", "a", "b", func(y reg.VecVirtual, a, b operand.Mem, _ []reg.VecVirtual) {
		asm.VMOVUPS(a, y)
		asm.VADDPS(b, y, y)
	})
	sum()
	gather()
	scatter()
	asm.Generate()
}

func param(name string) reg.Register { return asm.Load(asm.Param(name), asm.GP64()) }

// scaled loads a parameter times a size in bytes.
func scaled(name string, size uint32) reg.Register {
	r := param(name)
	asm.IMUL3Q(operand.U32(size), r, r)
	return r
}

func copyOf(r reg.Register) reg.Register {
	c := asm.GP64()
	asm.MOVQ(r, c)
	return c
}

// part returns the address of one register's worth of a row.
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

func product() {
	asm.TEXT("productAVX2", asm.NOSPLIT, "func(out, start *byte, startStep int, a *byte, aRow, aStep int, b *byte, rows, depth int)")
	out, start, a, rows := param("out"), param("start"), param("a"), param("rows")
	startStep, aRow, aStep := scaled("startStep", rowBytes), scaled("aRow", 4), scaled("aStep", 4)
	tiles := func(name string, height int, then string) {
		asm.Label(name)
		asm.SUBQ(operand.U8(height), rows)
		asm.JL(operand.LabelRef(then))
		sums := make([][registers]reg.VecVirtual, height)
		for i := range sums {
			sums[i] = loadRow(start)
			asm.ADDQ(startStep, start)
		}
		factor, b := copyOf(a), param("b")
		repeat(name+"Term", param("depth"), func() {
			factors := make([]reg.VecVirtual, height)
			for i := range factors {
				address := operand.Mem{Base: factor}
				if i > 0 {
					address = address.Idx(aRow, uint8(i))
				}
				factors[i] = asm.YMM()
				asm.VBROADCASTSS(address, factors[i])
			}
			for j := range registers {
				weights := asm.YMM()
				asm.VMOVUPS(part(b, j), weights)
				for i := range sums {
					asm.VFMADD231PS(weights, factors[i], sums[i][j])
				}
			}
			asm.ADDQ(aStep, factor)
			nextRow(b)
		})
		for i := range sums {
			storeRow(sums[i], out)
			nextRow(out)
			asm.ADDQ(aRow, a)
		}
		asm.JMP(operand.LabelRef(name))
		asm.Label(then)
		asm.ADDQ(operand.U8(height), rows)
	}
	for height := tile; height > 0; height-- {
		name := "rows" + strconv.Itoa(height)
		tiles(name, height, name+"Done")
	}
	finish()
}

func broadcast(constant operand.Mem) reg.VecVirtual {
	y := asm.YMM()
	asm.VBROADCASTSS(constant, y)
	return y
}

func clamp(x operand.Mem, least, most reg.VecVirtual) reg.VecVirtual {
	y := asm.YMM()
	asm.VMAXPS(x, least, y)
	asm.VMINPS(most, y, y)
	return y
}

// elementwise writes a kernel that computes each number from two others and some constants.
func elementwise(name, first, second string, compute func(y reg.VecVirtual, a, b operand.Mem, constants []reg.VecVirtual), constants ...operand.Mem) {
	asm.TEXT(name+"AVX2", asm.NOSPLIT, "func(out, "+first+", "+second+" *byte, rows int)")
	out, a, b := param("out"), param(first), param(second)
	var held []reg.VecVirtual
	for _, constant := range constants {
		held = append(held, broadcast(constant))
	}
	repeat("row", param("rows"), func() {
		for i := range registers {
			y := asm.YMM()
			compute(y, part(a, i), part(b, i), held)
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

// takePlace returns the address of the next place's row.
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
		storeRow(loadRow(row), takePlace(grid, places))
		nextRow(row)
	})
	finish()
}

func gather() {
	asm.TEXT("gatherAVX2", asm.NOSPLIT, "func(own, around, grid, places *byte, n, stride int)")
	own, around, grid, places, stride := param("own"), param("around"), param("grid"), param("places"), scaled("stride", rowBytes)
	weight := broadcast(asm.ConstData("neighbourWeight", operand.F32(matrix.NeighbourWeight)))
	repeat("place", param("n"), func() {
		level := takePlace(grid, places)
		above, below := copyOf(level), copyOf(level)
		asm.SUBQ(stride, above)
		asm.ADDQ(stride, below)
		storeRow(loadRow(level), own)
		for i := range registers {
			var terms []operand.Mem
			reach := matrix.ReachOf(lanes * i)
			if reach.Sides {
				terms = append(terms, part(above, i), part(level, i-registers), part(level, i+registers), part(below, i))
			}
			if reach.Corners {
				terms = append(terms, part(above, i-registers), part(above, i+registers), part(below, i-registers), part(below, i+registers))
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
