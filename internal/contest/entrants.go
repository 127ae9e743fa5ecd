package contest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"turnir/internal/bot"
	"turnir/internal/contest/people"
	"turnir/internal/store"
	"turnir/internal/text"
)

func (c *Contest) role(ctx context.Context, v store.View, label string) (store.Role, error) {
	r, err := v.Role(ctx, c.ID, label)
	if errors.Is(err, store.ErrNotFound) {
		return r, fmt.Errorf("%s has no entrant %s; give the label that its table shows", c.Name, text.Quote(label))
	}
	return r, err
}

func (c *Contest) changeEntries(ctx context.Context, s *store.Store, change func(store.Tx) error) error {
	return c.update(ctx, s, func(tx store.Tx) error {
		if c.Published {
			return fmt.Errorf("%s is published, and its entries are final", c.Name)
		}
		return change(tx)
	})
}

// noteEntry records what has become of an entry, in words to follow its label.
func (c *Contest) noteEntry(ctx context.Context, tx store.Tx, label, how string) error {
	return c.note(ctx, tx, Event{Kind: eventEntry, Entrant: label, Text: label + " " + how + "."})
}

// Count makes one version the entrant's own, or with 0 withdraws the entrant until their next upload.
func (c *Contest) Count(ctx context.Context, s *store.Store, label string, version int) error {
	return c.changeEntries(ctx, s, func(tx store.Tx) error {
		versions, err := tx.Versions(ctx, c.ID, label)
		if err != nil {
			return err
		}
		chosen := slices.IndexFunc(versions, func(e store.Entry) bool { return e.Version == version })
		counting := slices.IndexFunc(versions, func(e store.Entry) bool { return e.Counts })
		how := fmt.Sprint("plays with version ", version, ", by an organiser's choice")
		switch {
		case versions == nil || chosen < 0 && version != 0:
			return store.ErrNotFound
		case chosen == counting:
			return nil
		case version == 0:
			how = "is withdrawn"
		}
		return errors.Join(tx.CountEntry(ctx, c.ID, label, version), c.noteEntry(ctx, tx, label, how))
	})
}

// AddBuiltIn enters one of our own bots, such as greedy or champion@50ms, as an entrant or as a reference.
// One that is there already keeps its games.
func (c *Contest) AddBuiltIn(ctx context.Context, s *store.Store, name string, reference bool) error {
	roster := bot.Roster{BuiltIns: c.discipline().builtIns()}
	if base, _, _ := strings.Cut(name, "@"); roster.BuiltIns[base] == nil {
		return fmt.Errorf("there is no built-in bot %s; choose champion, greedy or random", text.Quote(name))
	} else if _, err := roster.Locate(name); err != nil {
		return err
	}
	return c.changeEntries(ctx, s, func(tx store.Tx) error {
		entries, err := tx.Entries(ctx, c.ID)
		if err != nil {
			return err
		}
		// A contest's file labels champion@50ms as champion.
		label := name
		i := slices.IndexFunc(entries, func(e store.Entry) bool { return e.Bot == name && (e.Counts || e.Label == name) })
		if i >= 0 {
			label, err = entries[i].Label, tx.CountEntry(ctx, c.ID, entries[i].Label, entries[i].Version)
		} else {
			err = c.add(ctx, tx, candidate{Entry: store.Entry{Label: name, Bot: name, Fingerprint: name}})
		}
		if err != nil {
			return err
		}
		r, err := tx.Role(ctx, c.ID, label)
		if err != nil || i >= 0 && entries[i].Counts && r.Reference == reference {
			return err
		}
		r.Reference = reference
		return errors.Join(tx.PutRole(ctx, r), c.noteEntry(ctx, tx, label, describeRole(reference)))
	})
}

func describeRole(reference bool) string {
	if reference {
		return "plays as a reference"
	}
	return "plays as an entrant"
}

// Disqualify takes an entrant out of the table, and refuses their uploads. Their results are kept.
func (c *Contest) Disqualify(ctx context.Context, s *store.Store, label, reason string) error {
	reason, err := checkReason(reason)
	if err != nil {
		return err
	}
	return c.setDisqualified(ctx, s, reason, Event{Kind: eventDisqualified, Entrant: label, Reason: reason, Text: label + " is disqualified."})
}

// Reinstate undoes [Contest.Disqualify]. The reason may be empty.
func (c *Contest) Reinstate(ctx context.Context, s *store.Store, label, reason string) (err error) {
	if reason != "" {
		if reason, err = checkReason(reason); err != nil {
			return err
		}
	}
	return c.setDisqualified(ctx, s, "", Event{Kind: eventReinstated, Entrant: label, Reason: reason, Text: label + " is no longer disqualified."})
}

func (c *Contest) setDisqualified(ctx context.Context, s *store.Store, reason string, e Event) error {
	var role store.Role
	var before, after *Table
	read := func(v store.View) (err error) {
		if role, err = c.role(ctx, v, e.Entrant); err != nil {
			return err
		}
		switch {
		case role.Disqualified != "" && reason != "":
			return fmt.Errorf("%s is already disqualified, for this reason: %s", role.Label, role.Disqualified)
		case role.Disqualified == "" && reason == "":
			return fmt.Errorf("%s is not disqualified", role.Label)
		}
		role.Disqualified = reason
		if c.Published {
			before, after, err = c.tablesAround(ctx, v, role)
		}
		return err
	}
	return c.decide(ctx, s, read, func(tx store.Tx) error {
		return errors.Join(tx.PutRole(ctx, role), c.noteChange(ctx, tx, e, before, after))
	})
}

// tablesAround returns the table as it is, and as it would be with one role changed.
func (c *Contest) tablesAround(ctx context.Context, v store.View, changed store.Role) (before, after *Table, _ error) {
	l, err := c.lineUp(ctx, v)
	if err != nil {
		return nil, nil, err
	}
	roles := slices.Clone(l.roles)
	roles[slices.IndexFunc(roles, func(r store.Role) bool { return r.Label == changed.Label })] = changed
	if before, err = c.tableOf(ctx, v, l, v.Games(ctx, c.ID), totals); err != nil {
		return nil, nil, err
	}
	after, err = c.tableOf(ctx, v, l.withRoles(roles), v.Games(ctx, c.ID), totals)
	return before, after, err
}

// Assign says whose an entry is, where its label does not, or its owner has been removed. In a
// published contest that gives them its sources and logs, and leaves the table as it is.
func (c *Contest) Assign(ctx context.Context, s *store.Store, label string, u store.User) error {
	return c.update(ctx, s, func(tx store.Tx) error {
		if err := people.BindOwners(ctx, tx); err != nil {
			return err
		}
		r, err := c.role(ctx, tx.View, label)
		if err != nil {
			return err
		}
		r.Owner = u.ID
		return tx.PutRole(ctx, r)
	})
}
