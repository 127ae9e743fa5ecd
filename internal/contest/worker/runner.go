package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"turnir/internal/arena"
	"turnir/internal/bot"
	"turnir/internal/contest"
	"turnir/internal/entry/build"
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

// A cachedBot is an entry that is ready to play, or the failure to get it ready.
type cachedBot struct {
	rules string // the JSON of those that it is for, since other rules may admit it or shut it out

	mu         sync.Mutex // held during the build
	bot        game.Bot
	err        error
	preparedAt time.Time
	tries      int
}

// Each try to prepare an entry is a build. So once the machine has failed at it freshTries
// times, that failure is given to the entry's other games too, for rebuildDelay.
const (
	freshTries   = 3
	rebuildDelay = 10 * time.Second
)

// playOrFail plays an attempt, and reports whether it is done with. A failure of ours never becomes a result.
func (p *contestRunner) playOrFail(ctx context.Context, k store.Key) (done bool) {
	err := p.play(ctx, k)
	switch {
	case err == nil:
		return true
	case errors.Is(err, store.ErrNotFound):
		return true // the contest has been deleted
	case ctx.Err() != nil:
		return false
	case errors.Is(err, game.ErrMachine) && !p.Site: // the site's worker must go on with the other languages
		p.abort(fmt.Errorf("%w: %w", errAborted, err))
		return false
	case isStoreError(err):
		p.abort(err)
		return false
	}
	why := text.Printable(err.Error())
	tryAgain := false
	if errors.Is(err, game.ErrReferee) {
		err = p.Store.GiveUp(ctx, p.contestID, k, why)
	} else {
		tryAgain, err = p.Store.Fail(ctx, p.contestID, k, why)
	}
	if err != nil {
		if ctx.Err() == nil {
			p.abort(err)
		}
		return false
	}
	return !tryAgain
}

// load reads an attempt, its input, and its contest as it is now.
func (p *contestRunner) load(ctx context.Context, k store.Key) (store.Game, game.Input, *contest.Contest, error) {
	g, err := p.Store.Game(ctx, p.contestID, k)
	if err != nil || !g.Pending {
		return g, nil, nil, err
	}
	c, err := contest.ByID(ctx, p.Store.View, p.Games, p.contestID)
	if err != nil {
		return g, nil, nil, err
	}
	input, err := c.Input(ctx, p.Store.View, g.Slot)
	return g, input, c, err
}

// play plays an attempt and stores its result, unless it is no longer wanted.
func (p *contestRunner) play(ctx context.Context, k store.Key) (err error) {
	defer recoverBug(&err)
	var g store.Game
	var input game.Input
	var c *contest.Contest
	err = retryStore(ctx, func() (err error) {
		g, input, c, err = p.load(ctx, k)
		return err
	})
	if err != nil || !g.Pending {
		return err
	}
	fixture := game.Fixture{Rules: c.Rules, ID: g.ID, Slot: g.Slot, Input: input, Seed: game.Seed(c.Seed)}
	versions := make([]contest.Version, c.Info().Seats)
	for seat := range versions {
		versions[seat] = contest.Version{Label: g.Labels[seat], Number: g.Versions[seat]}
	}
	if err := p.seatBots(ctx, c, &fixture, versions); err != nil {
		return err
	}
	record, err := p.playFixture(ctx, fixture, versions)
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(record)
	if err != nil {
		return err
	}
	outcome := contest.OutcomeOf(record.Scoresheet())
	return retryStore(ctx, func() error { return p.Store.SaveResult(ctx, p.contestID, k, outcome, encoded) })
}

// recoverBug keeps a panic in one game from ending all the others.
func recoverBug(err *error) {
	if bug := recover(); bug != nil {
		*err = fmt.Errorf("a bug in turnir: %v", bug)
	}
}

func (p *contestRunner) seatBots(
	ctx context.Context, c *contest.Contest, fixture *game.Fixture, versions []contest.Version,
) (err error) {
	for seat, version := range versions {
		fixture.Bots[seat], err = p.bot(ctx, c, version)
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *contestRunner) playFixture(
	ctx context.Context, f game.Fixture, versions []contest.Version,
) (game.Record, error) {
	record, err := arena.Play(ctx, f, p.Notify)
	if err != nil {
		for _, version := range versions {
			p.forget(version)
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

// bot returns a version of an entry, ready to play.
func (p *contestRunner) bot(ctx context.Context, c *contest.Contest, v contest.Version) (game.Bot, error) {
	cached := p.cacheEntry(v, c.Contest.Rules)
	cached.mu.Lock()
	defer cached.mu.Unlock()
	justFailed := errors.Is(cached.err, game.ErrMachine) && time.Since(cached.preparedAt) <= rebuildDelay
	if cached.bot == nil && (!justFailed || cached.tries < freshTries) {
		cached.tries++
		cached.bot, cached.err = p.prepare(ctx, c, v)
		cached.preparedAt = time.Now()
	}
	return cached.bot, cached.err
}

func (p *contestRunner) cacheEntry(v contest.Version, rules string) *cachedBot {
	p.botsMu.Lock()
	defer p.botsMu.Unlock()
	if p.bots[v] == nil || p.bots[v].rules != rules {
		p.bots[v] = &cachedBot{rules: rules}
	}
	return p.bots[v]
}

// forget makes the next game of an entry look at its build again.
func (p *contestRunner) forget(v contest.Version) {
	p.botsMu.Lock()
	defer p.botsMu.Unlock()
	delete(p.bots, v)
}

// mayRunCommands reports whether a command line in the database may be run here. It may only
// in the contest that the user asked to run, and on the machine that named the command.
func (p *contestRunner) mayRunCommands() bool {
	return p.contestID == p.ownContest && slices.Contains(p.listed.Offers, contest.ThisMachine())
}

// prepare finds or builds the program of an entry. An entry that cannot play becomes a bot that loses its games.
func (p *contestRunner) prepare(ctx context.Context, c *contest.Contest, v contest.Version) (game.Bot, error) {
	e, err := p.Store.Entry(ctx, c.ID, v.Label, v.Number)
	switch {
	case err != nil:
		return nil, err
	case e.Problem != "":
		return bot.Unbuilt(e.Label, e.Problem), nil
	case c.Admits(e) != nil:
		return bot.Unbuilt(e.Label, c.Admits(e).Error()), nil
	case e.Bot != "":
		roster := bot.Roster{Game: c.Game, Dir: e.Folder, Notify: p.Notify}
		named, err := roster.Locate(e.Bot)
		if err != nil {
			return nil, err
		}
		named.Label = e.Label
		isBuiltIn := named.Entry == "" && named.Command.Path == ""
		if !isBuiltIn && !p.mayRunCommands() {
			return nil, errors.New("a worker runs no command line")
		}
		opened, err := roster.Open(ctx, named)
		if failure, ok := errors.AsType[*build.Failure](err); ok {
			return bot.Unbuilt(e.Label, failure.Log), nil
		}
		return opened, err
	case !slices.Contains(p.listed.Offers, e.Need):
		return nil, fmt.Errorf("this machine does not have %s", explain(e.Need))
	}
	program, err := c.Build(ctx, p.Store.View, e, func(notice string) { p.Notify(e.Label + ": " + notice) })
	if failure, ok := errors.AsType[*build.Failure](err); ok {
		return bot.Unbuilt(e.Label, failure.Log), nil
	}
	if err != nil {
		return nil, err
	}
	return bot.FromProgram(e.Label, program, p.Notify), nil
}
