package engine

import (
	"math"
	"time"

	"turnir/internal/games/exo/mcts"
	"turnir/internal/games/exo/solve"
)

// A clock is the champion's time management. The last third of a game takes almost no time, since it is
// solved. So the moves before it borrow that time, and the close and unclear ones get the most.
type clock struct {
	think, saved time.Duration
	even         bool // whether every move gets the same time instead
	nodes        int  // for a move, if the effort is fixed
}

// nodeClock returns the clock of a fixed effort. Its time is about what the nodes take, and
// only decides the size of the tree, the search for pairings, and when the solver begins.
func nodeClock(nodes int) clock {
	const timePerNode = 1500 * time.Nanosecond
	return clock{think: time.Duration(nodes) * timePerNode, nodes: nodes}
}

// A budget is the time for one move.
type budget struct {
	began time.Time
	usual time.Duration // the move's share of the game's time
	// The search stops at the hard limit, or before that at a multiple of pace that depends on what it finds.
	pace, hard time.Duration // pace is 0 if no other move could use the time
	nodes      int           // if it is not 0, the only limit
	latest     time.Time     // by the judge's clock; zero with a fixed effort
}

// start returns the budget for a move, with left on the judge's clock and so many empty cells.
func (c *clock) start(left time.Duration, empties int) *budget {
	const (
		schedulingDelay = 40 * time.Millisecond
		// These are times the usual time. The pace is such that the mean over many games stays under that.
		pace, maxStretch = 3.8, 6
		// Of the champion's moves to come, so many are counted on to take no time, but no more than this share.
		freeMoves, freeShare = 22, 0.6
	)
	if c.nodes > 0 {
		return &budget{began: time.Now(), usual: c.think, nodes: c.nodes}
	}
	// A busy machine may not run us at once, so keep a tenth of the time left, and on a short clock up to half.
	margin := max(left/10, min(schedulingDelay, left/2))
	available := left - margin
	usual := min(c.think, available)
	b := &budget{began: time.Now(), latest: time.Now().Add(available), usual: usual, hard: usual}
	if c.even || usual == available {
		return b
	}
	credit := time.Duration(float64(usual) * min(freeMoves, freeShare*float64(empties/2)))
	b.pace = time.Duration(pace * float64(usual))
	b.hard = min(max(usual+c.saved+credit, usual/2), maxStretch*usual, available)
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

// pairingSteps limits the search for each move's pairing, so that all take a small part of the time.
func (b *budget) pairingSteps() int {
	const timePerStep = 100 * time.Microsecond
	return int(min(b.usual/timePerStep, solve.ThoroughSteps))
}

// shouldStop gives the search more time the more open the game is, and the less its best move stands out.
func (b *budget) shouldStop(r mcts.Result) bool {
	if b.pace == 0 {
		return false
	}
	openness := 0.1 + 1.8*math.Sqrt(r.Chance*(1-r.Chance))
	share := float64(r.Choices[0].Visits) / float64(r.Visits)
	unclearness := 2 - 1.6*share
	return time.Since(b.began) >= time.Duration(float64(b.pace)*openness*unclearness)
}
