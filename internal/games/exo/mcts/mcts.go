// Package mcts chooses E-XO moves by a Monte Carlo tree search that the network guides.
//
// node.go has the rules for choosing a move to visit and for a position's value, walk.go the way down the tree,
// table.go the memory that holds it, and contempt.go its dislike of dead draws.
package mcts

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
	"turnir/internal/games/exo/search"
)

// Limits end a search. Zero means no limit.
type Limits struct {
	Deadline time.Time
	Visits   int // on top of those that earlier searches have given the position
	// Threads above 1 make the result differ from run to run.
	Threads int
	// Columns, unless empty, are the only moves to choose from.
	Columns []exo.Column
	// ShouldStop is called from time to time, with the result so far.
	ShouldStop func(Result) bool
}

// A Result is what a search found.
type Result struct {
	Move   exo.Column
	Chance float64 // the expected result for the side to move, with a draw as half a win
	Proof  Proof
	Visits int
	// Choices are the moves that do not lose at once, the best first. It is empty if a move wins at once.
	Choices []Choice
}

// A Choice is a move with what the search found of it.
type Choice struct {
	Column exo.Column
	Chance float64 // means nothing if it has no visits
	Proof  Proof
	Visits int
	merit  float32
}

// A Tree searches one position at a time, and keeps what it has found from one search to the next.
type Tree struct {
	// Temperature divides the policy. A higher one spreads the visits over more moves.
	Temperature float32
	network     *eval.Network
	table       table
	contempt    Contempt
}

// New returns a Tree with room for about so many nodes, of 200 bytes each.
func New(network *eval.Network, nodes int) *Tree {
	return &Tree{Temperature: playTemperature, network: network, table: newTable(nodes)}
}

// Clear forgets all, so that the next search depends on its position and limits alone.
func (t *Tree) Clear() { t.table.clear() }

// maxVisits is as far as a float32 counts.
const maxVisits = 1 << 24

// Search searches the position after moves, which must not end the game. It stops at a proof, and at once
// if there is no choice.
func (t *Tree) Search(ctx context.Context, moves exo.Moves, limits Limits) Result {
	t.table.age++
	p := search.NewPosition(moves)
	if wins := p.WinningMoves(); !wins.Empty() {
		return Result{Move: wins.FirstColumn(), Chance: 1, Proof: Won}
	}
	root := t.newRoot(&p, limits.Columns)
	if root.count == 0 {
		return Result{Move: lastResort(&p), Proof: Lost}
	}
	visits := float32(maxVisits)
	if limits.Visits > 0 {
		visits = min(root.visits+float32(limits.Visits), maxVisits)
	}

	t.table.shared = limits.Threads > 1
	helping, stop := context.WithCancel(ctx)
	var helpers sync.WaitGroup
	for range limits.Threads - 1 {
		helper := walker{Tree: t, ctx: helping, deadline: limits.Deadline}
		helpers.Go(func() { helper.growRoot(&p, root, visits, nil) })
	}
	main := walker{Tree: t, ctx: ctx, deadline: limits.Deadline}
	main.growRoot(&p, root, visits, limits.ShouldStop)
	stop()
	helpers.Wait()
	return root.result()
}

// newRoot returns a copy of p's node, since leaving out moves must not change what the table says of it.
func (t *Tree) newRoot(p *search.Position, columns []exo.Column) *node {
	whole := new(node)
	if _, known := t.table.find(p.Hash()); known != nil {
		*whole = *known
	} else {
		whole.expand(t, p, p.SafeMoves())
	}
	root := &node{estimate: whole.estimate, visits: 1}
	for i, m := range whole.moves[:whole.count] {
		if len(columns) > 0 && !slices.Contains(columns, m.column) {
			continue
		}
		root.moves[root.count] = m
		root.count++
		if i < int(whole.tried) {
			root.edges[root.tried] = whole.edges[i]
			root.visits += whole.edges[i].visits
			root.tried++
		}
	}
	root.bringUpNext()
	root.update()
	return root
}

// lastResort returns a move for a side that loses whatever it does. It blocks, if there is anything to block.
func lastResort(p *search.Position) exo.Column {
	if blocks := p.Blocks(); !blocks.Empty() {
		return blocks.FirstColumn()
	}
	return p.Playable().FirstColumn()
}

// growRoot grows the root in rounds, each a small part of what it has had.
func (w *walker) growRoot(p *search.Position, root *node, visits float32, shouldStop func(Result) bool) {
	const minRound, part = 32, 64
	w.table.lock(p.Hash())
	defer w.table.unlock(p.Hash())
	for root.visits < visits && root.proof == Unproven && !w.stopped {
		if root.count == 1 && root.tried == 1 {
			return
		}
		round := float32(max(minRound, int(root.visits)/part))
		if root.count == 1 {
			round = 1
		}
		w.growNode(*p, root, min(root.visits+round, visits))
		if shouldStop != nil && shouldStop(root.result()) {
			return
		}
	}
}

func (n *node) result() Result {
	choices := make([]Choice, n.count)
	for i, m := range n.moves[:n.count] {
		var e edge
		if i < int(n.tried) {
			e = n.edges[i]
		}
		choices[i] = Choice{m.column, float64(e.chance), m.proof, int(e.visits), n.merit(m.proof, e)}
	}
	slices.SortStableFunc(choices, func(a, b Choice) int { return cmp.Compare(b.merit, a.merit) })
	return Result{choices[0].Column, float64(n.chance), n.proof, int(n.visits), choices}
}

// merit ranks the root's moves. It is a lower confidence bound of the chance, so that a move is not chosen
// for a few lucky visits. Of those that lose, the one whose loss took the longest to find is the best.
func (n *node) merit(proof Proof, e edge) float32 {
	const untried = -10
	switch {
	case proof == Won:
		return 2
	case proof == Lost:
		return untried - maxVisits + e.visits - 1
	case e.visits == 0:
		return untried
	}
	return e.chance - caution*n.doubt()/sqrt(e.visits)
}

// Line returns a move after moves, and then the play that the tree expects to follow.
func (t *Tree) Line(moves exo.Moves, first exo.Column) exo.Moves {
	line := exo.Moves{first}
	p := search.NewPosition(moves)
	if !p.WinningMoves().Empty() {
		return line
	}
	for {
		p.Play(line[len(line)-1])
		_, n := t.table.find(p.Hash())
		switch safe := p.SafeMoves(); {
		case !p.WinningMoves().Empty():
			return append(line, p.WinningMoves().FirstColumn())
		case safe.Count() == 1:
			line = append(line, safe.FirstColumn())
		case n != nil && n.tried > 0:
			line = append(line, n.result().Move)
		default:
			return line
		}
	}
}
