package game

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"turnir/internal/text"
	"turnir/internal/units"
)

// MaxNodes is the most that a fixed effort can be.
const MaxNodes = 1_000_000_000

// An Effort says how hard a built-in bot tries. At most one field is set, and none means its default.
type Effort struct {
	Time time.Duration
	// Nodes is a number of positions. A bot that has one ignores every clock, and so always makes the same moves.
	Nodes int
	Level int // counted from 1, up to [Info.Levels]
}

// ParseEffort reads what follows the @ in the name of a built-in bot: 50ms, 5000n or level2.
func ParseEffort(info Info, bot, written string) (Effort, error) {
	if think, err := units.ParseDuration(written); err == nil && think > 0 {
		return Effort{Time: think}, nil
	}
	if bot != Champion {
		return Effort{}, fmt.Errorf("%s has only one strength; leave out @%s", bot, text.Printable(written))
	}
	if digits, ok := strings.CutSuffix(written, "n"); ok {
		if nodes, err := strconv.Atoi(digits); err == nil && nodes >= 1 && nodes <= MaxNodes {
			return Effort{Nodes: nodes}, nil
		}
	}
	if digits, ok := strings.CutPrefix(written, "level"); ok {
		if level, err := strconv.Atoi(digits); err == nil && level >= 1 && level <= info.Levels {
			return Effort{Level: level}, nil
		}
	}
	return Effort{}, fmt.Errorf("%s is not a strength; write a thinking time such as %s@50ms, "+
		"a fixed effort such as %[2]s@5000n, or one of %[2]s@level1 to %[2]s@level%d",
		text.Quote(written), bot, info.Levels)
}

// String is for the name that a bot announces.
func (e Effort) String() string {
	switch {
	case e.Nodes > 0:
		return text.Count(e.Nodes, "node")
	case e.Level > 0:
		return fmt.Sprint("level ", e.Level)
	}
	return units.Duration(e.Time)
}
