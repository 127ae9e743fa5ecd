package train

import "turnir/internal/games/exo/eval"

// A vector is an [eval.Vector] in floating point.
//
// Its operations have AVX2 twins that give the same bits. Each product is converted to float32
// before it is added, which keeps a compiler from fusing the two into one rounding.
type vector [eval.Width]float32

// gatherPlain sets v to the sum of some rows of a table.
func gatherPlain(v *vector, table []vector, rows []uint16) {
	*v = vector{}
	for _, row := range rows {
		addScaledPlain(v, &table[row], 1)
	}
}

// scatterPlain adds v to some rows of a table.
func scatterPlain(v *vector, table []vector, rows []uint16) {
	for _, row := range rows {
		addScaledPlain(&table[row], v, 1)
	}
}

// addScaledPlain adds factor times w to v.
func addScaledPlain(v, w *vector, factor float32) {
	for i := range v {
		v[i] += float32(w[i] * factor)
	}
}

// dotPlain returns the dot product. It adds in the same order as its twin, by halves.
func dotPlain(v, w *vector) float32 {
	var sums vector
	for i := range v {
		sums[i] = float32(v[i] * w[i])
	}
	for half := len(v) / 2; half > 0; half /= 2 {
		for i := range half {
			sums[i] += sums[i+half]
		}
	}
	return sums[0]
}

// activatePlain clips a column's sum in place, squares it to give the activation, and adds that to the pool.
func activatePlain(sum, activation, pool *vector, ceiling float32) {
	for i := range sum {
		sum[i] = min(max(sum[i], 0), ceiling)
		activation[i] = float32(sum[i] * sum[i])
		if i < eval.SumPooled {
			pool[i] += activation[i]
		} else {
			pool[i] = max(pool[i], activation[i])
		}
	}
}

// activateBackwardPlain is the backward pass of activatePlain, which has clipped sum. It turns
// the gradients of the activation and of the pool into that of the sum, in place of the first.
func activateBackwardPlain(gradient, poolGradient, sum, pool *vector, ceiling float32) {
	for i, x := range sum {
		// A maximum passes its gradient only to the columns that reach it.
		if i < eval.SumPooled || float32(x*x) == pool[i] {
			gradient[i] += poolGradient[i]
		}
		gradient[i] *= x + x
		if x >= ceiling {
			gradient[i] = 0
		}
	}
}

// The operations in use. Where there is AVX2, the kernels replace them and usesAVX2 is set.
var (
	gather           = gatherPlain
	scatter          = scatterPlain
	addScaled        = addScaledPlain
	dot              = dotPlain
	activate         = activatePlain
	activateBackward = activateBackwardPlain

	usesAVX2 bool
)
