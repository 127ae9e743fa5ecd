package exo

import (
	"context"
	"time"

	"turnir/internal/game"
)

// TurnLine returns the protocol line that asks for a move.
func TurnLine(left time.Duration, moves Moves) string {
	numbers := []int{int(left.Milliseconds())}
	numbers = append(numbers, moves.Numbers()...)
	return game.Line("turn", numbers...)
}

// AskColumn asks one of our own bots for a move, and returns its column as people count them.
func AskColumn(ctx context.Context, bot game.Responder, left time.Duration, moves Moves) (int, error) {
	var column [1]int
	err := bot.Respond(ctx, TurnLine(left, moves), func(line string) {
		if verb, rest := game.Verb(line); verb == "drop" { // its other lines are remarks
			game.Numbers(rest, column[:])
		}
	})
	return column[0], err
}
