package rating_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"turnir/internal/standings/rating"
)

// A field is players of known Elo. It shares no model with the fit: its games have Elo's own expected
// scores, 30 Elo for the first seat, and up to a fifth of them drawn.
type field struct {
	elo    []float64
	random *rand.Rand
}

func newField(seed uint64, players int, spread float64) field {
	f := field{make([]float64, players), rand.New(rand.NewPCG(seed, 1))}
	for player, place := range f.random.Perm(players) {
		f.elo[player] = spread * (float64(place)/float64(players-1) - 0.5)
	}
	return f
}

func (f field) play(duels *rating.Duels, first, second int) {
	expected := 1 / (1 + math.Pow(10, -(f.elo[first]-f.elo[second]+30)/400))
	draw := 0.8 * expected * (1 - expected)
	switch luck := f.random.Float64(); {
	case luck < expected-draw/2:
		duels.Add(first, second, 1)
	case luck < expected+draw/2:
		duels.Add(first, second, 0.5)
	default:
		duels.Add(first, second, 0)
	}
}

func (f field) anyPair() [2]int {
	first := f.random.IntN(len(f.elo))
	return [2]int{first, (first + 1 + f.random.IntN(len(f.elo)-1)) % len(f.elo)}
}

// playAtRandom returns the results of so many games between random pairs.
func (f field) playAtRandom(games int) *rating.Duels {
	duels := rating.NewDuels(len(f.elo))
	for range games {
		pair := f.anyPair()
		f.play(duels, pair[0], pair[1])
	}
	return duels
}

func anyOpponent(int, int) bool { return true }

// runLadder returns the correlation of the ratings with the truth, and the part of the intervals that cover it.
func runLadder(seed uint64, chooses bool) (correlation, coverage float64) {
	const players, games, pairsInARound = 64, 1000, 10
	f := newField(seed, players, 800)
	duels := rating.NewDuels(players)
	for range games / pairsInARound / 2 {
		var pairs [][2]int
		if chooses {
			pairs = duels.Fit().Choose(f.random.Perm(players), pairsInARound, 0, anyOpponent)
		}
		for len(pairs) < pairsInARound {
			pairs = append(pairs, f.anyPair())
		}
		for _, pair := range pairs {
			f.play(duels, pair[0], pair[1])
			f.play(duels, pair[1], pair[0])
		}
	}
	fit := duels.Fit()
	ratings := make([]float64, players)
	for player, truth := range f.elo {
		elo, margin := fit.Rating(player)
		ratings[player] = elo
		if math.Abs(elo-truth) <= margin {
			coverage += 1.0 / players
		}
	}
	return stat.Correlation(ratings, f.elo, nil), coverage
}

type simulation struct{ correlation, correlationError, coverage, coverageError float64 }

func simulate(ladders int, chooses bool) simulation {
	correlations, coverages := make([]float64, ladders), make([]float64, ladders)
	for i := range ladders {
		correlations[i], coverages[i] = runLadder(uint64(i), chooses)
	}
	standardError := func(x []float64) float64 { return stat.StdDev(x, nil) / math.Sqrt(float64(ladders)) }
	return simulation{
		stat.Mean(correlations, nil), standardError(correlations), stat.Mean(coverages, nil), standardError(coverages),
	}
}

func TestALadderRanksWellAndItsIntervalsAreHonest(t *testing.T) {
	chosen, random := simulate(8, true), simulate(8, false)
	if chosen.correlation < 0.95 || chosen.correlation <= random.correlation {
		t.Errorf("got a correlation of %.3f, want 0.95 and more than random pairs' %.3f",
			chosen.correlation, random.correlation)
	}
	if chosen.coverage < 0.92 || chosen.coverage > 0.98 {
		t.Errorf("got a coverage of %.3f, want 0.92 to 0.98", chosen.coverage)
	}
}

func BenchmarkSimulation(b *testing.B) {
	for name, chooses := range map[string]bool{"chosen pairs": true, "random pairs": false} {
		b.Run(name, func(b *testing.B) {
			s := simulate(200, chooses)
			b.ReportMetric(s.correlation, "correlation")
			b.ReportMetric(s.correlationError, "correlation-error")
			b.ReportMetric(s.coverage, "coverage")
			b.ReportMetric(s.coverageError, "coverage-error")
		})
	}
}

// BenchmarkFit is of 1,000 entrants and a million games, with the time to add those up.
func BenchmarkFit(b *testing.B) {
	const players, games = 1000, 1_000_000
	b.Run("two seats", func(b *testing.B) {
		f := newField(1, players, 800)
		for b.Loop() {
			f.playAtRandom(games).Fit()
		}
	})
	b.Run("one seat", func(b *testing.B) {
		scores := make([]rating.Score, games)
		for i := range scores {
			scores[i] = rating.Score{Player: i % players, Input: i / players, Value: rand.Float64()}
		}
		for b.Loop() {
			rating.FitSolo(players, games/players, scores)
		}
	})
}

// BenchmarkChoose pairs off 1,000 entrants who have played a million games.
func BenchmarkChoose(b *testing.B) {
	const players, games = 1000, 1_000_000
	f := newField(1, players, 800)
	fit := f.playAtRandom(games).Fit()
	for b.Loop() {
		fit.Choose(f.random.Perm(players), players/2, 0, anyOpponent)
	}
}

func TestTheFirstSeatsAdvantageIsNotTakenForStrength(t *testing.T) {
	// Two equals, of whom one has had the first seat nine times as often. That seat wins three games in four.
	duels := rating.NewDuels(2)
	for i := range 4000 {
		first := min(i/3600, 1)
		duels.Add(first, 1-first, float64(min(i%4, 1)))
	}
	fit := duels.Fit()
	if difference, _ := fit.Difference(0, 1); math.Abs(difference) > 2 || math.Abs(fit.Advantage()-190.8) > 2 {
		t.Errorf("got a difference of %.1f and an advantage of %.1f, want 0 and 190.8", difference, fit.Advantage())
	}
}

// playLadder plays the chosen pairs until the ladder rests or has had so many games. It returns each player's games.
func (f field) playLadder(duels *rating.Duels, players []int, limit int) (games []int) {
	games = make([]int, len(f.elo))
	for range limit / 2 {
		pairs := duels.Fit().Choose(players, 1, rating.WorthPlaying, anyOpponent)
		if pairs == nil {
			break
		}
		i, j := pairs[0][0], pairs[0][1]
		f.play(duels, i, j)
		f.play(duels, j, i)
		games[i] += 2
		games[j] += 2
	}
	return games
}

func TestALadderComesToRestAndANewcomerWakesIt(t *testing.T) {
	// The newcomer starts at the mean, which is far from everybody.
	f := field{[]float64{-1500, -1500, 1500, 1500, 1500}, rand.New(rand.NewPCG(1, 1))}
	duels := rating.NewDuels(5)
	veterans, all := []int{0, 1, 2, 3}, []int{0, 1, 2, 3, 4}
	f.playLadder(duels, veterans, 600)
	if got := duels.Fit().Choose(veterans, 1, rating.WorthPlaying, anyOpponent); got != nil {
		t.Fatalf("got the pairs %v after 600 games, want none", got)
	}
	if got := f.playLadder(duels, all, 2); got[4] != 2 {
		t.Errorf("got the games %v, want two for the newcomer", got)
	}
	f.playLadder(duels, all, 600)
	if elo, margin := duels.Fit().Difference(4, 3); margin > 100 {
		t.Errorf("got %.0f ± %.0f Elo between the newcomer and its equal, want a margin of at most 100", elo, margin)
	}
}

func TestForegoneGamesAreFew(t *testing.T) {
	for _, tc := range []struct {
		name            string
		elo             []float64
		outliers, games int // the outliers come first
	}{
		{"a class", append([]float64{-5000, -5000, 5000}, newField(1, 24, 600).elo...), 3, 600},
		{"two equals", []float64{1100, -1100, 0, 20}, 2, 200},
	} {
		f := field{tc.elo, rand.New(rand.NewPCG(1, 1))}
		games := f.playLadder(rating.NewDuels(len(f.elo)), f.random.Perm(len(f.elo)), tc.games)
		mean := 2 * tc.games / len(games)
		if slices.Max(games[:tc.outliers]) > mean {
			t.Errorf("%s: got the games %v, want at most the mean of %d for each of the first %d",
				tc.name, games, mean, tc.outliers)
		}
	}
}

func TestSoloIntervalsAreHonest(t *testing.T) {
	const players, inputs, ladders = 8, 100, 200
	random := rand.New(rand.NewPCG(1, 1))
	covered := 0.0
	for range ladders {
		var scores []rating.Score
		for input := range inputs {
			ease := 50 * random.NormFloat64()
			for player := range players {
				// Each has played another number of the inputs, and has noise of its own size.
				if input < 16+12*player {
					value := float64(player) + ease + float64(1+player%3)*random.NormFloat64()
					scores = append(scores, rating.Score{Player: player, Input: input, Value: value})
				}
			}
		}
		fit := rating.FitSolo(players, inputs, scores)
		for player := range players {
			above, margin := fit.Rating(player)
			if math.Abs(above-(float64(player)-3.5)) <= margin {
				covered += 1.0 / (players * ladders)
			}
		}
	}
	if covered < 0.92 || covered > 0.98 {
		t.Errorf("got a coverage of %.3f, want 0.92 to 0.98", covered)
	}
	t.Logf("coverage %.3f", covered)
}

func TestScoresThatNeverVaryGiveNoMargin(t *testing.T) {
	var scores []rating.Score
	for input, ease := range []float64{0.1, 7, 3.3} {
		scores = append(scores,
			rating.Score{Player: 0, Input: input, Value: ease},
			rating.Score{Player: 1, Input: input, Value: ease + 2})
	}
	above, margin := rating.FitSolo(2, 3, scores).Rating(1)
	if math.Abs(above-1) > 1e-6 || !math.IsInf(margin, 1) {
		t.Errorf("got %v ± %v, want 1 with an unknown margin", above, margin)
	}
}
