package search

import "turnir/internal/exo"

// A Score is the worth of a position to the side to move. A proven win is
// winScore less the number of the move that makes five. Counting from the start
// of the game, not of the search, lets the table hold such scores as they are.
type Score int

const (
	maxEstimate = 20_000
	winScore    = 30_000
	infinity    = winScore + 1
)

func winOnMove(number int) Score { return Score(winScore - number) }

// Decisive reports whether s is a proven win or loss.
func (s Score) Decisive() bool { return s > maxEstimate || s < -maxEstimate }

// LastMove returns, for a decisive score, the number of the move by which the
// game is over at the latest.
func (s Score) LastMove() int { return min(winScore-int(max(s, -s)), exo.Cells) }
