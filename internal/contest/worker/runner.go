package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"turnir/internal/arena"
	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/store"
	"turnir/internal/text"
)

// A contestRunner plays one contest's games, and builds each entry once under the same rules.
type contestRunner struct {
	*session
	contestID string

	botsMu sync.Mutex
	bots   map[contest.Version]*cachedBot
}

func (s *session) newRunner(contestID string) *contestRunner {
	return &contestRunner{session: s, contestID: contestID, bots: map[contest.Version]*cachedBot{}}
}

// playOrFail plays an attempt, and reports whether it is done with. A failure of ours never becomes a result.
func (r *contestRunner) playOrFail(ctx context.Context, k store.Key) (done bool) {
	err := r.play(ctx, k)
	switch {
	case err == nil:
		return true
	case errors.Is(err, store.ErrNotFound):
		return true // the contest has been deleted
	case ctx.Err() != nil:
		return false
	case errors.Is(err, game.ErrMachine) && !r.Site: // the site's worker must go on with the other languages
		r.abort(fmt.Errorf("%w: %w", errAborted, err))
		return false
	case isStoreError(err):
		r.abort(err)
		return false
	}
	why := text.Printable(err.Error())
	tryAgain := false
	if errors.Is(err, game.ErrReferee) {
		err = r.Store.GiveUp(ctx, r.contestID, k, why)
	} else {
		tryAgain, err = r.Store.Fail(ctx, r.contestID, k, why)
	}
	if err != nil {
		if ctx.Err() == nil {
			r.abort(err)
		}
		return false
	}
	return !tryAgain
}

// load reads an attempt, its input, and its contest as it is now.
func (r *contestRunner) load(ctx context.Context, k store.Key) (store.Game, game.Input, *contest.Contest, error) {
	g, err := r.Store.Game(ctx, r.contestID, k)
	if err != nil || !g.Pending {
		return g, nil, nil, err
	}
	c, err := contest.ByID(ctx, r.Store.View, r.Games, r.contestID)
	if err != nil {
		return g, nil, nil, err
	}
	input, err := c.Input(ctx, r.Store.View, g.Slot)
	return g, input, c, err
}

// play plays an attempt and stores its result, unless it is no longer wanted.
func (r *contestRunner) play(ctx context.Context, k store.Key) (err error) {
	defer recoverBug(&err)
	var g store.Game
	var input game.Input
	var c *contest.Contest
	err = retryStore(ctx, func() (err error) {
		g, input, c, err = r.load(ctx, k)
		return err
	})
	if err != nil || !g.Pending {
		return err
	}
	fixture := game.Fixture{Rules: c.Rules, ID: g.ID, Slot: g.Slot, Input: input, Seed: game.Seed(c.Seed)}
	versions := seatedVersions(c, g.Labels, g.Versions)
	if err := r.seatBots(ctx, c, &fixture, versions); err != nil {
		return err
	}
	record, err := r.playFixture(ctx, fixture, versions)
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(record)
	if err != nil {
		return err
	}
	outcome := contest.OutcomeOf(record.Scoresheet())
	err = retryStore(ctx, func() error { return r.Store.SaveResult(ctx, r.contestID, k, outcome, encoded) })
	if err != nil || !c.Published {
		return err
	}
	return r.closeCorrection(ctx, c)
}

// closeCorrection does so after a published contest's last game. The queue
// is then empty and may be stopped at any moment, so it outlasts ctx.
func (r *contestRunner) closeCorrection(ctx context.Context, c *contest.Contest) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
	defer cancel()
	return retryStore(ctx, func() error {
		backlogs, err := r.Store.Backlogs(ctx, c.ID)
		if err != nil || len(backlogs) > 0 {
			return err
		}
		return c.CloseCorrection(ctx, r.Store)
	})
}

// recoverBug keeps a panic in one game from ending all the others.
func recoverBug(err *error) {
	if bug := recover(); bug != nil {
		*err = fmt.Errorf("a bug in turnir: %v", bug)
	}
}

// seatedVersions returns the version in each seat that the contest's game has.
func seatedVersions(c *contest.Contest, labels [2]string, numbers [2]int) []contest.Version {
	versions := make([]contest.Version, c.Info().Seats)
	for seat := range versions {
		versions[seat] = contest.Version{Label: labels[seat], Number: numbers[seat]}
	}
	return versions
}

func (r *contestRunner) seatBots(
	ctx context.Context, c *contest.Contest, fixture *game.Fixture, versions []contest.Version,
) (err error) {
	for seat, version := range versions {
		fixture.Bots[seat], err = r.bot(ctx, c, version)
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *contestRunner) playFixture(
	ctx context.Context, f game.Fixture, versions []contest.Version,
) (game.Record, error) {
	record, err := arena.Play(ctx, f, r.Notify)
	if err != nil {
		for _, version := range versions {
			r.forget(version)
		}
	}
	return record, err
}

// retryStore tries again with exponential backoff while the database fails, so that
// a restart of the database does not cost a long game.
func retryStore(ctx context.Context, try func() error) error {
	for wait := 100 * time.Millisecond; ; wait *= 2 {
		err := try()
		if !isStoreError(err) || wait > 5*time.Second {
			return err
		}
		pause(ctx, wait)
	}
}
