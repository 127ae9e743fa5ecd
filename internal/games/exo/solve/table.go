package solve

import "math/bits"

// An entry is what is proven of one position:
//
//	| 54 bits of the key's check | 6 bits: log2 of the work | 2: upper + 1 | 2: lower + 1 |
type entry uint64

const checkShift = 10

func (e entry) bounds() (lower, upper Value) { return Value(e&3) - 1, Value(e>>2&3) - 1 }
func (e entry) work() entry                  { return e >> 4 & 63 }

// A bucket fills half a cache line.
type bucket [4]entry

// A table starts small, as most positions are easy and clearing it would cost more than they do.
type table struct {
	buckets []bucket // a power of two
	most    int      // buckets
	room    int      // for how many more results before it grows
}

func newTable(memory int) table {
	const firstBuckets, bucketSize = 1 << 10, 32
	return table{make([]bucket, firstBuckets), 1 << bits.Len(uint(memory/bucketSize/2)), 6 * firstBuckets}
}

// grow starts anew, since an entry does not have all of its place. What is lost is a
// fraction of what the new table will hold.
func (t *table) grow() {
	t.buckets = make([]bucket, min(16*len(t.buckets), t.most))
	t.room = 6 * len(t.buckets)
}

func (t *table) bucket(k key) *bucket { return &t.buckets[k.place&uint64(len(t.buckets)-1)] }

func (t *table) bounds(k key) (lower, upper Value) {
	for _, e := range t.bucket(k) {
		if uint64(e)>>checkShift == k.check>>checkShift && e != 0 {
			return e.bounds()
		}
	}
	return Loss, Win
}

// put replaces the position's own entry, or else the one that took the least work.
func (t *table) put(k key, lower, upper Value, nodes uint64) {
	if t.room--; t.room == 0 && len(t.buckets) < t.most {
		t.grow()
	}
	b := t.bucket(k)
	victim := &b[0]
	for i := range b {
		if uint64(b[i])>>checkShift == k.check>>checkShift {
			victim = &b[i]
			break
		} else if b[i].work() < victim.work() {
			victim = &b[i]
		}
	}
	*victim = entry(k.check>>checkShift<<checkShift) | entry(min(bits.Len64(nodes)+1, 63))<<4 | entry(upper+1)<<2 | entry(lower+1)
}
