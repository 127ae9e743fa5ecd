package standings

import (
	"math"

	"turnir/internal/game"
)

// ContestPoints returns what each ranked entrant takes into a season, by label: from 0 to 100, to two decimals.
func (r Ranking) ContestPoints(info game.Info) map[string]float64 {
	points := map[string]float64{}
	switch rows := r.Standings.(type) {
	case []RoundRobinRow:
		for _, row := range rows {
			if row.Rank > 0 {
				points[row.Bot] = row.ContestPoints
			}
		}
	case []SoloRow:
		return soloPoints(rows, info.Score)
	}
	return points
}

// soloPoints measures each score against the best of those who have finished a game.
func soloPoints(rows []SoloRow, scoring game.Scoring) map[string]float64 {
	sign := -1.0
	if ranksHighestFirst(scoring) {
		sign = 1
	}
	best := math.Inf(-1)
	for _, row := range rows {
		if row.Rank > 0 && row.HasFinished {
			best = max(best, sign*row.Score)
		}
	}
	points := map[string]float64{}
	for _, row := range rows {
		if row.Rank > 0 && row.HasFinished {
			points[row.Bot] = roundTo(2, RelativePoints(sign*row.Score, best))
		} else if row.Rank > 0 {
			points[row.Bot] = 0
		}
	}
	return points
}
