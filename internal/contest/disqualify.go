package contest

import (
	"context"
	"slices"

	"turnir/internal/refusal"
	"turnir/internal/store"
)

// Disqualify takes an entrant out of the table, and refuses their uploads. Their results are kept.
func (c *Contest) Disqualify(ctx context.Context, s *store.Store, label, reason string) error {
	reason, err := CheckReason(reason)
	if err != nil {
		return err
	}
	event := Event{Kind: EventDisqualified, Entrant: label, Reason: reason, Text: label + " is disqualified."}
	return c.setDisqualified(ctx, s, reason, event)
}

// Reinstate undoes [Contest.Disqualify]. The reason may be empty.
func (c *Contest) Reinstate(ctx context.Context, s *store.Store, label, reason string) error {
	event := Event{Kind: EventReinstated, Entrant: label, Text: label + " is no longer disqualified."}
	if reason != "" {
		var err error
		event.Reason, err = CheckReason(reason)
		if err != nil {
			return err
		}
	}
	return c.setDisqualified(ctx, s, "", event)
}

func (c *Contest) setDisqualified(ctx context.Context, s *store.Store, reason string, e Event) error {
	var role store.Role
	var before, after *Table
	read := func(v store.View) (err error) {
		role, err = c.role(ctx, v, e.Entrant)
		switch {
		case err != nil:
			return err
		case role.Disqualified != "" && reason != "":
			return refusal.Errorf("%s is already disqualified, for this reason: %s", role.Label, role.Disqualified)
		case role.Disqualified == "" && reason == "":
			return refusal.Errorf("%s is not disqualified", role.Label)
		}
		role.Disqualified = reason
		if c.Published {
			before, after, err = c.tablesAround(ctx, v, role)
		}
		return err
	}
	return c.ReadThenUpdate(ctx, s, read, func(tx store.Tx) error {
		if err := tx.PutRole(ctx, role); err != nil {
			return err
		}
		return c.NoteChange(ctx, tx, e, before, after)
	})
}

// tablesAround returns the table as it is, and as it would be with one role changed.
func (c *Contest) tablesAround(ctx context.Context, v store.View, changed store.Role) (before, after *Table, _ error) {
	lineUp, err := c.LineUp(ctx, v)
	if err != nil {
		return nil, nil, err
	}
	before, err = c.TableOf(ctx, v, lineUp, v.Games(ctx, c.ID), Totals)
	if err != nil {
		return nil, nil, err
	}
	roles := slices.Clone(lineUp.Roles)
	roles[slices.IndexFunc(roles, func(r store.Role) bool { return r.Label == changed.Label })] = changed
	after, err = c.TableOf(ctx, v, lineUp.withRoles(roles), v.Games(ctx, c.ID), Totals)
	return before, after, err
}
