package play

import (
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"turnir/internal/arena/rerun"
	"turnir/internal/cli/command"
	"turnir/internal/game"
	"turnir/internal/text"
)

// A filter chooses among the games of a file.
type filter struct {
	bot   string
	lost  bool
	worst int
}

func (f *filter) addFlags(cmd *cobra.Command) {
	command.TextFlag(cmd, &f.bot, "bot", "show only the games of the bot with that `LABEL`")
	cmd.Flags().BoolVar(&f.lost, "lost", false,
		"show only lost games; in a game for one, those in which another bot did better")
	command.Flag(cmd, &f.worst, "worst", "", command.AtLeast(1),
		"show only the `N` worst games: first the faults, then the worst scores or the quickest losses")
}

// each visits the games that the filter chooses. It keeps them in memory only for --lost and --worst,
// which must see every game first.
func (f filter) each(r recordReader, name string, in io.Reader, visit func(recording) error) error {
	var held []recording
	labels := map[string]bool{}
	rivals := map[int][]game.Summary{} // by slot, in a game for one
	err := r.each(name, in, func(rec recording) error {
		s := rec.record.Scoresheet().Summary
		labels[s.Labels[0]], labels[s.Labels[1]] = true, true
		if f.lost && s.IsSolo() {
			rivals[s.Slot] = append(rivals[s.Slot], s)
		}
		switch {
		case f.bot != "" && !slices.Contains(s.Labels[:], f.bot):
		case f.lost || f.worst > 0:
			held = append(held, rec)
		default:
			return visit(rec)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if f.bot != "" && !labels[f.bot] {
		delete(labels, "")
		return fmt.Errorf("%s: no bot in it has the label %s; choose %s",
			name, text.Quote(f.bot), text.Shorten(text.Either(slices.Sorted(maps.Keys(labels))), 200))
	}
	if f.lost {
		held = slices.DeleteFunc(held, func(rec recording) bool { return !f.isLost(rec, rivals) })
		if len(held) == 0 {
			r.Status.Notice("none of these games was lost")
		}
	}
	if f.worst > 0 {
		slices.SortStableFunc(held, f.compare)
		held = held[:min(f.worst, len(held))]
	}
	for _, rec := range held {
		if err := visit(rec); err != nil {
			return err
		}
	}
	return nil
}

// seatIn returns the seat from which a game is looked at.
func (f filter) seatIn(s game.Summary) int {
	if f.bot != "" {
		return slices.Index(s.Labels[:], f.bot)
	}
	return rerun.LoserOf(s)
}

// merit returns what a game has brought its seat, so that more is better.
func merit(info game.Info, s game.Summary, seat int) float64 {
	if s.IsSolo() && !info.Score.HigherIsBetter {
		return -s.Score(seat)
	}
	return s.Score(seat)
}

// isLost reports whether a game counts as lost. In a game for one, that means that a rival did better.
// With no rival, it means a score above 0 where lower is better.
func (f filter) isLost(rec recording, rivals map[int][]game.Summary) bool {
	info, s := rec.game.Info(), rec.record.Scoresheet().Summary
	seat := f.seatIn(s)
	own := merit(info, s, seat)
	switch {
	case !s.IsSolo():
		return own == 0
	case s.Verdict != game.OK:
		return true
	case len(rivals[s.Slot]) == 1:
		return !info.Score.HigherIsBetter && own < 0
	}
	return slices.ContainsFunc(rivals[s.Slot], func(rival game.Summary) bool { return merit(info, rival, 0) > own })
}

// compare puts the worse game first.
func (f filter) compare(a, b recording) int {
	rank := func(rec recording) []float64 {
		s := rec.record.Scoresheet().Summary
		seat := f.seatIn(s)
		soundness := 1.0
		if s.IsAtFault(seat) {
			soundness = 0
		}
		return []float64{soundness, merit(rec.game.Info(), s, seat), float64(rec.Length())}
	}
	return slices.Compare(rank(a), rank(b))
}
