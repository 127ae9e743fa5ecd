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
	plan := Plan{Generations: 2, Games: 3, Steps: 1, Batch: 8, Window: 2, Rate: [2]float64{0.01, 0.01}, Trust: [2]float64{0.9, 0.5}}
	dir, quiet := t.TempDir(), func(Progress) {}
	whole := testkit.Must(plan.Run(t.Context(), filepath.Join(dir, "whole"), quiet))

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	path := filepath.Join(dir, "parts")
	var first eval.Network
	if _, err := plan.Run(ctx, path, func(r Progress) { first = *r.Network; stop() }); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	var resumed []int
	n := testkit.Must(plan.Run(t.Context(), path, func(r Progress) { resumed = append(resumed, r.Generation) }))
	if *n != *whole || *n == first || !slices.Equal(resumed, []int{2}) {
		t.Errorf("after generations %v the weights differ, or have not moved", resumed)
	}

	plan.Games++
	if _, err := plan.Run(t.Context(), path, quiet); err == nil || !strings.Contains(err.Error(), "another plan") {
		t.Errorf("another plan's checkpoint gives %v", err)
	}
}

func TestATargetCarriesBackTheLaterErrors(t *testing.T) {
	p := player{moves: []move{
		{lesson: new(eval.Sample), before: 9, value: 3},
		{lesson: new(eval.Sample), before: 2, value: 2.5, explored: true},
		{before: 1, value: 1.5},
		{lesson: new(eval.Sample), before: 1, value: 0.5},
	}}
	var got []float64
	for _, lesson := range p.lessons(0.5) {
		got = append(got, lesson.Value)
	}
	// What follows a move that was only exploring says nothing of the best move.
	if want := []float64{0.5, 2.5, 3.25}; !slices.Equal(got, want) {
		t.Errorf("from the last move back, the targets are %v, want %v", got, want)
	}
}

func TestDescentFindsTheBottomOfANarrowValley(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	// Each input is much like the others, as the sums over the cells are.
	var inputs, goal, weights matrix.Matrix
	for i := range inputs {
		shared := 5 * rng.NormFloat64()
		for j := range inputs[i] {
			inputs[i][j], goal[i][j] = float32(shared+0.2*rng.NormFloat64()), float32(0.1*rng.NormFloat64())
		}
		inputs[i][i] += 2
	}
	var d descent
	var misses *matrix.Matrix
	const steps = 60
	for step := range steps {
		off := weights
		for i := range off {
			off[i].AddScaled(&goal[i], -1)
		}
		misses = times(&inputs, &off)
		d.step(&weights, times(transposed(&inputs), misses), step+1, 0.05*(1-float64(step)/steps))
	}
	var square float64
	for i := range weights {
		weights[i].AddScaled(&goal[i], -1)
		square += float64(matrix.Dot(&weights[i], &weights[i]))
	}
	if off := math.Sqrt(square) / matrix.Width; off > 0.03 {
		t.Errorf("the weights began 0.1 from the goal, and are still %.3f off", off)
	}
}
