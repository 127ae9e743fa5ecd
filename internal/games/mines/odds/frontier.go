package odds

import (
	"slices"

	"turnir/internal/games/mines/scratch"
)

// few is a list of at most eight, which is as many as a cell has neighbours.
type few struct {
	n     int16
	items [8]int16
}

func (f *few) add(item int16) { f.items[f.n&7] = item; f.n++ }
func (f *few) all() []int16   { return f.items[:f.n] }

// A clue says how many mines its boxes hold together.
type clue struct {
	boxes few
	need  int8
	room  int8 // cells in the boxes that are not counted yet
	// The rest is scratch space for ordering and counting.
	unordered int8 // boxes
	slot      int8
}

// A box is a set of unknown cells that touch the same clues. They are alike in
// every way, so only the number of mines in a box matters.
type box struct {
	clues   few
	cells   few
	ordered bool
}

// A frontier is some clues and the unknown cells that they touch.
type frontier struct {
	clues []clue
	boxes []box

	clueAt  []int16 // by spot
	started []int16
	order   []int16
}

// gather finds the boxes of the clues at the given spots, which must share no
// cell with any other clue.
func (f *frontier) gather(b *Board, spots []Spot) {
	f.clues, f.boxes, f.clueAt = scratch.Resize(f.clues, len(spots)), f.boxes[:0], scratch.Resize(f.clueAt, len(b.grid))
	for i, s := range spots {
		f.clueAt[s] = int16(i)
		f.clues[i] = clue{need: b.grid[s].Need, room: int8(b.grid[s].Unknowns.Count()), slot: noSlot}
	}
	for _, s := range spots {
		for sides := b.grid[s].Unknowns; sides != 0; sides = sides.Rest() {
			// Each cell is left to the first of its clues.
			if cell := b.Neighbour(s, sides); b.Neighbour(cell, b.grid[cell].Clues) == s {
				f.boxFor(b, cell).cells.add(int16(cell))
			}
		}
	}
}

func (f *frontier) boxFor(b *Board, cell Spot) *box {
	var clues few
	for sides := b.grid[cell].Clues; sides != 0; sides = sides.Rest() {
		clues.add(f.clueAt[b.Neighbour(cell, sides)])
	}
	for _, i := range f.clues[clues.items[0]].boxes.all() {
		if other := &f.boxes[i]; other.clues.n == clues.n && other.clues.items == clues.items {
			return other
		}
	}
	for _, c := range clues.all() {
		f.clues[c].boxes.add(int16(len(f.boxes)))
		f.clues[c].unordered++
	}
	f.boxes = append(f.boxes, box{clues: clues})
	return &f.boxes[len(f.boxes)-1]
}

// arrange returns the boxes of a component in the order to count them. Counting
// is exponential in the number of clues that are started but not finished, so
// the order sets out from the last clue, which should be at one end, and always
// finishes the started clue that is nearest to done, the oldest first.
func (f *frontier) arrange() []int16 {
	f.order, f.started = f.order[:0], append(f.started[:0], int16(len(f.clues)-1))
	for len(f.started) > 0 {
		next := 0
		for i, c := range f.started {
			if f.clues[c].unordered < f.clues[f.started[next]].unordered {
				next = i
			}
		}
		finishing := f.started[next]
		f.started = slices.Delete(f.started, next, next+1)
		for _, b := range f.clues[finishing].boxes.all() {
			if f.boxes[b].ordered {
				continue
			}
			f.boxes[b].ordered = true
			f.order = append(f.order, b)
			for _, c := range f.boxes[b].clues.all() {
				clue := &f.clues[c]
				if int16(clue.unordered) == clue.boxes.n && c != finishing {
					f.started = append(f.started, c)
				}
				clue.unordered--
			}
		}
	}
	return f.order
}
