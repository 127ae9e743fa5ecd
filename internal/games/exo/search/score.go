package search

import (
	"fmt"
	"math"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// A Score is the value of a position to the side to move. An estimate is in the network's units.
// A proven win is winScore minus the number of the move that makes five at the latest. Counting from
// the start of the game, not of the search, lets the table hold such scores as they are.
type Score int

const (
	maxEstimate = 20_000
	winScore    = 30_000
	infinity    = winScore + 1
	// SureWin is a proven win whose distance is not known.
	SureWin Score = winScore - exo.Cells - 3
)

// WinOnMove is the score of a win by the move with that number.
func WinOnMove(number int) Score { return Score(winScore - number) }

// Decisive reports whether s is a proven win or loss.
func (s Score) Decisive() bool { return s > maxEstimate || s < -maxEstimate }

// MovesToWin returns how many more moves the winner needs at most, once so many plies have been played.
// It returns 0 if s has no distance.
func (s Score) MovesToWin(plies int) int {
	magnitude := max(s, -s)
	if magnitude <= SureWin {
		return 0
	}
	winningMove := winScore - int(magnitude)
	return (winningMove - plies + 1) / 2
}

// Chance returns the expected result, where a win is 1, a draw 0.5 and a loss 0.
func (s Score) Chance() float64 { return 1 / (1 + math.Exp(-float64(s)/eval.Unit)) }

// ScoreOf returns the estimate for an expected result. It is the opposite of [Score.Chance].
func ScoreOf(chance float64) Score {
	const least = 1e-6
	chance = min(max(chance, least), 1-least)
	return Score(math.Round(eval.Unit * math.Log(chance/(1-chance))))
}

// String is "+35" for an estimate, and otherwise "win" or "loss".
func (s Score) String() string {
	switch {
	case !s.Decisive():
		return fmt.Sprintf("%+d", int(s))
	case s > 0:
		return "win"
	}
	return "loss"
}
