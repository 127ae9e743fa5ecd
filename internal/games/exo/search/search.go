// Package search scores E-XO moves by an alpha-beta search that the network guides. The analysis uses it, since
// it gives each move a line to a known depth, and a win its distance.
//
// root.go has iterative deepening and aspiration windows, negamax.go the search below the root with
// its pruning rules, order.go the move ordering, and table.go the transposition table.
package search

import (
	"context"
	"time"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// MaxDepth is where iterative deepening ends. It is more than there are cells, since moves are reduced.
const MaxDepth = 250

// Limits end a search. Zero means no limit.
type Limits struct {
	Deadline time.Time
	Depth    int
	Nodes    uint64
	// Columns, unless empty, are the only moves to choose from.
	Columns []exo.Column
	// ShouldStop is called after each depth, with the result so far.
	ShouldStop func(Result) bool
}

// A Result is what a search found.
type Result struct {
	Line  exo.Moves // the principal variation: the best move, and the play that is expected to follow
	Score Score
	Depth int // the last that was searched in full
	Nodes uint64
	// Choices are the moves that do not lose at once, the best first. It is empty if a move wins at once.
	Choices []exo.Column
}

// A Searcher searches one position at a time. It keeps its table and history from one search to the next.
type Searcher struct {
	Without Parts // the parts that are turned off

	network *eval.Network
	table   table
	history [2][exo.Columns][exo.Rows]int32 // by side and cell

	// The state of the current search.
	ctx     context.Context
	limits  Limits
	nodes   uint64
	stopped bool
}

// New returns a Searcher whose table has about so many entries, of 32 bytes each.
func New(network *eval.Network, entries int) *Searcher {
	s := &Searcher{network: network, table: newTable(entries)}
	s.Clear()
	return s
}

// Clear empties the table and the history, so that the next search depends on its position and limits alone.
func (s *Searcher) Clear() {
	s.table.clear()
	clear(s.history[:])
}

// checkLimits sets s.stopped if the search is out of nodes or time, or is cancelled.
func (s *Searcher) checkLimits() {
	outOfNodes := s.limits.Nodes > 0 && s.nodes >= s.limits.Nodes
	outOfTime := !s.limits.Deadline.IsZero() && time.Now().After(s.limits.Deadline)
	s.stopped = outOfNodes || outOfTime || s.ctx.Err() != nil
}
