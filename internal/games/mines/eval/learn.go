package eval

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"turnir/internal/games/mines/matrix"
	"turnir/internal/games/mines/odds"
	"turnir/internal/games/mines/scratch"
)

// A Sample is a position as the network sees it, and the answers that it should give.
type Sample struct {
	Spots   []odds.Spot // of the cells that are not spent
	Cells   []Cell
	Size    int // of the grid
	Stride  odds.Spot
	Climate GlobalFeatures
	Totals  matrix.Row

	Value float64
	// Guesses are some unknown cells, and Costs what they cost, up to a constant.
	Guesses []odds.Spot
	Costs   []float64
}

// Sample returns the position last evaluated, with no answers yet.
func (e *Evaluator) Sample() *Sample {
	l := &Sample{Size: len(e.cells), Stride: e.stride, Climate: e.climate, Totals: e.totals}
	for s := range e.cells {
		if e.cells[s].Kind != spent {
			l.Spots = append(l.Spots, odds.Spot(s))
		}
	}
	l.Cells = make([]Cell, len(l.Spots))
	for i, s := range l.Spots {
		l.Cells[i] = e.cells[s]
	}
	return l
}

// A Loss is a sum of squared errors, in mines, except that an outlier counts in
// proportion to its size.
type Loss struct{ Value, Cost float64 }

// penalise returns what a miss adds to the loss, and half of the slope of that.
func penalise(miss, outlier float64) (loss, slope float64) {
	slope = min(max(miss, -outlier), outlier)
	return slope * (2*miss - slope), slope
}

const (
	valueOutlier = 0.15
	costOutlier  = 0.1
)

// costWeight is how much the guesses of a lesson count beside its value.
const costWeight = 2

// A Learner finds the gradient of a network's errors.
type Learner struct {
	Gradient Network
	Loss     Loss

	evaluator  Evaluator
	transposed Network
	// The slopes of the loss: at the output of the layer at hand, before its
	// rectifier, and at its second input.
	slope, rawSlope, otherSlope []matrix.Row
	guessSlope, grid, unused    []matrix.Row
	costs                       []float64
}

// Reset starts a new gradient, for the given network.
func (l *Learner) Reset(n *Network) {
	l.Gradient, l.Loss = Network{}, Loss{}
	l.evaluator.Reset(n)
	for i := range n {
		l.transposed[i].Transpose(&n[i])
	}
}

// Learn adds one lesson to the gradient and the loss.
func (l *Learner) Learn(lesson *Sample) {
	e := &l.evaluator
	e.clear(lesson.Size, lesson.Stride)
	e.climate, e.totals, e.changed = lesson.Climate, lesson.Totals, append(e.changed[:0], lesson.Spots...)
	for i, s := range lesson.Spots {
		e.cells[s] = lesson.Cells[i]
	}
	loss, slope := penalise(e.think()-lesson.Value, valueOutlier)
	// Large positions miss by more, and would drown out the small ones.
	weight := 1 / (1 + float64(len(lesson.Spots))/64)
	l.Loss.Value += weight * loss
	l.grid = scratch.Zeroed(l.grid, lesson.Size)
	sumSlope := l.backHead(float32(weight * slope))

	l.slope = scratch.Resize(l.slope, len(lesson.Spots))
	for i := range l.slope {
		l.slope[i] = sumSlope
	}
	l.back(pool, false)
	if len(lesson.Guesses) > 1 {
		l.backRate(lesson)
	}
	for hop := rate - 1; hop >= firstHop; hop-- {
		l.back(hop, true)
		l.backGather(lesson.Spots, lesson.Spots)
	}
	l.back(embed, true)
}

// back adds a layer's part of the gradient, and moves the slope to its inputs.
func (l *Learner) back(at layer, passedOn bool) {
	p, g := &l.evaluator.passes[at], &l.Gradient
	l.rawSlope = scratch.Resize(l.rawSlope, len(l.slope))
	matrix.Gate(l.rawSlope, l.slope, p.raw)
	g.bias(at).AddAll(l.rawSlope)
	g.own(at).AddOuter(p.own, l.rawSlope)
	if at == embed {
		return
	}
	if !passedOn {
		clear(l.slope)
	}
	matrix.AddProduct(l.slope, l.rawSlope, l.transposed.own(at))
	if at >= firstHop {
		g.other(at).AddOuter(p.other, l.rawSlope)
		l.otherSlope = scratch.Resize(l.otherSlope, len(l.slope))
		matrix.Affine(l.otherSlope, &l.evaluator.zeros[0], l.rawSlope, l.transposed.other(at))
	}
}

// backGather hands the slopes at the second inputs of some spots to their
// neighbours. Being a neighbour is mutual, so that is a gathering too.
func (l *Learner) backGather(from, all []odds.Spot) {
	matrix.Scatter(l.grid, from, l.otherSlope)
	l.unused, l.otherSlope = scratch.Resize(l.unused, len(all)), scratch.Resize(l.otherSlope, len(all))
	matrix.Gather(l.unused, l.otherSlope, l.grid, all, int(l.evaluator.stride))
	matrix.Add(l.slope, l.slope, l.otherSlope)
}

// backHead returns the slope at the sum over the cells.
func (l *Learner) backHead(miss float32) (sumSlope matrix.Row) {
	e := &l.evaluator
	l.Gradient.sumReadout().AddScaled(&e.sum, miss*sumScale)
	l.Gradient.headReadout().AddScaled(&e.summary[0], miss*headScale)
	l.slope = scratch.Zeroed(l.slope, 1)
	l.slope[0].AddScaled(e.network.headReadout(), miss*headScale)
	for head := layers - 1; head >= firstHead; head-- {
		l.back(head, true)
	}
	for i, x := range e.sum {
		sumSlope[i] = l.slope[0][i] * logScale / (1 + x)
	}
	sumSlope.AddScaled(e.network.sumReadout(), miss*sumScale)
	return sumSlope
}

// backRate adds what the guesses' errors bring to the slope at the last hop.
func (l *Learner) backRate(lesson *Sample) {
	e, n := &l.evaluator, float64(len(lesson.Guesses))
	l.costs = e.Rate(l.costs[:0], lesson.Guesses)
	for i := range l.costs {
		l.costs[i] -= lesson.Costs[i]
	}
	// Only the differences between guesses matter.
	floats.AddConst(-floats.Sum(l.costs)/n, l.costs)
	for i, miss := range l.costs {
		loss, slope := penalise(miss, costOutlier)
		l.Loss.Cost, l.costs[i] = l.Loss.Cost+loss/n, slope
	}
	floats.AddConst(-floats.Sum(l.costs)/n, l.costs)

	cellSlope := l.slope
	l.slope = scratch.Zeroed(l.guessSlope, len(lesson.Guesses))
	for i, miss := range l.costs {
		l.Gradient.rateReadout().AddScaled(&e.out[i], float32(miss*costWeight/n)*rateScale)
		l.slope[i].AddScaled(e.network.rateReadout(), float32(miss*costWeight/n)*rateScale)
	}
	l.back(rate, false)
	l.guessSlope, l.slope = l.slope, cellSlope
	for i, s := range lesson.Guesses {
		at, _ := slices.BinarySearch(lesson.Spots, s)
		l.slope[at].AddScaled(&l.guessSlope[i], 1)
	}
	l.backGather(lesson.Guesses, lesson.Spots)
}
