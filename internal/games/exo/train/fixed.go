package train

import (
	"math"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// The fractional bits of a layer's biases, and of the output layer's.
const (
	biasShift       = eval.ActivationShift + eval.HiddenShift
	outputBiasShift = eval.ActivationShift + eval.OutputShift
)

// embeddingOf is the opposite of cellFeature and stackFeature.
func embeddingOf(n *eval.Network, feature int) *eval.Vector {
	if stack := feature - cellFeatureCount; stack >= 0 {
		return &n.Stacks[stack/eval.StackValues][stack%eval.StackValues]
	}
	place := feature / eval.CellValues
	return &n.Cells[place/2/exo.Rows][place/2%exo.Rows][place%2][feature%eval.CellValues]
}

// quantize rounds the weights to the fixed point that the champion computes in.
func (m *model) quantize() *eval.Network {
	embeddings := make([]vector, featureCount)
	m.embed(embeddings, 0, featureCount)
	n := new(eval.Network)
	for feature := range embeddings {
		*embeddingOf(n, feature) = embeddings[feature].toFixed(eval.EmbeddingShift)
	}
	for side := range exo.Side(2) {
		m.quantizeHead(m.Weights.head(side), &n.Heads[side])
	}
	return n
}

func (m *model) quantizeHead(from head, to *eval.Head) {
	to.Policy = from.policy.toFixed(eval.OutputShift)
	to.OutputBias = toFixed(from.output[outputBias], outputBiasShift)
	for i, bias := range from.context[biasRow] {
		to.Context[i/eval.Hidden].Biases[i%eval.Hidden] = toFixed(bias, biasShift)
	}
	for unit := range eval.Hidden {
		to.OutputWeights[unit] = toFixed(from.output[unit], eval.OutputShift)
		for i, weight := range from.context[unit] {
			*contextWeight(to, unit, i) = int16(toFixed(contextScale*weight, eval.HiddenShift))
		}
		for round, fixed := range poolLayers(to) {
			rows := from.pooled[round]
			for i, weight := range rows[unit].toFixed(eval.HiddenShift) {
				fixed.Weights[i/2][unit][i%2] = weight
			}
			// The champion does not centre the pool, so the centre goes into the bias.
			fixed.Biases[unit] = toFixed(rows[biasRow][unit]-dot(&m.Centres[round], &rows[unit]), biasShift)
		}
	}
}

// modelOf returns a model whose quantized network is n.
func modelOf(n *eval.Network) model {
	m := emptyModel()
	for feature := range m.Base {
		m.Base[feature] = vectorOf(embeddingOf(n, feature), eval.EmbeddingShift)
	}
	for side := range exo.Side(2) {
		m.Weights.head(side).set(&n.Heads[side])
	}
	return m
}

// set is the opposite of quantizeHead, with the centres at zero.
func (h head) set(from *eval.Head) {
	*h.policy = vectorOf(&from.Policy, eval.OutputShift)
	h.output[outputBias] = toFloat(from.OutputBias, outputBiasShift)
	for i := range eval.Width {
		h.context[biasRow][i] = toFloat(from.Context[i/eval.Hidden].Biases[i%eval.Hidden], biasShift)
	}
	for unit := range eval.Hidden {
		h.output[unit] = toFloat(from.OutputWeights[unit], eval.OutputShift)
		for i := range eval.Width {
			h.context[unit][i] = toFloat(*contextWeight(from, unit, i), eval.HiddenShift) / contextScale
		}
		for round, fixed := range poolLayers(from) {
			rows := h.pooled[round]
			for i := range eval.Width {
				rows[unit][i] = toFloat(fixed.Weights[i/2][unit][i%2], eval.HiddenShift)
			}
			rows[biasRow][unit] = toFloat(fixed.Biases[unit], biasShift)
		}
	}
}

func poolLayers(h *eval.Head) [rounds]*eval.PoolLayer {
	return [rounds]*eval.PoolLayer{alone: &h.Summary, inContext: &h.Hidden}
}

// contextWeight returns the weight from one of the summary's units to element i of the context.
func contextWeight(h *eval.Head, unit, i int) *int16 {
	return &h.Context[i/eval.Hidden].Weights[unit/2][i%eval.Hidden][unit%2]
}

// toFixed rounds x to fixed point with shift fractional bits.
func toFixed(x float32, shift int) int32 {
	return int32(math.RoundToEven(float64(x) * float64(int(1)<<shift)))
}

func toFloat[Fixed int16 | int32](x Fixed, shift int) float32 {
	return float32(x) / float32(int(1)<<shift)
}

func (v *vector) toFixed(shift int) (result eval.Vector) {
	for i, x := range v {
		result[i] = int16(toFixed(x, shift))
	}
	return result
}

func vectorOf(fixed *eval.Vector, shift int) (v vector) {
	for i, x := range fixed {
		v[i] = toFloat(x, shift)
	}
	return v
}
