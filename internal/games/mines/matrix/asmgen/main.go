// Asmgen writes the AVX2 and NEON kernels of package matrix.
package main

import (
	"log"
	"strconv"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"turnir/internal/games/mines/matrix"
)

const (
	lanes     = 8                    // numbers in a register
	registers = matrix.Width / lanes // for one row
	rowBytes  = 4 * matrix.Width
	// tileHeight is how many rows of a product are summed at once, in twelve registers.
	tileHeight = 12 / registers
)

func main() {
	asm.ConstraintExpr("!purego")
	product()
	round()
	fixedProduct()
	zero := asm.ConstData("zero", operand.F32(0))
	one := asm.ConstData("one", operand.F32(1))
	half := asm.ConstData("half", operand.F32(0.5))
	elementwise("rectify", "residual", "x", rectify, zero, one, half)
	elementwise("rectifyBackward", "grad", "x", rectifyBackward, zero, one)
	elementwise("add", "a", "b", add)
	sum()
	gather()
	scatter()
	asm.Generate()

	if err := generateNEON().Save("kernels_arm64.s"); err != nil {
		log.Fatal(err)
	}
}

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

func broadcast(number operand.Mem) reg.VecVirtual {
	y := asm.YMM()
	asm.VBROADCASTSS(number, y)
	return y
}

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
