package exo

import (
	"strconv"
	"strings"
	"time"

	"turnir/internal/game"
)

// TurnLine asks for a move.
func TurnLine(left time.Duration, moves Moves) string {
	return game.Line("turn", append([]int{int(left.Milliseconds())}, moves.Numbers()...)...)
}

// VoidLine ends a game that has no result.
const VoidLine = "end draw " + voidReason

const (
	voidReason = "the judge has stopped this game, and it does not count"
	inColumn   = " in column " // ends the reason if the opponent's move ended the game
)

// An End is what the referee's last line says.
type End struct {
	Result, Reason string
	Column         int // of the opponent's move that ended the game, or 0
	Void           bool
}

// ParseEnd reads what follows the word "end".
func ParseEnd(rest string) (e End) {
	e.Result, e.Reason = game.Verb(rest)
	if _, column, ok := strings.Cut(e.Reason, inColumn); ok && strings.HasPrefix(e.Reason, "the opponent") {
		e.Column, _ = strconv.Atoi(column)
	}
	e.Void = e.Reason == voidReason
	return e
}
