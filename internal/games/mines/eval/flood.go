package eval

import (
	"turnir/internal/games/mines/odds"
	"turnir/internal/games/mines/scratch"
)

// A flood is a breadth-first flood fill through the active cells. It finds the cells that a change can affect.
type flood struct {
	active, inactive []odds.Spot // the spots reached; an inactive one can only be a start
	offsets          [8]odds.Spot
	marks            []mark // by spot
	// How many spots of each list have had their neighbours added.
	activeDone, inactiveDone int
}

// A mark says whether the flood may enter a spot. spread depends on these values.
type mark uint8

const (
	blocked   mark = 0 // an inactive cell
	unvisited mark = 1
	visited   mark = 2
)

// resize prepares an empty flood for a grid in which every spot is blocked.
func (f *flood) resize(spots int, stride odds.Spot) {
	f.marks = scratch.Zeroed(f.marks, spots)
	// One more, for the spot that spread writes and then does not keep.
	f.active = scratch.Resize(f.active, spots+1)[:0]
	f.setStride(stride)
}

func (f *flood) setStride(stride odds.Spot) {
	f.offsets = [8]odds.Spot{-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1}
}

// addStart adds a spot to spread from. active also says whether later floods may enter it.
func (f *flood) addStart(s odds.Spot, active bool) {
	if f.marks[s] == visited {
		return
	}
	f.marks[s] = visited
	if active {
		f.active = append(f.active, s)
	} else {
		f.inactive = append(f.inactive, s)
	}
}

// spread grows the flood by one step.
func (f *flood) spread() {
	n := len(f.active)
	active := f.active[:cap(f.active)]
	for _, front := range [...][]odds.Spot{f.inactive[f.inactiveDone:], f.active[f.activeDone:]} {
		for _, s := range front {
			for _, offset := range &f.offsets {
				// If the neighbour is unvisited, mark it visited and keep it. A branch would be mispredicted.
				isNew := f.marks[s+offset] & unvisited
				f.marks[s+offset] += isNew
				active[n] = s + offset
				n += int(isNew)
			}
		}
	}
	f.inactiveDone = len(f.inactive)
	f.activeDone = len(f.active)
	f.active = active[:n]
}

// clear empties the flood.
func (f *flood) clear() {
	for _, s := range f.active {
		f.marks[s] = unvisited
	}
	for _, s := range f.inactive {
		f.marks[s] = blocked
	}
	f.active, f.inactive = f.active[:0], f.inactive[:0]
	f.activeDone, f.inactiveDone = 0, 0
}
