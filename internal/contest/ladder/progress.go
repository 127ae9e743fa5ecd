package ladder

import (
	"cmp"
	"math"
	"slices"

	"turnir/internal/game"
	"turnir/internal/standings"
)

// Versions returns an entrant's players that have games or count, the earliest first.
func (b *Board) Versions(label string) []*Player {
	versions := slices.DeleteFunc(slices.Clone(b.players), func(p *Player) bool { return p.Label != label })
	slices.SortFunc(versions, func(x, y *Player) int { return cmp.Compare(x.Version, y.Version) })
	return versions
}

// A Step compares the version that counts with the one before it.
type Step struct {
	From, To     *Player
	Gain, Margin float64 // the margin is infinite until it is known
	IsReal       bool    // and not within luck
}

// LastStep returns nil unless an entrant has two versions with games.
func (b *Board) LastStep(label string) *Step {
	step := &Step{To: b.Current(label)}
	if step.To == nil || step.To.Games == 0 {
		return nil
	}
	for _, p := range b.Versions(label) {
		if p != step.To && p.Games > 0 {
			step.From = p
		}
	}
	if step.From == nil {
		return nil
	}
	if b.Info.Seats > 1 {
		step.Gain, step.Margin = b.duels.Difference(step.To.index, step.From.index)
		step.IsReal = math.Abs(step.Gain) > step.Margin
		return step
	}
	gap := standings.GapOf(b.pairedDifferences(step.To, step.From))
	step.Gain, step.Margin, step.IsReal = gap.Mean, math.Inf(1), !gap.WithinLuck
	if gap.Margin != nil {
		step.Margin = *gap.Margin
	}
	return step
}

// HasMargin reports whether that is known.
func (s *Step) HasMargin() bool { return !math.IsInf(s.Margin, 0) }

func (b *Board) pairedDifferences(p, other *Player) []float64 {
	others := map[int]float64{}
	for i, g := range b.Games {
		if g.Players[0] == other {
			others[g.Slot] = b.values[i]
		}
	}
	var differences []float64
	for i, g := range b.Games {
		if value, isShared := others[g.Slot]; isShared && g.Players[0] == p {
			differences = append(differences, b.values[i]-value)
		}
	}
	return differences
}

// A Loss is a game that a player has lost, or alone has played worse than it usually does.
type Loss struct {
	Game
	Seat int
	// Shortfall is by how much its rating is above the winner's, or alone its usual score above this one.
	Shortfall float64
}

// Opponent returns the winner of a game for two.
func (l Loss) Opponent() *Player { return l.Players[1-l.Seat] }

// Losses returns a player's worst: its faults first, and then those that were least to be expected.
func (b *Board) Losses(p *Player, most int) []Loss {
	var losses []Loss
	for i, g := range b.Games {
		seat := slices.Index(g.Players[:], p)
		if seat < 0 {
			continue
		}
		loss := Loss{Game: g, Seat: seat}
		var isLoss bool
		if b.Info.Seats > 1 {
			loss.Shortfall = p.Rating - loss.Opponent().Rating
			isLoss = g.Score(seat) == 0
		} else {
			loss.Shortfall = b.solo.Shortfall(p.index, g.Slot-1, b.values[i])
			isLoss = g.Verdict != game.OK || loss.Shortfall > 1e-6
		}
		if isLoss {
			losses = append(losses, loss)
		}
	}
	faults := func(l Loss) int {
		if l.IsAtFault(l.Seat) {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(losses, func(x, y Loss) int {
		return cmp.Or(cmp.Compare(faults(y), faults(x)), cmp.Compare(y.Shortfall, x.Shortfall))
	})
	return losses[:min(len(losses), most)]
}
