package eval

import (
	"turnir/internal/games/mines/matrix"
	"turnir/internal/games/mines/odds"
	"turnir/internal/games/mines/scratch"
)

// blockSize is how many spots share a partial sum.
const blockSize = 16

// An Evaluator runs a network incrementally. It keeps the vectors of the position last
// evaluated, and recomputes only those that the difference can affect.
type Evaluator struct {
	network *Network
	// rounded has the weights of the layers that run for each cell, in fixed point.
	// It is nil in a learner, whose gradient needs a smooth function.
	rounded *[firstHead]matrix.FixedMatrix
	memo    *memo

	// The position last evaluated.
	lastGrid  []odds.Square
	stride    odds.Spot
	global    GlobalFeatures
	cells     []Cell    // by spot
	silences  []silence // likewise
	totals    Totals
	entropy   float64 // the sum over the cells, each taken alone
	safeCells int

	// By spot, and zero where the cell is inactive: the vectors after the embedding
	// and after each hop, and what the cell adds to the sum.
	vectors [hops + 1][]matrix.Row
	pooled  []matrix.Row

	blockSums  []matrix.Row
	dirty      []bool // the blocks to sum again
	sum        matrix.Row
	headOutput matrix.Row
	passes     [layerCount]pass

	// Scratch space.
	extractor  extractor
	lastChance Chance // neighbours often share a chance, and its logarithms are slow
	flood      flood
	changed    []odds.Spot
	output     []matrix.Row // of the layer last run
	zeros      []matrix.Row
	fixedRows  []matrix.FixedRow
}

// A pass is the latest run of a layer, with a row for each cell. Backpropagation reads it.
type pass struct {
	input, context []matrix.Row // the first input and the second
	preActivation  []matrix.Row
}

func (p *pass) resize(rows int) {
	p.input = scratch.Resize(p.input, rows)
	p.context = scratch.Resize(p.context, rows)
	p.preActivation = scratch.Resize(p.preActivation, rows)
}

// Reset makes the evaluator use a network, and forget all positions.
func (e *Evaluator) Reset(n *Network) {
	e.network = n
	e.rounded = n.round()
	e.Clear()
}

// Clear forgets all positions: the one last evaluated, and those that [Evaluator.Estimate] has seen.
func (e *Evaluator) Clear() {
	e.lastGrid = e.lastGrid[:0]
	e.ClearMemo()
}

// Use is like [Evaluator.Reset], but does nothing if the network is in use already.
func (e *Evaluator) Use(n *Network) {
	if e.network != n {
		e.Reset(n)
	}
}

// resize prepares for a grid of the given size, in which every cell is inactive.
func (e *Evaluator) resize(spots int, stride odds.Spot) {
	e.lastGrid = scratch.Zeroed(e.lastGrid, spots)
	e.stride = stride
	e.global = GlobalFeatures{Density: -1} // unlike any board's, so that every cell is computed
	e.cells = scratch.Zeroed(e.cells, spots)
	e.silences = scratch.Resize(e.silences, spots)
	for s := range e.silences {
		e.silences[s] = silent
	}
	e.entropy = 0
	e.safeCells = 0
	for i := range e.vectors {
		e.vectors[i] = scratch.Zeroed(e.vectors[i], spots)
	}
	blocks := (spots + blockSize - 1) / blockSize
	e.pooled = scratch.Zeroed(e.pooled, blocks*blockSize)
	e.blockSums = scratch.Zeroed(e.blockSums, blocks)
	e.dirty = scratch.Zeroed(e.dirty, blocks)
	e.zeros = scratch.Resize(e.zeros, spots)
	e.changed = e.changed[:0]
	e.flood.resize(spots, stride)
}

// Evaluate returns the expected mines still to be hit. The certain cells of the odds must be marked on the board.
func (e *Evaluator) Evaluate(b *odds.Board, chances *odds.Odds) float64 {
	if chances.MinRisk == 0 {
		return 0
	}
	if len(e.lastGrid) != len(b.Grid()) || e.stride != b.Stride() {
		e.resize(len(b.Grid()), b.Stride())
	}
	e.updateCells(b, chances)
	e.encodeTotals(b, chances)
	return e.forward()
}

// forward recomputes the vectors that the changed cells can affect, and returns the estimate.
func (e *Evaluator) forward() float64 {
	for _, s := range e.changed {
		e.flood.addStart(s, e.cells[s].Kind != inactive)
	}
	for _, s := range e.flood.inactive {
		e.deactivate(s)
	}

	embed := &e.passes[embedLayer]
	embed.resize(len(e.flood.active))
	for i, s := range e.flood.active {
		e.cells[s].encode(&embed.input[i], e.global)
		e.cells[s].encodeWider(&embed.context[i], e.global)
	}
	e.runLayer(embedLayer, embed.input)
	e.runLayer(refineLayer, e.takeOutput(refineLayer))
	matrix.Scatter(e.vectors[0], e.flood.active, e.output)

	for hop := range hops {
		l := firstHop + layer(hop)
		e.flood.spread()
		e.gatherInputs(l, e.vectors[hop], e.flood.active)
		e.runLayer(l, e.passes[l].input)
		matrix.Scatter(e.vectors[hop+1], e.flood.active, e.output)
	}

	e.takeOutput(poolLayer)
	e.runLayer(poolLayer, e.zeros)
	matrix.Scatter(e.pooled, e.flood.active, e.output)
	for _, s := range e.flood.active {
		e.dirty[s/blockSize] = true
	}
	e.flood.clear()

	e.sumCells()
	return e.runHead()
}

// deactivate clears the vectors of a cell that is no longer active.
func (e *Evaluator) deactivate(s odds.Spot) {
	for i := range e.vectors {
		e.vectors[i][s] = matrix.Row{}
	}
	e.pooled[s] = matrix.Row{}
	e.dirty[s/blockSize] = true
}

// takeOutput makes e.output the input of a layer, and returns it. Swapping the two saves a copy.
func (e *Evaluator) takeOutput(l layer) []matrix.Row {
	p := &e.passes[l]
	p.resize(len(e.output))
	p.input, e.output = e.output, p.input
	return p.input
}

// gatherInputs sets a layer's inputs to the vectors at some spots, and to the sums over their neighbours.
func (e *Evaluator) gatherInputs(l layer, vectors []matrix.Row, spots []odds.Spot) {
	p := &e.passes[l]
	p.resize(len(spots))
	matrix.Gather(p.input, p.context, vectors, spots, int(e.stride))
}

// runLayer applies a layer to the inputs in its pass, and sets e.output to the result plus residual.
// residual is the layer's input for a residual connection, and otherwise e.zeros.
func (e *Evaluator) runLayer(l layer, residual []matrix.Row) {
	p := &e.passes[l]
	if e.rounded != nil && l < firstHead {
		e.fixedRows = scratch.Resize(e.fixedRows, len(p.input))
		e.rounded[l].Affine(p.preActivation, e.network.bias(l), p.input, p.context, e.fixedRows)
	} else {
		matrix.Affine(p.preActivation, e.network.bias(l), p.input, e.network.inputWeights(l))
		if l.hasContext() {
			matrix.AddProduct(p.preActivation, p.context, e.network.contextWeights(l))
		}
	}
	e.output = scratch.Resize(e.output, len(p.preActivation))
	matrix.Rectify(e.output, residual, p.preActivation)
}

// sumCells sets e.sum to the sum of e.pooled.
func (e *Evaluator) sumCells() {
	for i, dirty := range e.dirty {
		if dirty {
			e.blockSums[i] = matrix.Row{}
			e.blockSums[i].AddAll(e.pooled[i*blockSize:][:blockSize])
			e.dirty[i] = false
		}
	}
	e.sum = matrix.Row{}
	e.sum.AddAll(e.blockSums)
}

// runHead returns the estimate, from the sum over the cells and the totals.
func (e *Evaluator) runHead() float64 {
	for i, x := range e.sum {
		e.headOutput[i] = log1p(x) * logScale
	}
	for l := firstHead; l < layerCount; l++ {
		p := &e.passes[l]
		p.resize(1)
		p.input[0] = e.headOutput
		copy(p.context[0][:], e.totals[:])
		e.runLayer(l, p.input)
		e.headOutput = e.output[0]
	}
	fromSum := sumScale * matrix.Dot(&e.sum, e.network.sumReadout())
	fromHead := headScale * matrix.Dot(&e.headOutput, e.network.headReadout())
	return float64(fromSum + fromHead)
}

// Rate appends what guessing each of some unknown cells would cost, up to a
// constant, in the position last evaluated.
func (e *Evaluator) Rate(costs []float64, spots []odds.Spot) []float64 {
	e.gatherInputs(rateLayer, e.vectors[hops], spots)
	e.runLayer(rateLayer, e.zeros)
	for i, s := range spots {
		laterCost := rateScale * matrix.Dot(&e.output[i], e.network.rateReadout())
		costs = append(costs, float64(e.cells[s].Mine+laterCost))
	}
	return costs
}
