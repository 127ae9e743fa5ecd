package odds

import "math/bits"

// Hash scrambles a word, so that a sum of the results can be the key of a set in a transposition table.
func Hash(word uint64) uint64 {
	const multiplier = 0x9E3779B97F4A7C15
	high, low := bits.Mul64(word^(multiplier>>7), multiplier)
	high, low = bits.Mul64(high^low, multiplier)
	return high ^ low
}
