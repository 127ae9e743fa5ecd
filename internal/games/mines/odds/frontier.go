package odds

import (
	"slices"

	"turnir/internal/games/mines/scratch"
)

// A shortList holds at most eight items, which is as many as a cell has neighbours.
type shortList struct {
	n     int16
	items [8]int16
}

func (l *shortList) add(item int16) {
	l.items[l.n&7] = item // the mask saves a bounds check
	l.n++
}

func (l *shortList) all() []int16 { return l.items[:l.n] }

// A clue says how many mines its boxes hold together.
type clue struct {
	boxes shortList
	need  int8
	// The rest is working state, for ordering and counting.
	cellsLeft int8 // cells in the boxes that are not counted yet
	boxesLeft int8 // boxes that are not ordered yet
	slot      int8 // its place in [needs]
}

// A box is a set of unknown cells that touch the same clues. They are
// interchangeable, so only the number of mines in a box matters.
type box struct {
	clues   shortList
	cells   shortList
	ordered bool
}

// A frontier is some clues and the unknown cells that they touch.
type frontier struct {
	clues []clue
	boxes []box

	// Scratch space.
	clueAt  []int16 // by spot
	started []int16 // clues with only some of their boxes ordered
	order   []int16
}

// load finds the boxes of the clues at the given spots, which must share no cell with any other clue.
func (f *frontier) load(b *Board, spots []Spot) {
	f.clues = scratch.Resize(f.clues, len(spots))
	f.boxes = f.boxes[:0]
	f.clueAt = scratch.Resize(f.clueAt, len(b.grid))
	for i, s := range spots {
		f.clueAt[s] = int16(i)
		f.clues[i] = clue{need: b.grid[s].Need, cellsLeft: int8(b.grid[s].Unknowns.Count()), slot: noSlot}
	}
	for _, s := range spots {
		for rest := b.grid[s].Unknowns; rest != 0; rest = rest.Rest() {
			cell := b.Neighbour(s, rest)
			// Only the first of a cell's clues adds it, so that it is added once.
			if b.Neighbour(cell, b.grid[cell].Clues) == s {
				f.boxFor(b, cell).cells.add(int16(cell))
			}
		}
	}
}

// boxFor returns the box that a cell belongs in, and makes it if there is none yet.
func (f *frontier) boxFor(b *Board, cell Spot) *box {
	var clues shortList
	for rest := b.grid[cell].Clues; rest != 0; rest = rest.Rest() {
		clues.add(f.clueAt[b.Neighbour(cell, rest)])
	}
	firstClue := &f.clues[clues.items[0]]
	for _, i := range firstClue.boxes.all() {
		other := &f.boxes[i]
		if other.clues.n == clues.n && other.clues.items == clues.items {
			return other
		}
	}
	for _, c := range clues.all() {
		f.clues[c].boxes.add(int16(len(f.boxes)))
		f.clues[c].boxesLeft++
	}
	f.boxes = append(f.boxes, box{clues: clues})
	return &f.boxes[len(f.boxes)-1]
}

// orderBoxes returns the boxes of a component in the order to count them. Counting is exponential
// in the number of clues that are started but not finished. So the order begins at the last clue,
// which should be at one end of the component, and always finishes the started clue that has the
// fewest boxes left, the oldest first.
func (f *frontier) orderBoxes() []int16 {
	f.order = f.order[:0]
	f.started = append(f.started[:0], int16(len(f.clues)-1))
	for len(f.started) > 0 {
		next := 0
		for i, c := range f.started {
			if f.clues[c].boxesLeft < f.clues[f.started[next]].boxesLeft {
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
				isFirstBox := int16(clue.boxesLeft) == clue.boxes.n
				if isFirstBox && c != finishing {
					f.started = append(f.started, c)
				}
				clue.boxesLeft--
			}
		}
	}
	return f.order
}
