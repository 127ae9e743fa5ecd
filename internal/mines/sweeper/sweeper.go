// Package sweeper holds the built-in Mines players and the analyser.
package sweeper

import (
	"context"
	"errors"
	"sync"
	"time"

	"turnir/internal/game"
	"turnir/internal/mines"
	"turnir/internal/mines/odds"
	"turnir/internal/text"
)

// DefaultThink is the champion's thinking time for a game.
const DefaultThink = time.Second

// playBudget lets a count take some 20 ms and 25 MB.
const playBudget = 3 << 20

// BuiltIns returns the players by name.
func BuiltIns() map[string]game.BuiltIn {
	return map[string]game.BuiltIn{"champion": Champion, "greedy": greedy, "random": random}
}

// Champion returns the strongest player, which looks ahead before it guesses.
func Champion(think time.Duration, _ *game.Stream) game.Responder {
	if think == 0 {
		think = DefaultThink
	}
	return &mines.Client{Name: "Turnir champion, " + text.Duration(think), New: func(shape mines.Shape) mines.Sweeper {
		return &deducer{board: odds.NewBoard(shape), think: think}
	}}
}

func greedy(time.Duration, *game.Stream) game.Responder {
	return &mines.Client{Name: "Turnir greedy", New: func(shape mines.Shape) mines.Sweeper {
		return &deducer{board: odds.NewBoard(shape)}
	}}
}

// A deducer opens safe cells for as long as it can prove one, and then guesses.
// With no time to think, its guess is the cell least likely to be a mine.
type deducer struct {
	board *odds.Board
	think time.Duration // what is left of it
}

var errNothingLeft = errors.New("every safe cell is already open")

// A workbench is the memory for counting, which outlives a game.
type workbench struct {
	counter, whatIf odds.Counter
	after           odds.Board
}

var workbenches = sync.Pool{New: func() any { return newWorkbench(playBudget) }}

func newWorkbench(budget int) *workbench {
	return &workbench{counter: odds.Counter{Budget: budget}, whatIf: odds.Counter{Budget: budget}}
}

func (d *deducer) Learn(c mines.Cell, clue mines.Clue) { d.board.Open(c, clue) }

func (d *deducer) Next(ctx context.Context, left time.Duration) (mines.Cell, string, error) {
	if c, ok := d.board.Safe(); ok {
		return c, "", nil
	}
	began := time.Now()
	defer func() { d.think -= time.Since(began) }()
	bench := workbenches.Get().(*workbench)
	defer workbenches.Put(bench)
	chances, err := bench.counter.Odds(d.board)
	if err != nil {
		return 0, "", err
	}
	// Nobody knows how many guesses are to come, so each gets a share of what is left.
	const share = 12
	c, err := bench.choose(ctx, d.board, chances, began.Add(min(d.think, left/2)/share))
	if !chances.Exact {
		return c, "too many layouts to count: the odds are estimated", err
	}
	return c, "", err
}

// choose returns a safe cell if there is one, and else the best guess that it
// finds by the deadline.
func (w *workbench) choose(ctx context.Context, b *odds.Board, chances *odds.Odds, deadline time.Time) (mines.Cell, error) {
	b.Absorb(chances)
	if c, ok := b.Safe(); ok {
		return c, nil
	}
	if chances.Risk == 0 {
		return 0, errNothingLeft
	}
	if !chances.Exact || time.Now().After(deadline) {
		return safest(chances), nil
	}
	return w.lookAhead(ctx, b, chances, deadline), nil
}

// tolerance makes odds that differ only by rounding equal, so that the choice
// among them is the same on every processor.
const tolerance = 1e-9

// safest returns the first uncertain cell with the least chance of a mine.
func safest(chances *odds.Odds) (c mines.Cell) {
	for chance := chances.Mine[0]; chance == 0 || chance == 1 || chance > chances.Risk+tolerance; chance = chances.Mine[c] {
		c++
	}
	return c
}
