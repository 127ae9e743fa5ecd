package search

import (
	"fmt"
	"math"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// A Score is the worth of a position to the side to move. An estimate is in the network's units.
// A proven win is winScore less the number of the move that makes five at the latest. Counting from
// the start of the game, not of the search, lets the table hold such scores as they are.
type Score int

const (
	maxEstimate = 20_000
	winScore    = 30_000
	infinity    = winScore + 1
	// SureWin is a proven win whose distance is not known.
	SureWin Score = winScore - exo.Cells - 3
)

func estimateOf(o *eval.Opinion) Score { return min(max(Score(o.Score), -maxEstimate), maxEstimate) }

// WinOnMove is the score of a win by the move with that number.
func WinOnMove(number int) Score { return Score(winScore - number) }

// Decisive reports whether s is a proven win or loss.
func (s Score) Decisive() bool { return s > maxEstimate || s < -maxEstimate }

// Within returns the most moves of the winner's that are still needed after so many plies,
// or 0 if s does not say.
func (s Score) Within(plies int) int {
	if max(s, -s) <= SureWin {
		return 0
	}
	return (winScore - int(max(s, -s)) - plies + 1) / 2
}

// Chance returns the result that s leads one to expect: 1 for a win, a half for a draw.
func (s Score) Chance() float64 { return 1 / (1 + math.Exp(-float64(s)/eval.Unit)) }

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
