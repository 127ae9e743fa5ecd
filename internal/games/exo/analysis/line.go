package analysis

import (
	"fmt"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/search"
	"turnir/internal/games/exo/solve"
)

// An Outlook is how a position stands for one side.
type Outlook struct {
	Score  search.Score `json:"score"`
	Value  solve.Value  `json:"value"` // the result with best play if Proven, and otherwise the most likely one
	Proven bool         `json:"proven"`
	// Within is how many moves the winner needs at most for a proven win, or 0 if that is not known.
	Within int `json:"within,omitempty"`
}

// clearLead is the estimate from which a side counts as winning. It can then expect to score 75%.
const clearLead = 140

// newOutlook returns the outlook of the side to move after so many plies. Solved says that the score is
// exact, which the score itself cannot show for a draw.
func newOutlook(score search.Score, solved bool, plies int) Outlook {
	o := Outlook{
		Score:  score,
		Value:  solve.Draw,
		Proven: solved || score.Decisive(),
		Within: score.MovesToWin(plies),
	}
	if score >= clearLead {
		o.Value = solve.Win
	} else if score <= -clearLead {
		o.Value = solve.Loss
	}
	return o
}

// String is "+35" for an estimate, and otherwise "draw", "win" or "win in 3".
func (o Outlook) String() string {
	switch {
	case !o.Proven:
		return fmt.Sprintf("%+d", o.Score)
	case o.Within > 0:
		return fmt.Sprintf("%v in %d", o.Value, o.Within)
	}
	return o.Value.String()
}

// A Line is a move with its outlook for the side that makes it.
type Line struct {
	Column int `json:"column"` // counted from 1
	Outlook
	Moves exo.Moves `json:"line"` // the move, and the play that is expected to follow
}
