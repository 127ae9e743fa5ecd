package rating

import (
	"cmp"
	"slices"
)

// WorthPlaying is the least [DuelFit.Gain] for which a ladder goes on. Between equals
// it is reached after some 200 games each, when a rating is sure to about 50 Elo.
const WorthPlaying = 0.01

// Gain returns the part by which one more game would add to what is known of the difference between two players.
func (f *DuelFit) Gain(i, j int) float64 {
	var information float64
	for _, seats := range [][2]int{{i, j}, {j, i}} {
		win, _, loss := f.chances(seats[0], seats[1])
		information += (win + loss - (win-loss)*(win-loss)) / 4
	}
	return information / 2 * f.varianceOfDifference(i, j)
}

// Choose returns up to so many pairs among some players, with nobody in two. Those about whom least is known
// choose first, so a newcomer does, and each takes the allowed opponent with the most gain, if that is enough.
func (f *DuelFit) Choose(players []int, pairs int, enough float64, isAllowed func(i, j int) bool) [][2]int {
	players = slices.Clone(players)
	slices.SortStableFunc(players, func(a, b int) int {
		_, marginA := f.Rating(a)
		_, marginB := f.Rating(b)
		return cmp.Compare(marginB, marginA)
	})
	var chosen [][2]int
	isTaken := make([]bool, f.players)
	for _, player := range players {
		if isTaken[player] || len(chosen) == pairs {
			continue
		}
		best, bestGain := -1, enough
		for _, opponent := range players {
			if opponent == player || isTaken[opponent] {
				continue
			}
			if gain := f.Gain(player, opponent); gain > bestGain && isAllowed(player, opponent) {
				best, bestGain = opponent, gain
			}
		}
		if best >= 0 {
			isTaken[player], isTaken[best] = true, true
			chosen = append(chosen, [2]int{player, best})
		}
	}
	return chosen
}
