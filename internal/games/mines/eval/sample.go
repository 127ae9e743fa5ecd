package eval

import "turnir/internal/games/mines/odds"

// A Sample is a position as the network sees it, and the outputs that it should give.
// The names of the fields are stored in checkpoints.
type Sample struct {
	Spots   []odds.Spot // of the active cells, in ascending order
	Cells   []Cell      // in the same order
	Size    int         // of the grid
	Stride  odds.Spot
	Climate GlobalFeatures
	Totals  Totals

	// Value is the expected mines still to be hit, and Estimate what the network that played made of that.
	Value, Estimate float64
	// Guesses are some unknown cells, and Costs what they cost, up to a constant.
	Guesses []odds.Spot
	Costs   []float64
}

// Sample returns the position last evaluated, with no targets yet.
func (e *Evaluator) Sample() *Sample {
	sample := &Sample{Size: len(e.cells), Stride: e.stride, Climate: e.global, Totals: e.totals}
	for s := range e.cells {
		if e.cells[s].Kind != inactive {
			sample.Spots = append(sample.Spots, odds.Spot(s))
		}
	}
	sample.Cells = make([]Cell, len(sample.Spots))
	for i, s := range sample.Spots {
		sample.Cells[i] = e.cells[s]
	}
	return sample
}

// evaluateSample is like [Evaluator.Evaluate], for a sample. No evaluator may be used for both.
func (e *Evaluator) evaluateSample(sample *Sample) float64 {
	// Few cells of a large grid are active, so clearing just those of the last sample is much the quicker.
	if len(e.cells) < sample.Size {
		e.resize(sample.Size, sample.Stride)
	} else {
		for _, s := range e.changed {
			e.deactivate(s)
			e.flood.marks[s] = blocked
		}
	}
	e.stride = sample.Stride
	e.flood.setStride(sample.Stride)
	e.global = sample.Climate
	e.totals = sample.Totals
	e.changed = append(e.changed[:0], sample.Spots...)
	for i, s := range sample.Spots {
		e.cells[s] = sample.Cells[i]
	}
	return e.forward()
}
