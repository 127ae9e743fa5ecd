// Package eval estimates how many mines are still to be hit in a position, and
// which guesses are worth a closer look.
//
// It is a graph network. Each cell that is still active gets a vector from its exact odds and the
// clues near it. Rounds of message passing between neighbours, called hops, refine the vector.
// The vectors are then summed, and a value head turns the sum and a few totals into the estimate.
//
//	features ─ embed ─ refine ─ hop ─ hop ─ hop ─┬─ pool ─ sum over cells ─ head ─ head ─ mines to be hit
//	                                             └─ rate ─ the cost of guessing this cell
//
// Nothing depends on the size of the field. A cell sees only the cells near it,
// so a guess changes only a few dozen vectors.
package eval

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"sync"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/matrix"
)

var (
	//go:embed weights.bin
	contestWeights []byte
	//go:embed winning.bin
	winningWeights []byte

	contestNetwork, winningNetwork = embedded(contestWeights), embedded(winningWeights)
)

func embedded(weights []byte) func() *Network {
	return sync.OnceValue(func() *Network {
		n := new(Network)
		if err := n.UnmarshalBinary(weights); err != nil {
			panic(err)
		}
		return n
	})
}

// Trained returns the champion's network for some rules. Its estimate is a [mines.Variant.Cost].
func Trained(v mines.Variant) *Network {
	if v.EndsAtMine() {
		return winningNetwork()
	}
	return contestNetwork()
}

// A layer maps one or two vectors to another. Its value is the index of its weights in a [Network].
// The layers from embedLayer on have a second input: more features, the sum over the neighbours, or the totals.
type layer int

const (
	hops       = 3
	headLayers = 2
)

const (
	refineLayer layer = iota
	poolLayer
	embedLayer
	firstHop
	rateLayer  = firstHop + hops
	firstHead  = rateLayer + 1
	layerCount = firstHead + headLayers
)

func (l layer) hasContext() bool { return l >= embedLayer }

// A Network is all the weights: a matrix for each layer's first input, then a matrix for
// each second input, and last a matrix whose rows are the biases and the readouts.
type Network [2*layerCount - embedLayer + 1]matrix.Matrix

func (n *Network) inputWeights(l layer) *matrix.Matrix   { return &n[l] }
func (n *Network) contextWeights(l layer) *matrix.Matrix { return &n[layerCount+l-embedLayer] }
func (n *Network) bias(l layer) *matrix.Row              { return &n[len(n)-1][l] }

// The readouts turn a vector into mines, by an inner product. They follow the biases.
func (n *Network) sumReadout() *matrix.Row  { return n.bias(layerCount) }
func (n *Network) headReadout() *matrix.Row { return n.bias(layerCount + 1) }
func (n *Network) rateReadout() *matrix.Row { return n.bias(layerCount + 2) }

// Each readout is scaled, so that all weights are of about the same size.
const (
	sumScale  = 1.0 / 64
	headScale = 1.0 / 8
	rateScale = 1.0 / 16
)

// logScale scales the logarithm of the sum over the cells, which is the head's input.
const logScale = 0.5

// round returns the weights of the layers that run for each cell, in fixed point.
func (n *Network) round() *[firstHead]matrix.FixedMatrix {
	rounded := new([firstHead]matrix.FixedMatrix)
	for l := range firstHead {
		if l.hasContext() {
			rounded[l].Set(n.inputWeights(l), n.contextWeights(l))
		} else {
			rounded[l].Set(n.inputWeights(l))
		}
	}
	return rounded
}

// Random returns an untrained network, whose readouts are zero, so that it expects no mines to be hit.
func Random(rng *rand.Rand) *Network {
	n := new(Network)
	for m := range len(n) - 1 {
		for i := range n[m] {
			for j := range n[m][i] {
				n[m][i][j] = float32(0.15 * rng.NormFloat64())
			}
		}
	}
	return n
}

// MarshalBinary returns the weights in order, as little-endian float32.
func (n *Network) MarshalBinary() ([]byte, error) {
	return binary.Append(nil, binary.LittleEndian, n)
}

// UnmarshalBinary reads what [Network.MarshalBinary] wrote.
func (n *Network) UnmarshalBinary(data []byte) error {
	if len(data) != binary.Size(n) {
		return fmt.Errorf("the weights have %d bytes, and this network has %d", len(data), binary.Size(n))
	}
	_, err := binary.Decode(data, binary.LittleEndian, n)
	return err
}
