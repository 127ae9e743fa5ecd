package odds

import (
	"math/bits"

	"turnir/internal/games/mines/scratch"
)

// A sweep goes through a component box by box. All that matters about the boxes
// behind it is how many mines each started clue still needs, so partial layouts
// that agree on that are merged into one state. The states and the edges between
// them form a layered graph in which every path is a set of layouts.
type sweep struct {
	layers []layer
	edges  []edge
	states int32

	now, next []needs // the states before and after the box at hand
	table     []int32 // finds a state in next, counted from 1
}

// needs packs what each started clue still needs, four bits in a slot. A clue
// gives its slot back, at zero, when its last box is counted.
//
//	low: | slot 15 | ... | slot 1 | slot 0 |    high: slots 16 to 31
type needs struct{ low, high uint64 }

const noSlot = -1

func (n needs) with(slot, value int8) needs {
	if slot < 16 {
		return needs{n.low + uint64(value)<<(slot&15*4), n.high}
	}
	return needs{n.low, n.high + uint64(value)<<(slot&15*4)}
}

func (n needs) at(slot int8) int8 {
	word := n.low
	if slot >= 16 {
		word = n.high
	}
	return int8(word >> (slot & 15 * 4) & 15)
}

// An edge puts a number of mines in its layer's box.
type edge struct {
	from, to int32
	mines    int16
}

// A layer is one box of a component.
type layer struct {
	cells  few
	edges  extent
	chance float64 // of a mine in each of the cells, when last worked out
}

// An extent is a component's part of a list that all components share.
type extent struct{ first, end int32 }

func within[T any](list []T, e extent) []T { return list[e.first:e.end] }

// choose[n][k] is the number of ways to put k mines in a box of n cells.
var choose = [9][9]float64{
	{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}, {1, 5, 10, 10, 5, 1},
	{1, 6, 15, 20, 15, 6, 1}, {1, 7, 21, 35, 35, 21, 7, 1}, {1, 8, 28, 56, 70, 56, 28, 8, 1},
}

// work measures both the time and the memory used, in units of about 8 bytes.
func (s *sweep) work() int { return 3*int(s.states) + 2*len(s.edges) + 5*len(s.layers) }

// run adds the graph of a frontier that is one component. Its first state has
// no mines placed, and its last has all the clues met.
func (s *sweep) run(f *frontier, budget int) error {
	s.now = append(s.now[:0], needs{})
	s.states++
	var slots uint32
	var st step
	for _, b := range f.arrange() {
		if !f.enter(b, &slots, &st) || s.work() > budget {
			return ErrOverBudget
		}
		first := int32(len(s.edges))
		if s.branch(&st); len(s.now) == 0 {
			return ErrImpossible
		}
		s.layers = append(s.layers, layer{cells: f.boxes[b].cells, edges: extent{first, int32(len(s.edges))}})
	}
	return nil
}

// A step is what one box does to the needs.
type step struct {
	size    int8
	started needs // of the clues for which this is the first box
	perMine needs
	clues   int16
	slot    [8]int8
	room    [8]int8 // the cells that each clue has in later boxes
}

// enter prepares the step for a box. It fails if the slots run out.
func (f *frontier) enter(b int16, slots *uint32, st *step) bool {
	box := &f.boxes[b]
	*st = step{size: int8(box.cells.n), clues: box.clues.n}
	var freed uint32
	for i, c := range box.clues.all() {
		clue := &f.clues[c]
		if clue.slot == noSlot {
			if ^*slots == 0 {
				return false
			}
			clue.slot = int8(bits.TrailingZeros32(^*slots))
			*slots |= 1 << (clue.slot & 31)
			st.started = st.started.with(clue.slot, clue.need)
		}
		if clue.room -= st.size; clue.room == 0 {
			freed |= 1 << (clue.slot & 31)
		}
		st.perMine = st.perMine.with(clue.slot, 1)
		st.slot[i], st.room[i] = clue.slot, clue.room
	}
	*slots &^= freed
	return true
}

// branch adds the states and edges that follow from the latest states.
func (s *sweep) branch(st *step) {
	tableBits := bits.Len(uint(len(s.now)*int(st.size+1))) + 1
	s.table, s.next = scratch.Zeroed(s.table, 1<<tableBits), s.next[:0]
	from := s.states - int32(len(s.now))
	for _, before := range s.now {
		n := needs{before.low + st.started.low, before.high + st.started.high}
		least, most := int8(0), st.size
		for i, slot := range st.slot[:st.clues] {
			need := n.at(slot)
			least, most = max(least, need-st.room[i]), min(most, need)
		}
		for m := least; m <= most; m++ {
			after := needs{n.low - uint64(m)*st.perMine.low, n.high - uint64(m)*st.perMine.high}
			s.edges = append(s.edges, edge{from, s.states + s.find(after, tableBits), int16(m)})
		}
		from++
	}
	s.states += int32(len(s.next))
	s.now, s.next = s.next, s.now
}

// find returns the index in next of the state with these needs, and adds it if need be.
func (s *sweep) find(n needs, tableBits int) int32 {
	for i := (n.low + n.high*golden) * golden >> ((64 - tableBits) & 63); ; i = (i + 1) & uint64(len(s.table)-1) {
		switch found := s.table[i]; {
		case found == 0:
			s.next = append(s.next, n)
			s.table[i] = int32(len(s.next))
			return s.table[i] - 1
		case s.next[found-1] == n:
			return found - 1
		}
	}
}

// golden is a multiplier that spreads keys well.
const golden = 0x9E3779B97F4A7C15
