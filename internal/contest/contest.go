// Package contest is a stored contest: who plays in it, its table, its record and what of it is public.
//
// The packages below it each do one job to a contest, in this order: settings describes it, intake
// takes entries in, inspect builds and tries uploads, schedule queues games, worker plays them, and
// export publishes the results.
package contest

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"turnir/internal/contest/people"
	"turnir/internal/external"
	"turnir/internal/game"
	"turnir/internal/store"
	"turnir/internal/text"
)

// A Contest is a stored contest.
type Contest struct {
	store.Contest
	Game     game.Game
	Rules    game.Rules // nil until a new contest is first stored
	Deadline time.Time  // zero for none
	// Games are all that the program knows, so that an entry for another one can be told.
	Games game.List
}

// New returns a contest with a secret seed, which is not stored yet.
func New(name string, g game.Game, games game.List) *Contest {
	return &Contest{Game: g, Games: games, Contest: store.Contest{
		ID: fmt.Sprintf("%x", rand.Text()[:16]), Name: name,
		Seed: string(game.DrawSeed()), Salt: rand.Text(), Created: time.Now().UnixMilli(),
	}}
}

// decode makes a contest of its row.
func decode(ctx context.Context, v store.View, row store.Contest, games game.List) (*Contest, error) {
	c := &Contest{Contest: row, Games: games}
	stored := func(hash string) (game.Game, error) {
		return external.Stored(hash, func() ([]byte, error) { return v.GameFiles(ctx, row.ID, hash) })
	}
	var errRules, errDeadline error
	c.Game, c.Rules, errRules = ReadRules([]byte(row.Rules), games, stored)
	if errors.As(errRules, new(*store.Error)) || ctx.Err() != nil {
		return nil, cmp.Or(ctx.Err(), errRules)
	}
	c.Deadline, errDeadline = storedDeadline(row)
	if errRules != nil || errDeadline != nil {
		return nil, fmt.Errorf("the contest %s cannot be read; is it from a newer release?", row.Name)
	}
	return c, nil
}

// ReadRules reads the JSON of any game's rules. For a game that an organiser has brought, it calls byHash.
func ReadRules(
	encoded []byte, games game.List, byHash func(string) (game.Game, error),
) (g game.Game, _ game.Rules, err error) {
	var base game.BaseRules
	if err := json.Unmarshal(encoded, &base); err != nil {
		return nil, nil, err
	}
	g = games.Named(base.Game)
	if base.GameHash != "" {
		g, err = byHash(base.GameHash)
	} else if g == nil {
		err = fmt.Errorf("there is no game %s", text.Quote(base.Game))
	}
	if err != nil {
		return nil, nil, err
	}
	rules, err := g.ReadRules(encoded)
	return g, rules, err
}

// Info returns that of the contest's game.
func (c *Contest) Info() game.Info { return game.InfoUnder(c.Game, c.Rules) }

// ShownName returns its title, or else its name.
func (c *Contest) ShownName() string { return cmp.Or(c.Title, c.Name) }

// Portable returns the contest's game if an organiser has brought it, and otherwise nil.
func (c *Contest) Portable() game.Portable {
	portable, _ := c.Game.(game.Portable)
	return portable
}

// CategoryNames returns those of the categories in which it gives prizes.
func (c *Contest) CategoryNames() []string { return people.CategoriesOf(c.Contest) }

// All returns every contest, the oldest first.
func All(ctx context.Context, v store.View, games game.List) ([]*Contest, error) {
	rows, err := v.Contests(ctx)
	if err != nil {
		return nil, err
	}
	contests := make([]*Contest, len(rows))
	for i, row := range rows {
		contests[i], err = decode(ctx, v, row, games)
		if err != nil {
			return nil, err
		}
	}
	return contests, nil
}

// ByID returns a contest by its ID.
func ByID(ctx context.Context, v store.View, games game.List, id string) (*Contest, error) {
	row, err := v.ContestByID(ctx, id)
	if err != nil {
		return nil, err
	}
	return decode(ctx, v, row, games)
}

// Find returns a contest by its name. If there is none, the error is [store.ErrNotFound], and says which there are.
func Find(ctx context.Context, v store.View, games game.List, name string) (*Contest, error) {
	row, err := v.Contest(ctx, name)
	if errors.Is(err, store.ErrNotFound) {
		return nil, notFound(ctx, v, name)
	}
	if err != nil {
		return nil, err
	}
	return decode(ctx, v, row, games)
}

func notFound(ctx context.Context, v store.View, name string) error {
	rows, err := v.Contests(ctx)
	if err != nil {
		return err
	}
	remedy := "this database has none; name another with --db"
	if len(rows) > 0 {
		var names []string
		for _, row := range rows {
			names = append(names, row.Name)
		}
		remedy = "there are " + text.Shorten(strings.Join(names, ", "), 300)
	}
	return fmt.Errorf("the contest %s is %w; %s", text.Quote(name), store.ErrNotFound, remedy)
}
