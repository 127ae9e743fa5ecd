package rating

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"turnir/internal/standings"
)

// A Score is one player's on one input, where higher is better. Inputs are numbered from 0 too.
type Score struct {
	Player, Input int
	Value         float64
}

// A SoloFit takes each score for the player's ability plus the input's ease, and finds both by least
// squares. So players are compared on the inputs that they share, and the luck of the inputs drops out.
type SoloFit struct {
	ability, ease []float64
	shared        []int     // how many of each player's inputs somebody else has played too
	playedBy      []int     // by input
	variance      []float64 // of each ability
}

// FitSolo returns the ratings.
func FitSolo(players, inputs int, scores []Score) *SoloFit {
	f := &SoloFit{ability: make([]float64, players), ease: make([]float64, inputs), shared: make([]int, players)}
	f.playedBy = make([]int, inputs)
	for _, s := range scores {
		f.playedBy[s.Input]++
	}
	// An input that only one has played says nothing of abilities.
	scores = slices.DeleteFunc(slices.Clone(scores), func(s Score) bool { return f.playedBy[s.Input] < 2 })
	for _, s := range scores {
		f.shared[s.Player]++
	}
	f.solve(scores)
	f.estimateVariances(scores)
	return f
}

// solve fits the eases and the abilities in turn, until they no longer move.
func (f *SoloFit) solve(scores []Score) {
	const maxRounds, tolerance = 200, 1e-9
	next := make([]float64, len(f.ability))
	for range maxRounds {
		clear(f.ease)
		for _, s := range scores {
			f.ease[s.Input] += (s.Value - f.ability[s.Player]) / float64(f.playedBy[s.Input])
		}
		clear(next)
		for _, s := range scores {
			next[s.Player] += (s.Value - f.ease[s.Input]) / float64(f.shared[s.Player])
		}
		moved := floats.Distance(next, f.ability, math.Inf(1))
		copy(f.ability, next)
		if moved <= tolerance*floats.Norm(next, math.Inf(1)) {
			break
		}
	}
	mean := floats.Sum(f.ability) / float64(max(f.rated(), 1))
	floats.AddConst(mean, f.ease)
	for player, games := range f.shared {
		if games > 0 {
			f.ability[player] -= mean
		}
	}
}

func (f *SoloFit) rated() int {
	rated := 0
	for _, games := range f.shared {
		rated += min(games, 1)
	}
	return rated
}

// estimateVariances goes by each player's own residuals, since a weak bot's scores vary far more than a good one's.
func (f *SoloFit) estimateVariances(scores []Score) {
	own := make([]float64, len(f.ability))
	for _, s := range scores {
		if games := float64(f.shared[s.Player]); games > 1 {
			residual := f.Shortfall(s.Player, s.Input, s.Value)
			own[s.Player] += residual * residual / (games - 1) / games
		}
	}
	// Residuals show the error of the mean only as far as all have played the same inputs.
	f.variance = slices.Clone(own)
	rated := float64(f.rated())
	for player, games := range f.shared {
		for other, fewer := range f.shared {
			if 0 < fewer && fewer < games {
				f.variance[player] += own[other] * (1 - float64(fewer)/float64(games)) / (rated * rated)
			}
		}
	}
}

// Shortfall returns how far a score is below what a player should get on an input. With nobody
// else's score on that input to go by, it is 0.
func (f *SoloFit) Shortfall(player, input int, value float64) float64 {
	if f.playedBy[input] < 2 {
		return 0
	}
	return f.ability[player] + f.ease[input] - value
}

// Rating returns how much a player scores in a game above the mean of all, with half of its
// 95% interval. That is infinite until it has shared two inputs with others, and its scores have varied.
func (f *SoloFit) Rating(player int) (above, margin float64) {
	const roundingError = 1e-6 // a share of the scores, well above what solve leaves
	deviation := math.Sqrt(f.variance[player])
	size := floats.Norm(f.ability, math.Inf(1)) + floats.Norm(f.ease, math.Inf(1))
	if f.shared[player] < 2 || deviation <= roundingError*size {
		return f.ability[player], math.Inf(1)
	}
	return f.ability[player], standings.Student95(float64(f.shared[player]-1)) * deviation
}
