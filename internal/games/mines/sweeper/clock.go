package sweeper

import "time"

// A timekeeper tells a player how long it may think.
type timekeeper interface {
	// update begins a turn, with the CPU time that the judge says is left.
	update(left time.Duration)
	// thinkLeft returns the thinking time that may still be spent, as of the latest update.
	thinkLeft() time.Duration
	// turnTime returns what this turn has taken so far, in which so many positions have been evaluated.
	turnTime(positions int) time.Duration
	// inReserve reports whether the judge's limit is so near that even rating the guesses is too slow.
	inReserve() bool
	// countBudget returns the budget for a count, or 0 if there is no time for one.
	countBudget(unknownCells int) int
}

// A clock tells how much of a game's thinking time is left. It goes by the judge's own account
// of the CPU time. So time lost to other programs does not count, and time spent outside the search does.
type clock struct {
	think time.Duration // for the whole game
	// The CPU time that the judge said was left, and when it did: at the first move, and at the latest.
	firstLeft, latestLeft time.Duration
	firstAt, latestAt     time.Time
}

func (c *clock) update(left time.Duration) {
	c.latestLeft = left
	c.latestAt = time.Now()
	if c.firstAt.IsZero() {
		c.firstLeft = left
		c.firstAt = c.latestAt
	}
}

func (c *clock) turnTime(int) time.Duration { return time.Since(c.latestAt) }

func (c *clock) thinkLeft() time.Duration {
	cpuSpent := c.firstLeft - c.latestLeft
	wallSpent := c.latestAt.Sub(c.firstAt)
	// The rules allow twice the CPU time on the wall clock.
	spent := max(cpuSpent, wallSpent/2)
	allowed := min(c.think, c.firstLeft-c.reserve())
	return max(allowed-spent, 0)
}

// reserve is the part of the judge's limit that is kept for play with no search.
func (c *clock) reserve() time.Duration { return min(c.firstLeft/2, c.firstLeft/20+time.Second) }

func (c *clock) inReserve() bool { return c.latestLeft < c.reserve() }

// countBudget is cut near the judge's limit: to a tenth of
// the time that is not needed for opening the unknown cells, and in the end to 0.
func (c *clock) countBudget(unknownCells int) int {
	const (
		perMove = 40 * time.Microsecond
		margin  = 3 * time.Millisecond
	)
	spare := c.latestLeft - margin - time.Duration(unknownCells)*perMove
	share := spare.Seconds() / (10 * playBudgetTime.Seconds())
	share = min(max(share, 0), 1)
	return int(share * playBudget)
}

const (
	// positionTime is what evaluating a position counts as. It sets a fixed effort's scale for the pace.
	positionTime = 10 * time.Microsecond
	// positionsPerPoll is what the solver's work between two looks at the clock counts as.
	positionsPerPoll = 3
)

// A positionCount is the timekeeper of a fixed effort. Its time passes only as positions are evaluated.
type positionCount struct {
	allowed         int // for the whole game
	earlier, inTurn int
}

func (c *positionCount) update(time.Duration) {
	c.earlier += c.inTurn
	c.inTurn = 0
}

func (c *positionCount) thinkLeft() time.Duration {
	return time.Duration(max(c.allowed-c.earlier, 0)) * positionTime
}

func (c *positionCount) turnTime(positions int) time.Duration {
	c.inTurn = positions
	return time.Duration(positions) * positionTime
}

func (*positionCount) inReserve() bool     { return false }
func (*positionCount) countBudget(int) int { return playBudget }
