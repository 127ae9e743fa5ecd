package standings

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// A sample sums up paired differences. For whole numbers the sums are exact.
type sample struct {
	n            int
	sum, squares float64
	last         float64
	varies       bool
}

func (s *sample) add(difference float64) {
	if s.n > 0 && difference != s.last {
		s.varies = true
	}
	s.n++
	s.sum += difference
	s.squares += difference * difference
	s.last = difference
}

// A Gap is the mean of paired differences.
type Gap struct {
	Games int     `json:"fields"`
	Mean  float64 `json:"difference"`
	// Margin is half the 95% interval. It is nil if the differences have no
	// spread to estimate it from.
	Margin     *float64 `json:"margin"`
	WithinLuck bool     `json:"within_luck"`
}

func (s sample) gap() Gap {
	g := Gap{Games: s.n, WithinLuck: true}
	if s.n == 0 {
		return g
	}
	n := float64(s.n)
	g.Mean = s.sum / n
	if !s.varies {
		// Luck gives n differences of one sign 2 times in 2^n.
		g.WithinLuck = s.sum == 0 || math.Pow(2, 1-n) >= 0.05
		return g
	}
	variance := max(s.squares-n*g.Mean*g.Mean, 0) / (n - 1)
	g.Margin = new(Student95(n-1) * math.Sqrt(variance/n))
	g.WithinLuck = math.Abs(g.Mean) <= *g.Margin
	return g
}

// Student95 returns the t that |T| exceeds 5% of the time, for Student's T with
// that many degrees of freedom.
func Student95(freedom float64) float64 {
	x := mathext.InvRegIncBeta(freedom/2, 0.5, 0.05)
	return math.Sqrt(freedom * (1 - x) / x)
}

// GapOf returns the mean of paired differences.
func GapOf(differences []float64) Gap {
	var s sample
	for _, difference := range differences {
		s.add(difference)
	}
	return s.gap()
}
