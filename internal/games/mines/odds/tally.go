package odds

import (
	"math"
	"slices"

	"turnir/internal/games/mines/scratch"
)

// A tally counts the paths of a sweep by their number of mines.
//
// Going forward gives the number of layouts for each number of mines. Going
// back, once it is known what each number of mines is worth to the rest of the
// field, gives the weight of the layouts through each edge.
type tally struct {
	spans []span    // by state
	ways  []float64 // for each state, by mines so far: partial layouts that reach it
	worth []float64 // likewise: ways to complete the whole field from it
}

// A span is the numbers of mines with which a state can be reached.
type span struct {
	least, most int16
	at          int32 // where its part of ways and worth begins
}

func (s span) of(numbers []float64) []float64 { return numbers[s.at:][:s.most-s.least+1] }

// forward counts the component that was swept last.
func (t *tally) forward(s *sweep, c *component, mostWays int) error {
	t.spans = slices.Grow(t.spans[:c.states.first], int(c.states.end-c.states.first))[:c.states.end]
	spans, layers := within(t.spans, c.states), within(s.layers, c.layers)
	for i := range spans {
		spans[i] = span{least: math.MaxInt16}
	}
	spans[0].least = 0
	for _, e := range s.edges[layers[0].edges.first:] {
		from, to := t.spans[e.from], &t.spans[e.to]
		to.least, to.most = min(to.least, from.least+e.mines), max(to.most, from.most+e.mines)
	}
	begin, end := len(t.ways), len(t.ways)
	for i := range spans {
		spans[i].at = int32(end)
		if end += int(spans[i].most-spans[i].least) + 1; end > mostWays {
			return ErrOverBudget
		}
	}
	t.ways = slices.Grow(t.ways, end-begin)[:end]
	clear(t.ways[begin:])
	t.ways[begin] = 1
	for i := range layers {
		ways := &choose[layers[i].cells.n]
		for _, e := range within(s.edges, layers[i].edges) {
			from, to := t.spans[e.from], t.spans[e.to]
			addScaled(t.ways[to.at+int32(from.least+e.mines-to.least):], from.of(t.ways), ways[e.mines])
		}
	}
	return nil
}

func (t *tally) final(c *component) span { return t.spans[c.states.end-1] }

// backward sets the chances of a component's boxes. The worth of its final
// state must be set.
func (t *tally) backward(s *sweep, c *component) {
	clear(t.worth[t.spans[c.states.first].at:t.final(c).at])
	for i := c.layers.end - 1; i >= c.layers.first; i-- {
		layer := &s.layers[i]
		size := layer.cells.n
		var mined, safe float64
		for _, e := range within(s.edges, layer.edges) {
			from, to := t.spans[e.from], t.spans[e.to]
			reaching, ways := from.of(t.ways), choose[size][e.mines]
			worth, onward := from.of(t.worth), t.worth[to.at+int32(from.least+e.mines-to.least):][:len(reaching)]
			var through float64
			for k, w := range onward {
				worth[k] += ways * w
				through += ways * w * reaching[k]
			}
			mined += through * float64(e.mines)
			safe += through * float64(size-e.mines)
		}
		layer.chance = toChanceOf(mined, safe)
	}
}

// combine ties the components and the interior together by the total of mines.
func (c *Counter) combine(b *Board) error {
	o, t := &c.odds, &c.tally
	together, least := c.multiply()
	spare := b.minesLeft - least
	c.spare = spare
	c.worth = binomials(c.worth, b.interior, spare, len(together))
	var mined, safe float64
	for extra, ways := range together {
		through := ways * c.worth[extra]
		o.Layouts += through
		mined += through * float64(spare-extra)
		safe += through * float64(b.interior-spare+extra)
	}
	if o.Layouts == 0 {
		return ErrImpossible
	}
	o.LogWeight = math.Log(o.Layouts)
	o.Entropy = o.LogWeight
	o.setInterior(b, toChanceOf(mined, safe))

	// From the last component to the first, c.worth is the number of ways to
	// fill the interior and all the later components, by the mines used before.
	t.worth = scratch.Resize(t.worth, len(t.ways))
	for i, index := range slices.Backward(c.current) {
		component := &c.components[index]
		final := t.final(component)
		for k := range final.of(t.worth) {
			final.of(t.worth)[k] = dot(c.before[i], c.worth[k:])
		}
		t.backward(&c.sweep, component)
		for l := component.layers.first; l < component.layers.end; l++ {
			o.setBox(&c.sweep.layers[l])
		}
		c.next = scratch.Resize(c.next, len(c.before[i]))
		for used := range c.next {
			c.next[used] = dot(final.of(t.ways), c.worth[used:])
		}
		c.worth, c.next = c.next, c.worth
	}
	return nil
}

// multiply fills c.before. It returns the layouts of all the components
// together, and the least number of mines that they hold.
func (c *Counter) multiply() (together []float64, least int) {
	for len(c.before) <= len(c.current) {
		c.before = append(c.before, []float64{1})
	}
	for i, index := range c.current {
		final := c.tally.final(&c.components[index])
		ways := final.of(c.tally.ways)
		c.before[i+1] = scratch.Zeroed(c.before[i+1], len(c.before[i])+len(ways)-1)
		for k, w := range ways {
			addScaled(c.before[i+1][k:], c.before[i], w)
		}
		least += int(final.least)
	}
	return c.before[len(c.current)], least
}

// binomials returns C(n, top), C(n, top-1) and so on, count of them, in row.
func binomials(row []float64, n, top, count int) []float64 {
	row = scratch.Zeroed(row, count)
	for k, value := 0, 1.0; k <= min(top, n); k++ {
		if top-k < count {
			row[top-k] = value
		}
		value = value * float64(n-k) / float64(k+1) // in this order, small ones are exact
	}
	return row
}

// addScaled adds factor times from to the start of to.
func addScaled(to, from []float64, factor float64) {
	to = to[:len(from)]
	for i, x := range from {
		to[i] += factor * x
	}
}

// dot multiplies a by the start of b.
func dot(a, b []float64) (sum float64) {
	b = b[:len(a)]
	for i, x := range a {
		sum += x * b[i]
	}
	return sum
}
