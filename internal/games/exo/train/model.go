package train

import (
	"math"
	"math/rand/v2"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// A model is the network in floating point, with the state of its optimiser. Checkpoints store its
// fields by name.
type model struct {
	Weights table
	// Mean and Square are Adam's running means of the gradient and of its square.
	Mean, Square table
	// Centre is the running mean of the pool, which is subtracted from the hidden layer's input.
	// That changes nothing but the layer's biases, and makes it learn much faster.
	Centre vector
	Steps  int
}

func newModel(rng *rand.Rand) model {
	return model{Weights: randomWeights(rng), Mean: newTable(), Square: newTable()}
}

// A table holds a model's weights, or a number for each of them. Its rows are the factors, and then the two heads.
type table []vector

// The rows of a head. Those before policyRow are the weights of its hidden units.
const (
	policyRow = eval.Hidden + iota
	biasRow   // the hidden units' biases
	outputRow // the output layer's weights, followed by its bias
	headRows
)

// outputBias is the index of the output layer's bias in outputRow.
const outputBias = eval.Hidden

func newTable() table { return make(table, factorCount+2*headRows) }

func (t table) head(side exo.Side) *[headRows]vector {
	return (*[headRows]vector)(t[factorCount+int(side)*headRows:])
}

func randomWeights(rng *rand.Rand) table {
	const factorSpread, headSpread = 0.04, 0.1
	t := newTable()
	for row := range t {
		spread := float32(factorSpread)
		if row >= factorCount {
			spread = headSpread
		}
		for i := range t[row] {
			t[row][i] = (2*rng.Float32() - 1) * spread
		}
	}
	return t
}

// sumFactors sets the embeddings of a range of features to the sums of their factors.
func (t table) sumFactors(embeddings []vector, from, to int) {
	for feature := from; feature < to; feature++ {
		if factors := factorsOf[feature]; factors != nil {
			gather(&embeddings[feature], t, factors)
		}
	}
}

// quantize rounds the weights to the fixed point that the champion computes in.
func (m *model) quantize() *eval.Network {
	embeddings := make([]vector, featureCount)
	m.Weights.sumFactors(embeddings, 0, featureCount)

	n := new(eval.Network)
	for depth := range n.Cells {
		for row := range n.Cells[depth] {
			for side := range exo.Side(2) {
				for class := range eval.Class(eval.Classes) {
					embedding := &embeddings[cellFeature(depth, row, side, class)]
					n.Cells[depth][row][side][class] = embedding.toFixed(eval.EmbeddingShift)
				}
			}
		}
	}
	for distance := range n.Stacks {
		for stack := range eval.Stack(eval.StackValues) {
			n.Stacks[distance][stack] = embeddings[stackFeature(distance, stack)].toFixed(eval.EmbeddingShift)
		}
	}
	for side := range exo.Side(2) {
		n.Heads[side] = m.quantizeHead(side)
	}
	return n
}

func (m *model) quantizeHead(side exo.Side) (head eval.Head) {
	rows := m.Weights.head(side)
	head.Policy = rows[policyRow].toFixed(eval.OutputShift)
	head.OutputBias = toFixed(rows[outputRow][outputBias], eval.ActivationShift+eval.OutputShift)
	for unit := range eval.Hidden {
		for i, weight := range rows[unit].toFixed(eval.HiddenShift) {
			head.HiddenWeights[i/2][unit][i%2] = weight
		}
		// The champion does not centre the pool, so the centre goes into the bias.
		bias := rows[biasRow][unit] - dot(&m.Centre, &rows[unit])
		head.HiddenBiases[unit] = toFixed(bias, eval.ActivationShift+eval.HiddenShift)
		head.OutputWeights[unit] = toFixed(rows[outputRow][unit], eval.OutputShift)
	}
	return head
}

// toFixed rounds x to fixed point with shift fractional bits.
func toFixed(x float32, shift int) int32 {
	return int32(math.RoundToEven(float64(x) * float64(int(1)<<shift)))
}

func (v *vector) toFixed(shift int) (result eval.Vector) {
	for i, x := range v {
		result[i] = int16(toFixed(x, shift))
	}
	return result
}
