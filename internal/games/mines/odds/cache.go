package odds

import (
	"cmp"
	"slices"

	"turnir/internal/games/mines/scratch"
)

// A component is a set of clues that are connected through shared cells, and the result of counting it.
type component struct {
	err    error
	clues  extent // of Counter.constraints
	layers extent // of the graph's layers
	states extent // of the graph's states
	// entropy is that of its own layouts. Outside density mode it depends on the rest of the board last counted.
	entropy float64
	// In density mode, its term of [Odds.LogWeight].
	logWeight float64
}

// A constraint is everything about a clue that a count depends on.
type constraint struct {
	spot     int16
	need     int8
	unknowns NeighbourSet
}

func (b *Board) constraint(s Spot) constraint {
	return constraint{int16(s), b.grid[s].Need, b.grid[s].Unknowns}
}

// The values of Counter.owner that are not the index of a component.
const (
	noOwner = -1
	visited = -2 // by the flood fill in progress
)

// clearCache forgets every component, as if the board last counted were empty.
func (c *Counter) clearCache(b *Board) {
	c.density = b.density
	c.stride = b.Stride()
	c.lastGrid = scratch.Zeroed(c.lastGrid, len(b.grid))
	c.odds.chances = scratch.Resize(c.odds.chances, len(b.grid))
	c.odds.groups = scratch.Resize(c.odds.groups, len(b.grid))
	c.owner = scratch.Resize(c.owner, len(b.grid))
	for s := range c.owner {
		c.owner[s] = noOwner
	}
	if c.byHash == nil {
		c.byHash = map[uint64]int32{}
	}
	clear(c.byHash)
	c.components = c.components[:0]
	c.current = c.current[:0]
	c.constraints = c.constraints[:0]
	c.graph.layers = c.graph.layers[:0]
	c.graph.edges = c.graph.edges[:0]
	c.graph.states = 0
	c.tally.forward = c.tally.forward[:0]
	if b.density != 0 {
		c.weigher.setDensity(b.density)
	}
}

// work returns the size of the cache, in the units of the budget.
func (c *Counter) work() int { return c.graph.work() + workPerCount*len(c.tally.forward) }

// updateComponents brings the current components up to date with b. It touches
// only those that differ from the board last counted.
func (c *Counter) updateComponents(b *Board) {
	if len(c.lastGrid) != len(b.grid) || c.stride != b.Stride() || c.density != b.density || c.work() > c.Budget {
		c.clearCache(b)
	}
	c.unowned = c.unowned[:0]
	lastGrid := c.lastGrid[:len(b.grid)]
	for s, square := range b.grid {
		if lastGrid[s] == square {
			continue
		}
		lastGrid[s] = square
		if owner := c.owner[s]; owner == noOwner {
			c.unowned = append(c.unowned, Spot(s))
		} else {
			c.deactivate(owner)
		}
	}
	budget := c.work() + c.Budget
	for _, s := range c.unowned {
		if c.owner[s] == noOwner && b.grid[s].Constrains() {
			hash := c.floodFill(b, s)
			c.activate(c.findOrCount(b, hash, budget))
		}
	}
}

// deactivate takes a component out of the current ones, and leaves its clues unowned. It stays in the cache.
func (c *Counter) deactivate(index int32) {
	c.current = slices.DeleteFunc(c.current, func(i int32) bool { return i == index })
	for _, clue := range within(c.constraints, c.components[index].clues) {
		c.owner[clue.spot] = noOwner
		c.unowned = append(c.unowned, Spot(clue.spot))
	}
}

// activate makes a component current, and the owner of c.clueSpots.
func (c *Counter) activate(index int32) {
	c.current = append(c.current, index)
	for _, s := range c.clueSpots {
		c.owner[s] = index
	}
}

// floodFill sets c.clueSpots to the clues that are connected to one clue, the farthest
// last. It returns their hash, which does not depend on their order.
func (c *Counter) floodFill(b *Board, from Spot) (hash uint64) {
	c.clueSpots = append(c.clueSpots[:0], from)
	c.owner[from] = visited
	for i := 0; i < len(c.clueSpots); i++ {
		s := c.clueSpots[i]
		key := (uint64(s)<<16 | uint64(b.grid[s].Need)<<8 | uint64(b.grid[s].Unknowns)) * hashMultiplier
		hash += (key ^ key>>29) * hashMultiplier
		for cells := b.grid[s].Unknowns; cells != 0; cells = cells.Rest() {
			cell := b.Neighbour(s, cells)
			for clues := b.grid[cell].Clues; clues != 0; clues = clues.Rest() {
				other := b.Neighbour(cell, clues)
				owner := c.owner[other]
				if owner == visited {
					continue
				}
				if owner != noOwner {
					c.deactivate(owner)
				}
				c.owner[other] = visited
				c.clueSpots = append(c.clueSpots, other)
			}
		}
	}
	return hash
}

// findOrCount returns the index of the component of c.clueSpots. It counts the component unless the cache has it.
func (c *Counter) findOrCount(b *Board, hash uint64, budget int) int32 {
	if index, ok := c.byHash[hash]; ok {
		// Hashes can collide, and a count is used as a proof, so compare the clues too.
		clues := within(c.constraints, c.components[index].clues)
		differs := func(clue constraint) bool {
			return c.owner[clue.spot] != visited || clue != b.constraint(Spot(clue.spot))
		}
		if len(clues) == len(c.clueSpots) && !slices.ContainsFunc(clues, differs) {
			return index
		}
	}
	index := int32(len(c.components))
	c.byHash[hash] = index
	c.components = append(c.components, c.countComponent(b, budget))
	return index
}

// countComponent counts the component of c.clueSpots. A failure is in the result's err, so that it is cached too.
func (c *Counter) countComponent(b *Board, budget int) (result component) {
	g := &c.graph
	edgesBefore := len(g.edges)
	countsBefore := len(c.tally.forward)

	result.clues.first = int32(len(c.constraints))
	for _, spot := range c.clueSpots {
		c.constraints = append(c.constraints, b.constraint(spot))
	}
	result.clues.end = int32(len(c.constraints))

	c.frontier.load(b, c.clueSpots)
	result.layers.first = int32(len(g.layers))
	result.states.first = g.states
	graphBudget := min(budget-workPerCount*countsBefore, cmp.Or(c.MaxGraph, budget))
	result.err = g.addComponent(&c.frontier, graphBudget)
	result.layers.end = int32(len(g.layers))
	result.states.end = g.states

	if result.err == nil {
		if c.density != 0 {
			result.err = c.weigher.weigh(g, &result)
		} else {
			result.err = c.tally.countForward(g, &result, (budget-g.work())/workPerCount)
		}
	}
	// After a failure, or in density mode, nothing reads this part of the graph again.
	if result.err != nil || c.density != 0 {
		g.edges = g.edges[:edgesBefore]
		g.states = result.states.first
		c.tally.forward = c.tally.forward[:countsBefore]
	}
	return result
}
