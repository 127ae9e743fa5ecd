package eval

import (
	"math/bits"

	"turnir/internal/games/mines/odds"
)

// A window is a set of the cells near one cell, as a bitboard of 8 by 8 in reading order.
// The cell itself is in row 3 and column 3, so that three steps fit on every side.
type window uint64

const centre = 3*8 + 3

const allNeighbours odds.NeighbourSet = 0xFF

// tableCentre is the first bit of a window that has all eight neighbours.
const tableCentre = 1*8 + 1

// neighbourWindows has each set of neighbours as a window, around tableCentre.
var neighbourWindows = func() (windows [256]window) {
	steps := [8]int{-9, -8, -7, -1, 1, 7, 8, 9}
	for set := range windows {
		for direction, step := range steps {
			if set&(1<<direction) != 0 {
				windows[set] |= 1 << (tableCentre + step)
			}
		}
	}
	return windows
}()

// around returns the window that holds the given neighbours of a bit.
func around(bit int, set odds.NeighbourSet) window {
	return neighbourWindows[set] << ((bit - tableCentre) & 63)
}

func (w window) count() int { return bits.OnesCount64(uint64(w)) }

// first returns the lowest bit. The mask saves a bounds check.
func (w window) first() int { return bits.TrailingZeros64(uint64(w)) & 63 }

// rest returns the window without its lowest bit.
func (w window) rest() window { return w & (w - 1) }
