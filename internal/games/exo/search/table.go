package search

import (
	"math/bits"
	"slices"

	"turnir/internal/games/exo"
)

// A bound says how a finding's score relates to the true one.
type bound uint8

const (
	exactBound bound = iota
	lowerBound       // the true score is at least the finding's
	upperBound       // the true score is at most the finding's
)

// An entry is what is known of a position, in 32 bytes. While it is in the table, its columns are for
// whichever of the two mirror images gave the key.
type entry struct {
	key        uint64
	generation uint16
	age        uint16 // the table's, when the entry was last used
	finding
	evaluation evaluation
}

// A finding is the result of one search of a position.
type finding struct {
	score int16
	depth int16
	bound bound
	move  exo.Column
}

// cutsOff reports whether the finding answers a search with this window, if it is deep enough.
func (f *finding) cutsOff(alpha, beta Score) bool {
	score := Score(f.score)
	return f.bound == exactBound ||
		(f.bound == lowerBound && score >= beta) ||
		(f.bound == upperBound && score <= alpha)
}

// isProof reports whether the finding proves a win or a loss, and so holds at any depth.
func (f *finding) isProof() bool {
	return (f.score > maxEstimate && f.bound != upperBound) ||
		(f.score < -maxEstimate && f.bound != lowerBound)
}

func (e *entry) mirror() {
	if e.move != noMove {
		e.move = e.move.Mirror()
	}
	slices.Reverse(e.evaluation.policyGaps[:])
}

// A table is the transposition table. It ignores the entries of earlier generations, so that
// clearing it takes no time.
type table struct {
	buckets    [][2]entry // their number is a power of two
	generation uint16
	age        uint16 // counts the searches
}

// newTable returns a table whose size is the largest power of two up to entries, and at least minEntries.
func newTable(entries int) table {
	const minEntries = 1024
	buckets := uint(max(entries, minEntries) / 2)
	return table{buckets: make([][2]entry, 1<<(bits.Len(buckets)-1))}
}

func (t *table) clear() {
	t.generation++
	if t.generation == 0 { // it has wrapped around, so old entries would come back
		clear(t.buckets)
		t.generation++
	}
}

// get reports whether the table has the key, and if so copies its entry to e.
func (t *table) get(key uint64, mirrored bool, e *entry) bool {
	slot, found := t.slot(key)
	if !found {
		return false
	}
	slot.age = t.age
	*e = *slot
	if mirrored {
		e.mirror()
	}
	return true
}

func (t *table) put(key uint64, mirrored bool, e *entry) {
	slot, _ := t.slot(key)
	*slot = *e
	slot.key, slot.generation, slot.age = key, t.generation, t.age
	if mirrored {
		slot.mirror()
	}
}

// slot returns the key's entry if it is there. Otherwise it returns the entry to replace: an unused
// one, or else the one of the bucket's two that is worth less.
func (t *table) slot(key uint64) (e *entry, found bool) {
	bucket := &t.buckets[key&uint64(len(t.buckets)-1)]
	first, second := &bucket[0], &bucket[1]
	switch {
	case first.generation != t.generation:
		return first, false
	case first.key == key:
		return first, true
	case second.generation != t.generation:
		return second, false
	case second.key == key:
		return second, true
	case t.worth(second) < t.worth(first):
		return second, false
	}
	return first, false
}

// worth is an entry's depth, less some for each search since it was last used: the game has most likely
// gone another way.
func (t *table) worth(e *entry) int {
	const lossPerSearch = 4 * onePly
	return int(e.depth) - lossPerSearch*int(t.age-e.age)
}
