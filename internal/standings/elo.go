package standings

import "math"

const (
	// z95 is the half-width of a 95% interval, in standard errors.
	z95 = 1.959963984540054
	// eloScale turns a lead in standard deviations of one game into normalized Elo.
	eloScale = 800 / math.Ln10
)

// Counts are how often each result came, from the worst to the best: three for
// single games, or five for pairs of games with the colours swapped.
type Counts []int

// gamesEach returns the number of games in one sample.
func (c Counts) gamesEach() float64 { return float64(len(c)-1) / 2 }

// A distribution gives the share of each result, from a score of 0 to one of 1.
type distribution []float64

// shares returns the counts as a distribution, and their total. A count of zero
// is taken to be floor.
func (c Counts) shares(floor float64) (d distribution, total float64) {
	d = make(distribution, len(c))
	for i, n := range c {
		d[i] = max(float64(n), floor)
		total += d[i]
	}
	for i := range d {
		d[i] /= total
	}
	return d, total
}

func (d distribution) score(i int) float64 { return float64(i) / float64(len(d)-1) }

func (d distribution) moments() (mean, deviation float64) {
	for i, share := range d {
		mean += share * d.score(i)
	}
	var variance float64
	for i, share := range d {
		variance += share * math.Pow(d.score(i)-mean, 2)
	}
	return mean, math.Sqrt(variance)
}

// A Rating says how much stronger one bot is than another. A figure is nil where
// the games give no finite value for it. Margins are half a 95% interval.
type Rating struct {
	Score            *float64 `json:"score"`
	Elo              *float64 `json:"elo"`
	EloMargin        *float64 `json:"elo_margin"`
	Normalized       *float64 `json:"normalized_elo"`
	NormalizedMargin *float64 `json:"normalized_elo_margin"`
	LOS              *float64 `json:"los"` // the likelihood of superiority, 0 to 1
}

// Rating returns what the counts say.
func (c Counts) Rating() Rating {
	shares, n := c.shares(0)
	mean, deviation := shares.moments()
	r := Rating{Score: finite(mean), Elo: finite(elo(mean))}
	if n == 0 || deviation == 0 {
		return r // results that are all alike do not show how much they could vary
	}
	standardError := deviation / math.Sqrt(n)
	r.EloMargin = finite((elo(mean+z95*standardError) - elo(mean-z95*standardError)) / 2)
	r.Normalized = finite(eloScale * (mean - 0.5) / (deviation * math.Sqrt(c.gamesEach())))
	r.NormalizedMargin = finite(eloScale * z95 / math.Sqrt(c.gamesEach()*n))
	r.LOS = finite(math.Erfc((0.5-mean)/standardError/math.Sqrt2) / 2)
	return r
}

func elo(score float64) float64 { return 400 * math.Log10(score/(1-score)) }

func finite(x float64) *float64 {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return nil
	}
	return &x
}
