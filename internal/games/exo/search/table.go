package search

import (
	"math/bits"
	"sync"

	"turnir/internal/games/exo"
)

// A bound says how an entry's score relates to the true one.
type bound uint8

const (
	noBound    bound = iota // the position is not in the table
	lowerBound              // the true score is at least the entry's
	upperBound              // the true score is at most the entry's
	exactBound
)

// An entry is what one search of a position found, in 16 bytes.
type entry struct {
	key        uint64
	score      int16
	generation uint16
	depth      int16
	bound      bound
	move       exo.Column // while in the table, it is for whichever of the two mirror images gave the key
}

// cutsOff reports whether the entry answers a search with this window, if it is deep enough.
func (e *entry) cutsOff(alpha, beta Score) bool {
	score := Score(e.score)
	return e.bound == exactBound ||
		(e.bound == lowerBound && score >= beta) ||
		(e.bound == upperBound && score <= alpha)
}

// isProof reports whether the entry proves a win or a loss, and so holds at any depth.
func (e *entry) isProof() bool {
	return (e.score > maxEstimate && e.bound != upperBound) ||
		(e.score < -maxEstimate && e.bound != lowerBound)
}

func (e entry) mirrorIf(mirrored bool) entry {
	if mirrored && e.move != noMove {
		e.move = e.move.Mirror()
	}
	return e
}

// A table is the transposition table. It ignores the entries of earlier generations, so that
// clearing it takes no time.
type table struct {
	buckets    [][2]entry // their number is a power of two
	generation uint16
	// locks guard the buckets, each every so many. They are nil until several threads share the table.
	locks *[lockCount]sync.Mutex
}

const lockCount = 256 // no more than there are buckets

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

func (t *table) share() {
	if t.locks == nil {
		t.locks = new([lockCount]sync.Mutex)
	}
}

func (t *table) lock(key uint64) *sync.Mutex {
	lock := &t.locks[key%lockCount]
	lock.Lock()
	return lock
}

// get returns the key's entry, or one with noBound and noMove.
func (t *table) get(key uint64, mirrored bool) entry {
	if t.locks != nil {
		defer t.lock(key).Unlock()
	}
	if e, found := t.slot(key); found {
		return e.mirrorIf(mirrored)
	}
	return entry{move: noMove}
}

func (t *table) put(key uint64, mirrored bool, e entry) {
	if t.locks != nil {
		defer t.lock(key).Unlock()
	}
	e.key = key
	e.generation = t.generation
	slot, _ := t.slot(key)
	*slot = e.mirrorIf(mirrored)
}

// slot returns the key's entry if it is there. Otherwise it returns the entry to replace: an unused
// one, or else the shallower of the bucket's two.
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
	case second.depth < first.depth:
		return second, false
	}
	return first, false
}
