package train

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"turnir/internal/games/mines/matrix"
)

// A descent moves one matrix of weights by Adam, in the axes along which its
// gradients are uncorrelated: SOAP, of Vyas and others (2024). An estimate that
// is a sum over hundreds of cells is badly conditioned, and with matrices this
// small the axes cost next to nothing.
type descent struct {
	Mean                matrix.Matrix // of the gradient
	Square              matrix.Matrix // of the gradient, in the axes
	Rows, Columns       matrix.Matrix // the gradient's covariances
	RowAxes, ColumnAxes matrix.Matrix // their eigenvectors, as columns
}

const (
	meanDecay   = 0.9
	squareDecay = 0.99
	axesEvery   = 20 // steps
	weightDecay = 0.01
)

// step counts from 1.
func (d *descent) step(weights, gradient *matrix.Matrix, step int, rate float64) {
	across := transposed(gradient)
	blend(&d.Rows, times(gradient, across), squareDecay)
	blend(&d.Columns, times(across, gradient), squareDecay)
	blend(&d.Mean, gradient, meanDecay)
	if step%axesEvery == 1 || step < axesEvery {
		d.RowAxes, d.ColumnAxes = eigenvectors(&d.Rows), eigenvectors(&d.Columns)
	}
	back := transposed(&d.RowAxes)
	turned, move := times(times(back, gradient), &d.ColumnAxes), times(times(back, &d.Mean), &d.ColumnAxes)
	size := float32(rate * math.Sqrt(1-math.Pow(squareDecay, float64(step))) / (1 - math.Pow(meanDecay, float64(step))))
	for i := range move {
		for j, g := range turned[i] {
			d.Square[i][j] = squareDecay*d.Square[i][j] + (1-squareDecay)*g*g
			// Just after the axes have turned, the square can be far too small.
			move[i][j] = size * min(max(move[i][j]/(float32(math.Sqrt(float64(d.Square[i][j])))+1e-6), -1), 1)
		}
	}
	move = times(times(&d.RowAxes, move), transposed(&d.ColumnAxes))
	for i := range weights {
		weights[i].AddScaled(&weights[i], float32(-rate*weightDecay))
		weights[i].AddScaled(&move[i], -1)
	}
}

func transposed(m *matrix.Matrix) *matrix.Matrix {
	t := new(matrix.Matrix)
	t.Transpose(m)
	return t
}

func times(a, b *matrix.Matrix) *matrix.Matrix {
	product := new(matrix.Matrix)
	matrix.AddProduct(product[:], a[:], b)
	return product
}

// blend moves a running mean towards a new value.
func blend(mean, value *matrix.Matrix, decay float32) {
	for i := range mean {
		for j, x := range value[i] {
			mean[i][j] += (1 - decay) * (x - mean[i][j])
		}
	}
}

func eigenvectors(m *matrix.Matrix) (axes matrix.Matrix) {
	symmetric := mat.NewSymDense(matrix.Width, nil)
	for i := range m {
		for j := range i + 1 {
			symmetric.SetSym(i, j, float64(m[i][j]))
		}
	}
	var eigen mat.EigenSym
	var vectors mat.Dense
	if !eigen.Factorize(symmetric, true) {
		panic("the gradient is not finite")
	}
	eigen.VectorsTo(&vectors)
	for i := range axes {
		for j := range axes[i] {
			axes[i][j] = float32(vectors.At(i, j))
		}
	}
	return axes
}
