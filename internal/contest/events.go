package contest

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"turnir/internal/refusal"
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

	// baseline is set in a correction that leaves games to be played. It is stored, but is not public.
	baseline *baseline
}

// A storedEvent is an event as the database has it.
type storedEvent struct {
	Event
	Baseline *baseline `json:"baseline,omitempty"`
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
	EventPlayed       = "played" // the games that a correction has called for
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
		var stored storedEvent
		if err := json.Unmarshal([]byte(row), &stored); err != nil {
			return nil, err
		}
		events[i] = stored.Event
		events[i].baseline = stored.Baseline
	}
	return events, nil
}

// Note puts an event on the record.
func (c *Contest) Note(ctx context.Context, tx store.Tx, e Event) error {
	e.Time = time.Now().UTC().Truncate(time.Second)
	if e.Reason != "" {
		e.Text += " The reason: " + strings.TrimSuffix(e.Reason, ".") + "."
	}
	encoded, _ := json.Marshal(storedEvent{e, e.baseline}) // it holds nothing that could fail
	return tx.AddEvent(ctx, c.ID, string(encoded))
}

// NoteEntry records what has become of an entry, in words to follow its label.
func (c *Contest) NoteEntry(ctx context.Context, tx store.Tx, label, how string) error {
	return c.Note(ctx, tx, Event{Kind: EventEntry, Entrant: label, Text: label + " " + how + "."})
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
