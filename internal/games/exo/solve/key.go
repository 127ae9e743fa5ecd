package solve

import "math/bits"

// A key is two independent hashes of a position: index selects its bucket in the table, and check
// is stored there. Together they make a false match far rarer than a hardware fault in memory.
type key struct{ index, check uint64 }

func (p *position[S]) hash() key {
	k := key{0x243F6A8885A308D3, 0x13198A2E03707344}
	if p.spare {
		k.index++
	}
	k = k.mix(p.filled.Lo, p.filled.Hi)
	k = k.mix(p.threats[mover].Lo, p.threats[mover].Hi)
	k = k.mix(p.threats[opponent].Lo, p.threats[opponent].Hi)
	for w := range len(p.open[mover]) {
		k = k.mix(p.open[mover][w], p.open[opponent][w])
	}
	return k.mix(0, 0) // one more round spreads the last words over both hashes
}

func (k key) mix(a, b uint64) key {
	hi1, lo1 := bits.Mul64(k.index^a, 0x9E3779B97F4A7C15)
	hi2, lo2 := bits.Mul64(k.check^b, 0xD6E8FEB86659FD93)
	return key{lo1 ^ hi2, lo2 + hi1}
}
