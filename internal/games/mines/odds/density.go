package odds

import (
	"math"
	"slices"

	"turnir/internal/games/mines/scratch"
)

// A densityWeigher is the counterpart of [tally] for density mode. With no total of mines
// to meet, a state needs one number, where a tally has one for each number of mines.
type densityWeigher struct {
	logMine, logSafe float64
	// chances[n][k] is the chance of k mines in a box of n cells.
	chances           [9][9]float64
	forward, backward []float64 // by state
}

// minWeight is the least probability of a component that is weighed. Below it, a part of the sum could underflow to 0.
const minWeight = 1e-250

func (w *densityWeigher) setDensity(density float64) {
	w.logMine = math.Log(density)
	w.logSafe = math.Log(1 - density)
	for n := range w.chances {
		for k := range n + 1 {
			w.chances[n][k] = choose[n][k] * math.Exp(float64(k)*w.logMine+float64(n-k)*w.logSafe)
		}
	}
}

// weigh sets the chances, the weight and the entropy of the component that was added to the graph last.
func (w *densityWeigher) weigh(g *graph, c *component) error {
	layers := within(g.layers, c.layers)
	first := c.states.first
	states := int(c.states.end - first)
	w.forward = scratch.Zeroed(w.forward, states)
	w.backward = scratch.Zeroed(w.backward, states)
	forward, backward := w.forward, w.backward

	forward[0] = 1
	for i := range layers {
		chances := &w.chances[layers[i].cells.n]
		for _, e := range within(g.edges, layers[i].edges) {
			forward[e.to-first] += forward[e.from-first] * chances[e.mines]
		}
	}
	if forward[states-1] < minWeight {
		return ErrOverBudget
	}
	c.logWeight = math.Log(forward[states-1])
	c.entropy = c.logWeight

	backward[states-1] = 1
	for i := range slices.Backward(layers) {
		layer := &layers[i]
		size := layer.cells.n
		var mined, safe float64
		for _, e := range within(g.edges, layer.edges) {
			onward := w.chances[size][e.mines] * backward[e.to-first]
			backward[e.from-first] += onward
			weight := forward[e.from-first] * onward
			mined += weight * float64(e.mines)
			safe += weight * float64(size-e.mines)
		}
		layer.chance = chanceFromWeights(mined, safe)
		c.entropy -= float64(size) * (layer.chance*w.logMine + (1-layer.chance)*w.logSafe)
	}
	return nil
}

// combineByDensity sets the odds in density mode, where the components are independent.
func (c *Counter) combineByDensity(b *Board) {
	o, w := &c.odds, &c.weigher
	o.setInterior(b, b.density)
	knownMines := b.shape.Mines - b.minesLeft
	knownSafe := b.shape.Cells() - b.unknown - knownMines
	o.LogWeight = float64(knownMines)*w.logMine + float64(knownSafe)*w.logSafe
	o.Entropy = -float64(b.interior) * (b.density*w.logMine + (1-b.density)*w.logSafe)
	for _, index := range c.current {
		component := &c.components[index]
		o.LogWeight += component.logWeight
		o.Entropy += component.entropy
		c.setBoxes(component)
	}
}
