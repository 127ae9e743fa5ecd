package sweeper

import (
	"context"
	"slices"
	"time"

	"turnir/internal/game"
	"turnir/internal/games/mines"
)

func random(_ game.Effort, rng *game.Rand) game.Responder {
	return &mines.Client{Name: "Turnir random", New: func(shape mines.Shape) mines.Sweeper {
		p := &randomPlayer{rng: rng, closed: make([]mines.Cell, shape.Cells()), chosen: -1}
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
	chosen mines.Cell // last
}

// Learn has work to do only in a rerun, where it hears of cells that it has not chosen.
func (p *randomPlayer) Learn(c mines.Cell, _ mines.Clue) {
	if c != p.chosen {
		p.closed = slices.DeleteFunc(p.closed, func(other mines.Cell) bool { return other == c })
	}
}

func (p *randomPlayer) Next(context.Context, time.Duration) (mines.Cell, string, error) {
	// Choose moves its choice to the front.
	p.chosen = game.Choose(p.rng, p.closed, 1)[0]
	p.closed = p.closed[1:]
	return p.chosen, "", nil
}
