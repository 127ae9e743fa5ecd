package train

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync/atomic"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
	"turnir/internal/games/exo/mcts"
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
	solverEmpties = 32
	// A move gets a part of the visits where there is little to learn: once the result is known, or nearly.
	lopsided, quickPart = 0.45, 5
	// temperature is above that of play, so that the search also finds the moves that the policy misses.
	temperature = 1.5
	// lambda is the λ of temporal-difference learning: how much of a position's target comes from
	// the rest of the game, and not from its own search.
	lambda = 0.85
)

// selfPlay returns the samples of a number of games. Each game has its own random generator, so it
// does not matter which core plays it.
func selfPlay(ctx context.Context, network *eval.Network, games, visits int, seed uint64) []Sample {
	samples := make([][]Sample, games)
	var started atomic.Int64
	inParallel(runtime.GOMAXPROCS(0), func(int) {
		tree := mcts.New(network, 1<<12)
		tree.Temperature = temperature
		for ctx.Err() == nil {
			i := started.Add(1) - 1
			if i >= int64(games) {
				return
			}
			player := selfPlayer{tree: tree, visits: visits, rng: rand.New(rand.NewPCG(seed, uint64(i)))}
			samples[i] = player.playGameAndBranch(ctx)
		}
	})
	return slices.Concat(samples...)
}

// A selfPlayer plays both sides of a game.
type selfPlayer struct {
	tree   *mcts.Tree
	visits int // for each move
	rng    *rand.Rand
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
	sp.tree.Clear()
	p := search.NewPosition(moves).Position
	board := moves.Board()
	var turns []turn
	limits := mcts.Limits{Visits: sp.visits}
	for p.Empties() > 0 {
		r := sp.tree.Search(ctx, moves, limits)
		if len(r.Choices) == 0 {
			break // the game is won or lost at once
		}
		t := turn{
			Sample: Sample{Position: p, Chance: float32(r.Chance), Policy: policyOf(r)},
			forced: len(r.Choices) == 1,
			final:  r.Proof != mcts.Unproven,
		}
		if p.Empties() == solverEmpties && !t.final {
			// This fails only if ctx ends, and the games are then dropped.
			solved, _ := solve.ExoRules.Solve(ctx, moves.Numbers())
			t.Chance = float32(solved.Value+1) / 2
			t.final = true
		}
		c := r.Move
		random := len(moves) < randomUntil || sp.rng.IntN(randomMoveEvery) == 0
		if random && !t.forced {
			legal := slices.Collect(board.Legal())
			c = legal[sp.rng.IntN(len(legal))]
			t.final = true
		}
		limits.Visits = sp.visits
		if p.Empties() <= solverEmpties || math.Abs(r.Chance-0.5) > lopsided {
			limits.Visits = sp.visits/quickPart + 1
		}
		turns = append(turns, t)
		moves = append(moves, c)
		board.Play(c)
		p.Play(c)
	}
	return turns, moves
}

// policyOf returns each column's share of the visits, of those that are not proven to lose.
// A move that is proven to win gets all.
func policyOf(r mcts.Result) (policy [exo.Columns]uint8) {
	if r.Proof == mcts.Won {
		policy[r.Move] = math.MaxUint8
		return policy
	}
	for _, choice := range r.Choices {
		if choice.Proof != mcts.Lost {
			policy[choice.Column] = uint8(math.MaxUint8 * choice.Visits / r.Visits)
		}
	}
	return policy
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
