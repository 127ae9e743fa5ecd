package odds

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/combin"

	"turnir/internal/games/mines/scratch"
)

// These keep a component's own counts within a float64, once its completions are scaled to at most 1.
// A completion that is raised to the minimum stays possible, and is still too small to matter.
const (
	maxComponentLayouts = 1e120
	minCompletion       = 1e-160
)

// combineLarge is like [Counter.combineByTotal], for a board whose layouts may be too many for a float64.
// All that spans several components is a logarithm here, which is slower. Minus infinity is a count of 0.
func (c *Counter) combineLarge(b *Board) error {
	o, t := &c.odds, &c.tally
	own := make([][]float64, len(c.current))
	prefix := [][]float64{{0}}
	spare := b.minesLeft
	for i, index := range c.current {
		final := t.final(&c.components[index])
		for _, layouts := range final.of(t.forward) {
			if layouts > maxComponentLayouts {
				return ErrOverBudget
			}
			own[i] = append(own[i], math.Log(layouts))
		}
		prefix = append(prefix, logConvolve(prefix[i], own[i]))
		spare -= int(final.least)
	}

	frontier := prefix[len(own)]
	completions := make([]float64, len(frontier))
	for extra := range completions {
		completions[extra] = logBinomial(b.interior, spare-extra)
	}
	o.LogWeight = logDot(frontier, completions)
	if math.IsInf(o.LogWeight, -1) {
		return ErrImpossible
	}
	o.Entropy, o.Layouts = o.LogWeight, math.Exp(o.LogWeight)
	var mined, safe float64
	for extra, ways := range frontier {
		share := scaledDown(ways+completions[extra], o.LogWeight)
		mined += share * float64(spare-extra)
		safe += share * float64(b.interior-spare+extra)
	}
	o.setInterior(b, chanceFromWeights(mined, safe))

	t.backward = scratch.Resize(t.backward, len(t.forward))
	for i, index := range slices.Backward(c.current) {
		component := &c.components[index]
		rest := logCorrelate(prefix[i], completions)
		largest := floats.Max(rest)
		for extra, ways := range rest {
			t.final(component).of(t.backward)[extra] = scaledDown(ways, largest)
		}
		t.countBackward(&c.graph, component)
		c.setBoxes(component)
		completions = logCorrelate(own[i], completions)
	}
	return nil
}

// scaledDown divides one count by another, given their logarithms. Only a count of 0 gives 0.
func scaledDown(count, by float64) float64 {
	if math.IsInf(count, -1) {
		return 0
	}
	return max(math.Exp(count-by), minCompletion)
}

func logBinomial(n, k int) float64 {
	if k < 0 || k > n {
		return math.Inf(-1)
	}
	return combin.LogGeneralizedBinomial(float64(n), float64(k))
}

// logDot is [dot] for logarithms.
func logDot(a, b []float64) float64 {
	largest := math.Inf(-1)
	for i := range a {
		largest = max(largest, a[i]+b[i])
	}
	if math.IsInf(largest, -1) {
		return largest
	}
	var sum float64
	for i := range a {
		sum += math.Exp(a[i] + b[i] - largest)
	}
	return largest + math.Log(sum)
}

// logCorrelate returns the inner product of short with long at each offset where it fits.
func logCorrelate(short, long []float64) []float64 {
	result := make([]float64, len(long)-len(short)+1)
	for offset := range result {
		result[offset] = logDot(short, long[offset:])
	}
	return result
}

func logConvolve(a, b []float64) []float64 {
	padding := slices.Repeat([]float64{math.Inf(-1)}, len(b)-1)
	reversed := slices.Clone(b)
	slices.Reverse(reversed)
	return logCorrelate(reversed, slices.Concat(padding, a, padding))
}
