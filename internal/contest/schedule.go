package contest

import (
	"context"
	"errors"
	"fmt"
	"unique"

	"turnir/internal/standings"
	"turnir/internal/store"
)

const maxGames = 2_000_000

// countGames stops counting once there are too many.
func (c *Contest) countGames(labels []string) (n int) {
	for range c.discipline().pairings(&c.Rules, labels) {
		n++
		if n > maxGames {
			break
		}
	}
	return n
}

func (c *Contest) checkSize(labels []string) error {
	if err := standings.CheckSize(len(labels)); err != nil {
		return err
	} else if c.countGames(labels) > maxGames {
		return fmt.Errorf("a contest may have %d games; use fewer fields or rounds", maxGames)
	}
	return nil
}

// A gamesPlan is the changes to make to a contest's takes. They are made in the order of its
// fields, so that no two takes of a game count at any moment.
type gamesPlan struct {
	lineUp     *lineUp
	superseded []store.Key
	shelved    []store.Key // their entries no longer count
	restored   []store.Key // their entries count again
	added      []newTake
}

// A newTake is small, as a plan may have millions.
type newTake struct {
	Pairing
	store.Key
	proposed bool
}

// errOutdated means that somebody else has changed what a plan was made from.
var errOutdated = errors.New("the plan is out of date")

// changeGames makes a plan with no lock held, and carries it out in short transactions, so that
// uploads get through meanwhile. If it is interrupted, the next plan does what is left.
func (c *Contest) changeGames(ctx context.Context, s *store.Store, makePlan func(store.View) (*gamesPlan, error)) error {
	for {
		var plan *gamesPlan
		err := c.snapshot(ctx, s, func(v store.View) (err error) {
			plan, err = makePlan(v)
			return err
		})
		if err == nil {
			err = c.carryOut(ctx, s, plan)
		}
		if !errors.Is(err, errOutdated) {
			return err
		}
	}
}

func (c *Contest) carryOut(ctx context.Context, s *store.Store, p *gamesPlan) error {
	const chunk = 200
	moves, planned := len(p.superseded)+len(p.shelved)+len(p.restored), c.GamesStamp
	chunks := (len(p.added) + chunk - 1) / chunk
	if moves+chunks == 0 {
		return nil
	}
	// Each step stamps the games, so the stamp tells whether anybody else has changed them.
	var checked bool
	begin := func(tx store.Tx) error {
		checked = false
		return c.reload(ctx, tx.View)
	}
	return s.InBatches(ctx, begin, func(tx store.Tx, step int) (done bool, err error) {
		if !checked && c.GamesStamp != planned+int64(step) {
			return false, errOutdated
		}
		checked = true
		if step < moves {
			err = p.move(ctx, tx, c.ID, step)
		} else {
			first := (step - moves) * chunk
			err = tx.AddGames(ctx, c.ID, p.takes(first, min(first+chunk, len(p.added))))
		}
		if err != nil {
			return false, err
		}
		return step+1 == moves+chunks, tx.StampGames(ctx, c.ID)
	})
}

func (p *gamesPlan) move(ctx context.Context, tx store.Tx, contest string, i int) error {
	if i < len(p.superseded) {
		return tx.SetStanding(ctx, contest, p.superseded[i], store.Superseded)
	}
	i -= len(p.superseded)
	if i < len(p.shelved) {
		return tx.Shelve(ctx, contest, p.shelved[i])
	}
	return tx.SetStanding(ctx, contest, p.restored[i-len(p.shelved)], store.Counts)
}

func (p *gamesPlan) takes(first, end int) (takes []store.Game) {
	for _, t := range p.added[first:end] {
		standing := store.Counts
		if t.proposed {
			standing = store.Proposed
		}
		takes = append(takes, p.lineUp.take(t.Pairing, t.Key, standing))
	}
	return takes
}

// isStuck reports whether we have given up on a take that is not played, or it waits for the wrong machine.
func (l *lineUp) isStuck(g store.Game) bool {
	return !g.Played() && (!g.Pending || l.take(pairingOf(g), g.Key, g.Standing).Needs != g.Needs)
}

// Schedule queues the games that the entries which count have not yet played.
func (c *Contest) Schedule(ctx context.Context, s *store.Store) error {
	return c.changeGames(ctx, s, func(v store.View) (*gamesPlan, error) { return c.planSchedule(ctx, v) })
}

// planSchedule makes the stored games those of the entries that count. A game keeps its
// id for good, and gets a new take whenever it must be played anew.
func (c *Contest) planSchedule(ctx context.Context, v store.View) (*gamesPlan, error) {
	l, err := c.lineUp(ctx, v)
	if err != nil {
		return nil, err
	}
	if err := c.checkSize(l.labels()); err != nil {
		return nil, err
	}
	type known struct {
		latest           store.Key
		covered, retried bool // it has a take that counts; its rejudge must be tried again
	}
	p, stored, lastID := &gamesPlan{lineUp: l}, map[Pairing]known{}, 0
	for g, err := range v.Games(ctx, c.ID) {
		if err != nil {
			return nil, err
		}
		pairing := Pairing{[2]string{unique.Make(g.Labels[0]).Value(), unique.Make(g.Labels[1]).Value()}, g.Slot}
		game := stored[pairing]
		game.latest, lastID = g.Key, g.ID
		switch current := l.isCurrent(g); {
		case g.Standing == store.Superseded:
		case current && l.isStuck(g), g.Standing == store.Proposed && !g.Played() && !g.Pending:
			p.superseded = append(p.superseded, g.Key)
			game.retried = current && g.Standing == store.Proposed
		case g.Standing == store.Proposed: // it waits for a decision, whatever has become of its entries
		case current:
			game.covered = true
			if g.Standing == store.Withdrawn {
				p.restored = append(p.restored, g.Key)
			}
		case g.Standing == store.Counts:
			p.shelved = append(p.shelved, g.Key)
		}
		stored[pairing] = game
	}
	for pairing := range c.discipline().pairings(&c.Rules, l.labels()) {
		game := stored[pairing]
		if game.covered && !game.retried {
			continue
		}
		k := store.Key{ID: game.latest.ID, Attempt: game.latest.Attempt + 1}
		if k.ID == 0 {
			lastID++
			k.ID = lastID
		}
		p.added = append(p.added, newTake{pairing, k, game.covered})
	}
	return p, nil
}
