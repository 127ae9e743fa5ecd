package eval

import (
	"unsafe"

	"turnir/internal/games/exo"
)

// forwardPlain is the forward pass without vector instructions.
func forwardPlain(n *Network, p *Position, classes *CellClasses, out *Output) {
	head := &n.Heads[p.Turn()]
	var pool [Width]int32
	var sums Vector
	for c := range exo.Column(exo.Columns) {
		n.sumEmbeddings(&sums, p, classes, c)
		var policy int32
		for i := range SumPooled {
			activation := activate(sums[i])
			policy += activation * int32(head.Policy[i])
			pool[i] += activation
		}
		for i := SumPooled; i < Width; i++ {
			activation := activate(sums[i])
			policy += activation * int32(head.Policy[i])
			pool[i] = max(pool[i], activation)
		}
		out.Policy[c] = policy >> ScoreShift
	}
	out.Score = head.score(&pool)
}

// activations has the activation of each sum from 0 to Ceiling.
var activations = func() (table [Ceiling + 1]int16) {
	const (
		squareShift = 2*EmbeddingShift - ActivationShift
		rounding    = 1 << (squareShift - 1)
	)
	for sum := range table {
		table[sum] = int16((sum*sum + rounding) >> squareShift)
	}
	return table
}()

// activate clips a sum and squares it. The signs of the sums look random, so it must not branch on them.
func activate(sum int16) int32 {
	positive := int32(sum &^ (sum >> 15))
	excess := positive - Ceiling
	return int32(activations[Ceiling+excess&(excess>>31)])
}

// score runs the hidden layer and the output layer.
func (h *Head) score(pool *[Width]int32) int32 {
	score := h.OutputBias
	// Four units at a time, in variables, so that the compiler keeps them in registers.
	for j := 0; j < Hidden; j += 4 {
		biases := (*[4]int32)(h.HiddenBiases[j:])
		a, b, c, d := biases[0], biases[1], biases[2], biases[3]
		for i := range h.HiddenWeights {
			x, y := pool[2*i], pool[2*i+1]
			w := (*[4][2]int16)(h.HiddenWeights[i][j:])
			a += x*int32(w[0][0]) + y*int32(w[0][1])
			b += x*int32(w[1][0]) + y*int32(w[1][1])
			c += x*int32(w[2][0]) + y*int32(w[2][1])
			d += x*int32(w[3][0]) + y*int32(w[3][1])
		}
		for k, unit := range [...]int32{a, b, c, d} {
			score += max(unit>>HiddenShift, 0) * h.OutputWeights[j+k]
		}
	}
	return score >> ScoreShift
}

// sumEmbeddings adds up the embeddings of a column's stack and of its empty cells.
func (n *Network) sumEmbeddings(sums *Vector, p *Position, classes *CellClasses, c exo.Column) {
	stack := p.Stacks[c]
	height := int(stack.Height())
	var buffer [1 + 2*exo.Rows]*words
	terms := append(buffer[:0], n.Stacks[EdgeDistance(c)][stack].words())
	for row := height; row < exo.Rows; row++ {
		bySide := &n.Cells[min(row-height, Depths-1)][row]
		cell := int(c)*exo.Stride + row
		terms = append(terms, bySide[0][classes[0][cell]].words(), bySide[1][classes[1][cell]].words())
	}
	addUp(sums.words(), terms)
}

// words are the memory of a Vector, with four numbers in each.
type words [Width / 4]uint64

func (v *Vector) words() *words { return (*words)(unsafe.Pointer(v)) }

// addUp adds four numbers at a time, in one word. That lets carries pass from one number to the next.
// So it also adds every second number alone, with room for the carries, and the difference gives the others.
func addUp(sums *words, terms []*words) {
	const everySecond = 0x0000_FFFF_0000_FFFF
	separate := func(all, seconds uint64) uint64 { return seconds&everySecond | (all-seconds)&^everySecond }
	for i := 0; i < len(sums); i += 4 {
		var a, b, c, d, aSeconds, bSeconds, cSeconds, dSeconds uint64
		for _, term := range terms {
			w := (*[4]uint64)(term[i:])
			a, aSeconds = a+w[0], aSeconds+w[0]&everySecond
			b, bSeconds = b+w[1], bSeconds+w[1]&everySecond
			c, cSeconds = c+w[2], cSeconds+w[2]&everySecond
			d, dSeconds = d+w[3], dSeconds+w[3]&everySecond
		}
		sums[i], sums[i+1] = separate(a, aSeconds), separate(b, bSeconds)
		sums[i+2], sums[i+3] = separate(c, cSeconds), separate(d, dSeconds)
	}
}
