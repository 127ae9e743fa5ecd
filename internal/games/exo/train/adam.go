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
	// workerCount is the number of workers that share a batch. Rounding depends on it, and so it cannot
	// follow the number of cores.
	workerCount = 2
	// warmUpSteps is the number of steps over which the learning rate rises from 0.
	warmUpSteps = 100
)

// inParallel runs work(0) to work(n-1) at once, and waits for them.
func inParallel(n int, work func(i int)) {
	var wg sync.WaitGroup
	for i := range n {
		wg.Go(func() { work(i) })
	}
	wg.Wait()
}

// shareOf returns a worker's range of n items.
func shareOf(worker, n int) (from, to int) {
	return worker * n / workerCount, (worker + 1) * n / workerCount
}

// learn takes steps of Adam with weight decay, on batches drawn from the samples.
func (m *model) learn(samples []Sample, steps int, rate float32, rng *rand.Rand) (loss Loss) {
	embeddings := make([]vector, featureCount)
	batch := make([]Sample, batchSize)
	workers := make([]*worker, workerCount)
	for i := range workers {
		workers[i] = newWorker(m, embeddings)
	}
	for range steps {
		for i := range batch {
			batch[i] = samples[rng.IntN(len(samples))]
		}
		inParallel(workerCount, func(i int) {
			from, to := shareOf(i, featureCount)
			m.embed(embeddings, from, to)
		})
		inParallel(workerCount, func(i int) {
			for j := i; j < batchSize; j += workerCount {
				workers[i].backpropagate(&batch[j])
			}
			workers[i].propagateToFactors()
		})

		m.Steps++
		warmedRate := rate * min(float32(m.Steps)/warmUpSteps, 1)
		inParallel(workerCount, func(i int) {
			from, to := shareOf(i, len(m.Weights))
			for row := from; row < to; row++ {
				gradient := takeGradient(workers, row)
				m.adamStep(row, &gradient, warmedRate)
			}
		})
		for _, w := range workers {
			for round := range rounds {
				m.recentre(round, &w.centredSums[round])
			}
			clear(w.centredSums[:])
		}
	}
	for _, w := range workers {
		loss.add(w.loss)
	}
	return loss
}

// takeGradient returns the sum of the workers' gradients for a row, and clears them.
func takeGradient(workers []*worker, row int) (sum vector) {
	for _, w := range workers {
		for i, x := range &w.gradient[row] {
			sum[i] += x
		}
		w.gradient[row] = vector{}
	}
	return sum
}

// recentre moves a round's centre part of the way to a batch's mean, and makes up for that in the biases.
func (m *model) recentre(round int, centredSum *vector) {
	const rate = 0.1 / batchSize
	addScaled(&m.Centres[round], centredSum, rate)
	for side := range exo.Side(2) {
		rows := m.Weights.head(side).pooled[round]
		for unit := range eval.Hidden {
			rows[biasRow][unit] += float32(rate * dot(centredSum, &rows[unit]))
		}
	}
}

// adamStep updates one row of weights. The conversions to float32 keep the compiler from fusing
// operations, which would change the rounding.
func (m *model) adamStep(row int, gradient *vector, rate float32) {
	const (
		meanDecay   = 0.9
		squareDecay = 0.995
		weightDecay = 0.02
		epsilon     = 0.05  // large, so that a seldom seen weight does not take full steps
		tiny        = 1e-12 // keeps the moments of a weight that is never seen out of the slow denormal numbers
	)
	weights, mean, square := &m.Weights[row], &m.Mean[row], &m.Square[row]
	for i, g := range gradient {
		g += tiny
		mean[i] = float32(meanDecay*mean[i]) + float32((1-meanDecay)*g)
		square[i] = float32(squareDecay*square[i]) + float32((1-squareDecay)*g*g)
		rootMeanSquare := float32(math.Sqrt(float64(square[i])))
		step := mean[i]/(rootMeanSquare+epsilon) + float32(weightDecay*weights[i])
		weights[i] -= float32(rate * step)
	}
}
