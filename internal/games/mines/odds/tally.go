package odds

import (
	"math"
	"slices"
)

// A tally counts the paths of a graph by their number of mines, with the forward-backward algorithm.
//
// The forward pass gives a component's layouts for each number of mines. Once it is
// known in how many ways the rest of the field can go with each of those numbers, the
// backward pass gives the layouts of the whole field that pass through each edge.
type tally struct {
	spans []span // by state
	// These have an entry for each state and each number of mines placed so far.
	forward  []float64 // the partial layouts that reach it
	backward []float64 // the ways to complete the whole field from it
}

// workPerCount is the units of the budget that a forward count and its backward count take.
const workPerCount = 2

// A span is the numbers of mines with which a state can be reached.
type span struct {
	least, most int16
	offset      int32 // where its entries in forward and backward begin
}

// of returns the state's entries in forward or backward.
func (s span) of(counts []float64) []float64 { return counts[s.offset:][:s.most-s.least+1] }

// index returns where the entry for a number of mines is in forward and backward.
func (s span) index(mines int16) int32 { return s.offset + int32(mines-s.least) }

// countForward counts the component that was added to the graph last.
// It fails if t.forward would grow past maxCounts entries.
func (t *tally) countForward(g *graph, c *component, maxCounts int) error {
	newStates := int(c.states.end - c.states.first)
	t.spans = slices.Grow(t.spans[:c.states.first], newStates)[:c.states.end]
	spans := within(t.spans, c.states)
	layers := within(g.layers, c.layers)
	for i := range spans {
		spans[i] = span{least: math.MaxInt16}
	}
	spans[0].least = 0
	for _, e := range g.edges[layers[0].edges.first:] {
		from, to := t.spans[e.from], &t.spans[e.to]
		to.least = min(to.least, from.least+e.mines)
		to.most = max(to.most, from.most+e.mines)
	}

	begin := len(t.forward)
	end := begin
	for i := range spans {
		spans[i].offset = int32(end)
		end += int(spans[i].most-spans[i].least) + 1
		if end > maxCounts {
			return ErrOverBudget
		}
	}
	t.forward = slices.Grow(t.forward, end-begin)[:end]
	clear(t.forward[begin:])

	t.forward[begin] = 1
	for i := range layers {
		ways := &choose[layers[i].cells.n]
		for _, e := range within(g.edges, layers[i].edges) {
			from, to := t.spans[e.from], t.spans[e.to]
			addScaled(t.forward[to.index(from.least+e.mines):], from.of(t.forward), ways[e.mines])
		}
	}
	return nil
}

// final returns the span of a component's last state.
func (t *tally) final(c *component) span { return t.spans[c.states.end-1] }

// entropy returns that of a component's layouts. The backward counts of its last state must be set.
func (t *tally) entropy(c *component) float64 {
	own, completions := t.final(c).of(t.forward), t.final(c).of(t.backward)
	all := dot(own, completions)
	var entropy float64
	for extra, layouts := range own {
		chanceOfEach := completions[extra] / all
		if chance := layouts * chanceOfEach; chance > 1e-6 {
			entropy -= chance * math.Log(chanceOfEach)
		}
	}
	return entropy
}

// countBackward sets a component's entropy, and the chances of its boxes.
// The backward counts of its last state must be set.
func (t *tally) countBackward(g *graph, c *component) {
	c.entropy = t.entropy(c)
	clear(t.backward[t.spans[c.states.first].offset:t.final(c).offset])
	for i := c.layers.end - 1; i >= c.layers.first; i-- {
		layer := &g.layers[i]
		size := layer.cells.n
		var mined, safe float64
		for _, e := range within(g.edges, layer.edges) {
			from, to := t.spans[e.from], t.spans[e.to]
			forward := from.of(t.forward)
			ways := choose[size][e.mines]
			backward := from.of(t.backward)
			onward := t.backward[to.index(from.least+e.mines):][:len(forward)]
			var layouts float64 // through this edge
			for k, completions := range onward {
				backward[k] += ways * completions
				layouts += ways * completions * forward[k]
			}
			mined += layouts * float64(e.mines)
			safe += layouts * float64(size-e.mines)
		}
		layer.chance = chanceFromWeights(mined, safe)
	}
}

// addScaled adds factor times from to the start of to.
func addScaled(to, from []float64, factor float64) {
	to = to[:len(from)]
	for i, x := range from {
		to[i] += factor * x
	}
}

// dot returns the inner product of a and the start of b.
func dot(a, b []float64) (sum float64) {
	b = b[:len(a)]
	for i, x := range a {
		sum += x * b[i]
	}
	return sum
}
