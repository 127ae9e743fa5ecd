package sweeper

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"turnir/internal/mines"
	"turnir/internal/mines/odds"
)

// The terms of a guess's cost, in mines. Of the values tried on 4,000 fields of
// three shapes, these took the least risk: 0.91 of greedy's. The optimum is flat.
const (
	nextRiskWeight = 0.5  // of the guess that would have to follow
	bitWorth       = 0.06 // of each bit that the clue tells
	safeWorth      = 0.02 // of each cell that it proves safe
	mostSafe       = 4.0  // beyond which more safe cells are worth nothing
)

// Only so many guesses are weighed, and only those so little riskier than the safest.
const (
	maxCandidates = 40
	riskWindow    = 0.2
)

// lookAhead returns the guess with the least cost. It weighs the safest cells
// first, so that stopping at the deadline loses the least.
func (w *workbench) lookAhead(ctx context.Context, b *odds.Board, chances *odds.Odds, deadline time.Time) mines.Cell {
	cells := candidates(b, chances)
	best, leastCost := cells[0], math.Inf(1)
	for _, c := range cells {
		cost, ok := w.cost(b, chances, c, deadline)
		if !ok || ctx.Err() != nil {
			break
		}
		if cost < leastCost-tolerance {
			best, leastCost = c, cost
		}
	}
	return best
}

// candidates returns the guesses worth weighing, the safest first, and among
// equals those with few unknown neighbours, whose counts tell the most.
func candidates(b *odds.Board, chances *odds.Odds) []mines.Cell {
	type candidate struct {
		cell       mines.Cell
		rounded    int64
		neighbours int
	}
	var found []candidate
	var haveIsolated [9]bool
	for i, chance := range chances.Mine {
		c := mines.Cell(i)
		if chance > chances.Risk+riskWindow || !b.Unknown(c) {
			continue
		}
		least, most := b.Counts(c)
		if b.Isolated(c) {
			if haveIsolated[most-least] {
				continue
			}
			haveIsolated[most-least] = true
		}
		found = append(found, candidate{c, int64(math.Round(chance / tolerance)), most - least})
	}
	slices.SortStableFunc(found, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.rounded, b.rounded), cmp.Compare(a.neighbours, b.neighbours))
	})
	cells := make([]mines.Cell, min(len(found), maxCandidates))
	for i := range cells {
		cells[i] = found[i].cell
	}
	return cells
}

// cost returns the risk of opening c, corrected for where that leads. It tries
// every clue that c could show, on a mine too, since the game goes on either way.
// It fails if time or the counting budget runs out.
func (w *workbench) cost(b *odds.Board, chances *odds.Odds, c mines.Cell, deadline time.Time) (float64, bool) {
	cost := chances.Mine[c]
	least, most := b.Counts(c)
	for _, isMine := range []bool{false, true} {
		unexplained := chances.Mine[c]
		if !isMine {
			unexplained = 1 - unexplained
		}
		for count := least; count <= most && unexplained > negligible; count++ {
			w.after.CopyFrom(b)
			w.after.Open(c, mines.Clue{Mine: isMine, Count: count})
			then, ok := w.whatIf.Exact(&w.after)
			if !ok || time.Now().After(deadline) {
				return 0, false
			}
			if then != nil {
				chance := then.Layouts / chances.Layouts
				unexplained -= chance
				cost += chance * (outlook(&w.after, then) + bitWorth*math.Log2(chance))
			}
		}
	}
	return cost, true
}

// negligible is the chance below which the remaining clues are not tried.
const negligible = 1e-4

// outlook is the cost of being in a position: another guess if nothing is safe,
// and otherwise a gain, since each safe cell gives a clue for free.
func outlook(b *odds.Board, chances *odds.Odds) float64 {
	safe := float64(b.SafeCount() + len(chances.Safe))
	if safe == 0 {
		return nextRiskWeight * chances.Risk
	}
	return -safeWorth * min(safe, mostSafe)
}
