package train

import (
	"math"
	"math/rand/v2"
	"sync"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

const (
	batchSize = 4096
	// shares is into how many parts a batch is split. Rounding depends on it, and so it cannot
	// follow the number of cores.
	shares = 2
)

// A student is the weights with the state of their optimiser, which is Adam with weight decay.
type student struct {
	Weights, Mean, Square table
	// Centre is the mean of the pool, which the hidden layer sees less this. That changes
	// nothing but its biases, and makes it learn much faster.
	Centre vector
	Steps  int
}

func newStudent(rng *rand.Rand) student {
	return student{Weights: randomWeights(rng), Mean: newTable(), Square: newTable()}
}

func inParallel(n int, work func(i int)) {
	var wg sync.WaitGroup
	for i := range n {
		wg.Go(func() { work(i) })
	}
	wg.Wait()
}

// learn takes steps on batches drawn from the samples.
func (s *student) learn(samples []Sample, steps int, rate float32, rng *rand.Rand) (loss Loss) {
	sums, batch := make([]vector, terms), make([]Sample, batchSize)
	var learners [shares]*learner
	for i := range learners {
		learners[i] = newLearner(s, sums)
	}
	for range steps {
		for i := range batch {
			batch[i] = samples[rng.IntN(len(samples))]
		}
		inParallel(shares, func(i int) { s.Weights.expand(sums, i*terms/shares, (i+1)*terms/shares) })
		inParallel(shares, func(i int) {
			for j := i; j < batchSize; j += shares {
				learners[i].study(&batch[j])
			}
			learners[i].fold()
		})
		s.Steps++
		warmed := rate * min(float32(s.Steps)/100, 1)
		inParallel(shares, func(i int) {
			for row := i * len(s.Weights) / shares; row < (i+1)*len(s.Weights)/shares; row++ {
				var gradient vector
				for _, l := range learners {
					for k, x := range &l.gradient[row] {
						gradient[k] += x
					}
					l.gradient[row] = vector{}
				}
				s.step(row, &gradient, warmed)
			}
		})
		for _, l := range learners {
			s.recentre(&l.drift)
		}
	}
	for _, l := range learners {
		loss.add(l.loss)
	}
	return loss
}

// recentre moves the centre part of the way to a batch's mean, and makes up for that in the biases.
func (s *student) recentre(drift *vector) {
	const pace = 0.1 / batchSize
	addScaled(&s.Centre, drift, pace)
	for turn := range exo.Side(2) {
		head := s.Weights.head(turn)
		for unit := range eval.Hidden {
			head[biasRow][unit] += float32(pace * dot(drift, &head[unit]))
		}
	}
	*drift = vector{}
}

func (s *student) step(row int, gradient *vector, rate float32) {
	// The floor keeps a seldom seen weight from taking full steps, and tiny keeps the
	// moments of one that is never seen out of the slow denormal numbers.
	const meanDecay, squareDecay, weightDecay, floor, tiny = 0.9, 0.995, 0.02, 0.05, 1e-12
	weights, mean, square := &s.Weights[row], &s.Mean[row], &s.Square[row]
	for i, g := range gradient {
		g += tiny
		mean[i] = float32(meanDecay*mean[i]) + float32((1-meanDecay)*g)
		square[i] = float32(squareDecay*square[i]) + float32((1-squareDecay)*g*g)
		weights[i] -= float32(rate * (mean[i]/(float32(math.Sqrt(float64(square[i])))+floor) + float32(weightDecay*weights[i])))
	}
}
