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

// MarshalBinary returns the weights in the order of their fields, little-endian.
func (n *Network) MarshalBinary() (data []byte, err error) {
	for _, part := range []any{&n.Cells, &n.Stacks, &n.Heads} {
		data, err = binary.Append(data, binary.LittleEndian, part)
		if err != nil {
			return nil, err
		}
	}
	return data, nil
}

// UnmarshalBinary reads what MarshalBinary wrote.
func (n *Network) UnmarshalBinary(data []byte) error {
	if size := binary.Size(&n.Cells) + binary.Size(&n.Stacks) + binary.Size(&n.Heads); len(data) != size {
		return fmt.Errorf("the weights have %d bytes, and this network takes %d", len(data), size)
	}
	// Decoding all of n by reflection would take longer than the rest of the program's start.
	read := func(vectors []Vector) {
		for v := range vectors {
			for i := range Width {
				vectors[v][i] = int16(binary.LittleEndian.Uint16(data[2*i:]))
			}
			data = data[2*Width:]
		}
	}
	for depth := range n.Cells {
		for row := range n.Cells[depth] {
			for side := range 2 {
				read(n.Cells[depth][row][side][:])
				n.Cells[depth][row][side][Classes] = Vector{} // that of no prospect, which plain Go skips
			}
		}
	}
	for distance := range n.Stacks {
		read(n.Stacks[distance][:])
	}
	_, err := binary.Decode(data, binary.LittleEndian, &n.Heads)
	return err
}
