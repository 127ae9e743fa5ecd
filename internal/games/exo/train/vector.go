package train

import "turnir/internal/games/exo/eval"

// A vector is an [eval.Vector] while it is learned.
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

func addScaledPlain(v, w *vector, factor float32) {
	for i := range v {
		v[i] += float32(w[i] * factor)
	}
}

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

// activatePlain clips a column's sum to its root, squares that to its judgement, and adds this to the pool.
func activatePlain(root, judgement, pool *vector, ceiling float32) {
	for i := range root {
		root[i] = min(max(root[i], 0), ceiling)
		if judgement[i] = float32(root[i] * root[i]); i < eval.Summed {
			pool[i] += judgement[i]
		} else {
			pool[i] = max(pool[i], judgement[i])
		}
	}
}

// deactivatePlain takes the slopes of a judgement and of the pool back to the column's sum.
func deactivatePlain(slope, poolSlope, root, pool *vector, ceiling float32) {
	for i, x := range root {
		if i < eval.Summed || float32(x*x) == pool[i] {
			slope[i] += poolSlope[i]
		}
		if slope[i] *= x + x; x >= ceiling {
			slope[i] = 0
		}
	}
}

// The operations in use.
var (
	gather, scatter      = gatherPlain, scatterPlain
	addScaled, dot       = addScaledPlain, dotPlain
	activate, deactivate = activatePlain, deactivatePlain
)
