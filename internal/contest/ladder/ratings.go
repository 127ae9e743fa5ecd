package ladder

import (
	"cmp"
	"fmt"
	"slices"

	"turnir/internal/game"
	"turnir/internal/standings"
	"turnir/internal/standings/rating"
)

// middle is the mean rating in a game for two. In a game for one it is 0.
const middle = 1500

func (b *Board) fitDuels() {
	duels := rating.NewDuels(len(b.players))
	for _, g := range b.Games {
		duels.Add(g.Players[0].index, g.Players[1].index, g.Score(0))
	}
	b.duels = duels.Fit()
	for i, p := range b.players {
		if p.Games > 0 {
			p.Rating, p.Margin = b.duels.Rating(i)
			p.Rating += middle
		}
	}
}

func (b *Board) fitSolo() {
	sign := -1.0
	if b.Info.Score.HigherIsBetter {
		sign = 1
	}
	best := map[int]float64{} // by slot
	slots := 0
	for _, g := range b.Games {
		// Unlike in a contest's table, a reference may set the best, so that a lone entrant's versions can differ.
		if known, ok := best[g.Slot]; g.Verdict == game.OK && (!ok || sign*g.Score(0) > known) {
			best[g.Slot] = sign * g.Score(0)
		}
		slots = max(slots, g.Slot)
	}
	scores := make([]rating.Score, len(b.Games))
	b.values = make([]float64, len(b.Games))
	for i, g := range b.Games {
		b.values[i] = sign * g.Score(0)
		if b.Info.Score.Relative {
			b.values[i] = standings.RelativePoints(b.values[i], best[g.Slot])
			if _, anyFinished := best[g.Slot]; !anyFinished {
				b.values[i] = 0
			}
		}
		scores[i] = rating.Score{Player: g.Players[0].index, Input: g.Slot - 1, Value: b.values[i]}
	}
	b.solo = rating.FitSolo(len(b.players), slots, scores)
	for i, p := range b.players {
		p.Rating, p.Margin = b.solo.Rating(i)
	}
}

func (b *Board) rank() {
	isReference := map[string]bool{}
	for _, role := range b.lineUp.Roles {
		isReference[role.Label] = role.Reference
	}
	for _, label := range b.lineUp.Labels() {
		p := b.Current(label)
		row := Row{
			Bot: label, Games: p.Games, Version: b.lineUp.Playing()[label].Version,
			Reference: isReference[label], Player: p,
		}
		if p.Games > 0 {
			row.Rating = &p.Rating
		}
		if p.IsRated() {
			row.Margin = &p.Margin
		}
		b.Rows = append(b.Rows, row)
	}
	slices.SortStableFunc(b.Rows, func(x, y Row) int {
		return cmp.Or(cmp.Compare(min(y.Games, 1), min(x.Games, 1)), cmp.Compare(y.Player.Rating, x.Player.Rating))
	})
	const roundingError = 1e-6
	var above *Row
	ranked := 0
	for i := range b.Rows {
		row := &b.Rows[i]
		if row.Games == 0 || row.Reference {
			continue
		}
		ranked++
		row.Rank = ranked
		if above != nil && *above.Rating-*row.Rating < roundingError {
			row.Rank = above.Rank
		}
		above = row
	}
}

// Format writes a rating or a margin with the decimals that are worth reading.
func (b *Board) Format(figure float64) string {
	if b.Info.Seats > 1 {
		return fmt.Sprintf("%.0f", figure)
	}
	return fmt.Sprintf("%.2f", figure)
}

// Legend says what the ratings mean.
func (b *Board) Legend() string {
	if b.Info.Seats > 1 {
		return fmt.Sprintf("Ratings are in Elo, with 95%% intervals. The mean of all versions is %d.", middle)
	}
	unit := b.Info.Score.Unit
	if b.Info.Score.Relative {
		unit = "point"
	}
	return fmt.Sprintf("A rating is by how many %ss a %s a bot is better than the mean of all versions, "+
		"with a 95%% interval.", unit, b.Info.Slot)
}
