package site

import (
	"math"
	"slices"

	"turnir/internal/contest/ladder"
)

// A scale maps ratings to places from 0 to 100.
type scale struct{ low, high float64 }

// scaleOf returns one that has room for the ratings of some players, and for most of their intervals.
func scaleOf(players []*ladder.Player) scale {
	s := scale{math.Inf(1), math.Inf(-1)}
	var margins []float64
	for _, p := range players {
		if p.Games == 0 {
			continue
		}
		s.low, s.high = min(s.low, p.Rating), max(s.high, p.Rating)
		if p.IsRated() {
			margins = append(margins, p.Margin)
		}
	}
	if s.low > s.high {
		return scale{0, 1}
	}
	room := (s.high - s.low) / 10
	if margins != nil {
		slices.Sort(margins)
		room = max(room, 1.2*margins[len(margins)/2])
	}
	// Room that is lost in rounding would leave a scale of no width, whose ticks never end.
	if least := 1e-9 * max(math.Abs(s.low), math.Abs(s.high), 1); room < least {
		room = max(least, 1)
	}
	return scale{s.low - room, s.high + room}
}

func (s scale) place(rating float64) float64 {
	place := 100 * (rating - s.low) / (s.high - s.low)
	return math.Round(10*min(max(place, 0), 100)) / 10
}

// A span is a rating and its interval on a scale.
type span struct{ Low, At, High float64 }

// Span returns a player's.
func (s scale) Span(p *ladder.Player) span {
	return span{s.place(p.Rating - p.Margin), s.place(p.Rating), s.place(p.Rating + p.Margin)}
}

// A chart is an entrant's rating by version. Its places are percentages from the left and from the top.
type chart struct {
	Points []chartPoint
	Ticks  []chartTick
}

type chartPoint struct {
	*ladder.Player
	X              float64
	Top, Y, Bottom float64
	Previous       *chartPoint
	IsLabelled     bool
}

type chartTick struct {
	Y     float64
	Label string
}

func chartOf(b *ladder.Board, versions []*ladder.Player) chart {
	const mostLabels, ticks = 8, 4
	played := slices.DeleteFunc(slices.Clone(versions), func(p *ladder.Player) bool { return p.Games == 0 })
	s := scaleOf(played)
	c := chart{Points: make([]chartPoint, len(played))}
	for i, p := range played {
		span := s.Span(p)
		x := math.Round(1000*(float64(i)+0.5)/float64(len(played))) / 10
		c.Points[i] = chartPoint{Player: p, X: x, Top: 100 - span.High, Y: 100 - span.At, Bottom: 100 - span.Low}
		c.Points[i].IsLabelled = (len(played)-1-i)%(1+(len(played)-1)/mostLabels) == 0
		if i > 0 {
			c.Points[i].Previous = &c.Points[i-1]
		}
	}
	step := roundStep((s.high - s.low) / ticks)
	for tick := int(math.Ceil(s.low / step)); float64(tick)*step <= s.high; tick++ {
		rating := float64(tick) * step
		c.Ticks = append(c.Ticks, chartTick{100 - s.place(rating), b.Format(rating)})
	}
	return c
}

// roundStep returns the next number that is 1, 2 or 5 times a power of ten.
func roundStep(least float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= least {
			return factor * power
		}
	}
	return 10 * power
}
