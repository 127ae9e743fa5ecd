package main

import (
	"strconv"

	"turnir/internal/games/mines/matrix"
	"turnir/internal/neon"
)

// rowVectors is the number of NEON registers for one row.
const rowVectors = rowBytes / neon.Bytes

// Two rows fit in the registers, with a piece of a third, and the rest hold single numbers.
const (
	pieceVectors = 4

	firstRow  neon.V = 0
	secondRow neon.V = rowVectors
	piece     neon.V = 2 * rowVectors
	numbers          = piece + pieceVectors
)

// A neonFile has kernels that round exactly as those for AVX2 do.
type neonFile struct{ *neon.File }

func generateNEON() neonFile {
	f := neonFile{new(neon.File)}
	f.product()
	f.round()
	f.fixedProduct()
	const zero, one, half, slope = numbers, numbers + 1, numbers + 2, numbers + 3
	findSlope := func(x neon.V) {
		f.Do(neon.MaxFloat, slope, x, zero)
		f.Do(neon.MinFloat, slope, slope, one)
	}
	f.elementwise("rectify", "residual", "x", []float32{0, 1, 0.5}, func(residual, x neon.V) {
		findSlope(x)
		f.Do(neon.SubtractProductFloat, x, slope, half)
		f.Do(neon.AddProductFloat, residual, slope, x)
	})
	f.elementwise("rectifyBackward", "grad", "x", []float32{0, 1}, func(grad, x neon.V) {
		findSlope(x)
		f.Do(neon.MultiplyFloat, grad, grad, slope)
	})
	f.elementwise("add", "a", "b", nil, func(a, b neon.V) { f.Do(neon.AddFloat, a, a, b) })
	f.sum()
	f.gather()
	f.scatter()
	return f
}

// params loads parameters into the registers from 0 on.
func (f neonFile) params(names ...string) {
	for i, name := range names {
		f.Param(neon.R(i), name)
	}
}

// scale multiplies a register by a size in bytes.
func (f neonFile) scale(r neon.R, size int) {
	const factor neon.R = 15
	f.Line("MOVD $%d, %v", size, factor)
	f.Line("MUL %v, %v", factor, r)
}

func (f neonFile) product() {
	const out, start, startStep, a, aRow, aStep, rows neon.R = 0, 1, 2, 3, 4, 5, 6
	const b, depth, factor, address neon.R = 7, 8, 9, 10
	tile := func(height int) {
		loop := "rows" + strconv.Itoa(height)
		f.Label(loop)
		f.Line("CMP $%d, %v", height, rows)
		f.Line("BLT %sDone", loop)
		for i := range neon.V(height) {
			f.Line("MOVD %v, %v", start, address)
			f.LoadNext(i*rowVectors, rowVectors, address)
			f.Line("ADD %v, %v", startStep, start)
		}
		f.Line("MOVD %v, %v", a, factor)
		f.Param(b, "b")
		f.Param(depth, "depth")
		f.Repeat(loop+"Term", depth, func() {
			f.Line("VLD1R (%v), [%v.S4]", factor, numbers)
			if height == 2 {
				f.Line("ADD %v, %v, %v", aRow, factor, address)
				f.Line("VLD1R (%v), [%v.S4]", address, numbers+1)
			}
			for column := range neon.V(rowVectors) {
				if column%pieceVectors == 0 {
					f.LoadNext(piece, pieceVectors, b)
				}
				for i := range neon.V(height) {
					f.Do(neon.AddProductFloat, i*rowVectors+column, piece+column%pieceVectors, numbers+i)
				}
			}
			f.Line("ADD %v, %v", aStep, factor)
		})
		f.StoreNext(firstRow, height*rowVectors, out)
		f.Line("ADD %v<<%d, %v", aRow, height-1, a)
		f.Line("SUB $%d, %v", height, rows)
		f.Line("B %s", loop)
		f.Label(loop + "Done")
	}
	f.Kernel("productNEON", "out start startStep a aRow aStep b rows depth", 0, func() {
		f.params("out", "start", "startStep", "a", "aRow", "aStep", "rows")
		f.scale(startStep, rowBytes)
		f.scale(aRow, 4)
		f.scale(aStep, 4)
		tile(2)
		tile(1) // for a row that is left over
	})
}

// elementwise writes a kernel in which compute turns one register of the first input into the output.
// The constants are in the registers from numbers on.
func (f neonFile) elementwise(name, first, second string, constants []float32, compute func(a, b neon.V)) {
	const out, a, b, rows neon.R = 0, 1, 2, 3
	f.Kernel(name+"NEON", "out "+first+" "+second+" rows", 0, func() {
		f.params("out", first, second, "rows")
		for i, constant := range constants {
			f.Constant(numbers+neon.V(i), constant)
		}
		f.Repeat("row", rows, func() {
			f.LoadNext(firstRow, rowVectors, a)
			f.LoadNext(secondRow, rowVectors, b)
			for i := range neon.V(rowVectors) {
				compute(firstRow+i, secondRow+i)
			}
			f.StoreNext(firstRow, rowVectors, out)
		})
	})
}

func (f neonFile) sum() {
	const total, row, rows neon.R = 0, 1, 2
	f.Kernel("sumNEON", "total first rows", 0, func() {
		f.params("total", "first", "rows")
		f.LoadNext(firstRow, rowVectors, total)
		f.Repeat("row", rows, func() {
			f.LoadNext(secondRow, rowVectors, row)
			for i := range neon.V(rowVectors) {
				f.Do(neon.AddFloat, firstRow+i, firstRow+i, secondRow+i)
			}
		})
		f.Param(total, "total")
		f.StoreNext(firstRow, rowVectors, total)
	})
}

// takePlace points row to the next place in the grid, and advances places.
func (f neonFile) takePlace(row, grid, places neon.R) {
	f.Line("MOVW.P 4(%v), %v", places, row)
	f.scale(row, rowBytes)
	f.Line("ADD %v, %v", grid, row)
}

func (f neonFile) scatter() {
	const grid, places, rows, n, place neon.R = 0, 1, 2, 3, 4
	f.Kernel("scatterNEON", "grid places rows n", 0, func() {
		f.params("grid", "places", "rows", "n")
		f.Repeat("place", n, func() {
			f.takePlace(place, grid, places)
			f.LoadNext(firstRow, rowVectors, rows)
			f.StoreNext(firstRow, rowVectors, place)
		})
	})
}

func (f neonFile) gather() {
	const own, around, grid, places, n, stride, above, level, below neon.R = 0, 1, 2, 3, 4, 5, 6, 7, 8
	const weight, term = numbers, numbers + 1
	f.Kernel("gatherNEON", "own around grid places n stride", 0, func() {
		f.params("own", "around", "grid", "places", "n", "stride")
		f.scale(stride, rowBytes)
		f.Constant(weight, float32(matrix.NeighbourWeight))
		f.Repeat("place", n, func() {
			f.takePlace(level, grid, places)
			f.Line("SUB %v, %v, %v", stride, level, above)
			f.Line("ADD %v, %v, %v", stride, level, below)
			for i := range rowVectors {
				sum := secondRow + neon.V(i)
				for k, near := range neighboursOf(i * matrix.Width / rowVectors) {
					base, offset := level+neon.R(near.down), near.right*rowBytes+i*neon.Bytes
					if k == 0 {
						f.Load(sum, base, offset)
						continue
					}
					f.Load(term, base, offset)
					f.Do(neon.AddFloat, sum, sum, term)
				}
				f.Do(neon.MultiplyFloat, sum, sum, weight)
			}
			f.StoreNext(secondRow, rowVectors, around)
			f.LoadNext(firstRow, rowVectors, level)
			f.StoreNext(firstRow, rowVectors, own)
		})
	})
}
