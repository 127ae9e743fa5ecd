package engine

import (
	"context"
	"slices"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/search"
	"turnir/internal/games/exo/solve"
)

// A held result is one that a safe champion has proven by search. Unlike a pairing, it takes a search to
// follow. The tables make that short, but if need be it may take all the time that the judge allows.
type held struct {
	after exo.Moves // the champion's last move included; nil if nothing is held
	value solve.Value
	// solver has the proof, or is nil if the search has it. It begins so many moves into the game.
	solver      *solve.Solver
	solverPlies int
}

// continues reports whether a result is held in a position that is one move later.
func (h *held) continues(moves exo.Moves) bool {
	return h.after != nil && len(moves) == len(h.after)+1 && slices.Equal(moves[:len(h.after)], h.after)
}

// keepWin follows a win that the search has proven.
func (c *champion) keepWin(ctx context.Context, b *budget, moves exo.Moves) (exo.Column, string, bool) {
	if !c.held.continues(moves) || c.held.solver != nil {
		return 0, "", false
	}
	result := c.searcher.Search(ctx, moves, search.Limits{Deadline: b.latest, ShouldStop: isForced})
	column, remark := c.playSearched(moves, result)
	return column, remark, true
}
