package engine

import (
	"context"
	"fmt"
	"math/bits"
	"slices"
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
func Champion(effort game.Effort, rng *game.Rand) game.Responder {
	return Options{}.Champion(effort, rng)
}

// Options change how the champion plays.
type Options struct {
	// Safe keeps to every result that it has proven, even where a risk would be more likely to win.
	Safe    bool
	Threads int // for the search, if it has a time and not a fixed effort
}

// Champion returns the strongest player with these options, which a level ignores.
func (o Options) Champion(effort game.Effort, rng *game.Rand) game.Responder {
	if effort == (game.Effort{}) {
		effort.Time = DefaultThink
	}
	client := &exo.Client{Name: "Turnir champion, " + effort.String()}
	if effort.Level > 0 {
		client.Engine = atLevel(effort.Level, rng)
		return client
	}
	c := newChampion(effort.Time)
	c.Options = o
	if effort.Nodes > 0 {
		c.clock, c.Threads = nodeClock(effort.Nodes), 1
	}
	client.Engine = c
	return client
}

func newChampion(think time.Duration) *champion {
	return &champion{network: eval.Trained(), clock: clock{think: think}}
}

// Variant returns the champion with another network, or without some parts.
func Variant(network *eval.Network, without search.Parts, think time.Duration) game.Responder {
	c := &champion{network: network, without: without, clock: clock{think: think}}
	return &exo.Client{Name: "Turnir champion, " + units.Duration(think), Engine: c}
}

type champion struct {
	Options
	network   *eval.Network
	without   search.Parts
	clock     clock
	searcher  *search.Searcher
	lastPlies int // the length of the game at its last turn
	held      held
}

func (c *champion) uses(part search.Parts) bool { return !c.without.Has(part) }

// startTurn returns the time budget for a move. If a new game has begun, it also sets that up.
func (c *champion) startTurn(plies int, left time.Duration) *budget {
	newGame := c.searcher == nil || plies <= c.lastPlies
	c.lastPlies = plies
	if newGame || !c.uses(search.TimeSaving) {
		c.clock.saved = 0
	}
	b := c.clock.start(left)
	if newGame {
		c.searcher = search.New(c.network, tableEntries(b.usual))
		c.searcher.Without = c.without
	} else if !c.uses(search.TableReuse) || b.nodes > 0 { // with a fixed effort, only the position may count
		c.searcher.Clear()
	}
	return b
}

// tableEntries sizes the transposition table by the time for a move, since on a short clock
// even the page faults of a large table can take too long.
func tableEntries(think time.Duration) int {
	const timePerEntry = 500 * time.Nanosecond
	const maxEntries = 1 << 21
	return int(min(think/timePerEntry, maxEntries))
}

func (c *champion) Move(ctx context.Context, moves exo.Moves, left time.Duration) (exo.Column, string) {
	budget := c.startTurn(len(moves), left)
	defer c.clock.stop(budget)

	// 1. A safe champion keeps what it has proven.
	safe := shelter{value: solve.Loss}
	if c.Safe {
		if column, remark, ok := c.keepWin(ctx, budget, moves); ok {
			return column, remark
		}
		safe = findShelter(moves)
	}

	// 2. The opening book.
	if column, ok := embeddedBook().lookUp(moves); ok && c.clock.think < bookThink && safe.allows(column) {
		return column, "book"
	}

	// 3. In the endgame, the solver gets the first half of the time.
	limits := search.Limits{
		Deadline: budget.deadline(), Nodes: budget.nodes, ShouldStop: budget.shouldStop, Threads: c.Threads,
	}
	end := endgame{value: solve.Loss}
	solves := exo.Cells-len(moves) <= solverEmpties(budget.usual) && c.uses(search.Solver)
	if solves || safe.columns != nil || c.held.continues(moves) {
		// A shelter is left only for a proven win.
		shallow := c.shallowSearch(ctx, moves, budget)
		if isForced(shallow) || shallow.Score.Decisive() {
			return c.playSearched(moves, shallow)
		}
		if solves || c.held.continues(moves) {
			end = c.solve(ctx, budget, moves, shallow.Choices, safe)
			if end.solved {
				return end.best, "solved " + end.value.String()
			}
			limits.Columns = end.candidates
			limits.Nodes -= limits.Nodes / 2
		}
	}

	// 4. The search.
	if safe.columns != nil {
		limits.Columns = safe.columns
	}
	result := c.search(ctx, moves, limits)
	isWin := result.Score.Decisive() && result.Score > 0
	if safe.columns == nil && end.value > solve.Loss && !isWin && (result.Score < 0 || c.Safe) {
		return end.best, "solved draw at least"
	}
	return c.playSearched(moves, result)
}

func (c *champion) search(ctx context.Context, moves exo.Moves, limits search.Limits) search.Result {
	result := c.searcher.Search(ctx, moves, limits)
	if result.Score.Decisive() && limits.Nodes == 0 && !c.Safe {
		// Prove it again with an empty table, so that the move is the same in every game.
		c.searcher.Clear()
		limits.Threads = 1
		if again := c.searcher.Search(ctx, moves, limits); again.Score.Decisive() {
			return again
		}
	}
	return result
}

func (c *champion) playSearched(moves exo.Moves, result search.Result) (exo.Column, string) {
	if c.Safe && result.Score.Decisive() && result.Score > 0 {
		c.held = held{after: append(slices.Clone(moves), result.Line[0]), value: solve.Win}
	} else if c.held.continues(moves) && isForced(result) {
		c.held.after = append(slices.Clone(moves), result.Line[0])
	}
	return result.Line[0], describe(result)
}

// shallowSearch orders the moves for the solver. It starts with an empty table and stops after a
// fixed number of nodes, so that the order depends neither on earlier moves nor on the clock.
func (c *champion) shallowSearch(ctx context.Context, moves exo.Moves, b *budget) search.Result {
	limits := search.Limits{Deadline: b.deadline(), Nodes: 2000, ShouldStop: isForced}
	if b.nodes > 0 {
		limits.Nodes = min(limits.Nodes, b.nodes/4+1)
	}
	c.searcher.Clear()
	return c.searcher.Search(ctx, moves, limits)
}

// solverEmpties returns the number of empty cells from which the solver often finishes in its part of the time.
// Each doubling of the time adds two.
func solverEmpties(think time.Duration) int {
	doublings := bits.Len(uint(think / (10 * time.Millisecond)))
	return 44 + 2*doublings
}

// isForced reports whether there is nothing to choose: a move wins at once, or at most one does not lose at once.
func isForced(r search.Result) bool { return len(r.Choices) < 2 }

// describe returns the comment that goes with a searched move.
func describe(r search.Result) string {
	return fmt.Sprintf("depth %d nodes %d score %v line %v", r.Depth, r.Nodes, r.Score, r.Line)
}
