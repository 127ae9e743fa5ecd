// Package eval is the learned part of the E-XO champion: a small network that says how good
// a position is, and which moves look best.
//
// Close games end in zugzwang, which is decided column by column: by whose threats lie there,
// on which rows, and in what order. So the network first judges each column alone, from the
// [Class] of each of its empty cells, and then weighs the ten judgements together.
package eval

import (
	"unsafe"

	"turnir/internal/games/exo"
)

// The network's sizes.
const (
	Width  = 64 // of a column's judgement
	Summed = 32 // of which so many are summed over the columns; of the others the greatest counts
	Hidden = 32
	Depths = 4 // how many cells from a column's lowest empty one up are told apart
	Files  = exo.Columns / 2
)

// The network computes in fixed point. These are the shifts of its numbers.
const (
	CellShift      = 10
	JudgementShift = 8
	HiddenShift    = 11 // of the hidden layer's weights
	OutputShift    = 9  // of the weights that give an opinion
	ScoreShift     = 10 // from there to Units

	// Ceiling bounds a column's sum before it is squared, so that ten squares fit in 16 bits.
	Ceiling = 3 << CellShift
	// Unit is the score that stands for odds of e to 1.
	Unit = 1 << (JudgementShift + OutputShift - ScoreShift)
)

// A Vector is a column's judgement, or a term of one.
type Vector [Width]int16

// A Network is a set of weights.
type Network struct {
	Cells  [Depths][exo.Rows][2][Classes]Vector // by side
	Stacks [Files][Stacks]Vector
	Heads  [2]Head // by the side to move
}

// A Head turns the columns' judgements into an opinion.
type Head struct {
	Policy Vector
	// Weights has the inputs in pairs, as the multiply-and-add instruction takes them.
	Weights [Width / 2][Hidden][2]int16
	Biases  [Hidden]int32
	Outputs [Hidden]int32
	Tempo   int32
}

// An Opinion is the network's answer for the side to move. Its numbers are logarithms of odds, in Units.
type Opinion struct {
	Score  int32              // of winning, with a draw as half a win
	Policy [exo.Columns]int32 // that a column is the best move; only the differences count
}

// File returns a column's distance from the nearer edge.
func File(c exo.Column) int { return int(min(c, c.Mirror())) }

// Evaluate sets o to the opinion of a position. It keeps nothing from one position to the next:
// a move changes the class of so many cells that updating would save no work.
func (n *Network) Evaluate(p *Position, o *Opinion) {
	var s Survey
	p.Survey(&s)
	n.weigh(p, &s, o)
}

// weighPlain is the network itself, without vector instructions.
func weighPlain(n *Network, p *Position, s *Survey, o *Opinion) {
	const squareShift = 2*CellShift - JudgementShift
	head := &n.Heads[p.Turn()]
	var pool [Width]int32
	for c := range exo.Column(exo.Columns) {
		var policy int32
		for i, term := range n.sumTerms(p, s, c) {
			x := int32(min(max(term, 0), Ceiling))
			judgement := (x*x + 1<<(squareShift-1)) >> squareShift
			if policy += judgement * int32(head.Policy[i]); i < Summed {
				pool[i] += judgement
			} else {
				pool[i] = max(pool[i], judgement)
			}
		}
		o.Policy[c] = policy >> ScoreShift
	}
	hidden := head.Biases
	for i := range head.Weights {
		x, y := pool[2*i], pool[2*i+1]
		for j, w := range &head.Weights[i] {
			hidden[j] += x*int32(w[0]) + y*int32(w[1])
		}
	}
	score := head.Tempo
	for j, x := range &hidden {
		score += max(x>>HiddenShift, 0) * head.Outputs[j]
	}
	o.Score = score >> ScoreShift
}

// sumTerms adds up a column, four numbers to a word. Their top bits are kept apart, so that no
// carry passes from one to the next.
func (n *Network) sumTerms(p *Position, s *Survey, c exo.Column) Vector {
	const tops = 0x8000_8000_8000_8000
	words := func(v *Vector) *[Width / 4]uint64 { return (*[Width / 4]uint64)(unsafe.Pointer(v)) }
	stack := p.Stacks[c]
	sum := *words(&n.Stacks[File(c)][stack])
	for r := int(stack.Height()); r < exo.Rows; r++ {
		for side := range 2 {
			for i, term := range words(&n.Cells[min(r-int(stack.Height()), Depths-1)][r][side][s[side][int(c)*exo.Stride+r]]) {
				sum[i] = (sum[i]&^tops + term&^tops) ^ (sum[i]^term)&tops
			}
		}
	}
	return *(*Vector)(unsafe.Pointer(&sum))
}
