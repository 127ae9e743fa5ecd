//go:build !purego

package matrix

import "golang.org/x/sys/cpu"

//go:generate go run -tags purego ./asmgen -out kernels_amd64.s

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		kernels = kernelSet{
			product:         productAVX2,
			round:           roundAVX2,
			fixedProduct:    fixedProductAVX2,
			rectify:         rectifyAVX2,
			rectifyBackward: rectifyBackwardAVX2,
			add:             addAVX2,
			sum:             sumAVX2,
			gather:          gatherAVX2,
			scatter:         scatterAVX2,
		}
		usingAssembly = true
	}
}

func productAVX2(out, start *Row, startStep int, a *float32, aRow, aStep int, b *Row, rows, depth int)

func roundAVX2(out *int16, in *Row, rows int)

func fixedProductAVX2(out, bias *Row, a *FixedRow, b *pairRow, rows, depth int)

func rectifyAVX2(out, residual, x *Row, rows int)

func rectifyBackwardAVX2(out, grad, x *Row, rows int)

func addAVX2(out, a, b *Row, rows int)

func sumAVX2(total, first *Row, rows int)

func gatherAVX2(own, around, grid *Row, places *int32, n, stride int)

func scatterAVX2(grid *Row, places *int32, rows *Row, n int)
