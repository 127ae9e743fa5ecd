package eval

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"turnir/internal/games/mines/matrix"
	"turnir/internal/games/mines/odds"
	"turnir/internal/games/mines/scratch"
)

// A Loss is a sum of Huber losses, for the values and for the costs of guesses. Errors are in mines.
type Loss struct{ Value, Cost float64 }

// huber returns the loss of an error, and half its derivative. The loss is the square
// of an error up to delta, and grows linearly beyond, so that outliers count for less.
func huber(miss, delta float64) (loss, grad float64) {
	grad = min(max(miss, -delta), delta)
	return grad * (2*miss - grad), grad
}

const (
	valueDelta = 0.15
	costDelta  = 0.1
)

// costWeight is how much the guesses of a sample count, relative to its value.
const costWeight = 2

// A Learner finds the gradient of a network's loss, by backpropagation.
type Learner struct {
	Gradient Network
	Loss     Loss

	evaluator  Evaluator
	transposed Network
	// The gradient of the loss, with a row for each cell: at the output of the
	// layer to be done next, and at the second input of the layer last done.
	grad, contextGrad []matrix.Row

	gradBySpot []matrix.Row // all zeros between samples

	// Scratch space.
	preActivationGrad, guessGrad, discarded []matrix.Row
	misses                                  []float64
}

// Reset starts a new gradient, for the given network.
func (l *Learner) Reset(n *Network) {
	l.Gradient = Network{}
	l.Loss = Loss{}
	l.evaluator.network = n
	for i := range n {
		l.transposed[i].Transpose(&n[i])
	}
}

// Learn adds one sample to the gradient and the loss.
func (l *Learner) Learn(sample *Sample) {
	value := l.evaluator.evaluateSample(sample)
	loss, valueGrad := huber(value-sample.Value, valueDelta)
	// Large and dense positions have larger errors, which would drown out those of the others.
	weight := 1 / (0.5 + max(sample.Estimate, 0) + float64(len(sample.Spots))/200)
	l.Loss.Value += weight * loss
	l.gradBySpot = scratch.Resize(l.gradBySpot, sample.Size)
	sumGrad := l.backwardHead(float32(weight * valueGrad))

	l.grad = scratch.Resize(l.grad, len(sample.Spots))
	for i := range l.grad {
		l.grad[i] = sumGrad
	}
	l.backwardLayer(poolLayer)
	if len(sample.Guesses) > 1 {
		l.backwardRate(sample)
	}
	for hop := rateLayer - 1; hop >= firstHop; hop-- {
		l.backwardLayer(hop)
		l.backwardGather(sample.Spots, sample.Spots)
	}
	l.backwardLayer(refineLayer)
	l.backwardLayer(embedLayer)
	matrix.Scatter(l.gradBySpot, sample.Spots, l.evaluator.zeros)
}

// backwardLayer adds the gradient of a layer's weights, and moves l.grad from its output to its input.
func (l *Learner) backwardLayer(at layer) {
	p := &l.evaluator.passes[at]
	l.preActivationGrad = scratch.Resize(l.preActivationGrad, len(l.grad))
	matrix.RectifyBackward(l.preActivationGrad, l.grad, p.preActivation)
	l.Gradient.bias(at).AddAll(l.preActivationGrad)
	l.Gradient.inputWeights(at).AddOuter(p.input, l.preActivationGrad)
	if at.hasContext() {
		l.Gradient.contextWeights(at).AddOuter(p.context, l.preActivationGrad)
	}
	if at == embedLayer {
		return
	}
	if at == poolLayer || at == rateLayer {
		clear(l.grad) // these have no residual connection
	}
	matrix.AddProduct(l.grad, l.preActivationGrad, l.transposed.inputWeights(at))
	if at.hasContext() {
		l.contextGrad = scratch.Resize(l.contextGrad, len(l.grad))
		noBias := &l.evaluator.zeros[0]
		matrix.Affine(l.contextGrad, noBias, l.preActivationGrad, l.transposed.contextWeights(at))
	}
}

// backwardGather adds l.contextGrad, which is for the spots in from, to the gradient of their neighbours
// among all the spots. Being a neighbour is mutual, so this is a sum over neighbours too.
func (l *Learner) backwardGather(from, all []odds.Spot) {
	matrix.Scatter(l.gradBySpot, from, l.contextGrad)
	l.discarded = scratch.Resize(l.discarded, len(all))
	l.contextGrad = scratch.Resize(l.contextGrad, len(all))
	matrix.Gather(l.discarded, l.contextGrad, l.gradBySpot, all, int(l.evaluator.stride))
	matrix.Add(l.grad, l.grad, l.contextGrad)
}

// backwardHead takes the gradient at the estimate, and returns the gradient at the sum over the cells.
func (l *Learner) backwardHead(valueGrad float32) (sumGrad matrix.Row) {
	e := &l.evaluator
	l.Gradient.sumReadout().AddScaled(&e.sum, valueGrad*sumScale)
	l.Gradient.headReadout().AddScaled(&e.headOutput, valueGrad*headScale)
	l.grad = scratch.Zeroed(l.grad, 1)
	l.grad[0].AddScaled(e.network.headReadout(), valueGrad*headScale)
	for head := layerCount - 1; head >= firstHead; head-- {
		l.backwardLayer(head)
	}
	for i, x := range e.sum {
		sumGrad[i] = l.grad[0][i] * logScale / (1 + x)
	}
	sumGrad.AddScaled(e.network.sumReadout(), valueGrad*sumScale)
	return sumGrad
}

// backwardRate rates a sample's guesses, and adds the gradient of their loss to l.grad, which is at the last hop.
func (l *Learner) backwardRate(sample *Sample) {
	e := &l.evaluator
	n := float64(len(sample.Guesses))
	l.misses = e.Rate(l.misses[:0], sample.Guesses)
	for i := range l.misses {
		l.misses[i] -= sample.Costs[i]
	}
	subtractMean(l.misses) // only the differences between guesses matter
	costGrads := l.misses  // overwritten in place
	for i, miss := range l.misses {
		loss, grad := huber(miss, costDelta)
		l.Loss.Cost += loss / n
		costGrads[i] = grad
	}
	subtractMean(costGrads)

	// backwardLayer works on l.grad, so put the cells' gradient aside meanwhile.
	cellGrad := l.grad
	l.grad = scratch.Zeroed(l.guessGrad, len(sample.Guesses))
	for i, grad := range costGrads {
		factor := float32(grad*costWeight/n) * rateScale
		l.Gradient.rateReadout().AddScaled(&e.output[i], factor)
		l.grad[i].AddScaled(e.network.rateReadout(), factor)
	}
	l.backwardLayer(rateLayer)
	l.guessGrad = l.grad
	l.grad = cellGrad

	for i, s := range sample.Guesses {
		at, _ := slices.BinarySearch(sample.Spots, s)
		l.grad[at].AddScaled(&l.guessGrad[i], 1)
	}
	l.backwardGather(sample.Guesses, sample.Spots)
}

func subtractMean(x []float64) {
	mean := floats.Sum(x) / float64(len(x))
	floats.AddConst(-mean, x)
}
