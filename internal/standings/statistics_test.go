package standings

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"
	"testing"
)

// The published values in this file are from the tests of fastchess, and from
// results that users of fastchess and cutechess have posted.

func TestRatingsMatchPublishedValues(t *testing.T) {
	for _, tc := range []struct {
		counts    Counts
		published string // score, Elo, ±, normalized Elo, ±, LOS in percent
	}{
		{Counts{34, 54, 63, 64, 75}, ".579 55.58 27.65 57.94 28.28 100.00"},
		{Counts{332, 433, 498, 333, 334}, ".488 -8.64 10.33 -9.17 10.96 5.05"},
		{Counts{7895, 8757, 5685, 568, 9999}, ".470 -21.04 2.95 -19.01 2.65 0.00"},
		{Counts{89, 123, 76}, ".477 n/a n/a -20.76 40.13 15.53"},
		{Counts{96, 111, 136}, ".558 40.70 30.43 49.77 36.77 99.60"},
		{Counts{356, 0, 34}, ".087 n/a n/a -508.44 34.48 n/a"},
		{Counts{367, 5622, 13276, 5562, 426}, ".5006 0.40 1.62 0.75 3.03 68.58"},
		{Counts{50, 287, 610, 387, 73}, ".5259 18.04 8.23 28.19 12.84 100.00"},
		{Counts{115, 1156, 2443, 1233, 141}, ".5063 4.40 3.91 7.61 6.75 98.64"},
		{Counts{0, 0, 7, 1, 0}, ".5312 21.74 40.15 92.86 170.24 85.75"},
		{Counts{759, 1863, 880}, ".517 12.0 7.9 n/a n/a 99.9"},
	} {
		r := tc.counts.Rating()
		figures := []float64{*r.Score, *r.Elo, *r.EloMargin, *r.Normalized, *r.NormalizedMargin, 100 * *r.LOS}
		for i, got := range figures {
			word := strings.Fields(tc.published)[i]
			lastDigit := math.Pow10(strings.Index(word, ".") + 1 - len(word))
			if want, err := strconv.ParseFloat(word, 64); err == nil && math.Abs(got-want) > 0.6*lastDigit {
				t.Errorf("%v: figure %d is %v, want %s", tc.counts, i+1, got, word)
			}
		}
	}
}

func TestLLRMatchesPublishedValues(t *testing.T) {
	for _, tc := range []struct {
		counts                      Counts
		elo0, elo1, want, tolerance float64
	}{
		{Counts{365, 16618, 36229, 16974, 390}, 0, 2, 2.25, 0.006},
		{Counts{127, 4883, 10712, 5150, 104}, -1.75, 0.25, 3.01, 0.006},
		{Counts{0, 0, 0, 0, 5550}, 0, 5, 111.82, 0.03},
		{Counts{36027, 68692, 36433}, 0, 2, 0.92, 0.006},
		{Counts{10650, 20431, 10871}, -1.75, 0.25, 2.30, 0.006},
		{Counts{0, 0, 4250}, 0, 10, 120.56, 0.03},
		{Counts{367, 5622, 13276, 5562, 426}, -3, 1, 2.93, 0.006},
		{Counts{50, 287, 610, 387, 73}, 0, 5, 2.97, 0.006},
		{Counts{115, 1156, 2443, 1233, 141}, -3, 1, 2.90, 0.006},
	} {
		got := SPRT{tc.elo0, tc.elo1}.Decide(tc.counts)
		if math.Abs(got.LLR-tc.want) > tc.tolerance || math.Abs(got.Upper-2.94) > 0.006 {
			t.Errorf("%v: got %+v, want LLR %v and the upper bound 2.94", tc.counts, got, tc.want)
		}
	}
}

// Tests run in normalized Elo, but the logistic model is one bare step of the
// same solver, so its published values check that step alone.
func TestBalanceMatchesPublishedLogisticValues(t *testing.T) {
	for _, tc := range []struct {
		counts           Counts
		elo0, elo1, want float64
	}{
		{Counts{223, 9863, 21279, 10037, 246}, 0.5, 2.5, -3.07},
		{Counts{871, 26175, 55983, 26678, 821}, 0, 2, -4.98},
		{Counts{21184, 40708, 21404}, 0.5, 2.5, -1.57},
		{Counts{57030, 106593, 57433}, 0, 2, -2.59},
		{Counts{759, 1863, 880}, 0, 5, 2.95},
	} {
		seen, n := tc.counts.shares(0.001)
		under := func(elo float64) distribution {
			offsets := make([]float64, len(seen))
			for i := range offsets {
				offsets[i] = seen.score(i) - 1/(1+math.Pow(10, -elo/400))
			}
			return seen.balance(offsets)
		}
		var got float64
		for i, share := range seen {
			got += n * share * math.Log(under(tc.elo1)[i]/under(tc.elo0)[i])
		}
		if math.Abs(got-tc.want) > 0.006 {
			t.Errorf("%v: LLR %v, want %v", tc.counts, got, tc.want)
		}
	}
}

func TestSPRTStopsWhenEveryPairIsAlike(t *testing.T) {
	pairsToDecide := func(test SPRT, result int) (int, string) {
		counts := make(Counts, 5)
		for counts[result] < 1000 && test.Decide(counts).Accepted == "" {
			counts[result]++
		}
		return counts[result], test.Decide(counts).Accepted
	}
	for elo1, want := range map[float64]int{5: 147, 20: 38, 50: 17} {
		if got, accepted := pairsToDecide(SPRT{0, elo1}, 4); got != want || accepted != "H1" {
			t.Errorf("a sweep with elo1 = %v accepts %q after %d pairs, want H1 after %d", elo1, accepted, got, want)
		}
	}
	for result, want := range []string{"H0", "H0", "H0", "H1"} {
		if _, accepted := pairsToDecide(SPRT{0, 20}, result); accepted != want {
			t.Errorf("pairs that all score %d half points accept %q, want %s", result, accepted, want)
		}
	}
}

func TestEverySmallSampleGivesFiniteFigures(t *testing.T) {
	for i := range 3 * 3 * 3 * 3 * 3 {
		counts := Counts{i % 3, i / 3 % 3, i / 9 % 3, i / 27 % 3, i / 81}
		r := counts.Rating()
		// JSON has no NaN and no infinity.
		_, err := json.Marshal([]any{r, SPRT{0, 20}.Decide(counts), SPRT{-200, 200}.Decide(counts)})
		if err != nil || r.EloMargin != nil && *r.EloMargin <= 0 {
			t.Errorf("%v: got %+v, %v; want finite figures, and a margin that is positive or absent", counts, r, err)
		}
	}
}

func TestGap(t *testing.T) {
	for _, tc := range []struct {
		differences  []int
		mean, margin float64 // the margins are from a table of Student's t
		withinLuck   bool
	}{
		{nil, 0, 0, true},
		{[]int{5}, 5, 0, true},
		{[]int{0, 0, 0, 0, 0, 0, 0}, 0, 0, true},
		{[]int{2, 2, 2, 2, 2}, 2, 0, true},
		{[]int{2, 2, 2, 2, 2, 2}, 2, 0, false},
		{[]int{1, 3}, 2, 12.706, true},
		{[]int{-1, -2, -3, -4, -5}, -3, 2.776 * math.Sqrt(0.5), false},
	} {
		var s sample
		for _, d := range tc.differences {
			s.add(float64(d))
		}
		g := s.gap()
		marginIsWrong := (g.Margin == nil) != (tc.margin == 0) ||
			g.Margin != nil && math.Abs(*g.Margin-tc.margin) > 0.001
		if g.Mean != tc.mean || g.WithinLuck != tc.withinLuck || marginIsWrong {
			t.Errorf("%v: got %+v, want mean %v, margin %v, within luck %t",
				tc.differences, g, tc.mean, tc.margin, tc.withinLuck)
		}
	}
}
