package engine

import (
	"time"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/search"
)

// A clock is the champion's time management. The time that easy moves leave over goes to the
// unclear ones, so that the mean never exceeds think.
type clock struct {
	think, saved time.Duration
	nodes        uint64 // for a move, if the effort is fixed
}

// nodeClock returns the clock of a fixed effort. Its time is about what the nodes take, and
// only decides the size of the table and when the solver begins.
func nodeClock(nodes int) clock {
	const timePerNode = 800 * time.Nanosecond
	return clock{think: time.Duration(nodes) * timePerNode, nodes: uint64(nodes)}
}

// A budget is the time for one move.
type budget struct {
	began time.Time
	usual time.Duration // the move's share of the game's time
	// No new depth is begun after the soft limit, which instability extends. The hard limit stops the search.
	soft, hard time.Duration
	nodes      uint64    // if it is not 0, the only limit
	latest     time.Time // by the judge's clock; zero with a fixed effort

	best        exo.Column // at the last depth
	instability float64    // how often the best move has changed lately
}

// start returns the budget for a move, with left on the judge's clock.
func (c *clock) start(left time.Duration) *budget {
	const (
		schedulingDelay = 40 * time.Millisecond
		maxStretch      = 3 // times the usual time
	)
	if c.nodes > 0 {
		return &budget{began: time.Now(), usual: c.think, nodes: c.nodes}
	}
	// A busy machine may not run us at once, so keep a tenth of the time left, and on a short clock up to half.
	margin := max(left/10, min(schedulingDelay, left/2))
	available := left - margin

	usual := min(c.think, available)
	longest := min(maxStretch*usual, available)
	b := &budget{
		began:  time.Now(),
		latest: time.Now().Add(available),
		usual:  usual,
		soft:   usual,
		hard:   min(usual+max(c.saved, 0), longest),
	}
	if b.hard < longest {
		// A later move could use more savings than there are, so try to save some now.
		b.soft = usual / 2
	}
	return b
}

// stop adds what is left of a move's share to the savings, or takes the excess from them.
func (c *clock) stop(b *budget) { c.saved += b.usual - time.Since(b.began) }

// deadline returns the zero time if there is none.
func (b *budget) deadline() time.Time {
	if b.nodes > 0 {
		return time.Time{}
	}
	return b.began.Add(b.hard)
}

// shouldStop is called after each depth.
func (b *budget) shouldStop(r search.Result) bool {
	const decay = 0.7
	if b.nodes > 0 {
		return isForced(r)
	}
	b.instability *= decay
	if r.Line[0] != b.best {
		b.best = r.Line[0]
		b.instability++
	}
	extra := time.Duration(b.instability * float64(b.usual))
	return isForced(r) || time.Since(b.began) >= b.soft+extra
}
