package mcts

import (
	"math"
	"math/bits"
	"sync"
)

// A table holds the nodes by their positions' hashes, so that a position is one node however it is reached,
// and the tree outlasts a move. When it is full, the least visited nodes make room. Their parents
// still have their results, and they grow again if they are needed.
type table struct {
	buckets []bucket // their number is a power of two
	nodes   [][ways]node
	// age counts the searches. A slot that was last used before firstAge is free.
	age, firstAge uint32
	shared        bool // whether threads share it, and so have to lock its buckets
}

const (
	ways       = 4 // nodes in a bucket
	minBuckets = 256
)

// A bucket says what its nodes are. Its lock guards them too, and is kept where a thread has to look anyway.
type bucket struct {
	sync.Mutex
	slots [ways]slot
}

type slot struct {
	hash  uint64
	age   uint32 // the table's, when the node was last used
	users uint16 // the threads that are below the node, which keep it from being replaced
	size  uint8  // the number of bits in its visits
}

// newTable returns a table whose size is the largest power of two up to so many nodes.
func newTable(nodes int) table {
	buckets := 1 << (bits.Len(uint(max(nodes/ways, minBuckets))) - 1)
	return table{buckets: make([]bucket, buckets), nodes: make([][ways]node, buckets), age: 1, firstAge: 1}
}

// clear frees every slot, without touching any.
func (t *table) clear() {
	t.age++
	t.firstAge = t.age
}

func (t *table) index(hash uint64) uint64 { return hash & uint64(len(t.buckets)-1) }

func (t *table) lock(hash uint64) {
	if t.shared {
		t.buckets[t.index(hash)].Lock()
	}
}

func (t *table) unlock(hash uint64) {
	if t.shared {
		t.buckets[t.index(hash)].Unlock()
	}
}

// find returns the node with a hash and its slot, or nil.
func (t *table) find(hash uint64) (*slot, *node) {
	index := t.index(hash)
	for way := range ways {
		if s := &t.buckets[index].slots[way]; s.hash == hash && s.age >= t.firstAge {
			s.age = t.age
			return s, &t.nodes[index][way]
		}
	}
	return nil, nil
}

// claim returns the place for a new node. If all of its bucket is in use, that is outside the table.
func (t *table) claim(hash uint64) (*slot, *node) {
	index := t.index(hash)
	cheapest, leastWorth := -1, math.MaxInt
	for way := range ways {
		s := &t.buckets[index].slots[way]
		if worth := t.worth(s); worth < leastWorth && s.users == 0 {
			cheapest, leastWorth = way, worth
		}
	}
	if cheapest < 0 {
		return new(slot), new(node)
	}
	s := &t.buckets[index].slots[cheapest]
	*s = slot{hash: hash, age: t.age}
	return s, &t.nodes[index][cheapest]
}

// worth is a node's size, less some for each search since it was last used: the game has most likely gone
// another way.
func (t *table) worth(s *slot) int {
	const lossPerSearch = 3
	if s.age < t.firstAge {
		return math.MinInt
	}
	return int(s.size) - lossPerSearch*int(t.age-s.age)
}
