// Package eval is the learned part of the E-XO champion: a small network that says how good
// a position is, and which moves look best.
//
// Close games end in zugzwang, which is decided column by column: by whose threats lie there,
// on which rows, and in what order. So the network treats each column alone before it combines them:
//
//  1. Each empty cell has a [Class] and a [Prospect] for each side, and each of those has a learned embedding.
//  2. A column's embeddings are summed, clipped and squared. That gives its activations.
//  3. The activations are pooled over the ten columns, and two layers turn the pool into the context.
//  4. The context is added to each column's sum, which gives it new activations. Its policy is a weighted sum of them.
//  5. These are pooled too, and one hidden layer turns the pool into the score.
package eval

import (
	"sync"

	"turnir/internal/games/exo"
)

// The network's sizes.
const (
	Width         = 64 // activations in a column
	SumPooled     = 32 // the first so many are pooled by their sum, and the others by their maximum
	Hidden        = 32 // units in a layer
	Depths        = 4  // how many cells from a column's lowest empty one up are told apart
	EdgeDistances = exo.Columns / 2
)

// The network computes in fixed point. Each shift is a number of fractional bits.
const (
	EmbeddingShift  = 10
	ActivationShift = 8
	HiddenShift     = 11 // of a layer's weights
	OutputShift     = 9  // of the policy's and the output layer's weights
	ScoreShift      = 10 // the bits that are dropped from a result to give Units

	// ContextShift is the bits that are dropped from the context layer's sums, to give an embedding.
	ContextShift = ActivationShift + HiddenShift - EmbeddingShift

	// Ceiling bounds a column's sum before it is squared, so that ten squares fit in 16 bits.
	Ceiling = 3 << EmbeddingShift
	// Unit is the score that stands for odds of e to 1.
	Unit = 1 << (ActivationShift + OutputShift - ScoreShift)
)

// CellValues is the number of embeddings for a cell and a side: those of the classes, then those of the prospects.
const CellValues = Classes + Prospects

// A Vector has a number for each of a column's activations.
type Vector [Width]int16

// A Network is a set of weights.
type Network struct {
	Cells  [Depths][exo.Rows][2][CellValues]Vector // embeddings by depth, row and side
	Stacks [EdgeDistances][StackValues]Vector      // embeddings of the pieces in a column
	Heads  [2]Head                                 // by the side to move

	// The same weights for plain Go, which are made when it first needs them.
	packing       sync.Once
	packedWeights *packedWeights
}

// A Head turns the columns' sums into an [Output].
type Head struct {
	Summary       PoolLayer                    // of the first pool
	Context       [Width / Hidden]ContextLayer // from the summary, each for a part of a Vector
	Policy        Vector
	Hidden        PoolLayer // of the second pool
	OutputWeights [Hidden]int32
	OutputBias    int32
	_             [60]byte // up to a whole number of cache lines
}

// A PoolLayer has a pool as its input.
type PoolLayer struct {
	Biases  [Hidden]int32
	Weights [Width / 2]PairWeights
}

// A ContextLayer has the summary as its input.
type ContextLayer struct {
	Biases  [Hidden]int32
	Weights [Hidden / 2]PairWeights
}

// PairWeights are each unit's weights for two inputs, as the multiply-and-add instruction takes them.
type PairWeights [Hidden][2]int16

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
	var inputs Inputs
	p.Describe(&inputs)
	n.forward(p, &inputs, out)
}
