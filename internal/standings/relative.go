package standings

import (
	"math"
	"slices"
	"strconv"

	"turnir/internal/game"
)

// fullPoints is what the best score on a slot gives under relative scoring.
const fullPoints = 100

// ScoreTitle returns the title of what a table for one seat is ranked by.
func ScoreTitle(info game.Info) string {
	if info.Score.Relative {
		return "Mean points"
	}
	return info.Score.Title
}

// ranksHighestFirst reports whether the best row has the highest figure. Relative points are better the
// higher they are, whichever way the scores go.
func ranksHighestFirst(scoring game.Scoring) bool { return scoring.HigherIsBetter || scoring.Relative }

// rankedBy returns the figure of a row. It is rounded, so that decimal scores tie in whichever order they were added.
func (s *Solo) rankedBy(total soloTotal) float64 {
	if s.info.Score.Relative {
		return roundTo(4, total.score/float64(max(total.games, 1)))
	}
	const digits = 13
	if total.score == math.Trunc(total.score) {
		return total.score
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(total.score, 'g', digits, 64), 64)
	return rounded
}

func roundTo(decimals int, x float64) float64 {
	scale := math.Pow10(decimals)
	return math.Round(x*scale) / scale
}

// scored returns the games of one slot as they count. Under relative scoring each has its points in place of its score.
func (s *Solo) scored(games []soloGame) []soloGame {
	if !s.info.Score.Relative {
		return games
	}
	sign := -1.0
	if s.info.Score.HigherIsBetter {
		sign = 1
	}
	hasEntrants := len(s.References) < len(s.Labels)
	best := math.Inf(-1)
	anyFinished := false
	for bot, g := range games {
		if g.played && (!hasEntrants || !s.isReference(s.Labels[bot])) {
			best = max(best, sign*g.score)
			anyFinished = anyFinished || !g.fault
		}
	}
	scored := slices.Clone(games)
	for bot, g := range games {
		scored[bot].score = RelativePoints(sign*g.score, best)
		if g.fault && !anyFinished { // to fail as well as everybody else earns nothing
			scored[bot].score = 0
		}
	}
	return scored
}

// RelativePoints returns what a score gives beside the best one on its slot, where higher is better.
func RelativePoints(score, best float64) float64 { return fullPoints * ratio(score, best) }

// ratio compares a score with the best, where higher is better, and is from 0 to 1. Two scores
// that have no ratio, since one is zero or their signs differ, give 0 to the worse.
func ratio(score, best float64) float64 {
	switch {
	case score >= best:
		return 1
	case score > 0:
		return score / best
	case best < 0:
		return best / score
	}
	return 0
}
