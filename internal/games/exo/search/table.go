package search

import "turnir/internal/games/exo"

type bound uint8

const (
	unknown bound = iota
	atLeast
	atMost
	exactly
)

// An entry is what one search of a position found, in 16 bytes.
type entry struct {
	key        uint64
	score      int16
	generation uint16
	depth      int16
	bound      bound
	move       exo.Column // in the table, on whichever of the two mirror images gave the key
}

func (e *entry) settles(alpha, beta Score) bool {
	score := Score(e.score)
	return e.bound == exactly || e.bound == atLeast && score >= beta || e.bound == atMost && score <= alpha
}

// proves reports whether the entry holds at any depth.
func (e *entry) proves() bool {
	return e.score > maxEstimate && e.bound != atMost || e.score < -maxEstimate && e.bound != atLeast
}

func (e entry) mirrorIf(mirrored bool) entry {
	if mirrored && e.move != noMove {
		e.move = e.move.Mirror()
	}
	return e
}

// A table remembers positions, which many orders of moves lead to. It sees only the entries of
// its current generation, so that forgetting takes no time.
type table struct {
	pairs      [][2]entry // a power of two
	generation uint16
}

func (t *table) forget() {
	if t.generation++; t.generation == 0 {
		clear(t.pairs)
		t.generation++
	}
}

func (t *table) get(key uint64, mirrored bool) entry {
	if e, found := t.slot(key); found {
		return e.mirrorIf(mirrored)
	}
	return entry{move: noMove}
}

func (t *table) put(key uint64, mirrored bool, e entry) {
	e.key, e.generation = key, t.generation
	slot, _ := t.slot(key)
	*slot = e.mirrorIf(mirrored)
}

// slot returns the key's entry if it is there, or else the one to replace: of
// the key's two places, the one that took less work to fill.
func (t *table) slot(key uint64) (e *entry, found bool) {
	pair := &t.pairs[key&uint64(len(t.pairs)-1)]
	first, second := &pair[0], &pair[1]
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
