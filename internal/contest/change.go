package contest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"turnir/internal/refusal"
	"turnir/internal/store"
)

// ErrDeleted means that a contest went while it was being worked on.
var ErrDeleted = refusal.New("has been deleted")

// ErrOutdated means that somebody else has changed what a plan was made from.
var ErrOutdated = errors.New("the plan is out of date")

// Save stores the contest as it is.
func (c *Contest) Save(ctx context.Context, tx store.Tx) error {
	rules, err := json.Marshal(c.Rules)
	if err != nil {
		return err
	}
	c.Contest.Rules = string(rules)
	c.Contest.Deadline, c.Zone = "", ""
	if !c.Deadline.IsZero() {
		c.Contest.Deadline = c.Deadline.Format(time.RFC3339)
		c.Zone = zoneName(c.Deadline)
	}
	return tx.PutContest(ctx, c.Contest)
}

// Reload makes c what it is at this moment.
func (c *Contest) Reload(ctx context.Context, v store.View) error {
	now, err := ByID(ctx, v, c.Games, c.ID)
	if errors.Is(err, store.ErrNotFound) {
		return fmt.Errorf("the contest %s %w", c.Name, ErrDeleted)
	}
	if err != nil {
		return err
	}
	*c = *now
	return nil
}

// Snapshot runs read on the database and on c as they are at one moment.
func (c *Contest) Snapshot(ctx context.Context, s *store.Store, read func(store.View) error) error {
	return s.Snapshot(ctx, func(v store.View) error {
		if err := c.Reload(ctx, v); err != nil {
			return err
		}
		return read(v)
	})
}

// Update runs write in a transaction, with c as it is at that moment. If that fails, what write
// has changed in c is undone too, since a refused form's page goes on to show c.
func (c *Contest) Update(ctx context.Context, s *store.Store, write func(store.Tx) error) error {
	stored := *c
	err := s.Update(ctx, func(tx store.Tx) error {
		if err := c.Reload(ctx, tx.View); err != nil {
			return err
		}
		stored = *c
		if err := write(tx); err != nil {
			return err
		}
		return tx.Revise(ctx, c.ID)
	})
	if err != nil {
		*c = stored
	}
	return err
}

// ReadThenUpdate is like [Contest.Update] for a change that must first read a whole table, which it does
// with no lock held. If the contest changes meanwhile it reads again, and the last time under the lock.
func (c *Contest) ReadThenUpdate(
	ctx context.Context, s *store.Store, read func(store.View) error, write func(store.Tx) error,
) error {
	const tries = 3
	for try := 1; ; try++ {
		if err := c.Snapshot(ctx, s, read); err != nil {
			return err
		}
		seen := c.Revision
		err := c.Update(ctx, s, func(tx store.Tx) error {
			if c.Revision == seen {
				return write(tx)
			}
			if try < tries {
				return ErrOutdated
			}
			if err := read(tx.View); err != nil {
				return err
			}
			return write(tx)
		})
		if !errors.Is(err, ErrOutdated) {
			return err
		}
	}
}
