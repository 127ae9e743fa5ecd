package odds

import (
	"math/bits"

	"turnir/internal/games/mines/scratch"
)

// A graph holds the layouts of components, for counting by dynamic programming. It is built box
// by box. All that matters about the earlier boxes is how many mines each started clue still needs,
// so partial layouts that agree on that are merged into one state. Each box adds a layer of edges,
// and every path through a component's layers is a set of layouts.
type graph struct {
	layers []layer
	edges  []edge
	states int32 // how many there are

	// Scratch space.
	before, after []needs // the states on each side of the box being added
	table         []int32 // a hash table of indexes in after, counted from 1
}

// needs packs the mines that each started clue still needs, four bits to a slot.
// When a clue's last box is added its need is zero, and its slot is free again.
//
//	low: | slot 15 | ... | slot 1 | slot 0 |    high: slots 16 to 31
type needs struct{ low, high uint64 }

const noSlot = -1

// plus returns n with a value added to one slot.
func (n needs) plus(slot, value int8) needs {
	shift := (slot & 15) * 4
	if slot < 16 {
		return needs{n.low + uint64(value)<<shift, n.high}
	}
	return needs{n.low, n.high + uint64(value)<<shift}
}

func (n needs) at(slot int8) int8 {
	word := n.low
	if slot >= 16 {
		word = n.high
	}
	shift := (slot & 15) * 4
	return int8((word >> shift) & 15)
}

// An edge puts a number of mines in its layer's box.
type edge struct {
	from, to int32 // states
	mines    int16
}

// A layer is one box of a component.
type layer struct {
	cells  shortList
	edges  extent
	chance float64 // of a mine in each of the cells, as last computed
}

// An extent is a range of indexes in a list that all components share.
type extent struct{ first, end int32 }

func within[T any](list []T, e extent) []T { return list[e.first:e.end] }

// choose[n][k] is the number of ways to put k mines in a box of n cells.
var choose = [9][9]float64{
	{1},
	{1, 1},
	{1, 2, 1},
	{1, 3, 3, 1},
	{1, 4, 6, 4, 1},
	{1, 5, 10, 10, 5, 1},
	{1, 6, 15, 20, 15, 6, 1},
	{1, 7, 21, 35, 35, 21, 7, 1},
	{1, 8, 28, 56, 70, 56, 28, 8, 1},
}

// work measures both the time and the memory used, in units of about 8 bytes.
func (g *graph) work() int { return 3*int(g.states) + 2*len(g.edges) + 5*len(g.layers) }

// mostWorkFor bounds the edges that the next box adds. One layer can be larger than all before it.
func (g *graph) mostWorkFor(effect *boxEffect) int { return 2 * len(g.before) * int(effect.cells+1) }

// addComponent adds the graph of a frontier that is one component. In its first
// state no mines are placed, and in its last all the clues are satisfied.
func (g *graph) addComponent(f *frontier, budget int) error {
	g.before = append(g.before[:0], needs{})
	g.states++
	var usedSlots uint32
	var effect boxEffect
	for _, b := range f.orderBoxes() {
		enoughSlots := f.startBox(b, &usedSlots, &effect)
		if !enoughSlots || g.work()+g.mostWorkFor(&effect) > budget {
			return ErrOverBudget
		}
		firstEdge := int32(len(g.edges))
		g.addEdges(&effect)
		if len(g.before) == 0 {
			return ErrImpossible
		}
		g.layers = append(g.layers, layer{cells: f.boxes[b].cells, edges: extent{firstEdge, int32(len(g.edges))}})
	}
	return nil
}

// A boxEffect is what one box does to the needs.
type boxEffect struct {
	cells   int8
	started needs // of the clues for which this is the first box
	perMine needs // 1 in the slot of each of its clues
	// The box's clues: how many there are, their slots, and the cells that each has in later boxes.
	clues     int16
	slot      [8]int8
	cellsLeft [8]int8
}

// startBox gives slots to the clues that a box starts, frees the slots of those that
// it finishes, and fills in its effect. It returns false if the slots run out.
func (f *frontier) startBox(b int16, usedSlots *uint32, effect *boxEffect) bool {
	box := &f.boxes[b]
	*effect = boxEffect{cells: int8(box.cells.n), clues: box.clues.n}
	var freed uint32
	for i, c := range box.clues.all() {
		clue := &f.clues[c]
		if clue.slot == noSlot {
			free := ^*usedSlots
			if free == 0 {
				return false
			}
			clue.slot = int8(bits.TrailingZeros32(free))
			*usedSlots |= 1 << (clue.slot & 31)
			effect.started = effect.started.plus(clue.slot, clue.need)
		}
		clue.cellsLeft -= effect.cells
		if clue.cellsLeft == 0 {
			freed |= 1 << (clue.slot & 31)
		}
		effect.perMine = effect.perMine.plus(clue.slot, 1)
		effect.slot[i] = clue.slot
		effect.cellsLeft[i] = clue.cellsLeft
	}
	*usedSlots &^= freed
	return true
}

// addEdges adds an edge from each state in g.before for each number of mines that
// the box can hold. The states that they lead to become g.before.
func (g *graph) addEdges(effect *boxEffect) {
	mostStates := len(g.before) * int(effect.cells+1)
	tableBits := bits.Len(uint(mostStates)) + 1
	g.table = scratch.Zeroed(g.table, 1<<tableBits)
	g.after = g.after[:0]
	from := g.states - int32(len(g.before))
	for _, state := range g.before {
		n := needs{state.low + effect.started.low, state.high + effect.started.high}
		least, most := int8(0), effect.cells
		for i, slot := range effect.slot[:effect.clues] {
			need := n.at(slot)
			least = max(least, need-effect.cellsLeft[i])
			most = min(most, need)
		}
		for m := least; m <= most; m++ {
			next := needs{n.low - uint64(m)*effect.perMine.low, n.high - uint64(m)*effect.perMine.high}
			to := g.states + g.findOrAddState(next, tableBits)
			g.edges = append(g.edges, edge{from, to, int16(m)})
		}
		from++
	}
	g.states += int32(len(g.after))
	g.before, g.after = g.after, g.before
}

// findOrAddState returns the index in g.after of the state with these needs. The table uses linear probing.
func (g *graph) findOrAddState(n needs, tableBits int) int32 {
	i := (n.low + n.high*hashMultiplier) * hashMultiplier >> ((64 - tableBits) & 63)
	for g.table[i] != 0 {
		if g.after[g.table[i]-1] == n {
			return g.table[i] - 1
		}
		i = (i + 1) & uint64(len(g.table)-1)
	}
	g.after = append(g.after, n)
	g.table[i] = int32(len(g.after))
	return g.table[i] - 1
}
