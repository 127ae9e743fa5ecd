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
	// Some of the judge's limit is kept for the moves that need no thought.
	reserve := min(c.first/2, c.first/20+time.Second)
	return max(min(c.think, c.first-reserve)-spent, 0)
}
