package odds

import "errors"

// The ways in which a count can fail.
var (
	ErrImpossible = errors.New("no placement of the mines fits all the clues")
	ErrOverBudget = errors.New("counting would take too long")
)

// A Counter computes odds. It counts only the components that differ from the
// board before and that it has not met lately, so boards that are alike are cheap.
type Counter struct {
	// Budget bounds both a count and the cache. A unit is about 8 bytes and a
	// few nanoseconds.
	Budget int

	// The board last counted.
	seen    []Square
	stride  Spot
	density float64
	owner   []int32 // by spot, the component of a clue
	current []int32

	// The cache.
	components  []component
	known       map[uint64]int32
	constraints []constraint
	sweep       sweep
	tally       tally

	// before[i] is the number of layouts of the current components before i
	// together, by their mines above the least possible.
	before [][]float64
	spare  int // mines left over when every component has its least
	odds   Odds

	// Scratch space.
	orphans, flooded []Spot
	frontier         frontier
	loose            loose
	worth, next      []float64
}

// Reset empties the cache, on which the last bits of a result depend.
func (c *Counter) Reset() { c.seen = c.seen[:0] }

// Count returns the exact odds of b, which hold until the next call.
func (c *Counter) Count(b *Board) (*Odds, error) {
	if b.broken || b.density == 0 && (b.minesLeft < 0 || b.minesLeft > b.unknown) {
		return nil, ErrImpossible
	}
	c.follow(b)
	var err error
	for _, index := range c.current {
		if failure := c.components[index].err; failure != nil && !errors.Is(err, ErrImpossible) {
			err = failure
		}
	}
	if err != nil {
		return nil, err
	}
	c.clearOdds(true)
	if b.density != 0 {
		c.combineLoose(b)
	} else if err := c.combine(b); err != nil {
		return nil, err
	}
	return &c.odds, nil
}

// Odds is like [Counter.Count] for a board that is not loose, but past the
// budget it estimates, and may then miss that the clues contradict each other.
func (c *Counter) CountOrEstimate(b *Board) (*Odds, error) {
	odds, err := c.Count(b)
	if !errors.Is(err, ErrOverBudget) {
		return odds, err
	}
	c.flooded = c.flooded[:0]
	for s, square := range b.grid {
		if square.Constrains() {
			c.flooded = append(c.flooded, Spot(s))
		}
	}
	c.frontier.gather(b, c.flooded)
	interior, chances := estimate(&c.frontier, b)
	c.clearOdds(false)
	c.odds.setInterior(b, interior)
	for i, chance := range chances {
		c.odds.setBox(&layer{cells: c.frontier.boxes[i].cells, chance: chance})
	}
	return &c.odds, nil
}

func (c *Counter) clearOdds(exact bool) {
	o := &c.odds
	*o = Odds{Exact: exact, Safe: o.Safe[:0], Mined: o.Mined[:0], grid: c.seen, frontier: o.frontier, touched: o.touched[:0]}
}
