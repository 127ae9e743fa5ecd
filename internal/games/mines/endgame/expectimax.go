package endgame

import (
	"math"
	"slices"

	"turnir/internal/games/mines/odds"
)

// The search is expectimax with branch and bound. Every cost here is the mines hit,
// summed over a set of layouts, and so is an exact integer.

// A class is a set of layouts that no safe cell tells apart, so that the player must guess.
type class struct {
	layouts   []layout
	uncertain layout // the cells that are mined in some of them but not all
	safe      layout // the cells that are mined in none, which have been opened
	// key is a hash of the uncertain cells only, so that classes that differ just in certain cells share an entry.
	key uint64
	bound
}

// A bound is a lower bound on a cost.
type bound struct {
	least int32
	exact bool // it is the cost itself
}

// An option is a probe to guess, and the number of layouts in which it is a mine.
type option struct {
	probe *probe
	hits  int
}

// countMines counts, for each uncertain cell, the layouts that have a mine there.
func (c *class) countMines(mines *[maxCells]int32) {
	for _, l := range c.layouts {
		for rest := l & c.uncertain; rest != 0; rest &= rest - 1 {
			mines[firstCell(rest)]++
		}
	}
}

// newClass returns the class of some layouts, with the best bound that is known without a search.
func (s *Solver) newClass(layouts []layout) class {
	inSome, inAll := unionAndIntersection(layouts)
	c := class{layouts: layouts, uncertain: inSome &^ inAll, safe: ^inSome}
	if len(layouts) == 2 {
		// Any guess is a mine in one of the two, and tells them apart.
		c.bound = bound{least: 1, exact: true}
		return c
	}
	for _, l := range layouts {
		c.key += odds.Hash(l & c.uncertain)
	}
	if stored, ok := s.table[c.key]; ok {
		c.bound = stored
		return c
	}
	// The next guess alone costs at least as much as the safest cell.
	var mines [maxCells]int32
	c.countMines(&mines)
	c.least = math.MaxInt32
	for rest := c.uncertain; rest != 0; rest &= rest - 1 {
		c.least = min(c.least, mines[firstCell(rest)])
	}
	return c
}

// solve returns the cost of a class if that is under the limit. Otherwise it
// returns a lower bound that is at least the limit.
func (s *Solver) solve(c class, limit int) int {
	if c.exact || int(c.least) >= limit {
		return int(c.least)
	}
	cost, ok := s.solveIndependentParts(c, limit)
	if !ok {
		cost, _ = s.searchMoves(c, limit)
	}
	s.table[c.key] = bound{least: int32(cost), exact: cost < limit}
	return cost
}

// searchMoves is like solve, by trying each move, the safest first. It also returns
// the best move, if one costs less than the limit.
func (s *Solver) searchMoves(c class, limit int) (cost int, best *probe) {
	var mines [maxCells]int32
	c.countMines(&mines)
	// Opening a certain mine for its count hits in every layout.
	certainMineCost := len(c.layouts)
	firstOption := len(s.options)
	for i := range s.probes {
		p := &s.probes[i]
		if p.self&c.uncertain != 0 {
			s.options = append(s.options, option{p, int(mines[firstCell(p.self)])})
		} else if certainMineCost < limit && !s.endsAtMine() {
			isMine := p.knownMine || p.self&c.layouts[0] != 0
			if isMine && countVaries(c.layouts, p.neighbours) {
				s.options = append(s.options, option{p, certainMineCost})
			}
		}
	}
	options := s.options[firstOption:]
	slices.SortStableFunc(options, func(a, b option) int { return a.hits - b.hits })

	cost = math.MaxInt
	lowerBound := int(c.least)
	for _, o := range options {
		if o.hits >= min(cost, limit) {
			cost = min(cost, o.hits)
			break
		}
		total := s.solveMove(&c, o.probe, o.hits, min(cost, limit))
		if total < cost {
			cost = total
			best = o.probe
		}
		// Information never hurts, so no move costs less than playing on with this one's clue for free.
		lowerBound = max(lowerBound, total-o.hits)
		if lowerBound >= min(cost, limit) || s.stopped {
			cost = lowerBound
			break
		}
	}
	s.options = s.options[:firstOption]
	if certainMineCost >= limit {
		// The certain mines were not tried, so the bound must allow for them.
		cost = min(cost, certainMineCost)
	}
	return cost, best
}

// solveMove is like solve, for the play that begins with a given probe. hits is what the probe itself costs.
func (s *Solver) solveMove(from *class, p *probe, hits, limit int) int {
	firstLayout, firstClass := len(s.layouts), len(s.classes)
	s.partition(from, p)
	classes := s.classes[firstClass:]
	total := hits
	for _, c := range classes {
		total += int(c.least)
	}
	// Replace each class's bound by its cost, for as long as the total stays under the limit.
	for _, c := range classes {
		if total >= limit || s.stopped {
			break
		}
		others := total - int(c.least)
		total = others + s.solve(c, limit-others)
	}
	s.layouts = s.layouts[:firstLayout]
	s.classes = s.classes[:firstClass]
	return total
}

// solveIndependentParts is like solve, for a class that has fallen into two regions. It returns false if it has not.
func (s *Solver) solveIndependentParts(c class, limit int) (cost int, ok bool) {
	for rest := c.uncertain; rest != 0; {
		cluster := s.firstCluster(rest)
		if cluster == c.uncertain {
			break
		}
		rest &^= cluster
		if countVaries(c.layouts, cluster) {
			continue
		}
		// The class is every pair of a layout of the cluster and a layout of the other cells.
		firstLayout := len(s.layouts)
		inside := s.project(c.layouts, cluster)
		outside := s.project(c.layouts, ^cluster)
		insideCost := s.solve(inside, math.MaxInt)
		cost = insideCost * len(outside.layouts)
		goingOn := len(inside.layouts)
		if s.endsAtMine() {
			goingOn = max(goingOn-insideCost, 1) // some layout is always won, unless the search was stopped
		}
		// Round up, so that a bound that reaches the part's limit reaches the whole limit too.
		remaining := max(limit-cost, 1)
		outsideLimit := (remaining-1)/goingOn + 1
		cost += s.solve(outside, outsideLimit) * goingOn
		s.layouts = s.layouts[:firstLayout]
		return cost, true
	}
	return 0, false
}

// firstCluster returns those of the cells that are linked to the first of them, directly or through others.
func (s *Solver) firstCluster(cells layout) layout {
	cluster := cells & -cells
	for toVisit := cluster; toVisit != 0; {
		added := s.linked[firstCell(toVisit)] & cells &^ cluster
		cluster |= added
		toVisit &= toVisit - 1
		toVisit |= added
	}
	return cluster
}

// project pushes the layouts that differ from the first only in the given cells, and returns their class.
func (s *Solver) project(layouts []layout, cells layout) class {
	first := len(s.layouts)
	for _, l := range layouts {
		if (l^layouts[0])&^cells == 0 {
			s.layouts = append(s.layouts, l)
		}
	}
	return s.newClass(s.layouts[first:])
}
