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
	weights := n.packed()
	for c := range exo.Column(exo.Columns) {
		weights.sumEmbeddings(&sums, p, classes, c)
		out.Policy[c] = weights.activate(&sums, &head.Policy, &pool) >> ScoreShift
	}
	out.Score = head.score(&pool, &weights.hidden[p.Turn()])
}

// activate adds a column's activations to the pool, and returns its policy.
func (w *packedWeights) activate(sums, policyWeights *Vector, pool *[Width]int32) (policy int32) {
	for i := range SumPooled {
		activation := int32(w.activations[uint16(sums[i])])
		policy += activation * int32(policyWeights[i])
		pool[i] += activation
	}
	for i := SumPooled; i < Width; i++ {
		activation := int32(w.activations[uint16(sums[i])])
		policy += activation * int32(policyWeights[i])
		pool[i] = max(pool[i], activation)
	}
	return policy
}

// score runs the hidden layer and the output layer.
func (h *Head) score(pool *[Width]int32, weights *[Hidden / 8][Width][4]int64) int32 {
	score := h.OutputBias
	for group := range weights {
		// The sums are variables, so that the compiler keeps them in registers.
		var a, b, c, d int64
		for i := range pool {
			x, w := int64(pool[i]), &weights[group][i]
			a, b, c, d = a+x*w[0], b+x*w[1], c+x*w[2], d+x*w[3]
		}
		for j, word := range [...]int64{a, b, c, d} {
			for k, sum := range unpackTwo(word) {
				unit := 8*group + 2*j + k
				score += max((sum+h.HiddenBiases[unit])>>HiddenShift, 0) * h.OutputWeights[unit]
			}
		}
	}
	return score >> ScoreShift
}

// sumEmbeddings adds up the embeddings of a column's stack and of its empty cells.
func (w *packedWeights) sumEmbeddings(sums *Vector, p *Position, classes *CellClasses, c exo.Column) {
	stack := p.Stacks[c]
	height := int(stack.Height())
	var buffer [1 + 2*exo.Rows]*packedVector
	terms := append(buffer[:0], &w.stacks[EdgeDistance(c)][stack])
	for row := height; row < exo.Rows; row++ {
		bySide := &w.cells[min(row-height, Depths-1)][row]
		cell := int(c)*exo.Stride + row
		terms = append(terms, &bySide[0][classes[0][cell]], &bySide[1][classes[1][cell]])
	}
	words := (*[Width / 4]uint64)(unsafe.Pointer(sums))
	for first := 0; first < len(words); first += 8 {
		addEight((*[8]uint64)(words[first:]), terms, first)
	}
}

// addEight adds up eight of the terms' words, which is as many as fit in the registers.
func addEight(sums *[8]uint64, terms []*packedVector, first int) {
	var a, b, c, d, e, f, g, h int64
	for _, term := range terms {
		w := (*[8]int64)(term[first:])
		a, b, c, d = a+w[0], b+w[1], c+w[2], d+w[3]
		e, f, g, h = e+w[4], f+w[5], g+w[6], h+w[7]
	}
	for i, word := range [...]int64{a, b, c, d, e, f, g, h} {
		sums[i] = unpackFour(word)
	}
}
