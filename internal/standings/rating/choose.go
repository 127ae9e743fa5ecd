package rating

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
)

// WorthPlaying is the standard error of a pair's expected score above which a ladder goes on.
// Two equals get below it after some 100 games, and a bot that always wins or loses far sooner.
const WorthPlaying = 0.05

// slope returns how fast a pair's expected score changes with the difference of their strengths, which is also
// the information in one of their games. It is 1/4 between equals who never draw, and near 0 in a foregone game.
func (f *DuelFit) slope(i, j int) float64 {
	// A lead that is unsure does not make a game foregone, so it counts for less. This is MacKay's approximation.
	moderation := 1 / math.Sqrt(1+math.Pi*f.varianceOfDifference(i, j)/8)
	lead := f.parameters[i] - f.parameters[j]
	advantage := f.parameters[f.advantage()]
	var sum float64
	for _, firstsLead := range []float64{advantage + lead, advantage - lead} {
		win, _, loss := f.chancesAt(moderation * firstsLead)
		sum += (win + loss - (win-loss)*(win-loss)) / 4
	}
	return sum / 2
}

// gain returns by how much a pair's two games would lower the sum of all the strengths' variances, which makes
// the choice A-optimal. It is discounted for games that are nearly foregone. Without that, a bot that always wins
// or loses would play the most, since its variance stays large although its rank is known.
func (f *DuelFit) gain(i, j int, slope float64) float64 {
	// These were chosen with BenchmarkSimulation and TestForegoneGamesAreFew.
	const (
		openSlope = 0.125 // the discount begins where the stronger would score 85%
		steepness = 4
	)
	squared := f.squaredCovariance()
	influence := squared.At(i, i) + squared.At(j, j) - 2*squared.At(i, j)
	information := 2 * slope
	reduction := information * influence / (1 + information*f.varianceOfDifference(i, j))
	openness := min(slope/openSlope, 1)
	return reduction * math.Pow(openness, steepness)
}

// squareCovariance returns the square of the strengths' covariance matrix.
func (f *DuelFit) squareCovariance() *mat.SymDense {
	var squared mat.SymDense
	squared.SymOuterK(1, f.covariance.SliceSym(0, f.players))
	return &squared
}

// A candidate is a pair that could play next.
type candidate struct {
	pair [2]int
	gain float64
}

// Choose returns up to so many allowed pairs among some players, with nobody in two. Pairs with a newcomer
// come first, and then those whose game would tell the most. A pair is left out
// unless the standard error of its expected score is above enough.
func (f *DuelFit) Choose(players []int, pairs int, enough float64, isAllowed func(i, j int) bool) [][2]int {
	var chosen [][2]int
	isTaken := make([]bool, f.players)
	for _, c := range f.candidates(players, enough) {
		if len(chosen) == pairs {
			break
		}
		i, j := c.pair[0], c.pair[1]
		if !isTaken[i] && !isTaken[j] && isAllowed(i, j) {
			isTaken[i], isTaken[j] = true, true
			chosen = append(chosen, c.pair)
		}
	}
	return chosen
}

// candidates returns the pairs that are worth playing, the most urgent first.
func (f *DuelFit) candidates(players []int, enough float64) []candidate {
	var withNewcomer, others []candidate
	for place, i := range players {
		for _, j := range players[place+1:] {
			slope := f.slope(i, j)
			scoreError := slope * math.Sqrt(f.varianceOfDifference(i, j))
			switch {
			case !f.hasPlayed[i] || !f.hasPlayed[j]:
				withNewcomer = append(withNewcomer, candidate{[2]int{i, j}, f.gain(i, j, slope)})
			case scoreError > enough:
				others = append(others, candidate{[2]int{i, j}, f.gain(i, j, slope)})
			}
		}
	}
	byGain := func(a, b candidate) int { return cmp.Compare(b.gain, a.gain) }
	slices.SortFunc(withNewcomer, byGain)
	slices.SortFunc(others, byGain)
	return append(withNewcomer, others...)
}
