package odds

import (
	"math/rand/v2"
	"slices"

	"turnir/internal/games/mines/scratch"
)

// Layout appends the mines, among the unknown cells, of one layout that fits the board
// last counted. That board must not be in density mode. Each rank from 0 up to
// [Odds.Layouts] gives a different layout, as long as there are under 2^40 of them.
func (c *Counter) Layout(mined []Spot, rank int) []Spot {
	toSkip := float64(rank)
	return c.buildLayout(mined, func(group, _ float64) bool {
		if toSkip < group {
			return true
		}
		toSkip -= group
		return false
	})
}

// RandomLayout is like [Counter.Layout], but draws uniformly from any number of layouts.
func (c *Counter) RandomLayout(mined []Spot, rng *rand.Rand) []Spot {
	return c.buildLayout(mined, func(group, all float64) bool { return rng.Float64()*all < group })
}

// A selector narrows down to one layout. Given the size of a group of the layouts that
// are still possible, and the number of them all, it says whether to take that group.
type selector func(group, all float64) bool

// pick returns the index of one of the groups, given the number of layouts in each.
func (take selector) pick(groups []float64) int {
	for i, group := range groups {
		// Sum the rest anew each time, so that rounding cannot lead past the last group that has layouts.
		var rest float64
		for _, later := range groups[i+1:] {
			rest += later
		}
		if rest == 0 {
			return i
		}
		if group > 0 && take(group, group+rest) {
			return i
		}
	}
	panic("no options")
}

// placeMines appends n of the cells. layouts is how many layouts all the ways to choose them lead to.
func placeMines[S Spot | int16](mined []Spot, cells []S, n int, layouts float64, take selector) []Spot {
	for i, s := range cells {
		cellsLeft := len(cells) - i
		withMine := layouts * float64(n) / float64(cellsLeft)
		isMine := n == cellsLeft
		if 0 < n && n < cellsLeft {
			isMine = take(withMine, layouts)
		}
		if isMine {
			mined = append(mined, Spot(s))
			layouts = withMine
			n--
		} else {
			layouts = layouts * float64(cellsLeft-n) / float64(cellsLeft)
		}
	}
	return mined
}

// buildLayout chooses the mines of the interior, and then those of each component from the last to the first.
// A component's extra mines are those above the least that it can hold.
func (c *Counter) buildLayout(mined []Spot, take selector) []Spot {
	var interior []Spot
	for s, square := range c.lastGrid {
		if square.isInterior() {
			interior = append(interior, Spot(s))
		}
	}
	frontierLayouts := c.prefix[len(c.current)]
	c.buffer = binomials(c.buffer, len(interior), c.spareMines, len(frontierLayouts))
	for extra, ways := range frontierLayouts {
		c.buffer[extra] *= ways
	}
	extraLeft := take.pick(c.buffer)
	mined = placeMines(mined, interior, c.spareMines-extraLeft, c.buffer[extraLeft], take)

	for i, index := range slices.Backward(c.current) {
		component := &c.components[index]
		final := c.tally.final(component)
		own, earlier := final.of(c.tally.forward), c.prefix[i]
		c.buffer = scratch.Zeroed(c.buffer, len(own))
		for extra := max(extraLeft-len(earlier)+1, 0); extra < len(own) && extra <= extraLeft; extra++ {
			c.buffer[extra] = own[extra] * earlier[extraLeft-extra]
		}
		extra := take.pick(c.buffer)
		extraLeft -= extra
		mined = c.traceBack(mined, component, final.least+int16(extra), earlier[extraLeft], take)
	}
	return mined
}

// traceBack follows one path with the given number of mines back through a component, and appends
// its mines. others is how many layouts of the components not yet chosen go with each of this one's.
func (c *Counter) traceBack(mined []Spot, component *component, mines int16, others float64, take selector) []Spot {
	state := component.states.end - 1
	for _, layer := range slices.Backward(within(c.graph.layers, component.layers)) {
		// A state has at most one edge into it for each number of mines in the box.
		var layouts [9]float64
		var sources [9]int32
		for _, e := range within(c.graph.edges, layer.edges) {
			if e.to != state {
				continue
			}
			from := c.tally.spans[e.from]
			minesBefore := mines - e.mines
			if from.least <= minesBefore && minesBefore <= from.most {
				layouts[e.mines] = c.tally.forward[from.index(minesBefore)] * choose[layer.cells.n][e.mines] * others
				sources[e.mines] = e.from
			}
		}
		inBox := take.pick(layouts[:layer.cells.n+1])
		mined = placeMines(mined, layer.cells.all(), inBox, layouts[inBox], take)
		state = sources[inBox]
		mines -= int16(inBox)
	}
	return mined
}
