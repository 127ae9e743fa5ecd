package brute

import (
	"context"
	"time"

	"turnir/internal/games/mines"
)

// PlayEveryField plays every field of a shape of at most 64 cells, and returns the mines
// hit in all and the number of fields. Games that begin alike share those moves:
// each is asked of a new player, which has the thinking time that is left by then.
func PlayEveryField(ctx context.Context, shape mines.Shape, think time.Duration, player func(think time.Duration) mines.Sweeper) (hits, fields int, err error) {
	type move struct {
		cell  mines.Cell
		shown mines.Square
	}
	var play func(layouts []uint, moves []move, think time.Duration)
	play = func(layouts []uint, moves []move, think time.Duration) {
		if len(layouts) == 1 || err != nil {
			return
		}
		p := player(think)
		for _, m := range moves {
			clue, _ := m.shown.Clue()
			p.Learn(m.cell, clue)
		}
		began := time.Now()
		var c mines.Cell
		c, _, err = p.Next(ctx, mines.DefaultCPU)
		think -= time.Since(began)
		for shown, rest := range outcomes(shape, layouts, int(c)) {
			if play(rest, append(moves, move{c, shown}), think); shown >= 'a' {
				hits += len(rest)
			}
		}
	}
	all := place(nil, shape, 0, 0, shape.Mines)
	play(all, nil, think)
	return hits, len(all), err
}

// place appends each way to add so many mines to a layout, from a cell on.
func place(layouts []uint, shape mines.Shape, layout uint, from mines.Cell, left int) []uint {
	if left == 0 {
		return append(layouts, layout)
	}
	for c := from; int(c) < shape.Cells(); c++ {
		if !shape.IsCorner(c) {
			layouts = place(layouts, shape, layout|1<<c, c+1, left-1)
		}
	}
	return layouts
}
