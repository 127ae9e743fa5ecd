package odds

import (
	"math/rand/v2"
	"slices"

	"turnir/internal/games/mines/scratch"
)

// Layout appends the mines, among the unknown cells, of one layout that fits
// the board last counted, which must not be loose. Each rank from 0 up to
// [Odds.Layouts] gives another, as long as there are under 2^40 of them.
func (c *Counter) Layout(mined []Spot, rank int) []Spot {
	left := float64(rank)
	return c.walk(mined, func(these, _ float64) bool {
		if left < these {
			return true
		}
		left -= these
		return false
	})
}

// Sample is like [Counter.Layout], but draws uniformly from any number of layouts.
func (c *Counter) RandomLayout(mined []Spot, rng *rand.Rand) []Spot {
	return c.walk(mined, func(these, all float64) bool { return rng.Float64()*all < these })
}

// A fork decides whether the layout is among these, out of all that are left.
type fork func(these, all float64) bool

// pick returns one of the options, which have that many layouts each.
func (f fork) pick(layouts []float64) int {
	for i, these := range layouts {
		// Summed anew, so that rounding cannot lead past the last real option.
		var rest float64
		for _, later := range layouts[i+1:] {
			rest += later
		}
		if rest == 0 || these > 0 && f(these, these+rest) {
			return i
		}
	}
	panic("no options")
}

// scatter appends n of the cells. There are that many layouts over all the ways to do so.
func scatter[S Spot | int16](mined []Spot, cells []S, n int, layouts float64, f fork) []Spot {
	for i, s := range cells {
		left := len(cells) - i
		if with := layouts * float64(n) / float64(left); n == left || n > 0 && f(with, layouts) {
			mined, layouts, n = append(mined, Spot(s)), with, n-1
		} else {
			layouts = layouts * float64(left-n) / float64(left)
		}
	}
	return mined
}

// walk settles the interior, and then the components from the last to the first.
func (c *Counter) walk(mined []Spot, f fork) []Spot {
	var interior []Spot
	for s, square := range c.seen {
		if square.State == Unknown && square.Clues == 0 {
			interior = append(interior, Spot(s))
		}
	}
	together := c.before[len(c.current)]
	c.next = binomials(c.next, len(interior), c.spare, len(together))
	for extra, ways := range together {
		c.next[extra] *= ways
	}
	extra := f.pick(c.next)
	mined = scatter(mined, interior, c.spare-extra, c.next[extra], f)
	for i, index := range slices.Backward(c.current) {
		component := &c.components[index]
		ways := c.tally.final(component).of(c.tally.ways)
		c.next = scratch.Zeroed(c.next, len(ways))
		for own := max(extra-len(c.before[i])+1, 0); own < len(ways) && own <= extra; own++ {
			c.next[own] = ways[own] * c.before[i][extra-own]
		}
		own := f.pick(c.next)
		extra -= own
		mined = c.retrace(mined, component, c.tally.final(component).least+int16(own), c.before[i][extra], f)
	}
	return mined
}

// retrace follows one path with that many mines back through a component. Each
// of its layouts goes with so many others of the components still to come.
func (c *Counter) retrace(mined []Spot, component *component, mines int16, others float64, f fork) []Spot {
	state := component.states.end - 1
	for _, layer := range slices.Backward(within(c.sweep.layers, component.layers)) {
		// A state has at most one edge into it for each number of mines in the box.
		var layouts [9]float64
		var sources [9]int32
		for _, e := range within(c.sweep.edges, layer.edges) {
			if from := c.tally.spans[e.from]; e.to == state && from.least <= mines-e.mines && mines-e.mines <= from.most {
				layouts[e.mines] = from.of(c.tally.ways)[mines-e.mines-from.least] * choose[layer.cells.n][e.mines] * others
				sources[e.mines] = e.from
			}
		}
		n := f.pick(layouts[:layer.cells.n+1])
		mined = scatter(mined, layer.cells.all(), n, layouts[n], f)
		state, mines = sources[n], mines-int16(n)
	}
	return mined
}
