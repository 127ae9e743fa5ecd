// Package analysis explains Mines to people: a position, and a whole game.
package analysis

import (
	"context"
	"fmt"
	"slices"
	"time"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/endgame"
	"turnir/internal/games/mines/eval"
	"turnir/internal/games/mines/odds"
	"turnir/internal/games/mines/search"
)

// The budgets of a count: about a second and 400 MB for a position that is
// asked about, and some milliseconds for one that is only imagined.
const (
	askedBudget    = 48 << 20
	imaginedBudget = 1 << 20
)

// A Point is the x and y of a cell.
type Point [2]int

func pointOf(shape mines.Shape, c mines.Cell) Point {
	x, y := shape.XY(c)
	return Point{x, y}
}

func (p Point) String() string { return fmt.Sprintf("(%d, %d)", p[0], p[1]) }

// A Candidate is a move worth considering.
type Candidate struct {
	Cell Point   `json:"cell"`
	Odds float64 `json:"odds"`
	// Further is the mines to be hit from here on, this move's included.
	Further float64 `json:"further"`
}

// An Analysis is the champion's view of a position.
type Analysis struct {
	Odds    [][]float64 `json:"odds"` // by y and x
	Best    *Point      `json:"best"` // nil once the game is over
	Exact   bool        `json:"exact"`
	Layouts float64     `json:"layouts,omitempty"`
	// Candidates are the safe cells, or else the guesses, the best first.
	Candidates []Candidate `json:"candidates"`
	// Solved is whether the further mines are those of perfect play, not estimates.
	Solved  bool     `json:"solved"`
	Reasons []Reason `json:"reasons"`
}

// Glance gives only the odds of a position, which is far quicker.
func Glance(p *mines.Position) (*Analysis, error) {
	a, _, _, err := count(p)
	return a, err
}

func count(p *mines.Position) (*Analysis, *odds.Board, *odds.Odds, error) {
	b := odds.FromPosition(p)
	chances, err := (&odds.Counter{Budget: askedBudget}).CountOrEstimate(b)
	if err != nil {
		return nil, nil, nil, err
	}
	b.MarkCertain(chances)
	mine := make([]float64, p.Cells())
	for c := range mine {
		mine[c] = chances.Mine(b.Spot(mines.Cell(c)))
	}
	return &Analysis{Odds: slices.Collect(slices.Chunk(mine, p.Width)), Exact: chances.Exact, Layouts: chances.Layouts, Candidates: []Candidate{}}, b, chances, nil
}

// Analyze studies a position, and spends up to think on its candidates.
func Analyze(ctx context.Context, p *mines.Position, think time.Duration) (*Analysis, error) {
	a, b, chances, err := count(p)
	if err != nil {
		return nil, err
	}
	mine := slices.Concat(a.Odds...)
	a.Solved = true
	guesses := []search.Guess{{}}
	if chances.MinRisk > 0 {
		guesses, a.Solved = newAdviser().weigh(ctx, b, chances, think)
	}
	for c := range mines.Cell(p.Cells()) {
		// Opening a safe cell loses nothing, so all are as good as the best move.
		if p.Squares[c] == mines.Closed && mine[c] == 0 {
			a.Candidates = append(a.Candidates, Candidate{pointOf(p.Shape, c), 0, guesses[0].Cost})
		}
	}
	if len(a.Candidates) == 0 && chances.MinRisk > 0 {
		for _, g := range guesses {
			a.Candidates = append(a.Candidates, Candidate{pointOf(p.Shape, b.Cell(g.Spot)), chances.Mine(g.Spot), g.Cost})
		}
	}
	if len(a.Candidates) > 0 {
		a.Best = &a.Candidates[0].Cell
	}
	a.Reasons = reasons(ctx, p, mine)
	return a, ctx.Err()
}

// An adviser says what moves cost.
type adviser struct {
	solver endgame.Solver
	tree   search.Tree
}

func newAdviser() *adviser {
	a := &adviser{tree: search.Tree{Style: search.Tuned}}
	a.solver.Counter.Budget, a.tree.Expander.Counter.Budget = imaginedBudget, imaginedBudget
	a.tree.Expander.Evaluator.Reset(eval.Trained())
	return a
}

// weigh returns the good moves and any extra ones, the best first, and whether
// their costs are exact. The board has absorbed its odds, and is not yet certain.
func (a *adviser) weigh(ctx context.Context, b *odds.Board, chances *odds.Odds, think time.Duration, extra ...odds.Spot) ([]search.Guess, bool) {
	began := time.Now()
	after := func(limit time.Duration) bool { return time.Since(began) > limit || ctx.Err() != nil }
	if chances.Exact {
		if guesses, err := a.solve(b, chances, func() bool { return after(think * 3 / 4) }); err == nil {
			return guesses, true
		}
	}
	a.tree.Reset(b, chances, extra...)
	// However short the time, each extra move gets a rival.
	least := len(extra) + 1
	a.tree.GrowUntil(func() bool { least--; return least < 0 && after(think) })
	guesses := a.tree.Guesses()
	for i := range guesses {
		guesses[i].Cost = max(guesses[i].Cost, chances.Mine(guesses[i].Spot))
	}
	slices.SortStableFunc(guesses, search.ByCost)
	return guesses, false
}

// solve costs every move exactly: its own region's cost after it, and all the others' at their best.
func (a *adviser) solve(b *odds.Board, chances *odds.Odds, stop func() bool) (guesses []search.Guess, err error) {
	var total float64
	for _, region := range slices.Backward(a.solver.Regions(b, chances)) {
		moves, err := a.solver.Moves(b, region, stop)
		if err != nil {
			return nil, err
		}
		total += moves[0].Cost
		for _, m := range moves {
			guesses = append(guesses, search.Guess{Spot: m.Spot, Cost: m.Cost - moves[0].Cost})
		}
	}
	for i := range guesses {
		guesses[i].Cost += total
	}
	slices.SortStableFunc(guesses, search.ByCost)
	return guesses, nil
}
