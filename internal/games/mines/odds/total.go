package odds

import (
	"math"
	"slices"

	"turnir/internal/games/mines/scratch"
)

// combineByTotal sets the odds, by sharing the total of mines among the components and the interior.
// Throughout, a component's extra mines are those above the least that it can hold.
func (c *Counter) combineByTotal(b *Board) error {
	o, t := &c.odds, &c.tally
	frontierLayouts, leastMines := c.convolve()
	spare := b.minesLeft - leastMines
	c.spareMines = spare
	c.completions = binomials(c.completions, b.interior, spare, len(frontierLayouts))
	var mined, safe float64
	for extra, ways := range frontierLayouts {
		layouts := ways * c.completions[extra]
		o.Layouts += layouts
		mined += layouts * float64(spare-extra)
		safe += layouts * float64(b.interior-spare+extra)
	}
	if o.Layouts == 0 {
		return ErrImpossible
	}
	o.LogWeight = math.Log(o.Layouts)
	o.Entropy = o.LogWeight
	o.setInterior(b, chanceFromWeights(mined, safe))

	// Go from the last component to the first. At each, c.completions[k] is the number of ways to fill
	// the interior and all the later components, if this one and the earlier ones have k extra mines.
	t.backward = scratch.Resize(t.backward, len(t.forward))
	for i, index := range slices.Backward(c.current) {
		component := &c.components[index]
		final := t.final(component)
		backward := final.of(t.backward)
		for extra := range backward {
			backward[extra] = dot(c.prefix[i], c.completions[extra:])
		}
		t.countBackward(&c.graph, component)
		c.setBoxes(component)
		c.buffer = scratch.Resize(c.buffer, len(c.prefix[i]))
		for extra := range c.buffer {
			c.buffer[extra] = dot(final.of(t.forward), c.completions[extra:])
		}
		c.completions, c.buffer = c.buffer, c.completions
	}
	return nil
}

// convolve fills c.prefix. It returns the layouts of all the components together
// by their extra mines, and the least number of mines that they hold.
func (c *Counter) convolve() (layouts []float64, leastMines int) {
	for len(c.prefix) <= len(c.current) {
		c.prefix = append(c.prefix, []float64{1})
	}
	for i, index := range c.current {
		final := c.tally.final(&c.components[index])
		own := final.of(c.tally.forward)
		c.prefix[i+1] = scratch.Zeroed(c.prefix[i+1], len(c.prefix[i])+len(own)-1)
		for extra, ways := range own {
			addScaled(c.prefix[i+1][extra:], c.prefix[i], ways)
		}
		leastMines += int(final.least)
	}
	return c.prefix[len(c.current)], leastMines
}

// binomials returns C(n, top), C(n, top-1) and so on, count of them, in row's memory.
func binomials(row []float64, n, top, count int) []float64 {
	row = scratch.Zeroed(row, count)
	value := 1.0
	for k := 0; k <= min(top, n); k++ {
		if top-k < count {
			row[top-k] = value
		}
		value = value * float64(n-k) / float64(k+1) // multiplying first keeps small values exact
	}
	return row
}
