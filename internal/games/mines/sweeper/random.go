package sweeper

import (
	"context"
	"time"

	"turnir/internal/game"
	"turnir/internal/games/mines"
)

func random(_ time.Duration, rng *game.Rand) game.Responder {
	return &mines.Client{Name: "Turnir random", New: func(shape mines.Shape) mines.Sweeper {
		s := &stumbler{rng: rng, closed: make([]mines.Cell, shape.Cells())}
		for c := range s.closed {
			s.closed[c] = mines.Cell(c)
		}
		return s
	}}
}

// A stumbler opens the cells in a random order.
type stumbler struct {
	rng    *game.Rand
	closed []mines.Cell
}

func (s *stumbler) Learn(mines.Cell, mines.Clue) {}

func (s *stumbler) Next(context.Context, time.Duration) (mines.Cell, string, error) {
	c := game.Choose(s.rng, s.closed, 1)[0]
	s.closed = s.closed[1:]
	return c, "", nil
}
