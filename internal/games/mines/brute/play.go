package brute

import (
	"context"
	"time"

	"turnir/internal/games/mines"
)

// A NewPlayer makes a player that has the given thinking time for the rest of its game.
type NewPlayer func(think time.Duration) mines.Sweeper

// PlayEveryField plays every field of a shape of at most 64 cells. It returns the total of mines
// hit and the number of fields. Games that begin alike share those moves, so each move is asked
// of a new player, which is told the moves before it and has the thinking time that is left.
func PlayEveryField(
	ctx context.Context, shape mines.Shape, think time.Duration, newPlayer NewPlayer,
) (hits, fields int, err error) {
	all := appendLayouts(nil, shape, 0, 0, shape.Mines)
	hits, err = gameTree{shape, newPlayer}.play(ctx, all, nil, think)
	return hits, len(all), err
}

// A gameTree is all the games of one player on one shape.
type gameTree struct {
	shape     mines.Shape
	newPlayer NewPlayer
}

type move struct {
	cell mines.Cell
	clue mines.Clue
}

// play returns the mines hit from here on, summed over the layouts that fit the moves so far.
func (t gameTree) play(ctx context.Context, layouts []uint, moves []move, think time.Duration) (hits int, err error) {
	if len(layouts) == 1 {
		return 0, nil
	}
	player := t.newPlayer(think)
	for _, m := range moves {
		player.Learn(m.cell, m.clue)
	}
	began := time.Now()
	c, _, err := player.Next(ctx, mines.DefaultCPU)
	if err != nil {
		return 0, err
	}
	think -= time.Since(began)
	for clue, group := range groupByClue(t.shape, layouts, c) {
		if clue.Mine {
			hits += len(group)
		}
		laterHits, err := t.play(ctx, group, append(moves, move{c, clue}), think)
		if err != nil {
			return 0, err
		}
		hits += laterHits
	}
	return hits, nil
}

// appendLayouts appends each way to add minesLeft mines to a layout, in the cells from first on.
func appendLayouts(layouts []uint, shape mines.Shape, layout uint, first mines.Cell, minesLeft int) []uint {
	if minesLeft == 0 {
		return append(layouts, layout)
	}
	for c := first; int(c) < shape.Cells(); c++ {
		if !shape.IsSafeCorner(c) {
			layouts = appendLayouts(layouts, shape, layout|1<<c, c+1, minesLeft-1)
		}
	}
	return layouts
}
