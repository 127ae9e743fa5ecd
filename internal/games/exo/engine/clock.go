package engine

import (
	"time"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/search"
)

// A clock spreads a game's thinking time. What easy moves leave over goes to the unclear ones,
// so that the mean never passes think.
type clock struct {
	think, saved time.Duration
}

// A turn is the time for one move.
type turn struct {
	began time.Time
	// Between least and most, the move takes the longer the more often the search changes its mind.
	least, usual, most time.Duration

	best  exo.Column
	doubt float64
}

// start leaves a margin for a busy machine that does not run us at once: a tenth of the time
// left, and on a short clock up to half.
func (c *clock) start(left time.Duration) *turn {
	const hiccup, stretch = 40 * time.Millisecond, 3
	safe := left - max(left/10, min(hiccup, left/2))
	t := &turn{began: time.Now(), usual: min(c.think, safe)}
	t.least, t.most = t.usual, min(t.usual+max(c.saved, 0), stretch*t.usual, safe)
	if t.most < min(stretch*t.usual, safe) { // more savings could be spent
		t.least = t.usual / 2
	}
	return t
}

func (c *clock) stop(t *turn) { c.saved += t.usual - time.Since(t.began) }

func (t *turn) deadline() time.Time { return t.began.Add(t.most) }

// enough is asked after each depth.
func (t *turn) enough(r search.Result) bool {
	const memory = 0.7 // of the doubt, from one depth to the next
	if t.doubt *= memory; r.Line[0] != t.best {
		t.best = r.Line[0]
		t.doubt++
	}
	return noChoice(r) || time.Since(t.began) >= t.least+time.Duration(t.doubt*float64(t.usual))
}
