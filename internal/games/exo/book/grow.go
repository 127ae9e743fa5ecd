package book

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"slices"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/mcts"
	"turnir/internal/games/exo/search"
)

// A Study is the searches that a book is made from. Checkpoints store its fields by name.
type Study struct {
	Positions []Position
}

// A Position is one that has been searched.
type Position struct {
	Moves   exo.Moves
	Choices []mcts.Choice
}

// The book grows best-first, by Lincke's drop-out expansion: next comes the position that is the cheapest to
// reach. Each move costs 1, and more for the chance that it gives up, so that good lines go deep and poor
// ones drop out. A chooses its own moves, but must be ready for many of B's.
var costPerChance = [2]float64{exo.A: 250, exo.B: 70}

// Grow searches one more position, and reports whether there was any left.
func (s *Study) Grow(ctx context.Context, tree *mcts.Tree, limits mcts.Limits) (bool, error) {
	frontier := frontier{graph: s.graph(), reached: map[*Position]float64{}, cost: math.Inf(1)}
	frontier.visit(nil, 0)
	if math.IsInf(frontier.cost, 1) {
		return false, nil
	}
	result := tree.Search(ctx, frontier.moves, limits)
	if ctx.Err() != nil {
		return false, ctx.Err()
	}
	if len(result.Choices) == 0 { // it is won or lost at once
		result.Choices = []mcts.Choice{{Column: result.Move, Chance: result.Chance, Proof: result.Proof}}
	}
	s.Positions = append(s.Positions, Position{frontier.moves, result.Choices})
	return true, nil
}

// Write writes the book of A's positions, the shortest first.
func (s *Study) Write(w io.Writer) error {
	g := s.graph()
	positions := slices.Clone(s.Positions)
	slices.SortFunc(positions, func(a, b Position) int {
		return cmp.Or(cmp.Compare(len(a.Moves), len(b.Moves)), slices.Compare(a.Moves, b.Moves))
	})
	for _, p := range positions {
		if len(p.Moves)%2 != int(exo.A) {
			continue
		}
		best := g.best(g.find(p.Moves))
		if _, err := fmt.Fprintln(w, p.Moves, exo.Moves{best.column}, search.ScoreOf(best.chance)); err != nil {
			return err
		}
	}
	return nil
}

// A graph joins a study's positions, and backs their chances up by negamax.
type graph struct {
	positions map[exo.Board]*Position
	bests     map[*Position]option
}

type option struct {
	column exo.Column
	chance float64
}

func (s *Study) graph() graph {
	g := graph{map[exo.Board]*Position{}, map[*Position]option{}}
	for i, p := range s.Positions {
		g.positions[p.Moves.Board()] = &s.Positions[i]
		g.positions[p.Moves.Mirror().Board()] = &s.Positions[i]
	}
	return g
}

// find returns the position after moves, or its mirror image, or nil.
func (g graph) find(moves exo.Moves) *Position { return g.positions[moves.Board()] }

func (p *Position) after(c exo.Column) exo.Moves { return append(slices.Clone(p.Moves), c) }

// chance returns a choice's chance by the deepest search that there is. A choice with few visits is trusted less.
func (g graph) chance(p *Position, choice mcts.Choice) float64 {
	const caution = 0.6
	if choice.Proof != mcts.Unproven {
		return choice.Chance
	}
	if next := g.find(p.after(choice.Column)); next != nil {
		return 1 - g.best(next).chance
	}
	return choice.Chance - caution/math.Sqrt(float64(choice.Visits+1))
}

func (g graph) best(p *Position) option {
	best, known := g.bests[p]
	if known {
		return best
	}
	best.chance = math.Inf(-1)
	for _, choice := range p.Choices {
		if chance := g.chance(p, choice); chance > best.chance {
			best = option{choice.Column, chance}
		}
	}
	g.bests[p] = best
	return best
}

// A frontier looks for the cheapest position that has not been searched.
type frontier struct {
	graph
	reached map[*Position]float64 // the least cost so far
	moves   exo.Moves
	cost    float64
}

func (f *frontier) visit(moves exo.Moves, cost float64) {
	if cost >= f.cost {
		return
	}
	p := f.find(moves)
	if p == nil {
		f.moves, f.cost = moves, cost
		return
	}
	if before, ok := f.reached[p]; ok && before <= cost {
		return
	}
	f.reached[p] = cost
	for _, choice := range p.Choices {
		if next := p.after(choice.Column); choice.Proof == mcts.Unproven && len(next) < exo.Cells {
			givenUp := f.best(p).chance - f.chance(p, choice)
			f.visit(next, cost+1+costPerChance[len(moves)%2]*givenUp)
		}
	}
}
