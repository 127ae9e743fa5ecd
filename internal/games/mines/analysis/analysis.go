// Package analysis explains Mines to people: a position, and a whole game.
package analysis

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/odds"
	"turnir/internal/games/mines/search"
)

// The budgets of a count.
const (
	// positionBudget is for the position that is asked about: about a second and 300 MB.
	positionBudget = 32 << 20
	// searchBudget is for each position that a search or a proof looks at: some milliseconds.
	searchBudget = 1 << 20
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
	// Further is the expected mines to be hit from here on, this move's included.
	// Where a mine ends the game, that is the chance of losing.
	Further float64 `json:"further"`
}

// An Analysis is the champion's view of a position.
type Analysis struct {
	Variant mines.Variant `json:"rules,omitzero"`
	Odds    [][]float64   `json:"odds"` // by y and x
	Best    *Point        `json:"best"` // nil once the game is over
	Exact   bool          `json:"exact"`
	Layouts float64       `json:"layouts,omitempty"` // 0 if they are unknown, or too many for a number
	// Candidates are the safe cells, or else the guesses, the best first.
	Candidates []Candidate `json:"candidates"`
	// Solved is whether the further mines are those of perfect play, not estimates.
	Solved  bool     `json:"solved"`
	Reasons []Reason `json:"reasons"`
}

// Glance gives only the odds of a position, which is far quicker than [Analyze].
func Glance(p *mines.Position) (*Analysis, error) {
	b, chances, err := count(p)
	if err != nil {
		return nil, err
	}
	return newAnalysis(p.Shape, b, chances), nil
}

// count returns the board of a position, with its certain cells marked, and its odds.
func count(p *mines.Position) (*odds.Board, *odds.Odds, error) {
	b := odds.FromPosition(p)
	counter := odds.Counter{Budget: positionBudget, MaxGraph: positionBudget / 2}
	if !p.HasBegun() {
		b.Spare(p.BestFirst())
	}
	chances, err := counter.CountOrEstimate(b)
	if errors.Is(err, odds.ErrImpossible) && p.Variant == mines.Contest && fitsUsualRules(p) {
		return nil, nil, ErrMinedCorner
	}
	if err != nil {
		return nil, nil, err
	}
	b.MarkCertain(chances)
	return b, chances, nil
}

// ErrMinedCorner is the error for a position that only the corner rule makes impossible.
var ErrMinedCorner = errors.New("the clues fit only with a mine in a corner, and corners are always safe under " +
	"the contest's rules; correct them, or " + mines.UsualRulesHint)

func fitsUsualRules(p *mines.Position) bool {
	usual := *p
	usual.Variant = mines.Classic
	counter := odds.Counter{Budget: searchBudget}
	_, err := counter.Count(odds.FromPosition(&usual))
	return err == nil
}

// newAnalysis returns an analysis that has only the odds.
func newAnalysis(shape mines.Shape, b *odds.Board, chances *odds.Odds) *Analysis {
	byCell := make([]float64, shape.Cells())
	for c := range byCell {
		byCell[c] = chances.Mine(b.Spot(mines.Cell(c)))
	}
	a := &Analysis{
		Variant:    shape.Variant,
		Odds:       slices.Collect(slices.Chunk(byCell, shape.Width)),
		Exact:      chances.Exact,
		Candidates: []Candidate{},
	}
	if !math.IsInf(chances.Layouts, 1) {
		a.Layouts = chances.Layouts
	}
	return a
}

// Analyze studies a position, and spends up to think on its candidates.
func Analyze(ctx context.Context, p *mines.Position, think time.Duration) (*Analysis, error) {
	b, chances, err := count(p)
	if err != nil {
		return nil, err
	}
	a := newAnalysis(p.Shape, b, chances)
	byCell := slices.Concat(a.Odds...)

	var guesses []search.Guess
	var bestHits float64
	a.Solved = true
	if chances.MinRisk > 0 {
		guesses, a.Solved = newRanker().rank(ctx, b, chances, think)
		bestHits = p.Variant.Hits(guesses[0].Cost)
	}
	if !p.HasBegun() && p.Variant != mines.Contest {
		// The other cells that look safe are so only after this one.
		a.Candidates = []Candidate{{Cell: pointOf(p.Shape, p.BestFirst()), Further: bestHits}}
		a.Best, a.Reasons = &a.Candidates[0].Cell, []Reason{}
		return a, ctx.Err()
	}
	for c := range mines.Cell(p.Cells()) {
		// Opening a safe cell loses nothing, so all are as good as the best move.
		if p.Squares[c] == mines.Closed && byCell[c] == 0 {
			a.Candidates = append(a.Candidates, Candidate{Cell: pointOf(p.Shape, c), Further: bestHits})
		}
	}
	if len(a.Candidates) == 0 {
		for _, g := range guesses {
			cell := pointOf(p.Shape, b.Cell(g.Spot))
			a.Candidates = append(a.Candidates, Candidate{cell, chances.Mine(g.Spot), p.Variant.Hits(g.Cost)})
		}
	}
	if len(a.Candidates) > 0 {
		a.Best = &a.Candidates[0].Cell
	}
	a.Reasons = findReasons(ctx, p, byCell)
	return a, ctx.Err()
}
