package analysis_test

import (
	"errors"
	"math"
	"strings"
	"testing"
	"time"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/analysis"
	"turnir/internal/games/mines/odds"
)

// A position that can be read is impossible, or else has odds that add up to its mines.
func FuzzPosition(f *testing.F) {
	for _, file := range []string{
		"5 3 3\n1....\n..b..\n.....\n",
		"3 3 2\n1 1 1\n. F .\n. b .\n",
		"Title\n6 1 2\n.1..a.",
		"4 4 5\n....\n.33.\n.c4.\n....\n",
		"5 1 3\n.1...\n",
	} {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		p, err := mines.Contest.ReadPosition("f", strings.NewReader(file))
		if err != nil || p.Cells() > 100 { // a larger one can take a second
			return
		}
		again, err := mines.Contest.ReadPosition("f", strings.NewReader(p.String()))
		if err != nil || again.String() != p.String() {
			t.Fatalf("reading it back gives %v, %v; want %v", again, err, p)
		}
		found, err := analysis.Analyze(t.Context(), p, time.Millisecond)
		if errors.Is(err, odds.ErrImpossible) || errors.Is(err, analysis.ErrMinedCorner) {
			return
		}
		if err != nil {
			t.Fatal(err)
		}
		var sum float64
		for _, row := range found.Odds {
			for _, chance := range row {
				sum += chance
			}
		}
		if math.IsNaN(sum) || found.Exact && math.Abs(sum-float64(p.Mines)) > 1e-6 {
			t.Errorf("the odds of %v add up to %v, want %d", p, sum, p.Mines)
		}
	})
}
