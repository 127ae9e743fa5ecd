package train

import (
	"fmt"
	"math"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// A Sample is a position with the targets for the network's output. Checkpoints store its fields by name.
type Sample struct {
	Position eval.Position
	Chance   float32 // the expected result for the side to move, with a draw as half a win
	Best     int8    // the best column, or noBestMove
}

const (
	noBestMove = -1
	ceiling    = float32(eval.Ceiling) / (1 << eval.EmbeddingShift)
	// policyWeight is the weight of the policy loss, where that of the value loss is 1.
	policyWeight = 0.06
)

// A Loss is the sum of the network's errors over some samples.
type Loss struct {
	Samples int
	Moves   int     // the samples that have a best move
	Value   float64 // the squared error of the chance
	Policy  float64 // the cross-entropy of the best move
}

func (l Loss) String() string {
	return fmt.Sprintf("value loss %.5f, policy loss %.4f", l.Value/float64(l.Samples), l.Policy/float64(l.Moves))
}

func (l *Loss) add(other Loss) {
	l.Samples += other.Samples
	l.Moves += other.Moves
	l.Value += other.Value
	l.Policy += other.Policy
}

// A worker finds the gradient of its share of a batch.
type worker struct {
	model      *model
	embeddings []vector // by feature, from the model's weights; all workers share them

	// Sums over the batch.
	gradient          table
	embeddingGradient []vector
	touched           [featureCount]bool // the features that have an embeddingGradient
	centredSum        vector
	loss              Loss

	// The forward pass of one sample.
	features              [exo.Columns][]uint16
	clipped, activations  [exo.Columns]vector
	pool, centred, hidden vector

	// Its backward pass.
	poolGradient, columnGradient vector
}

func newWorker(m *model, embeddings []vector) *worker {
	return &worker{
		model:             m,
		embeddings:        embeddings,
		gradient:          newTable(),
		embeddingGradient: make([]vector, featureCount),
	}
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// forward is [eval.Network.Evaluate] in floating point. It returns the log odds of winning.
func (w *worker) forward(p *eval.Position) float32 {
	var classes eval.CellClasses
	p.Classify(&classes)
	w.pool = vector{}
	for c, stack := range p.Stacks {
		features := append(w.features[c][:0], stackFeature(eval.EdgeDistance(exo.Column(c)), stack))
		height := int(stack.Height())
		for row := height; row < exo.Rows; row++ {
			depth := min(row-height, eval.Depths-1)
			cell := c*exo.Stride + row
			features = append(features,
				cellFeature(depth, row, exo.A, classes[exo.A][cell]),
				cellFeature(depth, row, exo.B, classes[exo.B][cell]))
		}
		w.features[c] = features
		gather(&w.clipped[c], w.embeddings, features)
		activate(&w.clipped[c], &w.activations[c], &w.pool, ceiling)
	}

	w.centred = w.pool
	addScaled(&w.centred, &w.model.Centre, -1)
	head := w.model.Weights.head(p.Turn())
	for unit := range eval.Hidden {
		w.hidden[unit] = max(dot(&w.centred, &head[unit])+head[biasRow][unit], 0)
	}
	w.hidden[outputBias] = 1 // so that the dot product adds the bias
	return dot(&w.hidden, &head[outputRow])
}

// backpropagate adds a sample's gradient to the worker's sums.
func (w *worker) backpropagate(s *Sample) {
	score := w.forward(&s.Position)
	// This difference is also the gradient of the cross-entropy with respect to the score.
	valueError := float32(logistic(float64(score))) - s.Chance
	w.loss.add(Loss{Samples: 1, Value: float64(valueError * valueError)})
	addScaled(&w.centredSum, &w.centred, 1)

	// The output layer and the hidden layer.
	head := w.model.Weights.head(s.Position.Turn())
	gradient := w.gradient.head(s.Position.Turn())
	addScaled(&gradient[outputRow], &w.hidden, valueError)
	w.poolGradient = vector{}
	for unit, x := range w.hidden[:eval.Hidden] {
		if x > 0 {
			unitGradient := float32(valueError * head[outputRow][unit])
			gradient[biasRow][unit] += unitGradient
			addScaled(&gradient[unit], &w.centred, unitGradient)
			addScaled(&w.poolGradient, &head[unit], unitGradient)
		}
	}

	// The policy and the columns.
	policyGradients := w.backpropagatePolicy(s, &head[policyRow])
	for c, policyGradient := range policyGradients {
		addScaled(&gradient[policyRow], &w.activations[c], policyGradient)
		w.columnGradient = vector{}
		addScaled(&w.columnGradient, &head[policyRow], policyGradient)
		activateBackward(&w.columnGradient, &w.poolGradient, &w.clipped[c], &w.pool, ceiling)
		scatter(&w.columnGradient, w.embeddingGradient, w.features[c])
		for _, feature := range w.features[c] {
			w.touched[feature] = true
		}
	}
}

// backpropagatePolicy adds the sample's policy loss to w.loss, and returns its gradient with respect to
// each column's output. The policy is a softmax over the open columns.
func (w *worker) backpropagatePolicy(s *Sample, weights *vector) (gradients [exo.Columns]float32) {
	if s.Best == noBestMove {
		return gradients
	}
	var odds [exo.Columns]float64
	var total float64
	for c, stack := range s.Position.Stacks {
		if stack.Height() < exo.Rows {
			odds[c] = math.Exp(float64(dot(&w.activations[c], weights)))
			total += odds[c]
		}
	}
	w.loss.add(Loss{Moves: 1, Policy: math.Log(total / odds[s.Best])})
	odds[s.Best] -= total // the gradient is each probability minus its target, which is 1 for the best move
	for c := range gradients {
		gradients[c] = float32(policyWeight * odds[c] / total)
	}
	return gradients
}

// propagateToFactors moves the embeddings' gradient to their factors.
func (w *worker) propagateToFactors() {
	for feature, touched := range &w.touched {
		if touched {
			scatter(&w.embeddingGradient[feature], w.gradient, factorsOf[feature])
			w.embeddingGradient[feature] = vector{}
			w.touched[feature] = false
		}
	}
}
