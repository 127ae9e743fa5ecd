// Package eval is the learned part of the E-XO champion: a small network that says how good
// a position is, and which moves look best.
//
// Close games end in zugzwang, which is decided column by column: by whose threats lie there,
// on which rows, and in what order. So the network treats each column alone before it combines them:
//
//  1. Each empty cell has a [Class] for each side, and each class has a learned embedding.
//  2. A column's embeddings are summed, clipped and squared. That gives its activations.
//  3. A column's policy is a weighted sum of its activations.
//  4. The activations are pooled over the ten columns, and one hidden layer turns the pool into the score.
package eval

import (
	"unsafe"

	"turnir/internal/games/exo"
)

// The network's sizes.
const (
	Width         = 64 // activations in a column
	SumPooled     = 32 // the first so many are pooled by their sum, and the others by their maximum
	Hidden        = 32 // units in the hidden layer
	Depths        = 4  // how many cells from a column's lowest empty one up are told apart
	EdgeDistances = exo.Columns / 2
)

// The network computes in fixed point. Each shift is a number of fractional bits.
const (
	EmbeddingShift  = 10
	ActivationShift = 8
	HiddenShift     = 11 // of the hidden layer's weights
	OutputShift     = 9  // of the policy's and the output layer's weights
	ScoreShift      = 10 // the bits that are dropped from a result to give Units

	// Ceiling bounds a column's sum before it is squared, so that ten squares fit in 16 bits.
	Ceiling = 3 << EmbeddingShift
	// Unit is the score that stands for odds of e to 1.
	Unit = 1 << (ActivationShift + OutputShift - ScoreShift)
)

// A Vector has a number for each of a column's activations.
type Vector [Width]int16

// A Network is a set of weights.
type Network struct {
	Cells  [Depths][exo.Rows][2][Classes]Vector // embeddings by depth, row, side and class
	Stacks [EdgeDistances][StackValues]Vector   // embeddings of the pieces in a column
	Heads  [2]Head                              // by the side to move
}

// A Head turns the columns' activations into an [Output].
type Head struct {
	Policy Vector
	// HiddenWeights has the inputs in pairs, as the multiply-and-add instruction takes them.
	HiddenWeights [Width / 2][Hidden][2]int16
	HiddenBiases  [Hidden]int32
	OutputWeights [Hidden]int32
	OutputBias    int32
}

// An Output is the network's answer for the side to move. Its numbers are log odds, in Units.
type Output struct {
	Score  int32              // of winning, with a draw as half a win
	Policy [exo.Columns]int32 // that a column is the best move; only the differences count
}

// EdgeDistance returns a column's distance from the nearer edge.
func EdgeDistance(c exo.Column) int { return int(min(c, c.Mirror())) }

// Evaluate sets out to the network's output for p. It is not incremental: a move changes
// the class of so many cells that updating would save no work.
func (n *Network) Evaluate(p *Position, out *Output) {
	var classes CellClasses
	p.Classify(&classes)
	n.forward(p, &classes, out)
}

// forwardPlain is the forward pass without vector instructions.
func forwardPlain(n *Network, p *Position, classes *CellClasses, out *Output) {
	const (
		squareShift = 2*EmbeddingShift - ActivationShift
		rounding    = 1 << (squareShift - 1)
	)
	head := &n.Heads[p.Turn()]
	var pool [Width]int32
	for c := range exo.Column(exo.Columns) {
		var policy int32
		for i, sum := range n.sumEmbeddings(p, classes, c) {
			clipped := int32(min(max(sum, 0), Ceiling))
			activation := (clipped*clipped + rounding) >> squareShift
			policy += activation * int32(head.Policy[i])
			if i < SumPooled {
				pool[i] += activation
			} else {
				pool[i] = max(pool[i], activation)
			}
		}
		out.Policy[c] = policy >> ScoreShift
	}

	hidden := head.HiddenBiases
	for i := range head.HiddenWeights {
		x, y := pool[2*i], pool[2*i+1]
		for j, w := range &head.HiddenWeights[i] {
			hidden[j] += x*int32(w[0]) + y*int32(w[1])
		}
	}
	score := head.OutputBias
	for j, x := range &hidden {
		score += max(x>>HiddenShift, 0) * head.OutputWeights[j]
	}
	out.Score = score >> ScoreShift
}

// sumEmbeddings adds up the embeddings of a column's stack and of its empty cells.
//
// It adds four 16-bit numbers at a time, in one word. Their top bits are added separately, without
// a carry, so that no carry passes from one number to the next.
func (n *Network) sumEmbeddings(p *Position, classes *CellClasses, c exo.Column) Vector {
	const topBits = 0x8000_8000_8000_8000
	stack := p.Stacks[c]
	height := int(stack.Height())
	sum := *n.Stacks[EdgeDistance(c)][stack].words()
	for row := height; row < exo.Rows; row++ {
		depth := min(row-height, Depths-1)
		for side := range 2 {
			class := classes[side][int(c)*exo.Stride+row]
			for i, word := range n.Cells[depth][row][side][class].words() {
				low := sum[i]&^topBits + word&^topBits
				top := (sum[i] ^ word) & topBits
				sum[i] = low ^ top
			}
		}
	}
	return *(*Vector)(unsafe.Pointer(&sum))
}

// words returns v's memory as 64-bit words.
func (v *Vector) words() *[Width / 4]uint64 { return (*[Width / 4]uint64)(unsafe.Pointer(v)) }
