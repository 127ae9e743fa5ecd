package search

import "turnir/internal/exo"

// What a threat is worth beyond its line's pattern.
const (
	threatWorth  = 15
	parityWorth  = 70 // on a row that falls to its side when the board fills up
	stackedWorth = 150
)

// evaluate scores a quiet position for the side to move.
//
// Close games end in zugzwang. If the columns fill up move for move, A gets the
// odd rows and B the even ones, so a threat on its own side's rows is one that
// the opponent must in the end play under. Two threats one above the other win
// whenever their column fills. Neither counts straight above an enemy threat,
// where the game would end first.
func (p *position) evaluate() Score {
	score := p.score
	if a, b := p.threats[exo.A], p.threats[exo.B]; !a.Or(b).Empty() {
		a, b = a.Without(b.Up()), b.Without(a.Up())
		score += threatWorth*(a.Count()-b.Count()) +
			parityWorth*(a.And(oddRows).Count()-b.Without(oddRows).Count()) +
			stackedWorth*(a.And(a.Up()).Count()-b.And(b.Up()).Count())
	}
	return Score(min(max(forSide(p.turn(), score), -maxEstimate), maxEstimate))
}
