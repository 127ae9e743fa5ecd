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
)

// DefaultThink is the champion's thinking time for a game.
const DefaultThink = time.Second

// Levels is the number of strengths, each of which is a thinking time.
const Levels = len(levelTimes)

var levelTimes = [...]time.Duration{10 * time.Millisecond, 100 * time.Millisecond, DefaultThink}

// Champion returns the strongest player.
func Champion(effort game.Effort, _ *game.Rand) game.Responder {
	if effort == (game.Effort{}) {
		effort.Time = DefaultThink
	}
	design := Standard(effort.Time)
	design.Positions = effort.Nodes
	if effort.Level > 0 {
		design.Think = levelTimes[effort.Level-1]
	}
	return &mines.Client{Name: "Turnir champion, " + effort.String(), New: design.New}
}

// A Design is the champion, or a variant to measure it against.
type Design struct {
	Think time.Duration // for a game
	// Positions, unless it is 0, is a fixed effort for a game, in place of the time.
	Positions int

	Network *eval.Network // nil for the embedded one
	Style   search.Style
	Pace    Pace
	Without Part // a part to leave out, if any
	// Search, if set, chooses a guess in place of growing the tree. The tree is already reset to the board.
	Search func(tree *search.Tree, b *odds.Board, chances *odds.Odds, stop func() bool) odds.Spot
}

// A Pace is how the time for a game is spent. The names of the fields are settings of the lab's designs.
type Pace struct {
	// Share is the most that a guess may take, as a multiple of an equal share of the time
	// that is left. It is over 1, as most guesses end early.
	Share float64
	// Lead is by how many mines the best guess must lead for the search to stop at half its time.
	Lead float64
	// LayoutCost is the microseconds that must be available for each layout of a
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
	style := search.Tuned
	style.Focus = 25
	return Design{
		Think: think,
		Style: style,
		Pace:  Pace{Share: 1.8, Lead: 0.012, LayoutCost: 4},
	}
}

// New returns a player for one game.
func (d Design) New(shape mines.Shape) mines.Sweeper {
	if d.Network == nil {
		d.Network = eval.Trained(shape.Variant)
	}
	player := newDeducer(shape, &clock{think: d.Think}, d.guess)
	if d.Positions > 0 {
		// The last bits of a result depend on what the caches hold, so this game shares none with another.
		player.clock = &positionCount{allowed: d.Positions}
		player.counter, player.searchers = new(odds.Counter), newSearchers()
	}
	return player
}

// searchers hold the memory for thinking.
type searchers struct {
	tree   search.Tree
	solver endgame.Solver
	user   *deducer // the last to think with them
}

func newSearchers() *searchers {
	s := new(searchers)
	s.tree.Expander.Counter.Budget = playBudget / 4
	s.solver.Counter.Budget = playBudget / 4
	return s
}

var searchersPool = sync.Pool{New: func() any { return newSearchers() }}

// These are multiples of the time for a guess. The solver may take more than that, since the
// region's later guesses are then quick. If it fails, the search still needs some time after it.
const (
	solverOverrun = 1.5
	searchOverrun = 1.8
)

// guess solves the smallest region if there is time, and otherwise searches. Its times are in seconds.
func (d Design) guess(ctx context.Context, player *deducer, chances *odds.Odds) odds.Spot {
	s := player.searchers
	if s == nil {
		s = searchersPool.Get().(*searchers)
		defer searchersPool.Put(s)
	}
	b := player.board
	tree := &s.tree
	tree.Style = d.Style
	tree.Style.Shallow = d.Without == Depth
	tree.Expander.Evaluator.Use(d.Network)
	if s.user != player {
		// No game may profit from another's time, least of all on the same field.
		s.user = player
		tree.Expander.Evaluator.ClearMemo()
	}
	tree.Expander.Evaluations = 0
	tree.Reset(b, chances)

	allowed := d.Pace.secondsForGuess(player.clock.thinkLeft(), b, tree.Value())
	var solverPolls int
	timeIsUp := func(limit float64) bool {
		positions := tree.Expander.Evaluations + positionsPerPoll*solverPolls
		return player.clock.turnTime(positions).Seconds() > limit || ctx.Err() != nil
	}
	if chances.Exact && d.Without != Endgame {
		// A region of a few layouts is solved even when the time has run out.
		limit := max(solverOverrun*allowed, 1e-3)
		smallest := s.solver.Regions(b, chances)[0]
		if smallest.Layouts*d.Pace.LayoutCost <= limit*1e6 {
			move, err := s.solver.Best(b, smallest, func() bool {
				solverPolls++
				return timeIsUp(limit)
			})
			if err == nil {
				return move.Spot
			}
			allowed *= searchOverrun
		}
	}
	if d.Search != nil {
		return d.Search(tree, b, chances, func() bool { return timeIsUp(allowed) })
	}
	if d.Without != LookAhead {
		// The clearer the best guess is, the sooner the search stops.
		tree.GrowUntil(func() bool {
			lead := tree.Lead() / d.Pace.Lead
			return timeIsUp(allowed / (1 + lead*lead))
		})
	}
	return tree.Guesses()[0].Spot
}

// secondsForGuess returns the most time for one guess, given the expected mines still to be hit.
func (p Pace) secondsForGuess(left time.Duration, b *odds.Board, minesToCome float64) float64 {
	typicalRisk := 0.7 * float64(b.MinesLeft()) / float64(b.Unknown())
	guessesToCome := max(minesToCome, 0) / typicalRisk
	share := min(p.Share/(1+guessesToCome), 0.5)
	return left.Seconds() * share
}
