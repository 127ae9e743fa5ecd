package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"turnir/internal/games/mines/matrix"
	"turnir/internal/neon"
)

const (
	// sumUnit is what 1 in the sums of a fixed-point product is worth.
	sumUnit = 1.0 / (matrix.InputScale * matrix.WeightScale)
	// pairBytes is the size of two inputs.
	pairBytes = 4
)

func round() {
	asm.TEXT("roundAVX2", asm.NOSPLIT, "func(out, in *byte, rows int)")
	out, in := param("out"), param("in")
	scale := broadcast(asm.ConstData("inputScale", operand.F32(matrix.InputScale)))
	repeat("row", param("rows"), func() {
		for i := range registers / 2 {
			low, high := asm.YMM(), asm.YMM()
			asm.VMULPS(part(in, 2*i), scale, low)
			asm.VMULPS(part(in, 2*i+1), scale, high)
			asm.VCVTPS2DQ(low, low)
			asm.VCVTPS2DQ(high, high)
			asm.VPACKSSDW(high, low, low)
			asm.VPERMQ(operand.U8(0b11_01_10_00), low, low) // packing has mixed the halves of the two
			asm.VMOVDQU(low, part(out, i))
		}
		nextRow(out, in)
	})
	finish()
}

func fixedProduct() {
	asm.TEXT("fixedProductAVX2", asm.NOSPLIT, "func(out, bias, a, b *byte, rows, depth int)")
	out, bias, a, rows := param("out"), param("bias"), param("a"), param("rows")
	unit := asm.ConstData("sumUnit", operand.F32(sumUnit))
	for height := tileHeight; height > 0; height-- {
		forTiles(height, rows, func(label string) {
			sums := fixedSums(label, height, a)
			factor := broadcast(unit)
			for i := range sums {
				for j, y := range sums[i] {
					asm.VCVTDQ2PS(y, y)
					asm.VFMADD213PS(part(bias, j), factor, y)
				}
				storeRow(sums[i], out)
				nextRow(out, a)
			}
		})
	}
	finish()
}

// fixedSums writes the loop that multiplies height rows of inputs, from a on, by the matrix.
func fixedSums(label string, height int, a reg.Register) [][registers]reg.VecVirtual {
	sums := make([][registers]reg.VecVirtual, height)
	for i := range sums {
		for j := range sums[i] {
			sums[i][j] = asm.YMM()
			asm.VPXOR(sums[i][j], sums[i][j], sums[i][j])
		}
	}
	pair, b := copyOf(a), param("b")
	repeat(label, param("depth"), func() {
		pairs := make([]reg.VecVirtual, height)
		for i := range pairs {
			pairs[i] = broadcast(part(pair, i*registers))
		}
		for j := range registers {
			weights := asm.YMM()
			asm.VMOVDQU(part(b, j), weights)
			for i := range sums {
				products := asm.YMM()
				asm.VPMADDWD(weights, pairs[i], products)
				asm.VPADDD(products, sums[i][j], sums[i][j])
			}
		}
		asm.ADDQ(operand.U8(pairBytes), pair)
		nextRow(b)
	})
	return sums
}

func (f neonFile) round() {
	const out, in, rows neon.R = 0, 1, 2
	const scale, narrow = numbers, numbers + 1
	f.Kernel("roundNEON", "out in rows", 0, func() {
		f.params("out", "in", "rows")
		f.Constant(scale, float32(matrix.InputScale))
		f.Repeat("row", rows, func() {
			f.LoadNext(firstRow, rowVectors, in)
			for v := range neon.V(rowVectors) {
				f.Do(neon.MultiplyFloat, v, v, scale)
				f.Convert(neon.ToInt32, v, v)
			}
			for i := range rowVectors / 2 {
				f.Convert(neon.NarrowLow16, narrow, neon.V(2*i))
				f.Convert(neon.NarrowHigh16, narrow, neon.V(2*i+1))
				f.Store(narrow, out, i*neon.Bytes)
			}
			f.Line("ADD $%d, %v", rowBytes, out)
		})
	})
}

// fixedProduct keeps two sums for each column, one for each input of a pair, and adds them at the end.
func (f neonFile) fixedProduct() {
	const out, a, rows, bias, b, depth, address neon.R = 0, 1, 2, 3, 4, 5, 6
	const unit, pair = numbers, numbers + 1
	f.Kernel("fixedProductNEON", "out bias a b rows depth", 0, func() {
		f.params("out", "a", "rows")
		f.Constant(unit, float32(sumUnit))
		f.Repeat("row", rows, func() {
			for v := range neon.V(2 * rowVectors) {
				f.Zero(v)
			}
			f.Line("MOVD %v, %v", a, address)
			f.Param(b, "b")
			f.Param(depth, "depth")
			f.Repeat("term", depth, func() {
				f.Line("VLD1R.P %d(%v), [%v.S4]", pairBytes, address, pair)
				for column := range neon.V(rowVectors) {
					if column%pieceVectors == 0 {
						f.LoadNext(piece, pieceVectors, b)
					}
					f.Do(neon.AddLowProducts16, 2*column, piece+column%pieceVectors, pair)
					f.Do(neon.AddHighProducts16, 2*column+1, piece+column%pieceVectors, pair)
				}
			})
			for column := range neon.V(rowVectors) {
				f.Do(neon.AddNeighbours32, column, 2*column, 2*column+1)
				f.Convert(neon.ToFloat, column, column)
			}
			f.Param(bias, "bias")
			f.LoadNext(secondRow, rowVectors, bias)
			for column := range neon.V(rowVectors) {
				f.Do(neon.AddProductFloat, secondRow+column, column, unit)
			}
			f.StoreNext(secondRow, rowVectors, out)
			f.Line("ADD $%d, %v", rowBytes, a)
		})
	})
}
