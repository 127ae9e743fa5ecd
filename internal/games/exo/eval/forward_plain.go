package eval

import (
	"math"
	"unsafe"

	"turnir/internal/games/exo"
)

// forwardPlain is the forward pass without vector instructions.
func forwardPlain(n *Network, p *Position, inputs *Inputs, out *Output) {
	weights := n.packed()
	head, packedHead := &n.Heads[p.Turn()], &weights.heads[p.Turn()]

	var sums [exo.Columns]Vector
	var pool [Width]int32
	for c := range sums {
		weights.sumEmbeddings(&sums[c], p, inputs, exo.Column(c))
		weights.activate(&sums[c], &pool)
	}
	summary := packedHead.summary.run(pool[:], &head.Summary.Biases)
	for unit, x := range summary {
		summary[unit] = min(max(x>>HiddenShift, 0), math.MaxInt16)
	}
	var context Vector
	for part := range packedHead.context {
		for unit, x := range packedHead.context[part].run(summary[:], &head.Context[part].Biases) {
			context[part*Hidden+unit] = int16(min(max(x>>ContextShift, math.MinInt16), math.MaxInt16))
		}
	}

	clear(pool[:])
	for c := range sums {
		out.Policy[c] = weights.activateInContext(&sums[c], &context, &head.Policy, &pool) >> ScoreShift
	}
	score := head.OutputBias
	for unit, x := range packedHead.hidden.run(pool[:], &head.Hidden.Biases) {
		score += max(x>>HiddenShift, 0) * head.OutputWeights[unit]
	}
	out.Score = score >> ScoreShift
}

// activate adds a column's activations to the pool.
func (w *packedWeights) activate(sums *Vector, pool *[Width]int32) {
	for i := range SumPooled {
		pool[i] += int32(w.activations[uint16(sums[i])])
	}
	for i := SumPooled; i < Width; i++ {
		pool[i] = max(pool[i], int32(w.activations[uint16(sums[i])]))
	}
}

// activateInContext is activate for the sums plus the context. It returns the column's policy.
func (w *packedWeights) activateInContext(sums, context, policyWeights *Vector, pool *[Width]int32) (policy int32) {
	for i := range SumPooled {
		activation := int32(w.activations[uint16(sums[i]+context[i])])
		policy += activation * int32(policyWeights[i])
		pool[i] += activation
	}
	for i := SumPooled; i < Width; i++ {
		activation := int32(w.activations[uint16(sums[i]+context[i])])
		policy += activation * int32(policyWeights[i])
		pool[i] = max(pool[i], activation)
	}
	return policy
}

// run returns each unit's bias plus its weighted inputs.
func (l *packedLayer) run(inputs []int32, biases *[Hidden]int32) (units [Hidden]int32) {
	for group := range l {
		// The sums are variables, so that the compiler keeps them in registers.
		var a, b, c, d int64
		weights := l[group][:len(inputs)]
		for i, input := range inputs {
			x, w := int64(input), &weights[i]
			a, b, c, d = a+x*w[0], b+x*w[1], c+x*w[2], d+x*w[3]
		}
		for j, word := range [...]int64{a, b, c, d} {
			for k, sum := range unpackTwo(word) {
				unit := 8*group + 2*j + k
				units[unit] = sum + biases[unit]
			}
		}
	}
	return units
}

// sumEmbeddings adds up the embeddings of a column's stack and of its empty cells.
func (w *packedWeights) sumEmbeddings(sums *Vector, p *Position, inputs *Inputs, c exo.Column) {
	stack := p.Stacks[c]
	height := int(stack.Height())
	var buffer [1 + 4*exo.Rows]*packedVector
	terms := append(buffer[:0], &w.stacks[EdgeDistance(c)][stack])
	for row := height; row < exo.Rows; row++ {
		cell := int(c)*exo.Stride + row
		for side := range 2 {
			embeddings := &w.cells[min(row-height, Depths-1)][row][side]
			terms = append(terms, &embeddings[inputs.Classes[side][cell]])
			// The embedding of no prospect is zero.
			if prospect := inputs.Prospects[side][cell]; prospect != 0 {
				terms = append(terms, &embeddings[Classes+int(prospect)])
			}
		}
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
