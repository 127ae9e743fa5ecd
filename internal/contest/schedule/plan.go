package schedule

import (
	"context"
	"errors"

	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/store"
)

// A plan is the changes to make to a contest's attempts. They are made in the order of its
// fields, so that no two attempts at a game count at any moment.
type plan struct {
	lineUp     *contest.LineUp
	superseded []store.Key
	shelved    []store.Key // their entries no longer count
	restored   []store.Key // their entries count again
	added      []newAttempt
}

// A newAttempt is small, as a plan may have millions.
type newAttempt struct {
	game.Pairing
	store.Key
	proposed bool
}

// changeGames makes a plan with no lock held, and carries it out in short transactions, so that
// uploads get through meanwhile. If it is interrupted, the next plan does what is left.
func changeGames(
	ctx context.Context, s *store.Store, c *contest.Contest, makePlan func(store.View) (*plan, error),
) error {
	for {
		var p *plan
		err := c.Snapshot(ctx, s, func(v store.View) (err error) {
			p, err = makePlan(v)
			return err
		})
		if err == nil {
			err = p.carryOut(ctx, s, c)
		}
		if !errors.Is(err, contest.ErrOutdated) {
			return err
		}
	}
}

// addedInAStep is how many new attempts one step of a plan stores. Any other change is a step of its own.
const addedInAStep = 200

func (p *plan) steps() int {
	moves := len(p.superseded) + len(p.shelved) + len(p.restored)
	return moves + (len(p.added)+addedInAStep-1)/addedInAStep
}

func (p *plan) carryOut(ctx context.Context, s *store.Store, c *contest.Contest) error {
	steps := p.steps()
	if steps == 0 {
		return nil
	}
	// Each step stamps the games, so the stamp tells whether anybody else has changed them.
	plannedAt := c.GamesStamp
	var isFirstOfBatch bool
	begin := func(tx store.Tx) error {
		isFirstOfBatch = true
		return c.Reload(ctx, tx.View)
	}
	return s.InBatches(ctx, begin, func(tx store.Tx, step int) (done bool, _ error) {
		if isFirstOfBatch && c.GamesStamp != plannedAt+int64(step) {
			return false, contest.ErrOutdated
		}
		isFirstOfBatch = false
		if err := p.do(ctx, tx, c.ID, step); err != nil {
			return false, err
		}
		return step+1 == steps, tx.StampGames(ctx, c.ID)
	})
}

// do carries out one step, counted from 0.
func (p *plan) do(ctx context.Context, tx store.Tx, contestID string, step int) error {
	if step < len(p.superseded) {
		return tx.SetStanding(ctx, contestID, p.superseded[step], store.Superseded)
	}
	step -= len(p.superseded)
	if step < len(p.shelved) {
		return tx.Shelve(ctx, contestID, p.shelved[step])
	}
	step -= len(p.shelved)
	if step < len(p.restored) {
		return tx.SetStanding(ctx, contestID, p.restored[step], store.Counts)
	}
	step -= len(p.restored)

	var games []store.Game
	for _, added := range p.added[step*addedInAStep : min((step+1)*addedInAStep, len(p.added))] {
		standing := store.Counts
		if added.proposed {
			standing = store.Proposed
		}
		games = append(games, p.lineUp.Attempt(added.Pairing, added.Key, standing))
	}
	return tx.AddGames(ctx, contestID, games)
}
