package brute

import (
	"fmt"
	"math"

	"turnir/internal/games/mines"
)

// A Solver finds the fewest mines that can be hit, summed over some layouts.
type Solver struct {
	Shape mines.Shape
	memo  map[string]int
}

// Hits returns the mines that perfect play hits.
func (s *Solver) Hits(layouts []uint) int {
	if len(layouts) == 1 {
		return 0
	}
	key := fmt.Sprint(layouts)
	if hits, ok := s.memo[key]; ok {
		return hits
	}
	least := math.MaxInt
	for c := range mines.Cell(s.Shape.Cells()) {
		groups := groupByClue(s.Shape, layouts, c)
		// A cell that shows the same in every layout is open already, or tells nothing.
		if len(groups) > 1 {
			least = min(least, s.hitsOfMove(groups))
		}
	}
	if s.memo == nil {
		s.memo = map[string]int{}
	}
	s.memo[key] = least
	return least
}

// HitsAfter returns the mines hit by opening a given cell, and by perfect play after it.
func (s *Solver) HitsAfter(layouts []uint, c mines.Cell) int {
	return s.hitsOfMove(groupByClue(s.Shape, layouts, c))
}

func (s *Solver) hitsOfMove(groups map[mines.Clue][]uint) (hits int) {
	for clue, layouts := range groups {
		if clue.Mine {
			hits += len(layouts)
		}
		if !clue.Mine || s.Shape.Variant == mines.Contest {
			hits += s.Hits(layouts)
		}
	}
	return hits
}
