package standings

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"turnir/internal/game"
)

func TestRelativePoints(t *testing.T) {
	// A score with ! is a forfeit. The last bot is a reference.
	for _, tc := range []struct {
		higher       bool
		scores, want string
	}{
		{true, "10 5 0 -5 20", "100 50 0 0 100"},
		{true, "0 0 -1 -1", "100 100 0 0"},
		{true, "-2 -8 -1", "100 25 100"},
		{false, "10 40 20", "100 25 50"},
		{false, "0 3 0", "100 0 100"},
		{false, "-10 -5 0 5", "100 50 0 0"},
		{false, "50 100! 50", "100 50 100"},
		{false, "100! 100! 100!", "0 0 0"},
	} {
		scores := strings.Fields(tc.scores)
		var who Participants
		for bot := range scores {
			who.Labels = append(who.Labels, fmt.Sprint(bot))
		}
		who.References = who.Labels[len(scores)-1:]
		tally := NewSolo(game.Info{Score: game.Scoring{HigherIsBetter: tc.higher, Relative: true}}, 1, who)
		for bot, score := range scores {
			pairing := game.Pairing{Labels: [2]string{who.Labels[bot]}, Slot: 1}
			summary := game.Summary{Pairing: pairing, Verdict: game.Crash}
			var isForfeit bool
			summary.Result, isForfeit = strings.CutSuffix(score, "!")
			if !isForfeit {
				summary.Verdict = game.OK
			}
			tally.Add(game.Scoresheet{Summary: summary})
		}
		points := make([]string, len(scores))
		for _, line := range tally.Ranking().Lines {
			points[slices.Index(who.Labels, line.Bot)] = line.Figures[0]
		}
		if got := strings.Join(points, " "); got != tc.want {
			t.Errorf("%s, where higher is better %v: got %s, want %s", tc.scores, tc.higher, got, tc.want)
		}
	}
}
