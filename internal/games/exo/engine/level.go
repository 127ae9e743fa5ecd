package engine

import (
	"context"
	"math"
	"math/rand/v2"
	"time"

	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/analysis"
)

// Levels is the number of strengths: the handicaps, and then the champion itself at some times.
const Levels = len(handicaps) + len(levelTimes)

var (
	handicaps  = [...]handicap{{depth: 1, noise: 400}, {depth: 2, noise: 120}, {depth: 4, noise: 30}}
	levelTimes = [...]time.Duration{20 * time.Millisecond, DefaultThink}
)

// atLevel returns the player of a level, counted from 1. With no rng its mistakes differ from game to game.
func atLevel(level int, rng *game.Rand) exo.Engine {
	if level > len(handicaps) {
		return Options{}.newChampion(game.Effort{Time: levelTimes[level-len(handicaps)-1]})
	}
	seed := rand.Uint64()
	if rng != nil {
		seed = uint64(rng.Below(math.MaxInt32))
	}
	h := handicaps[level-1]
	h.rng = rand.New(rand.NewPCG(seed, 0))
	return h
}

// A handicap makes the champion beatable: it looks only so deep, and misjudges each column by about noise.
type handicap struct {
	depth int
	noise float64
	rng   *rand.Rand
}

func (h handicap) Move(ctx context.Context, moves exo.Moves, _ time.Duration) (exo.Column, string) {
	// A proven result counts as only so much, so that the lowest levels can overlook one.
	const sure = 1200
	var best exo.Column
	bestSeen := math.Inf(-1)
	for _, line := range analysis.Analyze(ctx, moves, analysis.Limits{Depth: h.depth}, nil).Lines {
		if line.Within == 1 && line.Score > 0 {
			return line.Moves[0], ""
		}
		seen := min(max(float64(line.Score), -sure), sure) + h.noise*h.rng.NormFloat64()
		if seen > bestSeen {
			best, bestSeen = line.Moves[0], seen
		}
	}
	return best, ""
}
