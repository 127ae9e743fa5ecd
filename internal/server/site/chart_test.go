package site

import (
	"testing"

	"turnir/internal/contest/ladder"
)

func TestAScaleHasAWidthHoweverSureTheRatingsAre(t *testing.T) {
	// Bots that differ by the same amount on every input have margins that are only rounding errors.
	for _, p := range []*ladder.Player{
		{Games: 300, Rating: 100.0 / 3, Margin: 1e-16},
		{Games: 300, Rating: 0, Margin: 0},
		{Games: 300, Rating: -1e18, Margin: 3},
	} {
		versions := []*ladder.Player{p}
		if s := scaleOf(versions); s.low >= s.high {
			t.Fatalf("%v ± %v: got a scale from %v to %v, want a wider one", p.Rating, p.Margin, s.low, s.high)
		}
		c := chartOf(new(ladder.Board), versions)
		if y, ticks := c.Points[0].Y, len(c.Ticks); y != 50 || ticks < 1 || ticks > 5 {
			t.Errorf("%v ± %v: got a point at %v%% and %d ticks, want 50%% and 1 to 5", p.Rating, p.Margin, y, ticks)
		}
	}
}
