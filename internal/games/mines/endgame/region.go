// Package endgame plays perfectly where few layouts are left, by an exhaustive search over those layouts.
package endgame

import (
	"cmp"
	"math"
	"slices"

	"turnir/internal/games/mines/odds"
)

// maxCells is how many cells fit in a layout's word.
const maxCells = 64

// A Region is a set of unknown cells with a known number of mines. It is so far from all other
// unknown cells that no cell's count covers both. Nothing done elsewhere changes it, so it can
// be solved alone and at any time, and the costs of regions add up.
type Region struct {
	Spots   []odds.Spot
	Mines   int
	Layouts float64
}

// Regions divides the unknown cells of a board. The odds must be exact, and their certain
// cells marked on the board. The regions with the fewest layouts come first.
func (s *Solver) Regions(b *odds.Board, chances *odds.Odds) (regions []Region) {
	rest := Region{Mines: b.MinesLeft(), Layouts: chances.Layouts}
	for _, spots := range b.Clusters() {
		region, ok := s.asRegion(b, chances, spots)
		if !ok {
			rest.Spots = append(rest.Spots, spots...)
			continue
		}
		regions = append(regions, region)
		rest.Mines -= region.Mines
		rest.Layouts /= region.Layouts
	}
	if len(rest.Spots) > 0 {
		rest.Layouts = math.Round(rest.Layouts)
		regions = append(regions, rest)
	}
	slices.SortStableFunc(regions, func(a, b Region) int { return cmp.Compare(a.Layouts, b.Layouts) })
	return regions
}

// asRegion makes a region of a small cluster, if every layout gives it the same number of mines.
func (s *Solver) asRegion(b *odds.Board, chances *odds.Odds, spots []odds.Spot) (Region, bool) {
	const tolerance = 1e-11
	if len(spots) > maxCells || len(spots) == b.Unknown() {
		return Region{}, false
	}
	var expectedMines float64
	for _, spot := range spots {
		expectedMines += chances.Mine(spot)
	}
	region := Region{Spots: spots, Mines: int(math.Round(expectedMines))}
	if math.Abs(expectedMines-float64(region.Mines)) > tolerance {
		return Region{}, false
	}

	// The mean can be whole by chance. The number is fixed only if the layouts with it are all the layouts.
	inside, err := s.countAlone(b, region)
	if err != nil {
		return Region{}, false
	}
	region.Layouts = inside.Layouts
	s.board.CopyFrom(b)
	s.board.Remove(spots, region.Mines)
	outside, err := s.Counter.Count(&s.board)
	if err != nil {
		return Region{}, false
	}
	share := region.Layouts * outside.Layouts / chances.Layouts
	return region, math.Abs(share-1) < tolerance
}

// countAlone sets s.board to b without the unknown cells outside the region, and counts it.
func (s *Solver) countAlone(b *odds.Board, region Region) (*odds.Odds, error) {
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
