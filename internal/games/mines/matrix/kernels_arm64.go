//go:build !purego

package matrix

// Every arm64 has NEON.
func init() {
	kernels = kernelSet{
		product:         productNEON,
		round:           roundNEON,
		fixedProduct:    fixedProductNEON,
		rectify:         rectifyNEON,
		rectifyBackward: rectifyBackwardNEON,
		add:             addNEON,
		sum:             sumNEON,
		gather:          gatherNEON,
		scatter:         scatterNEON,
	}
	usingAssembly = true
}

func productNEON(out, start *Row, startStep int, a *float32, aRow, aStep int, b *Row, rows, depth int)

func roundNEON(out *int16, in *Row, rows int)

func fixedProductNEON(out, bias *Row, a *FixedRow, b *pairRow, rows, depth int)

func rectifyNEON(out, residual, x *Row, rows int)

func rectifyBackwardNEON(out, grad, x *Row, rows int)

func addNEON(out, a, b *Row, rows int)

func sumNEON(total, first *Row, rows int)

func gatherNEON(own, around, grid *Row, places *int32, n, stride int)

func scatterNEON(grid *Row, places *int32, rows *Row, n int)
