package train

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync/atomic"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
	"turnir/internal/games/exo/search"
	"turnir/internal/games/exo/solve"
)

const (
	// A game begins with up to maxOpening random moves, and one later move in randomMoveEvery is random
	// too, so that the network also learns the poor positions that a search must reject.
	maxOpening      = 10
	randomMoveEvery = 30
	// There is most to learn late in a game, so each is played again from a random move between these.
	firstBranch, lastBranch = 25, 65
	// solverEmpties is the number of empty cells at which the solver gives the true result.
	solverEmpties = 26
	// lambda is the λ of temporal-difference learning: how much of a position's target comes from
	// the rest of the game, and not from its own search.
	lambda = 0.9
)

// selfPlay returns the samples of a number of games. Each game has its own random generator, so it
// does not matter which core plays it.
func selfPlay(ctx context.Context, network *eval.Network, games int, nodes, seed uint64) []Sample {
	samples := make([][]Sample, games)
	var started atomic.Int64
	inParallel(runtime.GOMAXPROCS(0), func(int) {
		searcher := search.New(network, 1<<14)
		for ctx.Err() == nil {
			i := started.Add(1) - 1
			if i >= int64(games) {
				return
			}
			player := selfPlayer{searcher: searcher, nodes: nodes, rng: rand.New(rand.NewPCG(seed, uint64(i)))}
			samples[i] = player.playGameAndBranch(ctx)
		}
	})
	return slices.Concat(samples...)
}

// A selfPlayer plays both sides of a game.
type selfPlayer struct {
	searcher *search.Searcher
	nodes    uint64 // for each move
	rng      *rand.Rand
}

// playGameAndBranch returns the samples of a game, and of a second one that branches off from it.
func (sp selfPlayer) playGameAndBranch(ctx context.Context) []Sample {
	opening := sp.rng.IntN(maxOpening + 1)
	turns, moves := sp.play(ctx, nil, opening)
	samples := label(turns)

	branch := firstBranch + sp.rng.IntN(lastBranch-firstBranch)
	if branch < len(moves) {
		turns, _ = sp.play(ctx, moves[:branch], branch+1)
		samples = append(samples, label(turns)...)
	}
	return samples
}

// A turn is a position of a game, with its own search's results as the targets.
type turn struct {
	Sample
	// forced means that only one move does not lose at once. No search evaluates such a position.
	forced bool
	// final means that the rest of the game says nothing more about it: its result is
	// known, or its move was random.
	final bool
}

// play continues the game after moves, at random until it has randomUntil moves.
// It returns the new turns, and all of the game's moves.
func (sp selfPlayer) play(ctx context.Context, moves exo.Moves, randomUntil int) ([]turn, exo.Moves) {
	sp.searcher.Clear()
	limits := search.Limits{
		Nodes:      8 * sp.nodes, // a hard limit, which can cut a depth short
		ShouldStop: func(r search.Result) bool { return r.Nodes >= sp.nodes || len(r.Choices) == 1 },
	}
	p := search.NewPosition(moves).Position
	board := moves.Board()
	var turns []turn
	for p.Empties() > 0 {
		r := sp.searcher.Search(ctx, moves, limits)
		if len(r.Choices) == 0 {
			break // the game is won or lost at once
		}
		c := r.Line[0]
		t := turn{
			Sample: Sample{Position: p, Chance: float32(r.Score.Chance()), Best: int8(c)},
			forced: len(r.Choices) == 1,
			final:  r.Score.Decisive(),
		}
		if r.Score.Decisive() && r.Score < 0 {
			t.Best = noBestMove
		}
		if p.Empties() == solverEmpties && !t.final {
			// This fails only if ctx ends, and the games are then dropped.
			solved, _ := solve.ExoRules.Solve(ctx, moves.Numbers())
			t.Chance = float32(solved.Value+1) / 2
			t.final = true
		}
		random := len(moves) < randomUntil || sp.rng.IntN(randomMoveEvery) == 0
		if random && !t.forced {
			legal := slices.Collect(board.Legal())
			c = legal[sp.rng.IntN(len(legal))]
			t.final = true
		}
		turns = append(turns, t)
		moves = append(moves, c)
		board.Play(c)
		p.Play(c)
	}
	return turns, moves
}

// label returns a game's samples, the last first. Their targets are TD(λ): each blends the
// position's own search with the target of the next position.
func label(turns []turn) (samples []Sample) {
	for i := range slices.Backward(turns) {
		t := &turns[i]
		if !t.final && i+1 < len(turns) {
			next := 1 - turns[i+1].Chance
			if t.forced {
				t.Chance = next
			} else {
				t.Chance = float32(lambda*next) + float32((1-lambda)*t.Chance)
			}
		}
		if !t.forced {
			samples = append(samples, t.Sample)
		}
	}
	return samples
}
