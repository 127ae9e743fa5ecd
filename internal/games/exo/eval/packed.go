package eval

import (
	"math"

	"turnir/internal/games/exo"
)

// packedWeights let plain Go work on several numbers with one instruction. The numbers in a word are its
// signed digits, so a sum of words has the sums of the numbers as its digits, as long as each of those fits.
type packedWeights struct {
	cells  [Depths][exo.Rows][2][CellValues]packedVector
	stacks [EdgeDistances][StackValues]packedVector
	heads  [2]packedHead
	// activations has every sum, clipped and squared, by its bits.
	activations [1 << 16]int16
}

type packedHead struct {
	summary, hidden packedLayer
	context         [Width / Hidden]packedLayer
}

// A packedLayer has weights by eight units and input, with two units in a word.
type packedLayer [Hidden / 8][Width][4]int64

// A packedVector has four numbers in each word.
type packedVector [Width / 4]int64

func (n *Network) packed() *packedWeights {
	n.packing.Do(n.pack)
	return n.packedWeights
}

func (n *Network) pack() {
	p := new(packedWeights)
	for depth := range n.Cells {
		for row := range n.Cells[depth] {
			for side := range 2 {
				packVectors(p.cells[depth][row][side][:], n.Cells[depth][row][side][:])
			}
		}
	}
	for distance := range n.Stacks {
		packVectors(p.stacks[distance][:], n.Stacks[distance][:])
	}
	for side := range n.Heads {
		head, packed := &n.Heads[side], &p.heads[side]
		packed.summary.pack(head.Summary.Weights[:])
		packed.hidden.pack(head.Hidden.Weights[:])
		for part := range packed.context {
			packed.context[part].pack(head.Context[part].Weights[:])
		}
	}
	const (
		squareShift = 2*EmbeddingShift - ActivationShift
		rounding    = 1 << (squareShift - 1)
	)
	for sum := range math.MaxInt16 + 1 {
		clipped := min(sum, Ceiling)
		p.activations[sum] = int16((clipped*clipped + rounding) >> squareShift)
	}
	n.packedWeights = p
}

func (l *packedLayer) pack(pairs []PairWeights) {
	for unit := range Hidden {
		for input := range 2 * len(pairs) {
			weight := pairs[input/2][unit][input%2]
			l[unit/8][input][unit%8/2] += int64(weight) << (unit % 2 * 32)
		}
	}
}

func packVectors(packed []packedVector, vectors []Vector) {
	for v := range vectors {
		for i := range packed[v] {
			x := vectors[v][4*i:]
			packed[v][i] = int64(x[0]) + int64(x[1])<<16 + int64(x[2])<<32 + int64(x[3])<<48
		}
	}
}

// unpackTwo returns the two digits of a word.
func unpackTwo(word int64) [2]int32 {
	low := int32(word)
	return [2]int32{low, int32((word - int64(low)) >> 32)}
}

// unpackFour returns the four digits of a word as plain 16-bit numbers. Raising each digit by half of its
// range makes it positive, so that none borrows from the next.
func unpackFour(word int64) uint64 {
	const topBits = 0x8000_8000_8000_8000
	return (uint64(word) + topBits) ^ topBits
}
