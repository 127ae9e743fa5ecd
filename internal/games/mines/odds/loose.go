package odds

import (
	"math"
	"slices"

	"turnir/internal/games/mines/scratch"
)

// loose weighs components for a board that has a density and no total. A state
// then needs one number, where a total needs one for each number of mines.
type loose struct {
	logMine, logSafe float64
	// chances[n][k] is the chance of k mines in a box of n cells.
	chances     [9][9]float64
	ways, worth []float64 // by state
}

func (l *loose) prepare(density float64) {
	l.logMine, l.logSafe = math.Log(density), math.Log(1-density)
	for n := range l.chances {
		for k := range n + 1 {
			l.chances[n][k] = choose[n][k] * math.Exp(float64(k)*l.logMine+float64(n-k)*l.logSafe)
		}
	}
}

// weigh sets the odds of the component that was swept last.
func (l *loose) weigh(s *sweep, c *component) {
	layers, first, last := within(s.layers, c.layers), c.states.first, c.states.end-c.states.first-1
	ways, worth := scratch.Zeroed(l.ways, int(last)+1), scratch.Zeroed(l.worth, int(last)+1)
	l.ways, l.worth, ways[0], worth[last] = ways, worth, 1, 1
	for i := range layers {
		chances := &l.chances[layers[i].cells.n]
		for _, e := range within(s.edges, layers[i].edges) {
			ways[e.to-first] += ways[e.from-first] * chances[e.mines]
		}
	}
	if ways[last] < 1e-250 { // so unlikely at this density that a part of it may round to 0
		c.err = ErrOverBudget
		return
	}
	c.weight = math.Log(ways[last])
	c.entropy = c.weight
	for i := range slices.Backward(layers) {
		layer := &layers[i]
		size := layer.cells.n
		var mined, safe float64
		for _, e := range within(s.edges, layer.edges) {
			onward := l.chances[size][e.mines] * worth[e.to-first]
			worth[e.from-first] += onward
			through := ways[e.from-first] * onward
			mined += through * float64(e.mines)
			safe += through * float64(size-e.mines)
		}
		layer.chance = toChanceOf(mined, safe)
		c.entropy -= float64(size) * (layer.chance*l.logMine + (1-layer.chance)*l.logSafe)
	}
}

// combineLoose puts the components of a loose board side by side.
func (c *Counter) combineLoose(b *Board) {
	o, l := &c.odds, &c.loose
	o.setInterior(b, b.density)
	mined := b.shape.Mines - b.minesLeft
	o.LogWeight = float64(mined)*l.logMine + float64(b.shape.Cells()-b.unknown-mined)*l.logSafe
	o.Entropy = -float64(b.interior) * (b.density*l.logMine + (1-b.density)*l.logSafe)
	for _, index := range c.current {
		component := &c.components[index]
		o.LogWeight += component.weight
		o.Entropy += component.entropy
		for i := component.layers.first; i < component.layers.end; i++ {
			o.setBox(&c.sweep.layers[i])
		}
	}
}
