package train

import (
	"context"
	"errors"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"turnir/internal/games/exo/eval"
	"turnir/internal/testkit"
)

func TestTheKernelsEqualTheirPlainTwins(t *testing.T) {
	if !usesAVX2 {
		// Not testkit.Skip, which fails in CI: nothing that could be installed is missing.
		t.Skip("the AVX2 kernels are not in use, so this would compare plain Go with itself")
	}
	rng := rand.New(rand.NewPCG(1, 1))
	rows := []uint16{2, 7, 7, 3}
	for range 100 {
		got := make([]vector, 8)
		for row := range got {
			for i := range got[row] {
				got[row][i] = float32(rng.NormFloat64() * 2)
			}
		}
		want := slices.Clone(got)

		gather(&got[0], got, rows)
		scatter(&got[1], got, rows)
		addScaled(&got[2], &got[3], dot(&got[0], &got[1]))
		activate(&got[3], &got[4], &got[5], ceiling)
		activateBackward(&got[6], &got[7], &got[3], &got[5], ceiling)

		gatherPlain(&want[0], want, rows)
		scatterPlain(&want[1], want, rows)
		addScaledPlain(&want[2], &want[3], dotPlain(&want[0], &want[1]))
		activatePlain(&want[3], &want[4], &want[5], ceiling)
		activateBackwardPlain(&want[6], &want[7], &want[3], &want[5], ceiling)

		if !slices.Equal(got, want) {
			t.Fatalf("got\n%v, want\n%v", got, want)
		}
	}
}

// trainBriefly returns a worker whose model has taken a few steps, and the samples that it learned from.
func trainBriefly(t *testing.T) (*worker, []Sample) {
	rng := rand.New(rand.NewPCG(2, 2))
	m := randomModel(rng)
	samples := selfPlay(t.Context(), eval.Trained(), 4, 30, 1)
	before := m.learn(samples, 1, 0.02, rng)
	after := m.learn(samples, 4, 0.02, rng)
	if after.Value/float64(after.Samples) >= before.Value/float64(before.Samples) {
		t.Errorf("got %v, want a lower value loss than the first step's %v", after, before)
	}
	w := newWorker(&m, make([]vector, featureCount))
	m.embed(w.embeddings, 0, featureCount)
	return w, samples
}

func TestTheModel(t *testing.T) {
	w, samples := trainBriefly(t)

	t.Run("agrees with its quantized network", func(t *testing.T) {
		const tolerance = 5
		network := w.model.quantize()
		for _, s := range samples {
			var got eval.Output
			network.Evaluate(&s.Position, &got)
			want := float64(w.forward(&s.Position)) * eval.Unit
			if math.Abs(float64(got.Score)-want) > tolerance {
				t.Fatalf("got the score %d, want %.1f ± %d", got.Score, want, tolerance)
			}
		}
	})

	t.Run("has a gradient that agrees with finite differences", func(t *testing.T) {
		// The targets are a win, by a move in the lowest column.
		sample := samples[len(samples)/3]
		stacks := sample.Position.Stacks[:]
		sample.Chance = 1
		clear(sample.Policy[:])
		sample.Policy[slices.Index(stacks, slices.Min(stacks))] = 1
		w.backpropagate(&sample)
		w.propagateToFactors()
		gradient := slices.Clone(w.gradient)

		weights := w.model.Weights
		moveAlongGradient := func(step float32) {
			for row := range weights {
				addScaled(&weights[row], &gradient[row], step)
			}
			w.model.embed(w.embeddings, 0, featureCount)
		}
		loss := func() float64 {
			w.loss = Loss{}
			w.backpropagate(&sample)
			valueLoss := -math.Log(logistic(float64(w.forward(&sample.Position))))
			return valueLoss + policyWeight*w.loss.Policy
		}
		const step = 1e-5
		moveAlongGradient(step)
		ahead := loss()
		moveAlongGradient(-2 * step)
		behind := loss()

		var want float64
		for row := range gradient {
			want += 2 * step * float64(dot(&gradient[row], &gradient[row]))
		}
		if got := ahead - behind; math.Abs(got/want-1) > 0.03 {
			t.Errorf("along the gradient the loss changes by %v, want %v", got, want)
		}
	})
}

func TestARunCanBeginWhereAnotherEnded(t *testing.T) {
	m := modelOf(eval.Trained())
	if got, want := weightsChecksum(m.quantize()), weightsChecksum(eval.Trained()); got != want {
		t.Errorf("the model of the embedded weights has the checksum %#x, want their own %#x", got, want)
	}
}

func weightsChecksum(n *eval.Network) uint32 {
	return crc32.ChecksumIEEE(testkit.Must(n.MarshalBinary()))
}

func TestAnInterruptedRunGivesTheSameWeights(t *testing.T) {
	plan := Plan{Generations: 2, Games: 6, Steps: 1, Window: 500, Visits: [2]int{30, 200}, Rate: [2]float32{0.5, 0.1}}
	dir := t.TempDir()
	noReport := func(int, Loss) {}
	whole := testkit.Must(plan.Run(t.Context(), nil, filepath.Join(dir, "whole"), noReport))

	// A change that is meant to leave the training as it is must leave this number alone.
	const signature = 0x523c29bf
	if got := weightsChecksum(whole); got != signature && runtime.GOARCH == "amd64" {
		t.Errorf("the weights' checksum is %#x, want %#x", got, signature)
	}

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	checkpoint := filepath.Join(dir, "interrupted")
	_, err := plan.Run(ctx, nil, checkpoint, func(int, Loss) { stop() })
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("the stopped run: got error %v, want %v", err, context.Canceled)
	}

	var generations []int
	resumed := testkit.Must(plan.Run(t.Context(), nil, checkpoint, func(generation int, _ Loss) {
		generations = append(generations, generation)
	}))
	if want := []int{2}; !slices.Equal(generations, want) {
		t.Errorf("the resumed run did generations %v, want %v", generations, want)
	}
	if *resumed != *whole {
		t.Errorf("the resumed run's weights have checksum %#x, want %#x",
			weightsChecksum(resumed), weightsChecksum(whole))
	}

	plan.Games++
	_, err = plan.Run(t.Context(), nil, checkpoint, noReport)
	if err == nil || !strings.Contains(err.Error(), "another plan") {
		t.Errorf("another plan's checkpoint: got error %v, want one with %q", err, "another plan")
	}
}
