package endgame

import (
	"math"
	"math/bits"

	"turnir/internal/games/mines/odds"
)

// A layout has a bit for each cell of the region, set on a mine. Sets of cells use the same bits.
type layout = uint64

// firstCell returns the index of the first cell in a set. The mask saves a bounds check.
func firstCell(cells layout) int { return bits.TrailingZeros64(cells) & 63 }

// unionAndIntersection returns the cells that are mined in some of the layouts, and in all of them.
func unionAndIntersection(layouts []layout) (inSome, inAll layout) {
	inAll = math.MaxUint64
	for _, l := range layouts {
		inSome |= l
		inAll &= l
	}
	return inSome, inAll
}

// countVaries reports whether the number of mines in some cells differs between the layouts.
func countVaries(layouts []layout, cells layout) bool {
	first := bits.OnesCount64(layouts[0] & cells)
	for _, l := range layouts[1:] {
		if bits.OnesCount64(l&cells) != first {
			return true
		}
	}
	return false
}

// A probe is a closed cell, in the region or next to it, that could be opened to learn about the region.
type probe struct {
	spot       odds.Spot
	self       layout // its own bit, if it is in the region
	neighbours layout
	knownMine  bool // it is a mine next to the region
}

// A probe shows one of nine counts, on a safe cell or on a mine.
const (
	countKinds = 9
	clueKinds  = 2 * countKinds
)

// clue numbers what the probe shows in a layout, from 0 up to clueKinds.
func (p *probe) clue(l layout) int {
	self := l & p.self
	isMine := int((self | -self) >> 63) // 1 unless self is 0, without a branch
	return bits.OnesCount64(l&p.neighbours) + countKinds*isMine
}

// hits returns in how many of the layouts the probe is a mine.
func (p *probe) hits(layouts []layout) (hits int) {
	for _, l := range layouts {
		if p.knownMine || l&p.self != 0 {
			hits++
		}
	}
	return hits
}
