package analysis

import (
	"context"
	"slices"
	"sort"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/odds"
)

// A Reason is why a closed cell is certain: some counts, of which none can be
// spared, and perhaps the total of mines. A corner needs neither.
type Reason struct {
	Cell  Point   `json:"cell"`
	Mine  bool    `json:"mine"`
	Clues []Point `json:"clues"`
	Total bool    `json:"total"`
}

// A prover finds out what some of a position's counts prove.
type prover struct {
	position *mines.Position
	// blank knows which open cells are mines, but none of their counts.
	blank odds.Board

	// Scratch space.
	board   odds.Board
	counter odds.Counter
}

// findReasons explains each closed cell whose chance of a mine is 0 or 1. The chances are by cell.
func findReasons(ctx context.Context, p *mines.Position, chances []float64) []Reason {
	pr := prover{position: p, blank: *odds.NewBoard(p.Shape), counter: odds.Counter{Budget: searchBudget}}
	for c := range mines.Cell(p.Cells()) {
		if p.Squares[c] != mines.Closed {
			pr.blank.Assume(pr.blank.Spot(c), stateOf(chances[c]))
		}
	}
	var clues []mines.Cell
	for c := range mines.Cell(p.Cells()) {
		_, open := p.Squares[c].Clue()
		if open && pr.blank.Grid()[pr.blank.Spot(c)].Unknowns != 0 {
			clues = append(clues, c)
		}
	}
	reasons := []Reason{}
	for c := range mines.Cell(p.Cells()) {
		certain := chances[c] == 0 || chances[c] == 1
		if p.Squares[c] == mines.Closed && certain && ctx.Err() == nil {
			reasons = append(reasons, pr.explain(c, chances[c], clues))
		}
	}
	return reasons
}

// stateOf returns the state of a cell whose chance of a mine is 0 or 1.
func stateOf(chance float64) odds.State {
	if chance == 1 {
		return odds.Mined
	}
	return odds.Safe
}

// explain finds a minimal set of the clues that proves a cell's chance. It prefers near ones.
func (pr *prover) explain(c mines.Cell, chance float64, clues []mines.Cell) Reason {
	shape := pr.position.Shape
	clues = sortedByDistance(shape, clues, c)
	var needed []mines.Cell
	var useTotal bool
	// enough reports whether the needed clues and the n nearest ones are a proof.
	enough := func(n int) bool { return pr.proves(c, chance, useTotal, slices.Concat(needed, clues[:n])) }

	// Exponential search, since most proofs are near, and far clues are slow to count.
	n := 1
	for n < len(clues) && !enough(n) {
		n *= 2
	}
	n = min(n, len(clues))
	useTotal = !enough(n)
	if useTotal && !enough(n) {
		// The position is too hard to count within this budget, so name every clue.
		needed = clues
		n = 0
	}
	// Find the fewest nearest clues that are enough. The last of them is needed; repeat with those before it.
	n = sort.Search(n, enough)
	for n > 0 {
		needed = append(needed, clues[n-1])
		n = sort.Search(n-1, enough)
	}

	r := Reason{Cell: pointOf(shape, c), Mine: chance == 1, Clues: []Point{}, Total: useTotal}
	slices.Sort(needed)
	for _, clue := range needed {
		r.Clues = append(r.Clues, pointOf(shape, clue))
	}
	return r
}

// sortedByDistance returns a copy of cells, the nearest to one cell first.
func sortedByDistance(shape mines.Shape, cells []mines.Cell, to mines.Cell) []mines.Cell {
	toX, toY := shape.XY(to)
	squaredDistance := func(c mines.Cell) int {
		x, y := shape.XY(c)
		return (x-toX)*(x-toX) + (y-toY)*(y-toY)
	}
	sorted := slices.Clone(cells)
	slices.SortStableFunc(sorted, func(a, b mines.Cell) int { return squaredDistance(a) - squaredDistance(b) })
	return sorted
}

// proves reports whether some clues, with or without the total of mines, give a cell its chance of 0 or 1.
func (pr *prover) proves(c mines.Cell, chance float64, useTotal bool, clues []mines.Cell) bool {
	b := &pr.board
	b.CopyFrom(&pr.blank)
	if !useTotal {
		b.UseDensity(0.5) // every density gives the same certain cells
	}
	for _, at := range clues {
		clue, _ := pr.position.Squares[at].Clue()
		b.Open(b.Spot(at), clue)
	}
	if b.Grid()[b.Spot(c)].State == stateOf(chance) {
		return true
	}
	chances, err := pr.counter.Count(b)
	return err == nil && chances.Mine(b.Spot(c)) == chance
}
