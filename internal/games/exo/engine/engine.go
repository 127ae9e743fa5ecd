// Package engine holds the built-in E-XO players.
package engine

import (
	"context"
	"slices"
	"time"

	"turnir/internal/game"
	"turnir/internal/games/exo"
)

// BuiltIns returns the players by name.
func BuiltIns() map[string]game.BuiltIn {
	return map[string]game.BuiltIn{
		game.Champion: Champion,
		game.Greedy: func(game.Effort, *game.Rand) game.Responder {
			return &exo.Client{Name: "Turnir greedy", Engine: greedy{}}
		},
		"wall": func(game.Effort, *game.Rand) game.Responder {
			return &exo.Client{Name: "Turnir wall", Engine: wall{}}
		},
		game.Random: func(_ game.Effort, rng *game.Rand) game.Responder {
			return &exo.Client{Name: "Turnir random", Engine: random{rng}}
		},
	}
}

// random plays any legal move.
type random struct {
	rng *game.Rand
}

func (r random) Move(_ context.Context, moves exo.Moves, _ time.Duration) (exo.Column, string) {
	board := moves.Board()
	legal := slices.Collect(board.Legal())
	return legal[r.rng.Below(len(legal))], ""
}
