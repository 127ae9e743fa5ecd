package odds

import (
	"errors"
	"math"

	"turnir/internal/games/mines"
)

// The ways in which a count can fail.
var (
	ErrImpossible = errors.New("no placement of the mines fits all the clues")
	ErrOverBudget = errors.New("counting would take too long")
)

// A Counter computes odds. It counts only the components that differ from the
// board last counted and are not in its cache, so boards that are alike are cheap.
type Counter struct {
	// Budget bounds both a count and the cache. A unit is about 8 bytes and a few nanoseconds.
	Budget int
	// MaxGraph, unless it is 0, bounds the graph alone. As that grows it leaves garbage, and so takes twice its size.
	MaxGraph int

	// The board last counted.
	lastGrid []Square
	stride   Spot
	density  float64
	owner    []int32 // by spot, the component of a clue
	current  []int32 // its components

	// The cache.
	components  []component
	byHash      map[uint64]int32
	constraints []constraint
	graph       graph
	tally       tally

	// prefix[i][k] is the number of layouts of the first i current components
	// together that have k mines more than the least possible.
	prefix     [][]float64
	spareMines int // those left over when every component has its least
	odds       Odds

	// Scratch space.
	unowned     []Spot // spots that may be clues of no current component
	clueSpots   []Spot // the clues to count next
	frontier    frontier
	weigher     densityWeigher
	completions []float64
	buffer      []float64
}

// Reset empties the cache. The last bits of a result depend on what the cache holds.
func (c *Counter) Reset() { c.lastGrid = c.lastGrid[:0] }

// Count returns the exact odds of b, which are valid until the next call.
func (c *Counter) Count(b *Board) (*Odds, error) {
	totalFits := b.density != 0 || 0 <= b.minesLeft && b.minesLeft <= b.unknown
	if b.contradictory || !totalFits {
		return nil, ErrImpossible
	}
	c.updateComponents(b)
	if err := c.componentError(); err != nil {
		return nil, err
	}
	c.clearOdds()
	c.odds.Exact = true
	if b.density != 0 {
		c.combineByDensity(b)
		return &c.odds, nil
	}
	combine := c.combineByTotal
	if b.unknown > mines.MaxCells {
		combine = c.combineLarge
	}
	if err := combine(b); err != nil {
		return nil, err
	}
	return &c.odds, nil
}

// componentError returns the error of a current component that failed. It prefers ErrImpossible, which is a proof.
func (c *Counter) componentError() error {
	var err error
	for _, index := range c.current {
		failure := c.components[index].err
		if failure != nil && !errors.Is(err, ErrImpossible) {
			err = failure
		}
	}
	return err
}

// CountOrEstimate is like [Counter.Count], but past the budget it estimates the odds, and may
// then miss that the clues contradict each other. The board must not be in density mode.
func (c *Counter) CountOrEstimate(b *Board) (*Odds, error) {
	odds, err := c.Count(b)
	if !errors.Is(err, ErrOverBudget) {
		return odds, err
	}
	c.clueSpots = c.clueSpots[:0]
	for s, square := range b.grid {
		if square.Constrains() {
			c.clueSpots = append(c.clueSpots, Spot(s))
		}
	}
	c.frontier.load(b, c.clueSpots)
	interior, chances := estimate(&c.frontier, b)
	c.clearOdds()
	c.odds.setInterior(b, interior)
	for i, chance := range chances {
		c.odds.setBox(&c.frontier.boxes[i].cells, chance, Group{})
	}
	return &c.odds, nil
}

// clearOdds empties c.odds, and keeps its memory.
func (c *Counter) clearOdds() {
	o := &c.odds
	*o = Odds{
		Safe: o.Safe[:0], Mined: o.Mined[:0],
		grid: c.lastGrid, frontier: o.frontier[:0], chances: o.chances, groups: o.groups,
	}
}

// setBoxes copies the chances of a component's boxes to c.odds.
func (c *Counter) setBoxes(component *component) {
	layers := within(c.graph.layers, component.layers)
	group := Group{Entropy: float32(component.entropy)}
	var expectedMines float64
	for i := range layers {
		if !isCertain(layers[i].chance) {
			group.Cells += layers[i].cells.n
			expectedMines += float64(layers[i].cells.n) * layers[i].chance
		}
	}
	group.FixedMines = math.Abs(expectedMines-math.Round(expectedMines)) < 1e-9
	for i := range layers {
		group.BoxCells = uint8(layers[i].cells.n)
		c.odds.setBox(&layers[i].cells, layers[i].chance, group)
	}
}
