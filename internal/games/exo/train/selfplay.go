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
	// A game begins with up to longestOpening random moves, and one move in strayEvery is random
	// too, so that the network also learns the poor positions that a search must reject.
	longestOpening = 10
	strayEvery     = 30
	// There is most to learn late in a game, so each is played again from a random move between these.
	firstBranch, lastBranch = 25, 65
	// solvedAt is the number of empty cells at which the solver gives the true result.
	solvedAt = 26
	// foresight is how much of a position's target comes from the later course of the game,
	// and not from its own search: the λ of temporal-difference learning.
	foresight = 0.9
)

// selfPlay returns the samples of a number of games. Each game has its own luck, so it does not
// matter which core plays it.
func selfPlay(ctx context.Context, network *eval.Network, games int, nodes, seed uint64) []Sample {
	played := make([][]Sample, games)
	var next atomic.Int64
	inParallel(runtime.GOMAXPROCS(0), func(int) {
		s := search.New(network, 1<<14)
		for i := next.Add(1) - 1; i < int64(games) && ctx.Err() == nil; i = next.Add(1) - 1 {
			rng := rand.New(rand.NewPCG(seed, uint64(i)))
			turns, moves := playGame(ctx, s, nodes, rng, nil, rng.IntN(longestOpening+1))
			played[i] = label(turns)
			if branch := firstBranch + rng.IntN(lastBranch-firstBranch); branch < len(moves) {
				turns, _ = playGame(ctx, s, nodes, rng, moves[:branch], branch+1)
				played[i] = append(played[i], label(turns)...)
			}
		}
	})
	return slices.Concat(played...)
}

// A turn is a position of a game, with its search's findings as the sample.
type turn struct {
	Sample
	only bool // it has one move that does not lose at once, so no search asks the network about it
	// final means that the rest of the game says nothing more about it: its result is
	// known, or its move was random.
	final bool
}

// playGame goes on after moves, at random until there are so many as opening says.
func playGame(ctx context.Context, s *search.Searcher, nodes uint64, rng *rand.Rand, moves exo.Moves, opening int) (turns []turn, _ exo.Moves) {
	s.Forget()
	p, board := search.NewPosition(moves).Position, moves.Board()
	limits := search.Limits{Nodes: 8 * nodes, Enough: func(r search.Result) bool { return r.Nodes >= nodes || len(r.Choices) == 1 }}
	for p.Empties() > 0 {
		r := s.Best(ctx, moves, limits)
		if len(r.Choices) == 0 {
			break
		}
		t, c := turn{Sample{p, float32(r.Score.Chance()), int8(r.Line[0])}, len(r.Choices) == 1, r.Score.Decisive()}, r.Line[0]
		if r.Score.Decisive() && r.Score < 0 {
			t.Best = unknown
		}
		if p.Empties() == solvedAt && !t.final {
			truth, _ := solve.Contest.Solve(ctx, moves.Numbers()) // it fails only if ctx ends, and the games are then dropped
			t.Chance, t.final = float32(truth.Value+1)/2, true
		}
		if (len(moves) < opening || rng.IntN(strayEvery) == 0) && !t.only {
			legal := slices.Collect(board.Legal())
			c, t.final = legal[rng.IntN(len(legal))], true
		}
		turns, moves = append(turns, t), append(moves, c)
		board.Play(c)
		p.Play(c)
	}
	return turns, moves
}

// label blends each position's own search with those of the positions that followed.
func label(turns []turn) (samples []Sample) {
	for i, t := range slices.Backward(turns) {
		if !t.final && i+1 < len(turns) {
			later := 1 - turns[i+1].Chance
			if turns[i].Chance = float32(foresight*later) + float32((1-foresight)*t.Chance); t.only {
				turns[i].Chance = later
			}
		}
		if !t.only {
			samples = append(samples, turns[i].Sample)
		}
	}
	return samples
}
