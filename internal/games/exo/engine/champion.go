package engine

import (
	"cmp"
	"context"
	"fmt"
	"math/bits"
	"time"

	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
	"turnir/internal/games/exo/search"
	"turnir/internal/games/exo/solve"
	"turnir/internal/units"
)

// DefaultThink is the champion's thinking time for a move.
const DefaultThink = 900 * time.Millisecond

// Champion returns the strongest player.
func Champion(think time.Duration, _ *game.Rand) game.Responder {
	return Variant(eval.Trained(), 0, cmp.Or(think, DefaultThink))
}

// Variant returns the champion with another network, or without some parts.
func Variant(network *eval.Network, without search.Parts, think time.Duration) game.Responder {
	c := &champion{network: network, without: without, clock: clock{think: think}}
	return &exo.Client{Name: "Turnir champion, " + units.Duration(think), Engine: c}
}

type champion struct {
	network  *eval.Network
	without  search.Parts
	clock    clock
	searcher *search.Searcher
	plies    int // at its last turn
}

func (c *champion) uses(part search.Parts) bool { return !c.without.Has(part) }

// startTurn also sets up a new game. The table suits the time for a move, since on a short
// clock even the first touch of a large one can take too long.
func (c *champion) startTurn(plies int, left time.Duration) *turn {
	const nodeTime, mostPositions = 500 * time.Nanosecond, 1 << 21
	newGame := c.searcher == nil || plies <= c.plies
	if c.plies = plies; newGame || !c.uses(search.Saving) {
		c.clock.saved = 0
	}
	t := c.clock.start(left)
	if newGame {
		c.searcher = search.New(c.network, int(min(t.usual/nodeTime, mostPositions)))
		c.searcher.Without = c.without
	} else if !c.uses(search.Recall) {
		c.searcher.Forget()
	}
	return t
}

// glanceNodes is the size of a search whose result must not depend on the clock.
const glanceNodes = 2000

func (c *champion) Move(ctx context.Context, moves exo.Moves, left time.Duration) (exo.Column, string) {
	turn := c.startTurn(len(moves), left)
	defer c.clock.stop(turn)
	if column, ok := theBook().lookUp(moves); ok && c.clock.think < bookThink {
		return column, "book"
	}

	s, limits := c.searcher, search.Limits{Deadline: turn.deadline(), Enough: turn.enough}
	end := endgame{value: solve.Loss}
	if exo.Cells-len(moves) <= solvableFrom(turn.usual) && c.uses(search.Solver) {
		s.Forget()
		glance := s.Best(ctx, moves, search.Limits{Deadline: limits.Deadline, Nodes: glanceNodes, Enough: noChoice})
		if len(glance.Choices) < 2 || glance.Score.Decisive() {
			return glance.Line[0], remark(glance)
		}
		if end = c.solve(ctx, turn.began.Add(turn.usual/2), moves, glance.Choices); end.solved {
			return end.best, "solved " + end.value.String()
		}
		limits.Columns = end.open
	}

	result := s.Best(ctx, moves, limits)
	if result.Score.Decisive() {
		// A proof that needs nothing from earlier moves is the same in every game.
		s.Forget()
		if afresh := s.Best(ctx, moves, limits); afresh.Score.Decisive() {
			result = afresh
		}
	}
	if end.value > solve.Loss && result.Score < 0 {
		return end.best, "solved draw at least"
	}
	return result.Line[0], remark(result)
}

// solvableFrom is the number of empty cells from which the solver often finishes in its part of the time.
func solvableFrom(think time.Duration) int {
	return 44 + 2*bits.Len(uint(think/(10*time.Millisecond)))
}

func noChoice(r search.Result) bool { return len(r.Choices) < 2 }

func remark(r search.Result) string {
	return fmt.Sprintf("depth %d nodes %d score %v line %v", r.Depth, r.Nodes, r.Score, r.Line)
}
