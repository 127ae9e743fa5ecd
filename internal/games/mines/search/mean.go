package search

import (
	"math"

	"turnir/internal/games/mines"
)

// A Mean is the cost of a position whose outcome is left to chance. It is that of the mean of the mines hit.
type Mean struct {
	Variant mines.Variant
	// The costs are summed as differences from the first. That keeps the rounding small, and their powers finite.
	first, sum, chances float64
}

// Add adds an outcome. The chances need not add up to 1.
func (m *Mean) Add(chance, cost float64) {
	if m.chances == 0 {
		m.first = cost
	}
	m.sum += chance * m.Variant.Hits(cost-m.first)
	m.chances += chance
}

// Cost returns the mean, which is not a number if there was no outcome.
func (m *Mean) Cost() float64 {
	const nearlyOne = 1 - 0x1p-53
	hits := m.sum / m.chances
	if m.Variant.EndsAtMine() {
		hits = math.Min(hits, nearlyOne) // rounding must not make a loss certain
	}
	return m.first + m.Variant.Cost(hits)
}
