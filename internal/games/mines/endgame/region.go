// Package endgame plays perfectly where few layouts are left, by trying every
// way to go on against every layout.
package endgame

import (
	"cmp"
	"math"
	"slices"

	"turnir/internal/games/mines/odds"
)

// mostCells is how many cells fit in a layout's word.
const mostCells = 64

// A Region is unknown cells with a known number of mines, too far from all other
// unknown cells for one count to tell of both. Nothing done elsewhere changes
// it, so it can be solved alone and at any time, and the costs of regions add up.
type Region struct {
	Spots   []odds.Spot
	Mines   int
	Layouts float64
}

// Regions divides the unknown cells of a board that has absorbed its exact odds.
// The regions with the fewest layouts come first.
func (s *Solver) Regions(b *odds.Board, chances *odds.Odds) (regions []Region) {
	rest := Region{Mines: b.MinesLeft(), Layouts: chances.Layouts}
	clusters := clusters(b)
	for _, spots := range clusters {
		if region, ok := s.detach(b, chances, spots); ok {
			regions = append(regions, region)
			rest.Mines, rest.Layouts = rest.Mines-region.Mines, rest.Layouts/region.Layouts
		} else {
			rest.Spots = append(rest.Spots, spots...)
		}
	}
	if rest.Layouts = math.Round(rest.Layouts); len(rest.Spots) > 0 {
		regions = append(regions, rest)
	}
	slices.SortStableFunc(regions, func(a, b Region) int { return cmp.Compare(a.Layouts, b.Layouts) })
	return regions
}

// clusters groups the unknown cells that lie within two steps of each other.
func clusters(b *odds.Board) (clusters [][]odds.Spot) {
	grid := b.Grid()
	found, passed := make([]bool, len(grid)), make([]bool, len(grid))
	spots := make([]odds.Spot, 0, b.Unknown())
	for first, square := range grid {
		if square.State != odds.Unknown || found[first] {
			continue
		}
		begin := len(spots)
		spots, found[first] = append(spots, odds.Spot(first)), true
		for i := begin; i < len(spots); i++ {
			for via := range b.Block(spots[i]) {
				if passed[via] {
					continue
				}
				passed[via] = true
				for sides := grid[via].Unknowns; sides != 0; sides = sides.Rest() {
					if next := b.Neighbour(via, sides); !found[next] {
						spots, found[next] = append(spots, next), true
					}
				}
			}
		}
		clusters = append(clusters, spots[begin:])
	}
	return clusters
}

// detach makes a region of a small cluster, if every layout gives it the same number of mines.
func (s *Solver) detach(b *odds.Board, chances *odds.Odds, spots []odds.Spot) (Region, bool) {
	const rounding = 1e-11
	var expected float64
	for _, spot := range spots {
		expected += chances.Mine(spot)
	}
	region := Region{Spots: spots, Mines: int(math.Round(expected))}
	if len(spots) > mostCells || len(spots) == b.Unknown() || math.Abs(expected-float64(region.Mines)) > rounding {
		return region, false
	}
	inside, err := s.count(b, region)
	if err != nil {
		return region, false
	}
	region.Layouts = inside.Layouts
	s.board.CopyFrom(b)
	s.board.Remove(spots, region.Mines)
	outside, err := s.Counter.Count(&s.board)
	return region, err == nil && math.Abs(region.Layouts*outside.Layouts/chances.Layouts-1) < rounding
}

// count leaves the region alone on the solver's board, and counts it.
func (s *Solver) count(b *odds.Board, region Region) (*odds.Odds, error) {
	inside := make([]bool, len(b.Grid()))
	for _, spot := range region.Spots {
		inside[spot] = true
	}
	var others []odds.Spot
	for spot, square := range b.Grid() {
		if square.State == odds.Unknown && !inside[spot] {
			others = append(others, odds.Spot(spot))
		}
	}
	s.board.CopyFrom(b)
	s.board.Remove(others, b.MinesLeft()-region.Mines)
	return s.Counter.Count(&s.board)
}
