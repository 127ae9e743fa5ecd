package train

import (
	"fmt"
	"math"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// A Sample is a position with what the network should say of it.
type Sample struct {
	Position eval.Position
	Chance   float32 // of the side to move, with a draw as half a win
	Best     int8    // the column, or unknown
}

const (
	unknown = -1
	ceiling = float32(eval.Ceiling) / (1 << eval.CellShift)
	// policyWeight sets the loss on moves against that on chances.
	policyWeight = 0.06
)

// A Loss adds up how wrong the network was.
type Loss struct {
	Samples, Moves int
	// Value is the squared error of the chance, and Policy the cross-entropy of the best move.
	Value, Policy float64
}

func (l Loss) String() string {
	return fmt.Sprintf("value loss %.5f, policy loss %.4f", l.Value/float64(l.Samples), l.Policy/float64(l.Moves))
}

func (l *Loss) add(other Loss) {
	*l = Loss{l.Samples + other.Samples, l.Moves + other.Moves, l.Value + other.Value, l.Policy + other.Policy}
}

// A learner finds the gradient of its share of a batch.
type learner struct {
	student *student
	sums    []vector // the terms, from the student's weights

	gradient     table
	termGradient []vector
	touched      [terms]bool
	drift        vector // the sum of the centred pools
	loss         Loss

	// One sample's way through the network, and back.
	terms                 [exo.Columns][]uint16
	roots, judgements     [exo.Columns]vector
	pool, centred, hidden vector
	poolSlope, slope      vector
}

func newLearner(s *student, sums []vector) *learner {
	return &learner{student: s, sums: sums, gradient: newTable(), termGradient: make([]vector, terms)}
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// forward is [eval.Network.Evaluate] in floating point.
func (l *learner) forward(p *eval.Position) (score float32) {
	var survey eval.Survey
	p.Survey(&survey)
	l.pool = vector{}
	for c, stack := range p.Stacks {
		list, height := append(l.terms[c][:0], stackTerm(eval.File(exo.Column(c)), stack)), int(stack.Height())
		for row := height; row < exo.Rows; row++ {
			depth, cell := min(row-height, eval.Depths-1), c*exo.Stride+row
			list = append(list, cellTerm(depth, row, exo.A, survey[exo.A][cell]), cellTerm(depth, row, exo.B, survey[exo.B][cell]))
		}
		l.terms[c] = list
		gather(&l.roots[c], l.sums, list)
		activate(&l.roots[c], &l.judgements[c], &l.pool, ceiling)
	}
	l.centred = l.pool
	addScaled(&l.centred, &l.student.Centre, -1)
	head := l.student.Weights.head(p.Turn())
	for unit := range eval.Hidden {
		l.hidden[unit] = max(dot(&l.centred, &head[unit])+head[biasRow][unit], 0)
	}
	l.hidden[eval.Hidden] = 1
	return dot(&l.hidden, &head[outputRow])
}

// study adds a sample's gradient.
func (l *learner) study(s *Sample) {
	head, gradient := l.student.Weights.head(s.Position.Turn()), l.gradient.head(s.Position.Turn())
	miss := float32(logistic(float64(l.forward(&s.Position)))) - s.Chance
	l.loss.add(Loss{Samples: 1, Value: float64(miss * miss)})

	addScaled(&gradient[outputRow], &l.hidden, miss)
	addScaled(&l.drift, &l.centred, 1)
	l.poolSlope = vector{}
	for unit, x := range l.hidden[:eval.Hidden] {
		if x > 0 {
			slope := float32(miss * head[outputRow][unit])
			gradient[biasRow][unit] += slope
			addScaled(&gradient[unit], &l.centred, slope)
			addScaled(&l.poolSlope, &head[unit], slope)
		}
	}
	for c, slope := range l.policySlopes(s, &head[policyRow]) {
		l.slope = vector{}
		addScaled(&l.slope, &head[policyRow], slope)
		addScaled(&gradient[policyRow], &l.judgements[c], slope)
		deactivate(&l.slope, &l.poolSlope, &l.roots[c], &l.pool, ceiling)
		scatter(&l.slope, l.termGradient, l.terms[c])
		for _, term := range l.terms[c] {
			l.touched[term] = true
		}
	}
}

// policySlopes returns the gradient of the cross-entropy by each column's output.
func (l *learner) policySlopes(s *Sample, policy *vector) (slopes [exo.Columns]float32) {
	if s.Best == unknown {
		return slopes
	}
	var odds [exo.Columns]float64
	var total float64
	for c, stack := range s.Position.Stacks {
		if stack.Height() < exo.Rows {
			odds[c] = math.Exp(float64(dot(&l.judgements[c], policy)))
			total += odds[c]
		}
	}
	l.loss.add(Loss{Moves: 1, Policy: math.Log(total / odds[s.Best])})
	odds[s.Best] -= total
	for c := range slopes {
		slopes[c] = float32(policyWeight * odds[c] / total)
	}
	return slopes
}

// fold passes the terms' gradient on to their factors.
func (l *learner) fold() {
	for term, touched := range &l.touched {
		if touched {
			scatter(&l.termGradient[term], l.gradient, factorsOf[term])
			l.termGradient[term], l.touched[term] = vector{}, false
		}
	}
}
