package train

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"turnir/internal/games/mines/matrix"
)

// An optimizer updates one matrix of weights by SOAP (Vyas and others, 2024), which is Adam in the
// eigenbasis of the gradient's covariances. An estimate that is a sum over hundreds of cells is
// badly conditioned, and with matrices this small the eigenvectors cost next to nothing.
// The names of the fields are stored in checkpoints.
type optimizer struct {
	Mean                matrix.Matrix // Adam's first moment
	Square              matrix.Matrix // Adam's second moment, in the eigenbasis
	Rows, Columns       matrix.Matrix // the gradient's covariances
	RowAxes, ColumnAxes matrix.Matrix // their eigenvectors, as columns
}

const (
	beta1       = 0.9  // the decay of the first moment
	beta2       = 0.99 // the decay of the second moment and the covariances
	epsilon     = 1e-6
	weightDecay = 0.01
	// basisEvery is the steps between updates of the eigenbasis, after the first few steps.
	basisEvery = 20
)

// update takes one step. step counts from 1.
func (o *optimizer) update(weights, gradient *matrix.Matrix, step int, rate float64) {
	gradientT := transposed(gradient)
	updateAverage(&o.Rows, multiply(gradient, gradientT), beta2)
	updateAverage(&o.Columns, multiply(gradientT, gradient), beta2)
	updateAverage(&o.Mean, gradient, beta1)
	if step%basisEvery == 1 || step < basisEvery {
		o.RowAxes = eigenvectors(&o.Rows)
		o.ColumnAxes = eigenvectors(&o.Columns)
	}

	rotatedGradient := o.toEigenbasis(gradient)
	rotatedMean := o.toEigenbasis(&o.Mean)
	meanBias := 1 - math.Pow(beta1, float64(step))
	squareBias := 1 - math.Pow(beta2, float64(step))
	stepSize := float32(rate * math.Sqrt(squareBias) / meanBias)
	var rotatedChange matrix.Matrix
	for i := range rotatedGradient {
		for j, g := range rotatedGradient[i] {
			o.Square[i][j] = beta2*o.Square[i][j] + (1-beta2)*g*g
			rms := float32(math.Sqrt(float64(o.Square[i][j])))
			ratio := rotatedMean[i][j] / (rms + epsilon)
			// Clip it, since just after the basis has changed the second moment can be far too small.
			rotatedChange[i][j] = stepSize * min(max(ratio, -1), 1)
		}
	}

	change := o.fromEigenbasis(&rotatedChange)
	for i := range weights {
		weights[i].AddScaled(&weights[i], float32(-rate*weightDecay))
		weights[i].AddScaled(&change[i], -1)
	}
}

func (o *optimizer) toEigenbasis(m *matrix.Matrix) *matrix.Matrix {
	return multiply(multiply(transposed(&o.RowAxes), m), &o.ColumnAxes)
}

func (o *optimizer) fromEigenbasis(m *matrix.Matrix) *matrix.Matrix {
	return multiply(multiply(&o.RowAxes, m), transposed(&o.ColumnAxes))
}

func transposed(m *matrix.Matrix) *matrix.Matrix {
	t := new(matrix.Matrix)
	t.Transpose(m)
	return t
}

func multiply(a, b *matrix.Matrix) *matrix.Matrix {
	product := new(matrix.Matrix)
	matrix.AddProduct(product[:], a[:], b)
	return product
}

// updateAverage moves an exponential moving average towards a new value.
func updateAverage(mean, value *matrix.Matrix, decay float32) {
	for i := range mean {
		for j, x := range value[i] {
			mean[i][j] += (1 - decay) * (x - mean[i][j])
		}
	}
}

// eigenvectors returns those of a symmetric matrix, as columns.
func eigenvectors(m *matrix.Matrix) (axes matrix.Matrix) {
	symmetric := mat.NewSymDense(matrix.Width, nil)
	for i := range m {
		for j := range i + 1 {
			symmetric.SetSym(i, j, float64(m[i][j]))
		}
	}
	var eigen mat.EigenSym
	ok := eigen.Factorize(symmetric, true)
	if !ok {
		panic("the gradient is not finite")
	}
	var vectors mat.Dense
	eigen.VectorsTo(&vectors)
	for i := range axes {
		for j := range axes[i] {
			axes[i][j] = float32(vectors.At(i, j))
		}
	}
	return axes
}
