package solve

import "math/bits"

// An entry is what is proven of one position. Its work is the number of nodes that the proof took.
// The zero entry is unused.
//
//	| 54 bits of the key's check | 6 bits: log2 of the work | 2: upper + 1 | 2: lower + 1 |
type entry uint64

const (
	upperShift = 2
	workShift  = 4
	checkShift = 10

	valueMask  = 1<<2 - 1
	maxLogWork = 1<<6 - 1
)

func newEntry(k key, lower, upper Value, work uint64) entry {
	check := entry(k.check >> checkShift)
	logWork := entry(min(bits.Len64(work)+1, maxLogWork))
	return check<<checkShift | logWork<<workShift | entry(upper+1)<<upperShift | entry(lower+1)
}

func (e entry) matches(k key) bool { return uint64(e)>>checkShift == k.check>>checkShift }
func (e entry) lower() Value       { return Value(e&valueMask) - 1 }
func (e entry) upper() Value       { return Value(e>>upperShift&valueMask) - 1 }
func (e entry) logWork() entry     { return e >> workShift & maxLogWork }

// A bucket fills half a cache line.
type bucket [4]entry

const (
	bucketBytes    = 32
	initialBuckets = 1 << 10
	growthFactor   = 16
	putsPerBucket  = 6 // on average, before the table grows
)

// A table is the transposition table. It starts small, since most positions are solved in less time
// than it takes to clear a large one.
type table struct {
	buckets    []bucket // their number is a power of two
	maxBuckets int
	putsLeft   int // before it grows
}

func newTable(memory int) table {
	return table{
		buckets:    make([]bucket, initialBuckets),
		maxBuckets: 1 << bits.Len(uint(memory/bucketBytes/2)), // the largest power of two that fits
		putsLeft:   putsPerBucket * initialBuckets,
	}
}

// grow drops all entries, since they do not store the index that rehashing would need. They are
// a small fraction of what the new table will hold.
func (t *table) grow() {
	t.buckets = make([]bucket, min(growthFactor*len(t.buckets), t.maxBuckets))
	t.putsLeft = putsPerBucket * len(t.buckets)
}

func (t *table) bucket(k key) *bucket { return &t.buckets[k.index&uint64(len(t.buckets)-1)] }

// bounds returns what is proven of a position's value, or Loss and Win if nothing is.
func (t *table) bounds(k key) (lower, upper Value) {
	for _, e := range t.bucket(k) {
		if e.matches(k) && e != 0 {
			return e.lower(), e.upper()
		}
	}
	return Loss, Win
}

// put replaces the position's own entry, or else the one that took the least work.
func (t *table) put(k key, lower, upper Value, work uint64) {
	t.putsLeft--
	if t.putsLeft == 0 && len(t.buckets) < t.maxBuckets {
		t.grow()
	}
	b := t.bucket(k)
	victim := &b[0]
	for i := range b {
		if b[i].matches(k) {
			victim = &b[i]
			break
		}
		if b[i].logWork() < victim.logWork() {
			victim = &b[i]
		}
	}
	*victim = newEntry(k, lower, upper, work)
}
