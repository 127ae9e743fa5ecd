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
	rng := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		fast := make([]vector, 8)
		for i := range len(fast) * eval.Width {
			fast[i/eval.Width][i%eval.Width] = float32(rng.NormFloat64() * 2)
		}
		plain, rows := slices.Clone(fast), []uint16{2, 7, 7, 3}

		gather(&fast[0], fast, rows)
		scatter(&fast[1], fast, rows)
		addScaled(&fast[2], &fast[3], dot(&fast[0], &fast[1]))
		activate(&fast[3], &fast[4], &fast[5], ceiling)
		deactivate(&fast[6], &fast[7], &fast[3], &fast[5], ceiling)

		gatherPlain(&plain[0], plain, rows)
		scatterPlain(&plain[1], plain, rows)
		addScaledPlain(&plain[2], &plain[3], dotPlain(&plain[0], &plain[1]))
		activatePlain(&plain[3], &plain[4], &plain[5], ceiling)
		deactivatePlain(&plain[6], &plain[7], &plain[3], &plain[5], ceiling)

		if !slices.Equal(fast, plain) {
			t.Fatalf("got\n%v, want\n%v", fast, plain)
		}
	}
}

// pupil returns a student that has taken a few steps, and samples for it.
func pupil(t *testing.T) (*learner, []Sample) {
	rng := rand.New(rand.NewPCG(2, 2))
	s, samples := newStudent(rng), selfPlay(t.Context(), eval.Trained(), 4, 30, 1)
	if first, then := s.learn(samples, 1, 0.02, rng), s.learn(samples, 4, 0.02, rng); then.Value/4 >= first.Value {
		t.Errorf("it learns nothing: %v, and then %v", first, then)
	}
	l := newLearner(&s, make([]vector, terms))
	s.Weights.expand(l.sums, 0, terms)
	return l, samples
}

func TestTheNetworkIsTheModelAndTheGradientIsItsSlope(t *testing.T) {
	l, samples := pupil(t)
	network := l.student.network()
	for _, s := range samples {
		var o eval.Opinion
		if network.Evaluate(&s.Position, &o); math.Abs(float64(o.Score)-float64(l.forward(&s.Position))*eval.Unit) > 5 {
			t.Fatalf("the network says %d, and the model %v", o.Score, l.forward(&s.Position)*eval.Unit)
		}
	}

	sample := samples[len(samples)/3]
	sample.Chance, sample.Best = 1, int8(slices.Index(sample.Position.Stacks[:], slices.Min(sample.Position.Stacks[:])))
	l.study(&sample)
	l.fold()
	gradient, weights := slices.Clone(l.gradient), l.student.Weights
	lossAfter := func(step float32) float64 {
		for row := range weights {
			addScaled(&weights[row], &gradient[row], step)
		}
		weights.expand(l.sums, 0, terms)
		l.loss = Loss{}
		l.study(&sample)
		return policyWeight*l.loss.Policy - math.Log(logistic(float64(l.forward(&sample.Position))))
	}
	const step = 1e-5
	var want float64
	for row := range gradient {
		want += 2 * step * float64(dot(&gradient[row], &gradient[row]))
	}
	if got := lossAfter(step) - lossAfter(-2*step); math.Abs(got/want-1) > 0.03 {
		t.Errorf("along the gradient the loss changes by %v, want %v", got, want)
	}
}

func TestAnInterruptedRunGivesTheSameWeights(t *testing.T) {
	plan := Plan{Generations: 2, Games: 6, Steps: 1, Window: 500, Nodes: [2]int{30, 200}, Rate: [2]float32{0.5, 0.1}}
	dir, quiet := t.TempDir(), func(int, Loss) {}
	whole := testkit.Must(plan.Run(t.Context(), filepath.Join(dir, "whole"), quiet))

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	checkpoint := filepath.Join(dir, "parts")
	if _, err := plan.Run(ctx, checkpoint, func(int, Loss) { stop() }); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	var resumed []int
	if n := testkit.Must(plan.Run(t.Context(), checkpoint, func(g int, _ Loss) { resumed = append(resumed, g) })); *n != *whole || !slices.Equal(resumed, []int{2}) {
		t.Errorf("after generations %v the weights differ", resumed)
	}

	// If this changes, so would the embedded weights, and they must be trained again.
	const signature = 0x72107b61
	if got := crc32.ChecksumIEEE(testkit.Must(whole.MarshalBinary())); got != signature && runtime.GOARCH == "amd64" {
		t.Errorf("the weights' checksum is %#x, want %#x", got, signature)
	}

	plan.Games++
	if _, err := plan.Run(t.Context(), checkpoint, quiet); err == nil || !strings.Contains(err.Error(), "another plan") {
		t.Errorf("another plan's checkpoint gives %v", err)
	}
}
