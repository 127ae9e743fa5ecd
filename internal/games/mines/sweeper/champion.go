package sweeper

import (
	"context"
	"sync"
	"time"

	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/endgame"
	"turnir/internal/games/mines/eval"
	"turnir/internal/games/mines/odds"
	"turnir/internal/games/mines/search"
	"turnir/internal/units"
)

// DefaultThink is the champion's thinking time for a game.
const DefaultThink = time.Second

// Champion returns the strongest player.
func Champion(think time.Duration, _ *game.Rand) game.Responder {
	if think == 0 {
		think = DefaultThink
	}
	return &mines.Client{Name: "Turnir champion, " + units.Duration(think), New: Standard(think).New}
}

// A Design is the champion, or a variant to measure it against.
type Design struct {
	Think   time.Duration // for a game
	Network *eval.Network
	Style   search.Style
	Pace    Pace
	Without Part
	// Search, if set, chooses a guess in place of the tree, which is planted.
	Search func(tree *search.Tree, b *odds.Board, chances *odds.Odds, stop func() bool) odds.Spot
}

// A Pace is how the time for a game is spent.
type Pace struct {
	// Share is what a guess may take, in even shares of the time that is left.
	// It is over 1, as most guesses end early.
	Share float64
	// Lead is by how many mines the best guess must lead to get half the time.
	Lead float64
	// LayoutCost is the microseconds that there must be for each layout of a
	// region, before solving it is tried.
	LayoutCost float64
}

// A Part is something that a design can do without.
type Part string

// The parts.
const (
	Endgame   Part = "endgame"    // exact play in small regions
	Depth     Part = "depth"      // the search past the outcomes of the guess itself
	LookAhead Part = "look-ahead" // all of the search, which leaves the network's rating
)

// Standard returns the champion's design.
func Standard(think time.Duration) Design {
	return Design{Think: think, Network: eval.Trained(), Style: search.Tuned, Pace: Pace{Share: 2, Lead: 0.03, LayoutCost: 30}}
}

// New returns a player for one game.
func (d Design) New(shape mines.Shape) mines.Sweeper {
	return &deducer{board: odds.NewBoard(shape), clock: clock{think: d.Think}, guess: d.guess}
}

// A workbench is the memory for thinking, which outlives a game.
type workbench struct {
	tree   search.Tree
	solver endgame.Solver
}

var workbenches = sync.Pool{New: func() any {
	w := new(workbench)
	w.tree.Expander.Counter.Budget, w.solver.Counter.Budget = playBudget/4, playBudget/4
	return w
}}

func (d Design) guess(ctx context.Context, player *deducer, chances *odds.Odds) odds.Spot {
	w := workbenches.Get().(*workbench)
	defer workbenches.Put(w)
	tree, b := &w.tree, player.board
	tree.Style = d.Style
	tree.Style.Shallow = d.Without == Depth
	tree.Expander.Evaluator.Use(d.Network)
	tree.Reset(b, chances)

	allowed := d.Pace.allow(player.clock.left(), b, tree.Value())
	past := func(limit float64) bool { return time.Since(player.clock.asked).Seconds() > limit || ctx.Err() != nil }
	if chances.Exact && d.Without != Endgame {
		// A region of a few layouts is solved even when the time has run out.
		limit := max(allowed, 1e-3)
		if region := w.solver.Regions(b, chances)[0]; region.Layouts*d.Pace.LayoutCost <= limit*1e6 {
			if move, err := w.solver.Best(b, region, func() bool { return past(limit) }); err == nil {
				return move.Spot
			}
			allowed *= 1.5
		}
	}
	if d.Search != nil {
		return d.Search(tree, b, chances, func() bool { return past(allowed) })
	}
	tree.GrowUntil(func() bool {
		lead := tree.Lead() / d.Pace.Lead
		return d.Without == LookAhead || past(allowed/(1+lead*lead))
	})
	return tree.Guesses()[0].Spot
}

// allow returns the seconds for one guess, given the mines still to be hit.
func (p Pace) allow(left time.Duration, b *odds.Board, minesToCome float64) float64 {
	typicalRisk := 0.7 * float64(b.MinesLeft()) / float64(b.Unknown())
	guessesToCome := max(minesToCome, 0) / typicalRisk
	return left.Seconds() * min(p.Share/(1+guessesToCome), 0.5)
}
