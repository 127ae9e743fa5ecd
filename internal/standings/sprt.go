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
func (t SPRT) Decide(c Counts) Decision {
	bound := math.Log((1 - errorRate) / errorRate)
	d := Decision{SPRT: t, LLR: t.llr(c), Lower: -bound, Upper: bound}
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
