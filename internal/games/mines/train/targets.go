package train

import (
	"math"
	"slices"

	"turnir/internal/games/mines/eval"
	"turnir/internal/games/mines/odds"
	"turnir/internal/games/mines/search"
)

// farSight is the weight in a target of all the errors to the end of the game. TD(λ) sees only a few moves
// ahead, so without it a tiny error in each move would add up to most of the value of a large field.
const farSight = 0.03

// A move is what self-play remembers of one move. Its numbers are expected mines to be hit.
type move struct {
	sample       *eval.Sample // of the position before the move, if that is kept
	estimate     float64      // the network's, for that position
	lookAhead    float64      // for the best move there, by trying all its outcomes
	nextEstimate float64      // the network's, for the outcome that came
	searched     float64      // a search's value for the position, or 0 if there was none
	explored     bool         // the move played was not the best
	lost         bool         // it hit a mine that ends the game
}

// samples returns the game's samples, the last first, each with its target: the look-ahead, corrected
// by how wrong the estimates later in the game turned out to be. That is TD(λ), except that every
// step is a mean over all that the move could have shown, which takes out the luck of the game.
// Where there was a search, its value is the target.
func (p *player) samples(lambda float64) (samples []*eval.Sample) {
	var correction, allErrors float64
	for _, m := range slices.Backward(p.moves) {
		target := m.lookAhead
		if m.searched != 0 {
			target = m.searched
		} else if !m.explored && !m.lost {
			target += lambda * correction
		}
		if m.sample != nil {
			m.sample.Value = target + farSight*allErrors
			samples = append(samples, m.sample)
		}
		allErrors += m.lookAhead - m.estimate
		correction = target - m.estimate
	}
	return samples
}

// correctForTotal is called as a board leaves density mode, and so learns its total of mines. It
// replaces the last move's outcome, in that move's look-ahead, by the mean over all possible totals.
func (p *player) correctForTotal(b *odds.Board) {
	const negligible = 1e-3
	densityOdds, err := p.expander.Counter.Count(b)
	if err != nil || len(p.moves) == 0 {
		return
	}
	logWeight := densityOdds.LogWeight // the next count overwrites densityOdds
	logMine, logSafe := math.Log(b.Density()), math.Log(1-b.Density())
	knownMines := p.field.Mines - b.MinesLeft()
	var withTotal odds.Board
	overTotals := search.Mean{Variant: b.Variant()}
	for minesLeft := range b.Unknown() + 1 {
		withTotal.CopyFrom(b)
		withTotal.UseTotal(minesLeft)
		totalOdds, err := p.expander.Counter.Count(&withTotal)
		if err != nil {
			continue
		}
		mined := float64(knownMines + minesLeft)
		safe := float64(p.field.Cells()) - mined
		chance := math.Exp(totalOdds.LogWeight - logWeight + mined*logMine + safe*logSafe)
		if chance > negligible {
			withTotal.MarkCertain(totalOdds)
			overTotals.Add(chance, p.expander.Evaluator.Evaluate(&withTotal, totalOdds))
		}
	}
	last := &p.moves[len(p.moves)-1]
	if mean := overTotals.Cost(); !math.IsNaN(mean) && !last.lost {
		last.lookAhead += mean - last.nextEstimate
	}
}
