package sweeper

import (
	"context"
	"time"

	"turnir/internal/game"
	"turnir/internal/mines"
)

func random(_ time.Duration, luck *game.Stream) game.Responder {
	return &mines.Client{Name: "Turnir random", New: func(shape mines.Shape) mines.Sweeper {
		s := &stumbler{luck: luck, closed: make([]mines.Cell, shape.Cells())}
		for c := range s.closed {
			s.closed[c] = mines.Cell(c)
		}
		return s
	}}
}

// A stumbler opens the cells in a random order.
type stumbler struct {
	luck   *game.Stream
	closed []mines.Cell
}

func (s *stumbler) Learn(mines.Cell, mines.Clue) {}

func (s *stumbler) Next(context.Context, time.Duration) (mines.Cell, string, error) {
	c := game.Choose(s.luck, s.closed, 1)[0]
	s.closed = s.closed[1:]
	return c, "", nil
}
