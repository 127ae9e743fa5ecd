package endgame

import (
	"math/bits"
	"slices"
)

// partition groups the layouts of a class by what a probe shows, with a counting sort.
// It then opens the safe cells of each group, and pushes the classes that are left.
func (s *Solver) partition(c *class, p *probe) {
	s.addWork(len(c.layouts) + len(s.probes))
	// By clue, this holds first the size of its group, then where the group begins, and at last where it ends.
	var offsets [clueKinds]int32
	for _, l := range c.layouts {
		offsets[p.clue(l)]++
	}
	var sum int32
	for clue, size := range offsets {
		offsets[clue] = sum
		sum += size
	}
	top := len(s.layouts)
	s.layouts = slices.Grow(s.layouts, len(c.layouts))[:top+len(c.layouts)]
	sorted := s.layouts[top:]
	for _, l := range c.layouts {
		clue := p.clue(l)
		sorted[offsets[clue]] = l
		offsets[clue]++
	}
	goingOn := offsets[:]
	if s.endsAtMine() {
		goingOn = offsets[:countKinds]
	}
	var begin int32
	for _, end := range goingOn {
		if end-begin > 1 { // a single layout costs nothing more
			s.openSafeCells(sorted[begin:end], c.safe|p.self)
		}
		begin = end
	}
}

// openSafeCells splits layouts by a safe cell that is not yet opened and tells some of them apart.
// If there is no such cell, it pushes them as a class. It reorders the layouts.
func (s *Solver) openSafeCells(layouts []layout, opened layout) {
	inSome, inAll := unionAndIntersection(layouts)
	uncertain := inSome &^ inAll
	for rest := ^(inSome | opened); rest != 0; rest &= rest - 1 {
		opened |= rest & -rest
		neighbours := s.neighbours[firstCell(rest)]
		if neighbours&uncertain != 0 && s.splitByCount(layouts, neighbours, opened) {
			return
		}
	}
	for _, neighbours := range s.safeOutside {
		if s.splitByCount(layouts, neighbours, opened) {
			return
		}
	}
	s.classes = append(s.classes, s.newClass(layouts))
}

// splitByCount groups layouts by their number of mines in some cells, and opens the safe cells
// of each group. It returns false, and does no more, if they all have the same number.
func (s *Solver) splitByCount(layouts []layout, cells, opened layout) bool {
	s.work += len(layouts)
	for rest := layouts; len(rest) > 1; {
		size := gatherLikeFirst(rest, cells)
		if size == len(layouts) {
			return false
		}
		if size > 1 {
			s.openSafeCells(rest[:size], opened)
		}
		rest = rest[size:]
	}
	return true
}

// gatherLikeFirst moves to the front the layouts with as many mines in some cells as the first, and counts them.
// Most groups are so small that this beats a counting sort. It always swaps, since a branch would be mispredicted.
func gatherLikeFirst(layouts []layout, cells layout) int {
	first := bits.OnesCount64(layouts[0] & cells)
	size := 1
	for i := 1; i < len(layouts); i++ {
		l := layouts[i]
		var alike int
		if bits.OnesCount64(l&cells) == first {
			alike = 1
		}
		layouts[i], layouts[size] = layouts[size], l
		size += alike
	}
	return size
}
