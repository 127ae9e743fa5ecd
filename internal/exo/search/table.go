package search

import "turnir/internal/exo"

type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exactly = atLeast | atMost
)

// An entry is what one search of a position found, in 16 bytes.
type entry struct {
	key        uint64
	score      int16
	generation uint16
	depth      int8
	bound      bound
	move       exo.Column
}

const tableBits = 20

// A table remembers positions, which many orders of moves lead to. Each search
// has a generation of its own and sees only its own entries, so that its result
// does not depend on what was searched before it.
type table struct {
	entries    [1 << tableBits]entry
	generation uint16
}

func (t *table) forget() {
	if t.generation++; t.generation == 0 {
		clear(t.entries[:])
		t.generation++
	}
}

// slot returns the key's entry if it is there, or else the one to replace: of
// the key's two places, the one that took less work to fill.
func (t *table) slot(key uint64) (e *entry, found bool) {
	i := key >> (64 - tableBits)
	first, second := &t.entries[i], &t.entries[i^1]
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
