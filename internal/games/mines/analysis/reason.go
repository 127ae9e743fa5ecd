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
	// blank knows which open cells are mines, and none of their counts.
	blank, board odds.Board
	counter      odds.Counter
}

// reasons explains each closed cell whose chance of a mine is 0 or 1.
func reasons(ctx context.Context, p *mines.Position, mine []float64) []Reason {
	v := prover{position: p, blank: *odds.NewBoard(p.Shape), counter: odds.Counter{Budget: imaginedBudget}}
	var clues []mines.Cell
	for c := range mines.Cell(p.Cells()) {
		if p.Squares[c] != mines.Closed {
			v.blank.Assume(v.blank.Spot(c), stateOf(mine[c]))
		}
	}
	for c := range mines.Cell(p.Cells()) {
		if _, open := p.Squares[c].Clue(); open && v.blank.Grid()[v.blank.Spot(c)].Unknowns != 0 {
			clues = append(clues, c)
		}
	}
	found := []Reason{}
	for c := range mines.Cell(p.Cells()) {
		if p.Squares[c] == mines.Closed && (mine[c] == 0 || mine[c] == 1) && ctx.Err() == nil {
			found = append(found, v.explain(c, mine[c], slices.Clone(clues)))
		}
	}
	return found
}

func stateOf(mine float64) odds.State {
	if mine == 1 {
		return odds.Mined
	}
	return odds.Safe
}

func (v *prover) explain(c mines.Cell, mine float64, clues []mines.Cell) Reason {
	shape := v.position.Shape
	r := Reason{Cell: pointOf(shape, c), Mine: mine == 1, Clues: []Point{}}
	distance := func(clue mines.Cell) int {
		x, y := shape.XY(clue)
		return (x-r.Cell[0])*(x-r.Cell[0]) + (y-r.Cell[1])*(y-r.Cell[1])
	}
	slices.SortStableFunc(clues, func(a, b mines.Cell) int { return distance(a) - distance(b) })
	var needed []mines.Cell
	enough := func(nearest int) bool { return v.proves(c, mine, r.Total, slices.Concat(needed, clues[:nearest])) }
	// Most reasons are close by, and far clues are dear to count.
	reach := 1
	for reach < len(clues) && !enough(reach) {
		reach *= 2
	}
	reach = min(reach, len(clues))
	if r.Total = !enough(reach); r.Total && !enough(reach) { // too hard to count again
		needed, reach = clues, 0
	}
	// The last of the fewest nearest clues that are enough cannot be spared.
	for reach = sort.Search(reach, enough); reach > 0; reach = sort.Search(reach-1, enough) {
		needed = append(needed, clues[reach-1])
	}
	slices.Sort(needed)
	for _, clue := range needed {
		r.Clues = append(r.Clues, pointOf(shape, clue))
	}
	return r
}

func (v *prover) proves(c mines.Cell, mine float64, total bool, clues []mines.Cell) bool {
	b := &v.board
	if b.CopyFrom(&v.blank); !total {
		b.UseDensity(0.5)
	}
	for _, at := range clues {
		clue, _ := v.position.Squares[at].Clue()
		b.Open(b.Spot(at), clue)
	}
	if b.Grid()[b.Spot(c)].State == stateOf(mine) {
		return true
	}
	chances, err := v.counter.Count(b)
	return err == nil && chances.Mine(b.Spot(c)) == mine
}
