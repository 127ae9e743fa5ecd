// Package sweeper holds the built-in Mines players.
package sweeper

import (
	"context"
	"errors"
	"sync"
	"time"

	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/odds"
)

// playBudget lets a count take about playBudgetTime, and 25 MB.
const (
	playBudget     = 3 << 20
	playBudgetTime = 20 * time.Millisecond
)

// BuiltIns returns the players by name.
func BuiltIns() map[string]game.BuiltIn {
	return map[string]game.BuiltIn{game.Champion: Champion, game.Greedy: greedy, game.Random: random}
}

// greedy returns the player that always guesses the safest cell.
func greedy(game.Effort, *game.Rand) game.Responder {
	return &mines.Client{Name: "Turnir greedy", New: newGreedy}
}

func newGreedy(shape mines.Shape) mines.Sweeper {
	return newDeducer(shape, new(clock), safest)
}

// A deducer opens safe cells for as long as it can prove one, and then guesses.
type deducer struct {
	board *odds.Board
	clock timekeeper
	guess guesser
	// first is the cell that it begins with, if the rules make that one safe. It is nil once any cell is open.
	first *mines.Cell

	// These are nil in a player that borrows them from the pools.
	counter   *odds.Counter
	searchers *searchers
}

// A guesser is called only when no cell is safe.
type guesser func(context.Context, *deducer, *odds.Odds) odds.Spot

func newDeducer(shape mines.Shape, clock timekeeper, guess guesser) *deducer {
	d := &deducer{board: odds.NewBoard(shape), clock: clock, guess: guess}
	if shape.Variant != mines.Contest {
		d.first = new(shape.BestFirst())
	}
	return d
}

var errNothingLeft = errors.New("every safe cell is already open")

// counters are shared between games, to reuse their memory.
var counters = sync.Pool{New: func() any { return new(odds.Counter) }}

func (d *deducer) Learn(c mines.Cell, clue mines.Clue) {
	d.first = nil
	d.board.Open(d.board.Spot(c), clue)
}

func (d *deducer) Next(ctx context.Context, left time.Duration) (c mines.Cell, remark string, err error) {
	d.clock.update(left)
	if d.first != nil {
		return *d.first, "", nil
	}
	if s, ok := d.board.NextSafe(); ok {
		return d.board.Cell(s), "", nil
	}
	budget := d.clock.countBudget(d.board.Unknown())
	if budget == 0 && d.board.Unknown() > d.board.MinesLeft() {
		return d.board.Cell(firstUnknown(d.board)), "no time is left to count", nil
	}
	counter := d.counter
	if counter == nil {
		counter = counters.Get().(*odds.Counter)
		defer counters.Put(counter)
	}
	counter.Budget = budget
	chances, err := counter.CountOrEstimate(d.board)
	if err != nil {
		return 0, "", err
	}
	d.board.MarkCertain(chances)
	if s, ok := d.board.NextSafe(); ok {
		return d.board.Cell(s), "", nil
	}
	if chances.MinRisk == 0 {
		return 0, "", errNothingLeft
	}
	if !chances.Exact {
		remark = "too many layouts to count: the odds are estimated"
	}
	guess := d.guess
	if d.clock.inReserve() {
		guess = safest
	}
	spot := guess(ctx, d, chances)
	return d.board.Cell(spot), remark, nil
}

func firstUnknown(b *odds.Board) odds.Spot {
	for s, square := range b.Grid() {
		if square.State == odds.Unknown {
			return odds.Spot(s)
		}
	}
	panic("no cell is unknown")
}

// tolerance makes odds that differ only by rounding equal, so that the choice
// among them is the same on every processor.
const tolerance = 1e-9

// safest returns the first unknown cell with the least chance of a mine.
func safest(_ context.Context, d *deducer, chances *odds.Odds) odds.Spot {
	for s, square := range d.board.Grid() {
		if square.State == odds.Unknown && chances.Mine(odds.Spot(s)) <= chances.MinRisk+tolerance {
			return odds.Spot(s)
		}
	}
	panic("no unknown cell has the least risk")
}
