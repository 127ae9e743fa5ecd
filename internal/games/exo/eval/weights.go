package eval

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"sync"
)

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

// MarshalBinary returns the weights in the order of their fields, the low byte first.
func (n *Network) MarshalBinary() ([]byte, error) { return binary.Append(nil, binary.LittleEndian, n) }

// UnmarshalBinary reads what MarshalBinary wrote.
func (n *Network) UnmarshalBinary(data []byte) error {
	if len(data) != binary.Size(n) {
		return fmt.Errorf("the weights have %d bytes, and this network takes %d", len(data), binary.Size(n))
	}
	// Decoding all of n by reflection would take longer than the rest of the program's start.
	fill := func(vectors []Vector) {
		for v := range vectors {
			for i := range Width {
				vectors[v][i] = int16(binary.LittleEndian.Uint16(data[2*i:]))
			}
			data = data[2*Width:]
		}
	}
	for d := range n.Cells {
		for r := range n.Cells[d] {
			fill(n.Cells[d][r][0][:])
			fill(n.Cells[d][r][1][:])
		}
	}
	for f := range n.Stacks {
		fill(n.Stacks[f][:])
	}
	_, err := binary.Decode(data, binary.LittleEndian, &n.Heads)
	return err
}
