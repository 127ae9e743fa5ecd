package standings

import (
	"math"
	"slices"
)

// errorRate is the chance that the test accepts the wrong hypothesis, either way.
const errorRate = 0.05

// An SPRT is a sequential probability ratio test of whether one bot is Elo0 or
// Elo1 stronger than another, in normalized Elo.
type SPRT struct {
	Elo0 float64 `json:"elo0"`
	Elo1 float64 `json:"elo1"`
}

// A Decision is where a test stands.
type Decision struct {
	SPRT
	LLR      float64 `json:"llr"`
	Lower    float64 `json:"lower"`
	Upper    float64 `json:"upper"`
	Accepted string  `json:"accepted"` // "H0", "H1", or "" while it goes on
}

// Decide returns where the test stands after the counts.
func (t SPRT) Decide(c Counts) Decision { return t.decide(t.llr(c)) }

func (t SPRT) decide(llr float64) Decision {
	bound := math.Log((1 - errorRate) / errorRate)
	d := Decision{SPRT: t, LLR: llr, Lower: -bound, Upper: bound}
	if d.LLR <= d.Lower {
		d.Accepted = "H0"
	} else if d.LLR >= d.Upper {
		d.Accepted = "H1"
	}
	return d
}

// llr is the exact log-likelihood ratio. The usual normal approximation can pass
// a test on two won pairs.
func (t SPRT) llr(c Counts) (llr float64) {
	if slices.Max(c) == 0 {
		return 0
	}
	seen, n := c.shares(0.001) // with a zero, a hypothesis may fit no distribution
	scale := math.Sqrt(c.gamesEach()) / eloScale
	p0, p1 := seen.likeliest(scale*t.Elo0), seen.likeliest(scale*t.Elo1)
	for i, share := range seen {
		llr += n * share * math.Log(p1[i]/p0[i])
	}
	return llr
}

// likeliest returns the distribution that best explains d among those whose
// mean lies target standard deviations above one half. That constraint is not
// linear, so it is linearized around the last answer a few times over.
func (d distribution) likeliest(target float64) distribution {
	p := slices.Repeat(distribution{1 / float64(len(d))}, len(d))
	offsets := make([]float64, len(d))
	for range 10 {
		mean, deviation := p.moments()
		for i := range offsets {
			x := d.score(i)
			z := (x - mean) / deviation
			offsets[i] = x - 0.5 - target*deviation*(1+z*z)/2
		}
		p = d.balance(offsets)
	}
	return p
}

// balance returns the distribution that best explains d among those under which
// the offsets have a mean of zero.
func (d distribution) balance(offsets []float64) distribution {
	p := make(distribution, len(d))
	low, high := -1/slices.Max(offsets), -1/slices.Min(offsets)
	for range 60 {
		tilt := (low + high) / 2
		mean := 0.0
		for i, offset := range offsets {
			p[i] = d[i] / (1 + tilt*offset)
			mean += p[i] * offset
		}
		if mean > 0 {
			low = tilt
		} else {
			high = tilt
		}
	}
	return p
}

// decideOnLeads is for a game with one seat, given by how much one bot did better on each input. An input
// is played twice, like an opening, so a normalized Elo means the same in both kinds of test.
func (t SPRT) decideOnLeads(leads sample) Decision {
	const scale = math.Sqrt2 / eloScale
	return t.decide(leads.logLikelihood(scale*t.Elo1) - leads.logLikelihood(scale*t.Elo0))
}

// logLikelihood is that of the likeliest normal distribution whose mean is effect standard deviations, up to a
// constant. The sample enters only by its sum over the root of its squares, so no outlier can decide a test.
func (s sample) logLikelihood(effect float64) float64 {
	if s.n == 0 {
		return 0
	}
	n := float64(s.n)
	var pull float64
	if s.squares > 0 {
		pull = effect * s.sum / math.Sqrt(s.squares)
	}
	precision := (pull + math.Sqrt(pull*pull+4*n)) / 2 // the root of the squares, over the likeliest deviation
	return n*math.Log(precision) - precision*precision/2 + pull*precision - n*effect*effect/2
}

// Test implements [Tally].
func (r *RoundRobin) Test(t SPRT) Decision { return t.Decide(r.duels[0][1].pairs[:]) }

// Test implements [Tally].
func (s *Solo) Test(t SPRT) Decision {
	if ranksHighestFirst(s.info.Score) {
		return t.decideOnLeads(s.closed.differences[0][1])
	}
	return t.decideOnLeads(s.closed.differences[1][0])
}
