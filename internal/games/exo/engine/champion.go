package engine

import (
	"context"
	"fmt"
	"slices"
	"time"

	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/book"
	"turnir/internal/games/exo/eval"
	"turnir/internal/games/exo/mcts"
	"turnir/internal/games/exo/search"
	"turnir/internal/games/exo/solve"
)

// DefaultThink is the champion's thinking time for a move.
const DefaultThink = 900 * time.Millisecond

// Champion returns the strongest player.
func Champion(effort game.Effort, rng *game.Rand) game.Responder {
	return Options{}.Champion(effort, rng)
}

// Options change how the champion plays.
type Options struct {
	Without Parts
	Threads int           // for the search, if it has a time and not a fixed effort
	Network *eval.Network // nil for the embedded one
}

// Champion returns the strongest player with these options, which a level ignores.
func (o Options) Champion(effort game.Effort, rng *game.Rand) game.Responder {
	if effort == (game.Effort{}) {
		effort.Time = DefaultThink
	}
	client := &exo.Client{Name: "Turnir champion, " + effort.String()}
	if effort.Level > 0 {
		client.Engine = atLevel(effort.Level, rng)
	} else {
		client.Engine = o.newChampion(effort)
	}
	return client
}

func (o Options) newChampion(effort game.Effort) *champion {
	c := &champion{Options: o, clock: clock{think: effort.Time, even: o.Without.has(TimeSaving)}}
	if c.Network == nil {
		c.Network = eval.Trained()
	}
	if effort.Nodes > 0 {
		c.clock, c.Threads = nodeClock(effort.Nodes), 1
	}
	return c
}

type champion struct {
	Options
	clock clock
	// tree lasts for a game, and scratch for one quick search.
	tree, scratch *mcts.Tree
	lastPlies     int // the length of the game at its last turn
	held          held
}

func (c *champion) uses(part Parts) bool { return !c.Without.has(part) }

// A decision is a move, with a remark for the log and what is proven of it.
type decision struct {
	column    exo.Column
	remark    string
	guarantee guarantee
}

func (c *champion) Move(ctx context.Context, moves exo.Moves, left time.Duration) (exo.Column, string) {
	budget := c.startTurn(len(moves), left)
	defer c.clock.stop(budget)
	t := turn{champion: c, moves: moves, budget: budget}
	if c.uses(SafePlay) {
		t.kept = c.held.guaranteeAt(moves)
	}
	d := t.decide(ctx)
	c.held = held{append(slices.Clone(moves), d.column), d.guarantee}
	return d.column, d.remark
}

// startTurn returns the time budget for a move. If a new game has begun, it also sets that up.
func (c *champion) startTurn(plies int, left time.Duration) *budget {
	newGame := c.tree == nil || plies <= c.lastPlies
	c.lastPlies = plies
	if newGame {
		c.clock.saved = 0
	}
	b := c.clock.start(left, exo.Cells-plies)
	if newGame {
		c.tree = mcts.New(c.Network, treeNodes(b.usual))
		c.scratch = mcts.New(c.Network, quickVisits)
	}
	return b
}

// treeNodes sizes the tree by the time for a move, since on a short clock even the page faults of a large one
// can take too long.
func treeNodes(think time.Duration) int {
	const timePerNode = 250 * time.Nanosecond
	const maxNodes = 1 << 18
	return int(min(think/timePerNode, maxNodes))
}

// A turn is the champion at work on one move.
type turn struct {
	*champion
	moves  exo.Moves
	budget *budget
	kept   guarantee // from the last turn
	paired pairedMoves
}

func (t *turn) decide(ctx context.Context) decision {
	// 1. Pairings, and the opening book.
	t.paired = noPairedMoves
	if t.uses(SafePlay) && !t.kept.needsSearch() {
		t.paired = findPairedMoves(t.moves, t.kept.pairing, t.budget.pairingSteps())
	}
	column, inBook := book.Embedded().LookUp(t.moves)
	if inBook && t.clock.think < book.Think && t.paired.allows(column) {
		return decision{column, "book", t.paired.guarantee(column)}
	}

	// 2. A quick search finds the plain wins, which are the only reason to give up a pairing.
	quick := t.quickSearch(ctx)
	if quick.Proof != mcts.Unproven || len(quick.Choices) == 1 {
		return t.searched(t.scratch, quick)
	}

	// 3. A win that the search has proven is followed to its end.
	if t.kept.by == bySearch {
		return t.searched(t.tree, t.tree.Search(ctx, t.moves, mcts.Limits{Deadline: t.budget.latest}))
	}
	if !t.uses(TreeReuse) || t.budget.nodes > 0 { // with a fixed effort, only the position may count
		t.tree.Clear()
	}
	if t.uses(Contempt) {
		t.tree.SetContempt(contemptAfter(t.Network, t.moves))
	}

	// 4. In the endgame, the solver has the first try.
	limits := mcts.Limits{
		Deadline: t.budget.deadline(), Visits: t.budget.nodes, ShouldStop: t.budget.shouldStop,
		Threads: t.Threads, Columns: t.paired.columns(),
	}
	if !t.solves() {
		return t.searched(t.tree, t.tree.Search(ctx, t.moves, limits))
	}
	end := t.solve(ctx, columnsOf(quick))
	if end.solved {
		return decision{end.best, "solved " + end.value.String(), end.guarantee}
	}

	// 5. If that does not finish, the search gets the rest of the time.
	limits.Visits -= limits.Visits / 2
	if limits.Columns == nil {
		limits.Columns = end.candidates
	}
	result := t.tree.Search(ctx, t.moves, limits)
	if end.guarantee.by == bySolver && result.Proof != mcts.Won && (t.uses(SafePlay) || result.Chance < 0.5) {
		return decision{end.best, "solved draw at least", end.guarantee}
	}
	return t.searched(t.tree, result)
}

// quickVisits is the most that a quick search makes.
const quickVisits = 200

// quickSearch also orders the moves for the solver. It starts from nothing and makes a fixed number of
// visits, so that the order depends neither on earlier moves nor on the clock.
func (t *turn) quickSearch(ctx context.Context) mcts.Result {
	limits := mcts.Limits{Deadline: t.budget.deadline(), Visits: quickVisits}
	if t.budget.nodes > 0 {
		limits.Visits = min(limits.Visits, t.budget.nodes/4+1)
	}
	t.scratch.Clear()
	return t.scratch.Search(ctx, t.moves, limits)
}

func columnsOf(r mcts.Result) (columns []exo.Column) {
	for _, choice := range r.Choices {
		columns = append(columns, choice.Column)
	}
	return columns
}

// searched returns the decision for the move that a tree's search has found.
func (t *turn) searched(tree *mcts.Tree, r mcts.Result) decision {
	d := decision{column: r.Move, guarantee: t.paired.guarantee(r.Move)}
	score := search.ScoreOf(r.Chance)
	switch {
	case r.Proof == mcts.Won:
		score = search.SureWin
		d.guarantee = guarantee{by: bySearch, value: solve.Win}
	case r.Proof == mcts.Lost:
		score = -search.SureWin
	case t.kept.needsSearch() && len(r.Choices) == 1:
		d.guarantee = t.kept
	}
	d.remark = fmt.Sprintf("nodes %d score %v line %v", r.Visits, score, tree.Line(t.moves, r.Move))
	return d
}
