package contest

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"turnir/internal/refusal"
	"turnir/internal/standings"
	"turnir/internal/store"
	"turnir/internal/text"
)

// Corrections returns the events that have changed the table since it was published.
func (t *Table) Corrections() []Event { return correctionsIn(t.Record) }

func correctionsIn(record []Event) []Event {
	return slices.DeleteFunc(slices.Clone(record), func(e Event) bool { return e.Correction == 0 })
}

// A baseline is the last final table. A correction that leaves games to be played cannot tell
// its moves yet, so it stays open, and keeps the baseline for the one that closes it.
type baseline struct {
	Lines []baselineLine `json:"lines"`
}

type baselineLine struct {
	standings.Place
	Score string `json:"score"`
}

func baselineOf(t *Table) *baseline {
	b := &baseline{}
	for _, line := range t.Lines {
		b.Lines = append(b.Lines, baselineLine{*line.Place, line.Figures[0]})
	}
	return b
}

// table returns as much of one as [Moved] reads.
func (b *baseline) table() *Table {
	t := &Table{}
	for _, line := range b.Lines {
		t.Lines = append(t.Lines, standings.Line{Place: &line.Place, Figures: []string{line.Score}})
	}
	return t
}

// openBaseline returns that of the correction which is open, or nil if none is.
func openBaseline(record []Event) *baseline {
	for _, e := range slices.Backward(record) {
		if e.Correction > 0 {
			return e.baseline
		}
	}
	return nil
}

// IsFinal reports whether it is published, with all its games, and with no correction open.
func (t *Table) IsFinal() bool { return t.Published && t.Complete && openBaseline(t.Record) == nil }

// CheckCorrected refuses a published table that is not final, since its ranks are not yet those of any correction.
func (t *Table) CheckCorrected() error {
	if !t.Published || t.IsFinal() {
		return nil
	}
	return refusal.WithRemedies(t.Contest+" is not final, as a correction is waiting for its games",
		"play them with `turnir contest run "+text.ShellWord(t.Contest)+"`",
		"an organiser must play the missing games")
}

// NoteChange is like [Contest.Note] for an event that can come after publication, and is then a correction.
func (c *Contest) NoteChange(ctx context.Context, tx store.Tx, e Event, before, after *Table) error {
	if !c.Published {
		return c.Note(ctx, tx, e)
	}
	earlier, err := c.Events(ctx, tx.View)
	if err != nil {
		return err
	}
	e.Correction = len(correctionsIn(earlier)) + 1
	open := openBaseline(earlier)
	if open != nil {
		before = open.table()
	}
	switch {
	case !after.Complete:
		e.baseline = baselineOf(before)
		e.Text += fmt.Sprintf(" That leaves %s to be played, and a later correction lists the moves.",
			text.Count(after.Scheduled-after.Played, "game"))
	case open != nil:
		e.Text += describeReturns(before, after) + " " + describeMoves(before, after)
	default:
		e.Text += " " + describeMoves(before, after)
	}
	return c.Note(ctx, tx, e)
}

// CloseCorrection puts the moves on the record, if a correction is open and all its games have been played.
func (c *Contest) CloseCorrection(ctx context.Context, s *store.Store) error {
	if !c.Published {
		return nil
	}
	record, err := c.Events(ctx, s.View)
	if err != nil || openBaseline(record) == nil {
		return err
	}
	var t *Table
	read := func(v store.View) (err error) {
		t, err = c.Table(ctx, v, Totals)
		return err
	}
	return c.ReadThenUpdate(ctx, s, read, func(tx store.Tx) error {
		if !t.Complete || t.IsFinal() { // another worker may have been quicker
			return nil
		}
		return c.NoteChange(ctx, tx, Event{Kind: EventPlayed, Text: "The missing games have been played."}, t, t)
	})
}

// describeReturns gives the place of each entrant who was not in the earlier table.
func describeReturns(before, after *Table) string {
	var said strings.Builder
	for _, line := range after.Lines {
		wasThere := slices.ContainsFunc(before.Lines, func(old standings.Line) bool { return old.Bot == line.Bot })
		if !wasThere && line.Rank > 0 {
			fmt.Fprintf(&said, " %s has rank %d (%s).", line.Bot, line.Rank, line.Figures[0])
		}
	}
	return said.String()
}

// Moved returns each line whose rank, score or prize differs, before and after.
// A line that only one table has is left out.
func Moved(before, after *Table) (lines [][2]standings.Line) {
	old := map[string]standings.Line{}
	for _, line := range before.Lines {
		old[line.Bot] = line
	}
	for _, line := range after.Lines {
		was, ok := old[line.Bot]
		if !ok {
			continue
		}
		if was.Rank != line.Rank || was.Figures[0] != line.Figures[0] || was.BestInCategory != line.BestInCategory {
			lines = append(lines, [2]standings.Line{was, line})
		}
	}
	return lines
}

func describeMoves(before, after *Table) string {
	const most = 20
	moved := Moved(before, after)
	if moved == nil {
		return "No other rank, score or prize has changed."
	}
	var parts []string
	for _, lines := range moved[:min(len(moved), most)] {
		was, is := lines[0], lines[1]
		part := fmt.Sprintf("%s from rank %s (%s) to rank %s (%s)",
			is.Bot, was.ShownRank(), was.Figures[0], is.ShownRank(), is.Figures[0])
		if is.BestInCategory && !was.BestInCategory {
			part += ", and is now the best " + is.Category
		} else if was.BestInCategory && !is.BestInCategory {
			part += ", and is no longer the best " + is.Category
		}
		parts = append(parts, part)
	}
	if len(moved) > most {
		parts = append(parts, fmt.Sprintf("%d more", len(moved)-most))
	}
	return "That moves " + strings.Join(parts, "; ") + "."
}
