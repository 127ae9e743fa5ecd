package sweeper

import (
	"context"
	"time"

	"turnir/internal/game"
	"turnir/internal/games/mines"
)

func random(_ time.Duration, rng *game.Rand) game.Responder {
	return &mines.Client{Name: "Turnir random", New: func(shape mines.Shape) mines.Sweeper {
		p := &randomPlayer{rng: rng, closed: make([]mines.Cell, shape.Cells())}
		for c := range p.closed {
			p.closed[c] = mines.Cell(c)
		}
		return p
	}}
}

// A randomPlayer opens the cells in a random order.
type randomPlayer struct {
	rng    *game.Rand
	closed []mines.Cell
}

func (p *randomPlayer) Learn(mines.Cell, mines.Clue) {}

func (p *randomPlayer) Next(context.Context, time.Duration) (mines.Cell, string, error) {
	// Choose moves its choice to the front.
	c := game.Choose(p.rng, p.closed, 1)[0]
	p.closed = p.closed[1:]
	return c, "", nil
}
