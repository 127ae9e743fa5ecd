package contest

import (
	"context"
	"errors"
	"time"

	"turnir/internal/contest/people"
	"turnir/internal/refusal"
	"turnir/internal/store"
)

// Publish reveals the seed and the inputs. From then on no entry can change, the table keeps
// the names and categories that it has now, and a change of its results is a correction.
func (c *Contest) Publish(ctx context.Context, s *store.Store) error {
	read := func(v store.View) error { return c.checkPublishable(ctx, v) }
	return c.ReadThenUpdate(ctx, s, read, func(tx store.Tx) error {
		if c.Published {
			return nil
		}
		c.Published = true
		if err := c.Save(ctx, tx); err != nil {
			return err
		}
		if err := people.BindOwners(ctx, tx); err != nil {
			return err
		}
		c.PeopleFixed = true
		return c.Note(ctx, tx, Event{Kind: EventPublished, Text: "The results are published."})
	})
}

func (c *Contest) checkPublishable(ctx context.Context, v store.View) error {
	if c.Published {
		return nil
	}
	t, errTable := c.Table(ctx, v, Totals)
	unbuilt, errUnbuilt := c.UnbuiltUploads(ctx, v)
	rejudge, errRejudge := v.Proposal(ctx, c.ID)
	if err := errors.Join(errTable, errUnbuilt, errRejudge); err != nil {
		return err
	}
	switch {
	case len(unbuilt) > 0:
		return refusal.Errorf(
			"an upload of %s came in time, but is still to be built; see that it is, and play its games first",
			unbuilt[0].Label)
	case t.Entrants() == 0:
		return refusal.Errorf("%s has no entrants, and could take none once it is published", c.Name)
	case !t.Complete:
		return refusal.Errorf("%s has played only %d of its %d games; play the rest first",
			c.Name, t.Played, t.Scheduled)
	case rejudge.Games > 0:
		return refusal.WithRemedies("a rejudge is waiting",
			"settle it first, with `turnir contest rejudge` and --apply or --discard", "apply it or discard it first")
	case time.Now().Before(c.Deadline):
		return refusal.Errorf("%s takes entries until %s; wait until then, or change its deadline",
			c.Name, ShowTime(c.Deadline))
	}
	return nil
}
