package odds

import "slices"

// few is a list of at most eight, which is as many as a cell has neighbours.
type few struct {
	n     int8
	items [8]int32
}

func (f *few) add(item int32) { f.items[f.n] = item; f.n++ }
func (f *few) all() []int32   { return f.items[:f.n] }

// A clue says how many mines its boxes hold together.
type clue struct {
	boxes few
	need  int8
	room  int8 // cells in the boxes that are not counted yet
	// The rest is scratch space for ordering and counting.
	unordered int8 // boxes
	slot      int8
	reached   bool
}

// A box is a set of unknown cells that touch the same clues. They are alike in
// every way, so only the number of mines in a box matters.
type box struct {
	clues   few
	cells   few
	ordered bool
}

// A frontier is the unknown cells that clues touch, with those clues.
type frontier struct {
	clues []clue
	boxes []box
	cells int

	clueAt    []int32 // by spot
	boxed     []bool  // by spot
	clueSpots []spot
	queue     []int32
	started   []int32
	order     []int32
}

// gather finds the board's clues and boxes.
func (f *frontier) gather(b *Board) {
	f.clues, f.boxes, f.clueSpots, f.cells = f.clues[:0], f.boxes[:0], f.clueSpots[:0], 0
	f.clueAt, f.boxed = resize(f.clueAt, len(b.grid)), zeroed(f.boxed, len(b.grid))
	for s, square := range b.grid {
		if square.constrains() {
			f.clueAt[s] = int32(len(f.clues))
			f.clues = append(f.clues, clue{need: square.need(), room: square.unknown, slot: noSlot})
			f.clueSpots = append(f.clueSpots, spot(s))
		}
	}
	for _, s := range f.clueSpots {
		for _, offset := range b.offsets {
			if cell := s + offset; b.grid[cell].is == unknown && !f.boxed[cell] {
				f.boxed[cell] = true
				f.cells++
				f.boxFor(b, cell).cells.add(cell)
			}
		}
	}
}

func (f *frontier) boxFor(b *Board, cell spot) *box {
	var clues few
	for _, offset := range b.offsets {
		if b.grid[cell+offset].clue != noClue {
			clues.add(f.clueAt[cell+offset])
		}
	}
	for _, i := range f.clues[clues.items[0]].boxes.all() {
		if f.boxes[i].clues == clues {
			return &f.boxes[i]
		}
	}
	for _, c := range clues.all() {
		f.clues[c].boxes.add(int32(len(f.boxes)))
		f.clues[c].unordered++
	}
	f.boxes = append(f.boxes, box{clues: clues})
	return &f.boxes[len(f.boxes)-1]
}

// farthest marks the component of a clue as reached, and returns the clue
// farthest from it, which is at one end if the component has ends.
func (f *frontier) farthest(from int32) int32 {
	f.queue = append(f.queue[:0], from)
	f.clues[from].reached = true
	for i := 0; i < len(f.queue); i++ {
		for _, b := range f.clues[f.queue[i]].boxes.all() {
			for _, c := range f.boxes[b].clues.all() {
				if !f.clues[c].reached {
					f.clues[c].reached = true
					f.queue = append(f.queue, c)
				}
			}
		}
	}
	return f.queue[len(f.queue)-1]
}

// component returns the boxes that are tied to a clue through other clues, in
// the order to count them. Counting is exponential in the number of clues that
// are started but not finished, so the order sets out from one end and always
// finishes the started clue that is nearest to done, the oldest first.
func (f *frontier) component(of int32) []int32 {
	f.order, f.started = f.order[:0], append(f.started[:0], f.farthest(of))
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
				if clue.unordered == clue.boxes.n && c != finishing {
					f.started = append(f.started, c)
				}
				clue.unordered--
			}
		}
	}
	return f.order
}

// resize returns a slice of length n with any contents, in s's memory if it fits.
func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

func zeroed[T any](s []T, n int) []T {
	s = resize(s, n)
	clear(s)
	return s
}
