package contest

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"turnir/internal/refusal"
	"turnir/internal/standings"
	"turnir/internal/store"
	"turnir/internal/text"
)

// An Event is something that an organiser has done to a contest's table. Every one is public.
type Event struct {
	Time time.Time `json:"time"`
	Kind string    `json:"kind"`
	// Correction numbers the changes to a table that was already published, from 1.
	Correction int    `json:"correction,omitempty"`
	Entrant    string `json:"entrant,omitempty"`
	Reason     string `json:"reason,omitempty"`
	Text       string `json:"text"` // all of it, for people
}

// The kinds of event.
const (
	EventEntry        = "entry"   // was changed, withdrawn, brought back, or made a reference
	EventGame         = "game"    // its files were replaced, but not its referee
	EventReferee      = "referee" // was replaced, which has begun a rejudge
	EventLate         = "late"
	EventDisqualified = "disqualified"
	EventReinstated   = "reinstated"
	EventApplied      = "rejudge-applied"
	EventDiscarded    = "rejudge-discarded"
	EventPublished    = "published"
)

// IsException reports whether it is one that an organiser had to give a reason for, has undone one,
// or has changed the game.
func (e Event) IsException() bool {
	kinds := []string{EventLate, EventDisqualified, EventReinstated, EventGame, EventReferee}
	return slices.Contains(kinds, e.Kind)
}

// Events returns the contest's record, in order.
func (c *Contest) Events(ctx context.Context, v store.View) ([]Event, error) {
	rows, err := v.Events(ctx, c.ID)
	if err != nil || rows == nil {
		return nil, err
	}
	events := make([]Event, len(rows))
	for i, row := range rows {
		if err := json.Unmarshal([]byte(row), &events[i]); err != nil {
			return nil, err
		}
	}
	return events, nil
}

// Corrections returns the events that have changed the table since it was published.
func (t *Table) Corrections() []Event {
	return slices.DeleteFunc(slices.Clone(t.Record), func(e Event) bool { return e.Correction == 0 })
}

// Note puts an event on the record.
func (c *Contest) Note(ctx context.Context, tx store.Tx, e Event) error {
	e.Time = time.Now().UTC().Truncate(time.Second)
	if e.Reason != "" {
		e.Text += " The reason: " + strings.TrimSuffix(e.Reason, ".") + "."
	}
	encoded, _ := json.Marshal(e) // it holds nothing that could fail
	return tx.AddEvent(ctx, c.ID, string(encoded))
}

// NoteEntry records what has become of an entry, in words to follow its label.
func (c *Contest) NoteEntry(ctx context.Context, tx store.Tx, label, how string) error {
	return c.Note(ctx, tx, Event{Kind: EventEntry, Entrant: label, Text: label + " " + how + "."})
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
	e.Correction = len((&Table{Record: earlier}).Corrections()) + 1
	e.Text += " " + describeMoves(before, after)
	return c.Note(ctx, tx, e)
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

// CheckReason returns a reason as one line.
func CheckReason(reason string) (string, error) {
	const most = 500
	reason = text.Printable(strings.Join(strings.Fields(reason), " "))
	if reason == "" || len([]rune(reason)) > most {
		return "", refusal.Errorf("give a reason, of up to %d characters; it goes on the contest's public record", most)
	}
	return reason, nil
}
