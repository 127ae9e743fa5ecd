package contest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"turnir/internal/contest/people"
	"turnir/internal/store"
)

// Publish reveals the seed and the fields. From then on no entry can change, the table keeps
// the names and categories that it has now, and a change of its results is a correction.
func (c *Contest) Publish(ctx context.Context, s *store.Store) error {
	return c.decide(ctx, s, func(v store.View) error { return c.checkPublishable(ctx, v) }, func(tx store.Tx) error {
		if c.Published {
			return nil
		}
		c.Published = true
		if err := c.save(ctx, tx); err != nil {
			return err
		}
		if err := people.BindOwners(ctx, tx); err != nil {
			return err
		}
		c.PeopleFixed = true
		return c.note(ctx, tx, Event{Kind: eventPublished, Text: "The results are published."})
	})
}

func (c *Contest) checkPublishable(ctx context.Context, v store.View) error {
	if c.Published {
		return nil
	}
	t, errTable := c.Table(ctx, v)
	waiting, errWaiting := c.waiting(ctx, v)
	rejudge, errRejudge := v.Proposal(ctx, c.ID)
	switch err := errors.Join(errTable, errWaiting, errRejudge); {
	case err != nil:
		return err
	case waiting != nil:
		return fmt.Errorf("an upload of %s came in time, but is still to be built; see that it is, and play its games first", waiting[0].Label)
	case !slices.ContainsFunc(t.Lines, func(l Line) bool { return !l.Reference }):
		return fmt.Errorf("%s has no entrants, and could take none once it is published", c.Name)
	case !t.Complete:
		return fmt.Errorf("%s has played only %d of its %d games; play the rest first", c.Name, t.Played, t.Scheduled)
	case rejudge.Games > 0:
		return Refusal{"a rejudge is waiting", "settle it first, with `turnir contest rejudge` and --apply or --discard", "apply it or discard it first"}
	case time.Now().Before(c.Deadline):
		return fmt.Errorf("%s takes entries until %s; wait until then, or change its deadline", c.Name, ShowTime(c.Deadline))
	}
	return nil
}
