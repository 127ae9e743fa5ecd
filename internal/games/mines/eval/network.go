// Package eval estimates how many mines are still to be hit in a position, and
// which guesses are worth a closer look.
//
// Each cell that still matters gets a vector from its exact odds and the clues
// near it. Rounds of exchange with its neighbours refine the vector. The vectors
// are then summed, and a head turns the sum and a few totals into the estimate.
//
//	traits ─ embed ─ hop ─ hop ─ hop ─┬─ pool ─ sum over cells ─ head ─ head ─ mines to come
//	                                  └─ rate ─ the cost of guessing this cell
//
// Nothing depends on the size of the field, and as a cell sees only cells near
// it, a guess changes only a few dozen vectors.
package eval

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"sync"

	"turnir/internal/games/mines/matrix"
)

const hops = 3

//go:embed weights.bin
var weights []byte

// Trained returns the champion's network.
var Trained = sync.OnceValue(func() *Network {
	n := new(Network)
	if err := n.UnmarshalBinary(weights); err != nil {
		panic(err)
	}
	return n
})

// A layer maps one or two vectors to another. It holds the indexes of its
// weights in a [Network].
type layer int

const (
	embed layer = iota
	pool
	firstHop
	rate      = firstHop + hops
	firstHead = rate + 1
	layers    = firstHead + heads
)

const heads = 2

// A Network is all the weights: a matrix for each input of each layer, and last
// a matrix whose rows are the biases and the readouts.
type Network [2*layers - firstHop + 1]matrix.Matrix

func (n *Network) own(l layer) *matrix.Matrix   { return &n[l] }
func (n *Network) other(l layer) *matrix.Matrix { return &n[layers+l-firstHop] }
func (n *Network) bias(l layer) *matrix.Row     { return &n[len(n)-1][l] }

// The readouts turn a vector into mines.
func (n *Network) sumReadout() *matrix.Row  { return n.bias(layers) }
func (n *Network) headReadout() *matrix.Row { return n.bias(layers + 1) }
func (n *Network) rateReadout() *matrix.Row { return n.bias(layers + 2) }

// Each readout is scaled, so that all weights are of one size.
const (
	sumScale  = 1.0 / 64
	headScale = 1.0 / 8
	rateScale = 1.0 / 16
)

// Random returns an untrained network, which expects no mines anywhere.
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
