package solve

import (
	"math/bits"
	"sync"
	"unsafe"

	"turnir/internal/games/exo"
)

// A bucket has room for this many proofs. Positions with the same empty cells share a bucket.
const ways = 8

// An entry is a proof, with the cells that were filled. It holds no hash, so no match is ever false.
type entry[S lineSet] struct {
	filled exo.Bitboard
	proof  proof[S]
}

// A tag describes an entry, so that most entries need not be read.
type tag struct {
	check   uint16 // some bits of the hash; the lowest is position.spare
	logWork uint8  // of the number of nodes that the proof took; 0 if the entry is unused
	result  result
}

// A result is that the mover reaches a goal, or fails to.
type result uint8

const (
	loses result = iota
	cannotWin
	cannotLose
	wins
)

func resultOf(goal Value, reached bool) result {
	if reached {
		return cannotLose + result(goal)
	}
	return loses + result(goal)
}

func (r result) reached() bool { return r >= cannotLose }

func (r result) prover() int {
	if r.reached() {
		return mover
	}
	return opponent
}

// decides reports whether the result tells if the mover reaches a goal.
func (r result) decides(goal Value) bool {
	return r == loses || r == wins || r == resultOf(goal, r.reached())
}

const (
	initialBuckets = 1 << 3
	growthFactor   = 4
	putsPerBucket  = ways / 2 // on average, before the table grows
)

// A table is the transposition table. It starts small, since most positions are solved in less time
// than it takes to clear a large one.
type table[S lineSet] struct {
	tags       [][ways]tag // their number is a power of two
	entries    [][ways]entry[S]
	maxBuckets int
	putsLeft   int // before it grows
	// locks guard the buckets, each every so many. They are nil until several threads share the table.
	locks []sync.Mutex
}

func newTable[S lineSet](memory int) *table[S] {
	bucketBytes := ways * int(unsafe.Sizeof(tag{})+unsafe.Sizeof(entry[S]{}))
	t := &table[S]{maxBuckets: 1 << bits.Len(uint(memory/bucketBytes/2))} // the largest power of two that fits
	t.resize(initialBuckets)
	return t
}

// resize keeps every entry, since the entries of a bucket only spread over several.
func (t *table[S]) resize(buckets int) {
	tags, entries := t.tags, t.entries
	t.tags, t.entries = make([][ways]tag, buckets), make([][ways]entry[S], buckets)
	t.putsLeft = putsPerBucket * buckets
	for b := range tags {
		for i, old := range tags[b] {
			if old.logWork > 0 {
				bucket, _ := t.locate(entries[b][i].filled, old.check&1 == 1)
				t.tags[bucket][i], t.entries[bucket][i] = old, entries[b][i]
			}
		}
	}
}

func (t *table[S]) locate(filled exo.Bitboard, spare bool) (bucket int, check uint16) {
	hi, lo := bits.Mul64(filled.Lo^0x243F6A8885A308D3, filled.Hi^0x13198A2E03707345)
	hash := (hi ^ lo) * 0x9E3779B97F4A7C15
	hash ^= hash >> 32
	check = uint16(hash>>48) &^ 1
	if spare {
		hash, check = ^hash, check|1
	}
	return int(hash) & (len(t.tags) - 1), check
}

// find looks for a proof that tells whether the mover reaches the goal, and gives it to the node.
func (t *table[S]) find(n *node[S], goal Value) bool {
	bucket, check := t.locate(n.filled, n.spare)
	if t.locks != nil {
		defer t.lock(bucket).Unlock()
	}
	for i, tag := range &t.tags[bucket] {
		if tag.check != check || tag.logWork == 0 || !tag.result.decides(goal) {
			continue
		}
		if e := &t.entries[bucket][i]; e.filled == n.filled && e.proof.holdsIn(&n.position, tag.result.prover()) {
			n.reached, n.proof = tag.result.reached(), e.proof
			return true
		}
	}
	return false
}

// put stores a node's proof in place of one that it covers, or else of the one that took the least work.
func (t *table[S]) put(n *node[S], goal Value, work uint64) {
	if len(t.tags) < t.maxBuckets {
		t.putsLeft--
		if t.putsLeft == 0 {
			t.resize(min(growthFactor*len(t.tags), t.maxBuckets))
		}
	}
	bucket, check := t.locate(n.filled, n.spare)
	if t.locks != nil {
		defer t.lock(bucket).Unlock()
	}
	fresh := tag{check, uint8(bits.Len64(work)), resultOf(goal, n.reached)}
	tags, entries := &t.tags[bucket], &t.entries[bucket]
	victim := 0
	for i, old := range tags {
		if old.check == check && old.result == fresh.result && n.proof.covers(&entries[i].proof) {
			victim, fresh.logWork = i, max(fresh.logWork, old.logWork)
			break
		}
		if old.logWork < tags[victim].logWork {
			victim = i
		}
	}
	tags[victim], entries[victim] = fresh, entry[S]{n.filled, n.proof}
}

// share gives the table its full size, and makes it safe for several threads.
func (t *table[S]) share() {
	if len(t.tags) < t.maxBuckets {
		t.resize(t.maxBuckets)
	}
	t.locks = make([]sync.Mutex, 1<<12)
}

func (t *table[S]) lock(bucket int) *sync.Mutex {
	lock := &t.locks[bucket%len(t.locks)]
	lock.Lock()
	return lock
}
