package matrix

import "math"

// Fixed-point numbers are multiples of 1 over these. A weight must lie within ±4, or it is clamped, and an input
// within ±32. A product's sums must lie within ±256.
const (
	InputScale  = 1 << 10
	WeightScale = 1 << 13
)

// A FixedRow is one or two rows of inputs, in 16-bit fixed point. It takes as many bytes as a [Row].
type FixedRow [2 * Width]int16

// A FixedMatrix is one or two matrices in 16-bit fixed point. AVX2 multiplies twice as many of those at once.
type FixedMatrix struct {
	pairs [Width]pairRow
	depth int // the pairs in use
}

// A pairRow is two rows of a matrix, interleaved. It takes as many bytes as a [Row].
type pairRow [Width][2]int16

func toFixed(x, scale float32) int16 {
	rounded := math.RoundToEven(float64(x * scale))
	return int16(min(max(rounded, math.MinInt16), math.MaxInt16))
}

// Set rounds one or two matrices.
func (f *FixedMatrix) Set(matrices ...*Matrix) {
	f.depth = len(matrices) * Width / 2
	for i, m := range matrices {
		for k := range m {
			pair := &f.pairs[(i*Width+k)/2]
			for j, weight := range &m[k] {
				pair[j][k%2] = toFixed(weight, WeightScale)
			}
		}
	}
}

// Affine sets each row of out to bias + in×m + second×n, where m and n are the matrices
// that f was set to. If there was only m, second is not read. rounded is scratch space for as many rows.
func (f *FixedMatrix) Affine(out []Row, bias *Row, in, second []Row, rounded []FixedRow) {
	n := len(out)
	if n == 0 {
		return
	}
	inputs := &rounded[:n][0]
	kernels.round(&inputs[0], first(in, n), n)
	if f.depth == Width {
		kernels.round(&inputs[Width], first(second, n), n)
	}
	kernels.fixedProduct(&out[0], bias, inputs, &f.pairs[0], n, f.depth)
}
