package odds

import "math/bits"

// hashMultiplier is 2^64 divided by the golden ratio, for Fibonacci hashing.
const hashMultiplier = 0x9E3779B97F4A7C15

// Hash scrambles a word, so that a sum of the results can be the key of a set in a transposition table.
func Hash(word uint64) uint64 {
	high, low := bits.Mul64(word^(hashMultiplier>>7), hashMultiplier)
	high, low = bits.Mul64(high^low, hashMultiplier)
	return high ^ low
}
