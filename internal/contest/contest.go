// Package contest runs whole contests on a store: it takes entries in, schedules
// and plays their games, and derives the table. What it must know of each game is
// in one file, behind the interface discipline.
package contest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"turnir/internal/contest/people"
	"turnir/internal/store"
	"turnir/internal/text"
)

// A Contest is a stored contest.
type Contest struct {
	store.Contest
	Rules    Rules
	Deadline time.Time // zero for none
}

func decode(row store.Contest, err error) (*Contest, error) {
	if err != nil {
		return nil, err
	}
	c := &Contest{Contest: row}
	if row.Deadline != "" {
		c.Deadline, err = time.Parse(time.RFC3339, row.Deadline)
		_, offset := c.Deadline.Zone()
		c.Deadline = c.Deadline.In(time.FixedZone("", offset)) // and not this machine's own zone, if that has the same
	}
	if zone, unknown := time.LoadLocation(row.Zone); row.Zone != "" && unknown == nil {
		c.Deadline = c.Deadline.In(zone)
	}
	if err := errors.Join(err, json.Unmarshal([]byte(row.Rules), &c.Rules)); err != nil || c.discipline() == nil {
		return nil, fmt.Errorf("the contest %s cannot be read; is it from a newer release?", row.Name)
	}
	return c, nil
}

func (c *Contest) discipline() discipline { return disciplines[c.Rules.Game] }

// CategoryNames returns those of the categories in which it gives prizes.
func (c *Contest) CategoryNames() []string { return people.CategoriesOf(c.Contest) }

func (c *Contest) save(ctx context.Context, tx store.Tx) error {
	rules, err := json.Marshal(c.Rules)
	if err != nil {
		return err
	}
	c.Contest.Rules, c.Contest.Deadline, c.Zone = string(rules), "", ""
	if !c.Deadline.IsZero() {
		c.Contest.Deadline, c.Zone = c.Deadline.Format(time.RFC3339), zoneName(c.Deadline)
	}
	return tx.PutContest(ctx, c.Contest)
}

// All returns every contest, the oldest first.
func All(ctx context.Context, v store.View) ([]*Contest, error) {
	rows, err := v.Contests(ctx)
	contests := make([]*Contest, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		contests[i], err = decode(rows[i], nil)
	}
	return contests, err
}

// Find returns a contest by its name, or says which there are.
func Find(ctx context.Context, v store.View, name string) (*Contest, error) {
	c, err := decode(v.Contest(ctx, name))
	if !errors.Is(err, store.ErrNotFound) {
		return c, err
	}
	rows, err := v.Contests(ctx)
	if err != nil {
		return nil, err
	}
	remedy := "this database has none; name another with --db"
	if len(rows) > 0 {
		var names []string
		for _, row := range rows {
			names = append(names, row.Name)
		}
		remedy = "there are " + text.Shorten(strings.Join(names, ", "), 300)
	}
	return nil, fmt.Errorf("the contest %s is %w; %s", text.Quote(name), store.ErrNotFound, remedy)
}

// ErrDeleted means that a contest went while it was being worked on.
var ErrDeleted = errors.New("has been deleted")

// reload makes c what it is at this moment.
func (c *Contest) reload(ctx context.Context, v store.View) error {
	now, err := decode(v.ContestByID(ctx, c.ID))
	if errors.Is(err, store.ErrNotFound) {
		return fmt.Errorf("the contest %s %w", c.Name, ErrDeleted)
	} else if err != nil {
		return err
	}
	*c = *now
	return nil
}

// snapshot runs f on the database and on c as they are at one moment.
func (c *Contest) snapshot(ctx context.Context, s *store.Store, f func(store.View) error) error {
	return s.Snapshot(ctx, func(v store.View) error {
		if err := c.reload(ctx, v); err != nil {
			return err
		}
		return f(v)
	})
}

// update runs f in a transaction, with c as it is at that moment.
func (c *Contest) update(ctx context.Context, s *store.Store, f func(store.Tx) error) error {
	return s.Update(ctx, func(tx store.Tx) error {
		if err := c.reload(ctx, tx.View); err != nil {
			return err
		}
		if err := f(tx); err != nil {
			return err
		}
		return tx.Revise(ctx, c.ID)
	})
}

// decide is like [Contest.update] for a change that must first read a whole table, which it does with
// no lock held. If the contest changes meanwhile it reads again, and the last time under the lock.
func (c *Contest) decide(ctx context.Context, s *store.Store, read func(store.View) error, write func(store.Tx) error) error {
	const attempts = 3
	for attempt := 1; ; attempt++ {
		if err := c.snapshot(ctx, s, read); err != nil {
			return err
		}
		seen := c.Revision
		err := c.update(ctx, s, func(tx store.Tx) error {
			if c.Revision != seen && attempt < attempts {
				return errOutdated
			} else if c.Revision != seen {
				if err := read(tx.View); err != nil {
					return err
				}
			}
			return write(tx)
		})
		if !errors.Is(err, errOutdated) {
			return err
		}
	}
}
