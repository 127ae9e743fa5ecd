package standings

import (
	"slices"
	"strconv"
	"testing"

	"turnir/internal/game"
)

func TestContestPointsOfOneSeat(t *testing.T) {
	higher, lower := game.Scoring{HigherIsBetter: true}, game.Scoring{}
	for _, tc := range []struct {
		scoring      game.Scoring
		scores, want []float64
	}{
		{higher, []float64{30, 30, 10, 0, -5}, []float64{100, 100, 33.33, 0, 0}},
		{higher, []float64{-2, -8}, []float64{100, 25}},
		{lower, []float64{10, 40}, []float64{100, 25}},
		{lower, []float64{0, 1}, []float64{100, 0}},
		{lower, []float64{-8, -2, 3}, []float64{100, 25, 0}},
		{game.Scoring{Relative: true}, []float64{80, 40}, []float64{100, 50}},
	} {
		// Neither of these may set the best score, whichever way is better.
		rows := []SoloRow{
			{Place: Place{Bot: "crashes", Rank: 1}, Score: -99},
			{Place: Place{Bot: "reference", Reference: true, HasFinished: true}, Score: 99},
		}
		for i, score := range tc.scores {
			place := Place{Bot: strconv.Itoa(i), Rank: i + 2, HasFinished: true}
			rows = append(rows, SoloRow{Place: place, Score: score})
		}
		points := Ranking{Standings: rows}.ContestPoints(game.Info{Score: tc.scoring})
		var got []float64
		for i := range tc.scores {
			got = append(got, points[strconv.Itoa(i)])
		}
		if !slices.Equal(got, tc.want) || points["crashes"] != 0 || len(points) != len(got)+1 {
			t.Errorf("%+v, %v: got %v, want %v, 0 for crashes and no reference", tc.scoring, tc.scores, points, tc.want)
		}
	}
}
