package sweeper

import "time"

// A clock tells how much of a game's thinking time is left. It goes by the
// judge's own account of the CPU time, so time lost to other programs is not
// lost to the game, and time spent outside the search is not overlooked.
type clock struct {
	think      time.Duration
	began      time.Time
	first, now time.Duration // what the judge said was left: at the start, and last
	asked      time.Time
}

func (c *clock) read(left time.Duration) {
	if c.now, c.asked = left, time.Now(); c.began.IsZero() {
		c.first, c.began = left, c.asked
	}
}

// left returns the time that may still be spent, as of the judge's last word.
func (c *clock) left() time.Duration {
	// The rules allow twice the CPU time on the wall clock.
	spent := max(c.first-c.now, c.asked.Sub(c.began)/2)
	return max(min(c.think, c.first-c.reserve())-spent, 0)
}

// reserve is the part of the judge's limit that is kept for play with no search.
func (c *clock) reserve() time.Duration { return min(c.first/2, c.first/20+time.Second) }

// inReserve reports whether the judge's limit is so near that even a glance at a guess is too slow.
func (c *clock) inReserve() bool { return c.now < c.reserve() }

// countBudget returns what a count may take, with so many cells unknown. Near the judge's limit
// it is cut to a tenth of the time that the remaining moves leave over, and at last to nothing.
func (c *clock) countBudget(unknown int) int {
	const perMove, margin = 40 * time.Microsecond, 3 * time.Millisecond
	spare := c.now - margin - time.Duration(unknown)*perMove
	share := min(max(spare.Seconds()/(10*playBudgetTime.Seconds()), 0), 1)
	return int(share * playBudget)
}
