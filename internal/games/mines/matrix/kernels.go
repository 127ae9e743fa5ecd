package matrix

// A kernelSet is one implementation of the arithmetic. The plain kernels say what each one does.
// Kernels check no bounds, and need at least one row.
type kernelSet struct {
	product         func(out, start *Row, startStep int, a *float32, aRow, aStep int, b *Row, rows, depth int)
	round           func(out *int16, in *Row, rows int)
	fixedProduct    func(out, bias *Row, a *FixedRow, b *pairRow, rows, depth int)
	rectify         func(out, residual, x *Row, rows int)
	rectifyBackward func(out, grad, x *Row, rows int)
	add             func(out, a, b *Row, rows int)
	sum             func(total, first *Row, rows int)
	gather          func(own, around, grid *Row, places *int32, n, stride int)
	scatter         func(grid *Row, places *int32, rows *Row, n int)
}

var plainKernels = kernelSet{
	product:         productPlain,
	round:           roundPlain,
	fixedProduct:    fixedProductPlain,
	rectify:         rectifyPlain,
	rectifyBackward: rectifyBackwardPlain,
	add:             addPlain,
	sum:             sumPlain,
	gather:          gatherPlain,
	scatter:         scatterPlain,
}

// kernels are the ones in use. With NEON, or AVX2 and FMA, init replaces them and sets usingAssembly.
var (
	kernels       = plainKernels
	usingAssembly bool
)
