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
	// Policy has a weight for each column, by how good a move it is. All are 0 if all lose.
	Policy [exo.Columns]uint8
}

const (
	ceiling = float32(eval.Ceiling) / (1 << eval.EmbeddingShift)
	// policyWeight is the weight of the policy loss, where that of the value loss is 1.
	policyWeight = 0.2
)

// A Loss is the sum of the network's errors over some samples.
type Loss struct {
	Samples int
	Moves   int     // the samples that have a policy
	Value   float64 // the squared error of the chance
	Policy  float64 // the cross-entropy of the policy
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
	centredSums       [rounds]vector
	loss              Loss

	// The forward and backward pass of one sample.
	features                                [exo.Columns][]uint16
	rounds                                  [rounds]round
	context, contextGradient, unitGradients vector
}

// A round is the way from the columns' sums through a pool to the units of a layer.
type round struct {
	clipped, activations [exo.Columns]vector
	pool, centred, units vector
	poolGradient         vector
	sumGradients         [exo.Columns]vector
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
	var inputs eval.Inputs
	p.Describe(&inputs)
	head := w.model.Weights.head(p.Turn())
	first, second := &w.rounds[alone], &w.rounds[inContext]
	for c := range exo.Column(exo.Columns) {
		w.features[c] = appendFeatures(w.features[c][:0], p, &inputs, c)
		gather(&first.clipped[c], w.embeddings, w.features[c])
	}
	second.clipped = first.clipped
	first.forward(head.pooled[alone], &w.model.Centres[alone])

	w.context = head.context[biasRow]
	for unit, x := range first.units[:eval.Hidden] {
		if x > 0 {
			addScaled(&w.context, &head.context[unit], contextScale*x)
		}
	}
	for c := range exo.Columns {
		addScaled(&second.clipped[c], &w.context, 1)
	}
	second.forward(head.pooled[inContext], &w.model.Centres[inContext])
	second.units[outputBias] = 1 // so that the dot product adds the bias
	return dot(&second.units, head.output)
}

// forward begins with the sums in r.clipped.
func (r *round) forward(weights *layer, centre *vector) {
	r.pool = vector{}
	for c := range exo.Columns {
		activate(&r.clipped[c], &r.activations[c], &r.pool, ceiling)
	}
	r.centred = r.pool
	addScaled(&r.centred, centre, -1)
	for unit := range eval.Hidden {
		r.units[unit] = max(dot(&r.centred, &weights[unit])+weights[biasRow][unit], 0)
	}
}

// backward turns the gradients of the units, and those of the activations in r.sumGradients, into those of the sums.
func (r *round) backward(unitGradients *vector, weights, gradient *layer) {
	r.poolGradient = vector{}
	for unit, x := range r.units[:eval.Hidden] {
		if x > 0 {
			gradient[biasRow][unit] += unitGradients[unit]
			addScaled(&gradient[unit], &r.centred, unitGradients[unit])
			addScaled(&r.poolGradient, &weights[unit], unitGradients[unit])
		}
	}
	for c := range exo.Columns {
		activateBackward(&r.sumGradients[c], &r.poolGradient, &r.clipped[c], &r.pool, ceiling)
	}
}

// backpropagate adds a sample's gradient to the worker's sums.
func (w *worker) backpropagate(s *Sample) {
	score := w.forward(&s.Position)
	// This difference is also the gradient of the cross-entropy with respect to the score.
	valueError := float32(logistic(float64(score))) - s.Chance
	w.loss.add(Loss{Samples: 1, Value: float64(valueError * valueError)})
	for i := range rounds {
		addScaled(&w.centredSums[i], &w.rounds[i].centred, 1)
		clear(w.rounds[i].sumGradients[:])
	}
	head, gradient := w.model.Weights.head(s.Position.Turn()), w.gradient.head(s.Position.Turn())
	first, second := &w.rounds[alone], &w.rounds[inContext]

	// The outputs and the second round.
	addScaled(gradient.output, &second.units, valueError)
	w.unitGradients = vector{}
	addScaled(&w.unitGradients, head.output, valueError)
	for c, policyGradient := range w.backpropagatePolicy(s, head.policy) {
		addScaled(gradient.policy, &second.activations[c], policyGradient)
		addScaled(&second.sumGradients[c], head.policy, policyGradient)
	}
	second.backward(&w.unitGradients, head.pooled[inContext], gradient.pooled[inContext])

	// The context and the first round.
	w.contextGradient = vector{}
	for c := range exo.Columns {
		addScaled(&w.contextGradient, &second.sumGradients[c], 1)
	}
	addScaled(&gradient.context[biasRow], &w.contextGradient, 1)
	for unit, x := range first.units[:eval.Hidden] {
		if x > 0 {
			addScaled(&gradient.context[unit], &w.contextGradient, contextScale*x)
			w.unitGradients[unit] = contextScale * dot(&w.contextGradient, &head.context[unit])
		}
	}
	first.backward(&w.unitGradients, head.pooled[alone], gradient.pooled[alone])

	// The embeddings.
	for c, features := range &w.features {
		addScaled(&first.sumGradients[c], &second.sumGradients[c], 1)
		scatter(&first.sumGradients[c], w.embeddingGradient, features)
		for _, feature := range features {
			w.touched[feature] = true
		}
	}
}

// backpropagatePolicy adds the sample's policy loss to w.loss, and returns its gradient with respect to
// each column's output. The policy is a softmax over the open columns.
func (w *worker) backpropagatePolicy(s *Sample, weights *vector) (gradients [exo.Columns]float32) {
	var logOdds, odds [exo.Columns]float64
	var totalOdds, totalTarget float64
	for c, stack := range s.Position.Stacks {
		if stack.Height() < exo.Rows {
			logOdds[c] = float64(dot(&w.rounds[inContext].activations[c], weights))
			odds[c] = math.Exp(logOdds[c])
			totalOdds += odds[c]
			totalTarget += float64(s.Policy[c])
		}
	}
	if totalTarget == 0 {
		return gradients
	}
	loss := math.Log(totalOdds)
	for c := range gradients {
		target := float64(s.Policy[c]) / totalTarget
		loss -= target * logOdds[c]
		gradients[c] = float32(policyWeight * (odds[c]/totalOdds - target))
	}
	w.loss.add(Loss{Moves: 1, Policy: loss})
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
