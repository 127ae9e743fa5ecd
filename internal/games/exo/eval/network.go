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
	"sync"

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

	// The same weights for plain Go, which are made when it first needs them.
	packing       sync.Once
	packedWeights *packedWeights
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
