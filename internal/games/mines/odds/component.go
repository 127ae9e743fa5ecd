package odds

import (
	"slices"

	"turnir/internal/games/mines/scratch"
)

// A component is a set of clues that are tied through shared cells, counted.
type component struct {
	err    error
	clues  extent
	layers extent
	states extent
	// On a loose board its odds are final, and these are its parts of those in [Odds].
	weight, entropy float64
}

// A constraint is all that a clue brings to a count.
type constraint struct {
	spot   int16
	need   int8
	around NeighbourSet
}

func (b *Board) constraint(s Spot) constraint {
	return constraint{int16(s), b.grid[s].Need, b.grid[s].Unknowns}
}

// The owners of a spot, beside the index of a component.
const (
	nobody  = -1
	reached = -2 // by the flood at hand
)

// forget empties the cache, and starts again from a board with nothing on it.
func (c *Counter) forget(b *Board) {
	c.density, c.stride = b.density, b.Stride()
	c.seen, c.odds.frontier = scratch.Zeroed(c.seen, len(b.grid)), scratch.Resize(c.odds.frontier, len(b.grid))
	c.owner = scratch.Resize(c.owner, len(b.grid))
	for s := range c.owner {
		c.owner[s] = nobody
	}
	if c.known == nil {
		c.known = map[uint64]int32{}
	}
	clear(c.known)
	c.components, c.current, c.constraints = c.components[:0], c.current[:0], c.constraints[:0]
	c.sweep.layers, c.sweep.edges, c.sweep.states = c.sweep.layers[:0], c.sweep.edges[:0], 0
	c.tally.ways = c.tally.ways[:0]
	if b.density != 0 {
		c.loose.prepare(b.density)
	}
}

func (c *Counter) work() int { return c.sweep.work() + 2*len(c.tally.ways) }

// follow brings the current components up to date with b. It touches only
// those that differ from the board last counted.
func (c *Counter) follow(b *Board) {
	if len(c.seen) != len(b.grid) || c.stride != b.Stride() || c.density != b.density || c.work() > c.Budget {
		c.forget(b)
	}
	c.orphans = c.orphans[:0]
	seen := c.seen[:len(b.grid)]
	for s, square := range b.grid {
		if seen[s] != square {
			seen[s] = square
			if owner := c.owner[s]; owner == nobody {
				c.orphans = append(c.orphans, Spot(s))
			} else {
				c.retire(owner)
			}
		}
	}
	budget := c.work() + c.Budget
	for _, s := range c.orphans {
		if c.owner[s] == nobody && b.grid[s].Constrains() {
			c.adopt(c.find(b, c.flood(b, s), budget))
		}
	}
}

// retire takes a component off the board, and leaves its clues as orphans.
func (c *Counter) retire(index int32) {
	c.current = slices.DeleteFunc(c.current, func(i int32) bool { return i == index })
	for _, clue := range within(c.constraints, c.components[index].clues) {
		c.owner[clue.spot] = nobody
		c.orphans = append(c.orphans, Spot(clue.spot))
	}
}

func (c *Counter) adopt(index int32) {
	c.current = append(c.current, index)
	for _, s := range c.flooded {
		c.owner[s] = index
	}
}

// flood lists the clues that are tied to one clue, the farthest last, and
// returns their hash.
func (c *Counter) flood(b *Board, from Spot) (hash uint64) {
	c.flooded = append(c.flooded[:0], from)
	c.owner[from] = reached
	for i := 0; i < len(c.flooded); i++ {
		s := c.flooded[i]
		key := (uint64(s)<<16 | uint64(b.grid[s].Need)<<8 | uint64(b.grid[s].Unknowns)) * golden
		hash += (key ^ key>>29) * golden
		for cells := b.grid[s].Unknowns; cells != 0; cells = cells.Rest() {
			cell := b.Neighbour(s, cells)
			for clues := b.grid[cell].Clues; clues != 0; clues = clues.Rest() {
				other := b.Neighbour(cell, clues)
				if owner := c.owner[other]; owner != reached {
					if owner != nobody {
						c.retire(owner)
					}
					c.owner[other] = reached
					c.flooded = append(c.flooded, other)
				}
			}
		}
	}
	return hash
}

// find returns the component of the flooded clues, from the cache if it is there.
func (c *Counter) find(b *Board, hash uint64, budget int) int32 {
	if index, ok := c.known[hash]; ok {
		// A proof must not rest on a hash.
		clues := within(c.constraints, c.components[index].clues)
		differs := func(clue constraint) bool {
			return c.owner[clue.spot] != reached || clue != b.constraint(Spot(clue.spot))
		}
		if len(clues) == len(c.flooded) && !slices.ContainsFunc(clues, differs) {
			return index
		}
	}
	c.known[hash] = int32(len(c.components))
	c.components = append(c.components, c.build(b, budget))
	return int32(len(c.components) - 1)
}

// build counts the flooded clues. A failure is a result too, and is kept.
func (c *Counter) build(b *Board, budget int) (built component) {
	s := &c.sweep
	built.clues.first, built.layers.first, built.states.first = int32(len(c.constraints)), int32(len(s.layers)), s.states
	edges, ways := len(s.edges), len(c.tally.ways)
	for _, spot := range c.flooded {
		c.constraints = append(c.constraints, b.constraint(spot))
	}
	c.frontier.gather(b, c.flooded)
	built.err = s.run(&c.frontier, budget-2*ways)
	built.clues.end, built.layers.end, built.states.end = int32(len(c.constraints)), int32(len(s.layers)), s.states
	switch {
	case built.err != nil:
	case c.density != 0:
		c.loose.weigh(s, &built)
	default:
		if built.err = c.tally.forward(s, &built, (budget-s.work())/2); built.err == nil {
			return built
		}
	}
	// Nothing will read the graph again.
	s.edges, s.states, c.tally.ways = s.edges[:edges], built.states.first, c.tally.ways[:ways]
	return built
}
