package search

import "math"

// CanUseDensity reports whether a search may put a board in density mode. It may if the number of
// mines in the interior could vary so much, at this density, that the total of mines tells little.
func CanUseDensity(interior int, density float64) bool {
	const minVariance = 5
	return float64(interior)*density*(1-density) >= minVariance
}

// roundDensity rounds to some 1% of the odds. The density then often stays the same
// from one guess to the next, and the counter and the network can keep their work.
func roundDensity(density float64) float64 {
	const step = 0.01
	logOdds := math.Round(math.Log(density/(1-density))/step) * step
	return 1 / (1 + math.Exp(-logOdds))
}
