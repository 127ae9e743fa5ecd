package eval

import (
	"turnir/internal/games/mines/odds"
	"turnir/internal/games/mines/scratch"
)

// A wave is a set of spots that grows through the cells that are not spent, one
// step at a time.
type wave struct {
	live, spent []odds.Spot // the spots reached
	offsets     [8]odds.Spot
	ground      []ground // by spot
	// How many of each kind it has already spread from.
	spreadLive, spreadSpent int
}

type ground uint8

const (
	barred ground = iota // a spent cell
	open
	covered
)

func (w *wave) clear(spots int, stride odds.Spot) {
	// One more, for the spot that spread writes and then does not keep.
	w.ground, w.live = scratch.Zeroed(w.ground, spots), scratch.Resize(w.live, spots+1)[:0]
	w.offsets = [8]odds.Spot{-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1}
}

// add starts the wave at a spot, and says whether it may pass there from now on.
func (w *wave) add(s odds.Spot, live bool) {
	switch {
	case w.ground[s] == covered:
	case live:
		w.live = append(w.live, s)
	default:
		w.spent = append(w.spent, s)
	}
	w.ground[s] = covered
}

func (w *wave) spread() {
	n, live := len(w.live), w.live[:cap(w.live)]
	for _, front := range [...][]odds.Spot{w.spent[w.spreadSpent:], w.live[w.spreadLive:]} {
		for _, s := range front {
			for _, offset := range &w.offsets {
				// Without a branch, as nothing could predict it.
				isOpen := w.ground[s+offset] & open
				w.ground[s+offset] += isOpen
				live[n] = s + offset
				n += int(isOpen)
			}
		}
	}
	w.spreadSpent, w.spreadLive, w.live = len(w.spent), len(w.live), live[:n]
}

// recede empties the wave.
func (w *wave) recede() {
	for _, s := range w.live {
		w.ground[s] = open
	}
	for _, s := range w.spent {
		w.ground[s] = barred
	}
	w.live, w.spent, w.spreadLive, w.spreadSpent = w.live[:0], w.spent[:0], 0, 0
}
