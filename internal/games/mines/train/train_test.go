package train

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"turnir/internal/games/mines/eval"
	"turnir/internal/games/mines/matrix"
	"turnir/internal/testkit"
)

func TestAnInterruptedRunGivesTheSameWeights(t *testing.T) {
	plan := Plan{
		Generations: 2, Games: 3, Search: 30, Steps: 1, Batch: 8, Window: 2,
		Rate: [2]float64{0.01, 0.01}, Trust: [2]float64{0.9, 0.5},
	}
	dir := t.TempDir()
	quiet := func(Progress) {}
	uninterrupted := testkit.Must(plan.Run(t.Context(), filepath.Join(dir, "whole"), quiet))

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	path := filepath.Join(dir, "parts")
	var halfway eval.Network
	_, err := plan.Run(ctx, path, func(p Progress) {
		halfway = *p.Network
		stop()
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("the interrupted run gives %v, want %v", err, context.Canceled)
	}
	var generations []int
	resumed := testkit.Must(plan.Run(t.Context(), path, func(p Progress) {
		generations = append(generations, p.Generation)
	}))
	if want := []int{2}; !slices.Equal(generations, want) {
		t.Errorf("the resumed run did generations %v, want %v", generations, want)
	}
	if *resumed != *uninterrupted {
		t.Error("the resumed run gives other weights, want those of the uninterrupted run")
	}
	if *resumed == halfway {
		t.Error("the second generation left the weights as they were, want them to change")
	}

	plan.Games++
	_, err = plan.Run(t.Context(), path, quiet)
	if want := "another plan"; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("another plan's checkpoint gives %v, want an error with %q", err, want)
	}
}

func TestATargetCarriesBackTheLaterErrors(t *testing.T) {
	p := player{moves: []move{
		{sample: new(eval.Sample), estimate: 9, lookAhead: 3},
		{sample: new(eval.Sample), estimate: 2, lookAhead: 2.5, explored: true},
		{estimate: 1, lookAhead: 1.5},
		{sample: new(eval.Sample), estimate: 1, lookAhead: 0.5},
	}}
	var got []float64
	for _, sample := range p.samples(0.5) {
		got = append(got, sample.Value)
	}
	// What follows a move that was only exploring says nothing of the best move.
	// The far sight has all the later errors even so: -0.5, then 0.5 twice.
	if want := []float64{0.5, 2.5, 3.25 + farSight*0.5}; !slices.Equal(got, want) {
		t.Errorf("from the last move back, the targets are %v, want %v", got, want)
	}
}

func TestASearchsValueIsATargetAndIsCarriedBack(t *testing.T) {
	p := player{moves: []move{
		{sample: new(eval.Sample), estimate: 2, lookAhead: 2},
		{sample: new(eval.Sample), estimate: 2, lookAhead: 2, searched: 1.5},
	}}
	samples := p.samples(0.5)
	if got, want := [2]float64{samples[0].Value, samples[1].Value}, [2]float64{1.5, 1.75}; got != want {
		t.Errorf("from the last move back, the targets are %v, want %v", got, want)
	}
}

func TestTheOptimizerSolvesABadlyConditionedProblem(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	// Each input is much like the others, as the sums over the cells are.
	var inputs, goal, weights matrix.Matrix
	for i := range inputs {
		shared := 5 * rng.NormFloat64()
		for j := range inputs[i] {
			inputs[i][j] = float32(shared + 0.2*rng.NormFloat64())
			goal[i][j] = float32(0.1 * rng.NormFloat64())
		}
		inputs[i][i] += 2
	}
	var o optimizer
	const steps = 60
	for step := range steps {
		off := weights
		for i := range off {
			off[i].AddScaled(&goal[i], -1)
		}
		misses := multiply(&inputs, &off)
		gradient := multiply(transposed(&inputs), misses)
		rate := 0.05 * (1 - float64(step)/steps)
		o.update(&weights, gradient, step+1, rate)
	}
	var squares float64
	for i := range weights {
		weights[i].AddScaled(&goal[i], -1)
		squares += float64(matrix.Dot(&weights[i], &weights[i]))
	}
	if rms := math.Sqrt(squares) / matrix.Width; rms > 0.03 {
		t.Errorf("the weights began 0.1 from the goal and are %.3f from it, want at most 0.03", rms)
	}
}
