// Package rating fits ratings to the results of games that no schedule has balanced, and
// chooses the games that would tell the most. Players are numbered from 0.
package rating

import (
	"math"
	"sync"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// z95 is the half-width of a 95% interval, in standard errors.
const z95 = 1.96

// Duels are the results of a game for two.
type Duels struct {
	players int
	index   map[[2]int32]int
	pairs   []pairResults
}

// pairResults are those of two players in one order of seats, seen from the first.
type pairResults struct {
	first, second       int32
	wins, draws, losses float64
}

// NewDuels starts with no results.
func NewDuels(players int) *Duels { return &Duels{players: players, index: map[[2]int32]int{}} }

// Add counts a game, in which the first player has got 1, 0.5 or 0 points.
func (d *Duels) Add(first, second int, points float64) {
	key := [2]int32{int32(first), int32(second)}
	i, ok := d.index[key]
	if !ok {
		i = len(d.pairs)
		d.index[key] = i
		d.pairs = append(d.pairs, pairResults{first: key[0], second: key[1]})
	}
	switch pair := &d.pairs[i]; points {
	case 1:
		pair.wins++
	case 0:
		pair.losses++
	default:
		pair.draws++
	}
}

// A DuelFit is the Bradley-Terry model with Davidson's draws and an advantage for the first seat.
// With x half of the first player's lead in strength, the advantage included, the odds of a
// win, a draw and a loss are as exp(x), exp(drawishness) and exp(-x).
//
// The fit is the likeliest parameters under a normal prior, which keeps a player who has won
// every game finite. Its intervals come from the curvature of the likelihood there.
type DuelFit struct {
	players    int
	parameters []float64 // each player's strength, the advantage, and the drawishness
	covariance *mat.SymDense
	hasPlayed  []bool

	squaredCovariance func() *mat.SymDense // computed only once pairs are chosen

	meanStrength float64
	// withMean is each strength's covariance with the mean of them all, and ofMean that mean's variance.
	withMean []float64
	ofMean   float64
}

// The priors. That of the strengths is then made to fit the field.
const (
	firstSpread, leastSpread, mostSpread = 2.0, 0.5, 8.0
	advantageSpread                      = 1.5
	drawishnessMean, drawishnessSpread   = -1.5, 2.0
)

// Fit returns the ratings. Its time grows with the cube of the number of players.
func (d *Duels) Fit() *DuelFit {
	f := &DuelFit{players: d.players, parameters: make([]float64, d.players+2)}
	f.parameters[f.drawishness()] = drawishnessMean
	f.hasPlayed = make([]bool, d.players)
	for _, pair := range d.pairs {
		f.hasPlayed[pair.first], f.hasPlayed[pair.second] = true, true
	}
	spread := firstSpread
	for {
		f.optimise(d.pairs, spread)
		// This is empirical Bayes. Once games are many, the prior no longer matters and one round will do.
		estimate := f.estimateSpread()
		if math.Abs(estimate/spread-1) < 0.1 || f.meanVariance() < 0.02*estimate*estimate {
			break
		}
		spread = estimate
	}
	f.centre()
	f.squaredCovariance = sync.OnceValue(f.squareCovariance)
	return f
}

func (f *DuelFit) advantage() int   { return f.players }
func (f *DuelFit) drawishness() int { return f.players + 1 }

// chances returns those of a win, a draw and a loss for the first seat.
func (f *DuelFit) chances(first, second int) (win, draw, loss float64) {
	p := f.parameters
	return f.chancesAt(p[first] - p[second] + p[f.advantage()])
}

// chancesAt is like chances, given the first seat's lead in strength with its advantage.
func (f *DuelFit) chancesAt(lead float64) (win, draw, loss float64) {
	win = math.Exp(lead / 2)
	loss = 1 / win
	draw = math.Exp(f.parameters[f.drawishness()])
	sum := win + draw + loss
	return win / sum, draw / sum, loss / sum
}

// optimise is Newton's method, which suits a likelihood that is concave.
func (f *DuelFit) optimise(pairs []pairResults, spread float64) {
	const (
		maxSteps    = 50
		longestStep = 2    // a full step from far away could overshoot
		tolerance   = 0.01 // the error that is left is about its square
	)
	size := len(f.parameters)
	parameters := mat.NewVecDense(size, f.parameters)
	var factor mat.Cholesky
	var step mat.VecDense
	for range maxSteps {
		gradient, information := f.derivatives(pairs, spread)
		factor.Factorize(information) // the prior makes it positive definite
		// This and the inverse fail only for a nearly singular matrix, which the prior prevents too.
		_ = factor.SolveVecTo(&step, gradient)
		length := mat.Norm(&step, math.Inf(1))
		parameters.AddScaledVec(parameters, min(1, longestStep/length), &step)
		if length < tolerance {
			break
		}
	}
	f.covariance = mat.NewSymDense(size, nil)
	_ = factor.InverseTo(f.covariance)
}

// derivatives returns the gradient of the log-posterior, and its second derivatives negated.
func (f *DuelFit) derivatives(pairs []pairResults, spread float64) (*mat.VecDense, *mat.SymDense) {
	size := len(f.parameters)
	gradient := make([]float64, size)
	upper := make([]float64, size*size)
	inform := func(i, j int, amount float64) { upper[min(i, j)*size+max(i, j)] += amount }
	prior := func(i int, mean, spread float64) {
		gradient[i] -= (f.parameters[i] - mean) / (spread * spread)
		inform(i, i, 1/(spread*spread))
	}
	for player := range f.players {
		prior(player, 0, spread)
	}
	prior(f.advantage(), 0, advantageSpread)
	prior(f.drawishness(), drawishnessMean, drawishnessSpread)

	slopes := [3]float64{0.5, -0.5, 0.5} // of x, by each of the three parameters in it
	for _, pair := range pairs {
		win, draw, loss := f.chances(int(pair.first), int(pair.second))
		games := pair.wins + pair.draws + pair.losses
		lead := win - loss
		inX := [3]int{int(pair.first), int(pair.second), f.advantage()}
		for a, i := range inX {
			gradient[i] += slopes[a] * (pair.wins - pair.losses - games*lead)
			inform(i, f.drawishness(), -slopes[a]*games*lead*draw)
			for b := a; b < len(inX); b++ {
				inform(i, inX[b], slopes[a]*slopes[b]*games*(win+loss-lead*lead))
			}
		}
		gradient[f.drawishness()] += pair.draws - games*draw
		inform(f.drawishness(), f.drawishness(), games*draw*(1-draw))
	}
	return mat.NewVecDense(size, gradient), mat.NewSymDense(size, upper)
}

func (f *DuelFit) meanVariance() float64 {
	var sum float64
	for player := range f.players {
		sum += f.covariance.At(player, player)
	}
	return sum / float64(max(f.players, 1))
}

// estimateSpread counts the first prior as a few players, so that a small field does not sway it much.
func (f *DuelFit) estimateSpread() float64 {
	const priorPlayers = 4
	strengths := f.parameters[:f.players]
	squares := floats.Dot(strengths, strengths) + f.meanVariance()*float64(f.players)
	variance := (squares + priorPlayers*firstSpread*firstSpread) / float64(f.players+priorPlayers)
	return min(max(math.Sqrt(variance), leastSpread), mostSpread)
}

// centre prepares for ratings that are measured from the mean, since games show only differences.
func (f *DuelFit) centre() {
	n := float64(max(f.players, 1))
	f.withMean = make([]float64, f.players)
	for i := range f.players {
		for j := range f.players {
			f.withMean[i] += f.covariance.At(i, j) / n
		}
	}
	f.meanStrength = floats.Sum(f.parameters[:f.players]) / n
	f.ofMean = floats.Sum(f.withMean) / n
}

// eloScale makes a small difference in Elo stand for the usual expected score, however many games are drawn.
func (f *DuelFit) eloScale() float64 {
	decisive := 2 / (2 + math.Exp(f.parameters[f.drawishness()]))
	return decisive * 400 / math.Ln10
}

// Rating returns a player's Elo above the mean of all, with half of its 95% interval.
func (f *DuelFit) Rating(player int) (elo, margin float64) {
	variance := f.covariance.At(player, player) - 2*f.withMean[player] + f.ofMean
	return (f.parameters[player] - f.meanStrength) * f.eloScale(), z95 * math.Sqrt(max(variance, 0)) * f.eloScale()
}

// Difference is like [DuelFit.Rating] for how much one player is above another.
func (f *DuelFit) Difference(player, other int) (elo, margin float64) {
	difference := f.parameters[player] - f.parameters[other]
	return difference * f.eloScale(), z95 * math.Sqrt(f.varianceOfDifference(player, other)) * f.eloScale()
}

// Advantage returns the first seat's, in Elo.
func (f *DuelFit) Advantage() float64 { return f.parameters[f.advantage()] * f.eloScale() }

func (f *DuelFit) varianceOfDifference(i, j int) float64 {
	return f.covariance.At(i, i) + f.covariance.At(j, j) - 2*f.covariance.At(i, j)
}
