package endgame

import (
	"math"
	"math/bits"
	"slices"
)

// All costs here are mines hit, summed over a set of layouts, and so are exact integers.

// A class is layouts that no safe cell tells apart, so that a guess is due.
type class struct {
	set       []layout
	uncertain layout
	// key is the same wherever the same choice is left, whatever the other cells proved to be.
	key uint64
	bound
}

// A bound is a cost that cannot be beaten.
type bound struct {
	least int32
	exact bool // it can be reached too
}

// An option is a probe that costs something to open.
type option struct {
	probe *probe
	hits  int
}

func survey(set []layout) (somewhere, everywhere layout) {
	everywhere = math.MaxUint64
	for _, l := range set {
		somewhere, everywhere = somewhere|l, everywhere&l
	}
	return somewhere, everywhere
}

// minesByCell counts the layouts that mine each uncertain cell.
func (c *class) minesByCell(mines *[mostCells]int32) {
	for _, l := range c.set {
		for l &= c.uncertain; l != 0; l &= l - 1 {
			mines[bits.TrailingZeros64(l)&63]++
		}
	}
}

// classify describes a class, with the best bound that is known without a search.
func (s *Solver) classify(set []layout) class {
	somewhere, everywhere := survey(set)
	c := class{set: set, uncertain: somewhere &^ everywhere}
	if len(set) == 2 {
		c.bound = bound{1, true}
		return c
	}
	for _, l := range set {
		const multiplier = 0x9E3779B97F4A7C15
		high, low := bits.Mul64(l&c.uncertain^multiplier>>7, multiplier)
		high, low = bits.Mul64(high^low, multiplier)
		c.key += high ^ low
	}
	var ok bool
	if c.bound, ok = s.known[c.key]; !ok {
		var mines [mostCells]int32
		c.minesByCell(&mines)
		c.least = math.MaxInt32
		for cells := c.uncertain; cells != 0; cells &= cells - 1 {
			c.least = min(c.least, mines[bits.TrailingZeros64(cells)&63])
		}
	}
	return c
}

// solve returns the cost of a class if that is under the limit, and otherwise a
// bound that is not.
func (s *Solver) solve(c class, limit int) int {
	if c.exact || int(c.least) >= limit {
		return int(c.least)
	}
	cost, ok := s.solveApart(c, limit)
	if !ok {
		cost, _ = s.choose(c, limit)
	}
	s.known[c.key] = bound{int32(cost), cost < limit}
	return cost
}

// choose is solve by trying each move. It also returns the best, if one is under the limit.
func (s *Solver) choose(c class, limit int) (cost int, best *probe) {
	var mines [mostCells]int32
	c.minesByCell(&mines)
	first := len(s.options)
	for i := range s.probes {
		switch p := &s.probes[i]; {
		case p.self&c.uncertain != 0:
			s.options = append(s.options, option{p, int(mines[bits.TrailingZeros64(p.self)&63])})
		case len(c.set) < limit && (p.mine || p.self&c.set[0] != 0) && p.varies(c.set):
			s.options = append(s.options, option{p, len(c.set)})
		}
	}
	options := s.options[first:]
	slices.SortStableFunc(options, func(a, b option) int { return a.hits - b.hits })
	cost = math.MaxInt
	floor := int(c.least)
	for _, o := range options {
		if o.hits >= min(cost, limit) {
			cost = min(cost, o.hits)
			break
		}
		total := s.open(c.set, o.probe, o.hits, min(cost, limit))
		if total < cost {
			cost, best = total, o.probe
		}
		// No move can cost less than playing on with this one's clue for free.
		if floor = max(floor, total-o.hits); floor >= min(cost, limit) || s.stopped {
			cost = floor
			break
		}
	}
	s.options = s.options[:first]
	// A certain mine that was left out costs all the layouts.
	if len(c.set) >= limit {
		cost = min(cost, len(c.set))
	}
	return cost, best
}

// open is like solve for one move, which hits that many mines itself.
func (s *Solver) open(set []layout, p *probe, hits, limit int) int {
	layouts, first := len(s.layouts), len(s.classes)
	s.split(set, p)
	classes, total := s.classes[first:], hits
	for _, c := range classes {
		total += int(c.least)
	}
	for _, c := range classes {
		if total >= limit || s.stopped {
			break
		}
		others := total - int(c.least)
		total = others + s.solve(c, limit-others)
	}
	s.layouts, s.classes = s.layouts[:layouts], s.classes[:first]
	return total
}

func (p *probe) shows(l layout) int {
	const counts = 9
	self := l & p.self
	return bits.OnesCount64(l&p.near) + counts*int((self|-self)>>63)
}

func (p *probe) varies(set []layout) bool {
	first := bits.OnesCount64(set[0] & p.near)
	return slices.ContainsFunc(set[1:], func(l layout) bool { return bits.OnesCount64(l&p.near) != first })
}

// split opens a probe, and then every cell that is safe, and stacks the classes that are left.
func (s *Solver) split(set []layout, p *probe) {
	s.spend(len(set) + len(s.probes))
	var ends [18]int32
	for _, l := range set {
		ends[p.shows(l)]++
	}
	var sum int32
	for clue, n := range ends {
		ends[clue], sum = sum, sum+n
	}
	s.layouts = slices.Grow(s.layouts, len(set))[:len(s.layouts)+len(set)]
	sorted := s.layouts[len(s.layouts)-len(set):]
	for _, l := range set {
		clue := p.shows(l)
		sorted[ends[clue]] = l
		ends[clue]++
	}
	var begin int32
	for _, end := range ends {
		if end-begin > 1 {
			s.settle(sorted[begin:end])
		}
		begin = end
	}
}

func (s *Solver) settle(set []layout) {
	somewhere, everywhere := survey(set)
	for i := range s.probes {
		if p := &s.probes[i]; p.self&somewhere == 0 && p.near&somewhere&^everywhere != 0 && !p.mine && p.varies(set) {
			s.split(set, p)
			return
		}
	}
	s.classes = append(s.classes, s.classify(set))
}

// solveApart is solve for a class that has fallen into two regions, if it has.
func (s *Solver) solveApart(c class, limit int) (cost int, ok bool) {
	for rest := c.uncertain; rest != 0; {
		cluster := rest & -rest
		for fresh := cluster; fresh != 0; {
			grown := s.linked[bits.TrailingZeros64(fresh)&63] & rest &^ cluster
			cluster, fresh = cluster|grown, fresh&(fresh-1)|grown
		}
		if cluster == c.uncertain {
			break
		}
		if rest &^= cluster; (&probe{near: cluster}).varies(c.set) {
			continue
		}
		layouts := len(s.layouts)
		inside, outside := s.slice(c.set, cluster), s.slice(c.set, ^cluster)
		cost = s.solve(inside, math.MaxInt) * len(outside.set)
		// Rounded up, so that a bound that reaches this limit reaches the whole one.
		cost += s.solve(outside, (max(limit-cost, 1)-1)/len(inside.set)+1) * len(inside.set)
		s.layouts = s.layouts[:layouts]
		return cost, true
	}
	return 0, false
}

// slice stacks the layouts that differ from the first only in the given cells.
func (s *Solver) slice(set []layout, cells layout) class {
	first := len(s.layouts)
	for _, l := range set {
		if (l^set[0])&^cells == 0 {
			s.layouts = append(s.layouts, l)
		}
	}
	return s.classify(s.layouts[first:])
}
