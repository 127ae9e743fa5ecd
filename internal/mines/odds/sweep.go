package odds

import (
	"math/bits"
	"slices"
)

// A sweep counts a component's layouts box by box. All that matters about the
// boxes behind it is how many mines each started clue still needs, so partial
// layouts that agree on that are merged into one state. The states and the edges
// between them form a layered graph in which every path is a set of layouts.
//
// Going forward gives the number of layouts for each number of mines. Going
// back, once it is known what each number of mines is worth to the rest of the
// field, gives the weight of the layouts through each edge.
type sweep struct {
	states []state
	edges  []edge
	layers []layer
	ways   []float64 // for each state, by mines so far: partial layouts that reach it
	worth  []float64 // likewise: ways to complete the whole field from it
	table  []int32   // finds a state of the layer being built by its needs
}

// needs packs what each started clue still needs, four bits in a slot. A clue
// gives its slot back, at zero, when its last box is counted.
//
//	word 0: | slot 15 | ... | slot 1 | slot 0 |    word 1: slots 16 to 31
type needs [2]uint64

const noSlot = -1

func (n *needs) add(slot, value int8) { n[slot>>4&1] += uint64(value) << (slot & 15 * 4) }
func (n *needs) at(slot int8) int8    { return int8(n[slot>>4&1] >> (slot & 15 * 4) & 15) }

type state struct {
	needs       needs
	least, most int16 // mines so far
	at          int32 // where its part of ways and worth begins
}

func (s *state) of(numbers []float64) []float64 {
	return numbers[s.at:][:s.most-s.least+1]
}

// An edge puts a number of mines in its layer's box.
type edge struct {
	from, to int32
	mines    int16
}

type layer struct {
	box                int32
	firstEdge, endEdge int32
}

// A component is a part of the sweep.
type component struct {
	firstLayer, endLayer int
	final                int32 // the state after its last box
}

// choose[n][k] is the number of ways to put k mines in a box of n cells.
var choose = [9][9]float64{
	{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}, {1, 5, 10, 10, 5, 1},
	{1, 6, 15, 20, 15, 6, 1}, {1, 7, 21, 35, 35, 21, 7, 1}, {1, 8, 28, 56, 70, 56, 28, 8, 1},
}

func (s *sweep) reset() {
	s.states, s.edges, s.layers, s.ways = s.states[:0], s.edges[:0], s.layers[:0], s.ways[:0]
}

// work measures both the time and the memory used, in units of about 8 bytes.
func (s *sweep) work() int { return 2*len(s.ways) + 3*len(s.states) + 2*len(s.edges) }

// forward counts the layouts of the boxes, which make up one component.
func (s *sweep) forward(f *frontier, boxes []int32, budget int) (component, error) {
	c := component{firstLayer: len(s.layers)}
	first := len(s.states)
	s.states = append(s.states, state{at: int32(len(s.ways))})
	s.ways = append(s.ways, 1)
	var slots uint32
	for _, b := range boxes {
		step, ok := f.enter(b, &slots)
		if !ok || s.work() > budget {
			return c, errOverBudget
		}
		next, firstEdge := len(s.states), len(s.edges)
		s.branch(first, &step)
		if len(s.states) == next {
			return c, ErrImpossible
		}
		s.tally(next, firstEdge, step.size)
		s.layers = append(s.layers, layer{b, int32(firstEdge), int32(len(s.edges))})
		first = next
	}
	c.endLayer, c.final = len(s.layers), int32(first)
	return c, nil
}

// A step is what one box does to the needs.
type step struct {
	size    int8
	started needs // of the clues for which this is the first box
	perMine needs
	clues   int8
	slot    [8]int8
	room    [8]int8 // the cells that each clue has in later boxes
}

// enter prepares the step for a box. It fails if the slots run out.
func (f *frontier) enter(b int32, slots *uint32) (step, bool) {
	box := &f.boxes[b]
	st := step{size: box.cells.n, clues: box.clues.n}
	var freed uint32
	for i, c := range box.clues.all() {
		clue := &f.clues[c]
		if clue.slot == noSlot {
			if ^*slots == 0 {
				return st, false
			}
			clue.slot = int8(bits.TrailingZeros32(^*slots))
			*slots |= 1 << clue.slot
			st.started.add(clue.slot, clue.need)
		}
		if clue.room -= st.size; clue.room == 0 {
			freed |= 1 << clue.slot
		}
		st.perMine.add(clue.slot, 1)
		st.slot[i], st.room[i] = clue.slot, clue.room
	}
	*slots &^= freed
	return st, true
}

// branch adds the states and edges that follow from the states from first on.
func (s *sweep) branch(first int, st *step) {
	end := len(s.states)
	tableBits := bits.Len(uint((end-first)*int(st.size+1))) + 1
	s.table = zeroed(s.table, 1<<tableBits)
	for from := first; from < end; from++ {
		before := s.states[from]
		n := needs{before.needs[0] + st.started[0], before.needs[1] + st.started[1]}
		least, most := int8(0), st.size
		for i := range st.clues {
			need := n.at(st.slot[i])
			least, most = max(least, need-st.room[i]), min(most, need)
		}
		for m := int16(least); m <= int16(most); m++ {
			after := needs{n[0] - uint64(m)*st.perMine[0], n[1] - uint64(m)*st.perMine[1]}
			to := s.find(after, tableBits, before.least+m)
			state := &s.states[to]
			state.least, state.most = min(state.least, before.least+m), max(state.most, before.most+m)
			s.edges = append(s.edges, edge{int32(from), to, m})
		}
	}
}

// find returns the new layer's state with these needs, and adds it if need be.
// State 0 is never in a new layer, so 0 marks an empty place in the table.
func (s *sweep) find(n needs, tableBits int, mines int16) int32 {
	const golden = 0x9E3779B97F4A7C15
	for i := (n[0] + n[1]*golden) * golden >> (64 - tableBits); ; i = (i + 1) & (1<<tableBits - 1) {
		switch found := s.table[i]; {
		case found == 0:
			s.table[i] = int32(len(s.states))
			s.states = append(s.states, state{needs: n, least: mines, most: mines})
			return s.table[i]
		case s.states[found].needs == n:
			return found
		}
	}
}

// tally fills in the ways of the states from first on.
func (s *sweep) tally(first, firstEdge int, boxSize int8) {
	begin := len(s.ways)
	end := begin
	for i := range s.states[first:] {
		state := &s.states[first+i]
		state.at = int32(end)
		end += int(state.most-state.least) + 1
	}
	s.ways = slices.Grow(s.ways, end-begin)[:end]
	clear(s.ways[begin:])
	for _, e := range s.edges[firstEdge:] {
		from, to := &s.states[e.from], &s.states[e.to]
		addScaled(to.of(s.ways)[from.least+e.mines-to.least:], from.of(s.ways), choose[boxSize][e.mines])
	}
}

// backward reports, for each box of a component, the weight of the layouts in
// which one given cell of it is a mine, and of those in which it is safe. The
// worth of the component's final state must be set.
func (s *sweep) backward(f *frontier, c component, report func(b *box, mined, safe float64)) {
	for _, l := range slices.Backward(s.layers[c.firstLayer:c.endLayer]) {
		box := &f.boxes[l.box]
		size := int16(box.cells.n)
		var mined, safe float64
		for _, e := range s.edges[l.firstEdge:l.endEdge] {
			from, to := &s.states[e.from], &s.states[e.to]
			ways, onward := choose[size][e.mines], to.of(s.worth)[from.least+e.mines-to.least:]
			addScaled(from.of(s.worth), onward[:from.most-from.least+1], ways)
			through := ways * dot(from.of(s.ways), onward)
			mined += through * float64(e.mines)
			safe += through * float64(size-e.mines)
		}
		report(box, mined, safe)
	}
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
