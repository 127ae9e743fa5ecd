// Package engine holds the built-in E-XO players.
package engine

import (
	"context"
	"fmt"
	"math/bits"
	"slices"
	"time"

	"turnir/internal/exo"
	"turnir/internal/exo/search"
	"turnir/internal/exo/solve"
	"turnir/internal/game"
	"turnir/internal/text"
)

// DefaultThink is the champion's thinking time for a move.
const DefaultThink = 900 * time.Millisecond

// BuiltIns returns the players by name.
func BuiltIns() map[string]game.BuiltIn {
	return map[string]game.BuiltIn{
		"champion": Champion,
		"greedy": func(time.Duration, *game.Stream) game.Responder {
			return &exo.Client{Name: "Turnir greedy", Engine: greedy{}}
		},
		"random": func(_ time.Duration, luck *game.Stream) game.Responder {
			return &exo.Client{Name: "Turnir random", Engine: random{luck}}
		},
	}
}

// Champion returns the strongest player.
func Champion(think time.Duration, _ *game.Stream) game.Responder {
	if think == 0 {
		think = DefaultThink
	}
	return &exo.Client{Name: "Turnir champion, " + text.Duration(think), Engine: champion{think}}
}

type champion struct {
	think time.Duration
}

// budget leaves a margin on the clock for a busy machine that does not run us
// at once: a tenth of it, and on a short clock up to half.
func (c champion) budget(left time.Duration) time.Duration {
	const hiccup = 40 * time.Millisecond
	return min(c.think, left-max(left/10, min(hiccup, left/2)))
}

// solvableFrom is the number of empty cells from which the solver often finishes in its
// part of the time.
func solvableFrom(budget time.Duration) int {
	return 44 + 2*bits.Len(uint(budget/(10*time.Millisecond)))
}

func (c champion) Move(ctx context.Context, moves exo.Moves, left time.Duration) (exo.Column, string) {
	began, budget := time.Now(), c.budget(left)
	searchFor, late := budget, exo.Cells-len(moves) <= solvableFrom(budget)
	if late {
		searchFor /= 3
	}
	result := search.Best(ctx, moves, search.Limits{Deadline: began.Add(searchFor)})
	best := result.Lines[0]
	remark := fmt.Sprintf("depth %d nodes %d score %s line %v", result.Depth, result.Nodes, best.Worth(len(moves)), best.Moves)
	if !late || best.Proven {
		return best.Moves[0], remark
	}
	ctx, cancel := context.WithDeadline(ctx, began.Add(budget))
	defer cancel()
	choice, _ := solve.Contest.Improve(ctx, moves.Numbers(), best.Moves[0].Number()) // the moves are legal
	return exo.Column(choice.Column - 1), fmt.Sprintf("%s solver column %d from %v to %v", remark, choice.Column, choice.Lower, choice.Upper)
}

type random struct {
	luck *game.Stream
}

func (r random) Move(_ context.Context, moves exo.Moves, _ time.Duration) (exo.Column, string) {
	board := moves.Board()
	legal := slices.Collect(board.Legal())
	return legal[r.luck.Below(len(legal))], ""
}
