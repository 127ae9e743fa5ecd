package train

import (
	"math/rand/v2"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// A model is the network in floating point, with the state of its optimiser. Checkpoints store its
// fields by name.
type model struct {
	// Base has each feature's embedding in the network that the run began with. Its factors are added to that.
	Base    []vector
	Weights table
	// Mean and Square are Adam's running means of the gradient and of its square.
	Mean, Square table
	// Centres are the running means of the two pools, which are subtracted from the input of their layers.
	// That changes nothing but a layer's biases, and makes it learn much faster.
	Centres [rounds]vector
	Steps   int
}

// The columns' sums are activated and pooled twice: alone, and in the context.
const (
	alone = iota
	inContext
	rounds
)

func emptyModel() model {
	return model{Base: make([]vector, featureCount), Weights: newTable(), Mean: newTable(), Square: newTable()}
}

func randomModel(rng *rand.Rand) model {
	const factorSpread, headSpread = 0.04, 0.1
	m := emptyModel()
	for row := range m.Weights {
		spread := float32(factorSpread)
		if row >= factorCount {
			spread = headSpread
		}
		for i := range m.Weights[row] {
			m.Weights[row][i] = (2*rng.Float32() - 1) * spread
		}
	}
	return m
}

// A table holds a model's weights, or a number for each of them. Its rows are the factors, and then the two heads.
type table []vector

// A layer has a row of weights for each of its units, and then one of biases.
type layer [eval.Hidden + 1]vector

const biasRow = eval.Hidden

// A head is the rows of a table for one side to move.
type head struct {
	pooled [rounds]*layer // the summary and the hidden layer
	// context has a row for each of the summary's units, which is what that adds to the context.
	context        *layer
	policy, output *vector
}

const (
	headRows = 3*len(layer{}) + 2
	// outputBias is the index of the output layer's bias in its row.
	outputBias = eval.Hidden
	// contextScale slows the learning of the context's weights, since each of them reaches all ten columns.
	contextScale = 0.25
)

func newTable() table { return make(table, factorCount+2*headRows) }

func (t table) head(side exo.Side) head {
	const size = len(layer{})
	rows := t[factorCount+int(side)*headRows:]
	return head{
		pooled:  [rounds]*layer{(*layer)(rows), (*layer)(rows[size:])},
		context: (*layer)(rows[2*size:]),
		policy:  &rows[3*size],
		output:  &rows[3*size+1],
	}
}

// embed sets the embeddings of a range of features.
func (m *model) embed(embeddings []vector, from, to int) {
	for feature := from; feature < to; feature++ {
		if factors := factorsOf[feature]; factors != nil {
			gather(&embeddings[feature], m.Weights, factors)
			addScaled(&embeddings[feature], &m.Base[feature], 1)
		}
	}
}
