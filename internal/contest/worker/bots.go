package worker

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"turnir/internal/bot"
	"turnir/internal/contest"
	"turnir/internal/entry/build"
	"turnir/internal/game"
	"turnir/internal/store"
)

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

// bot returns a version of an entry, ready to play.
func (r *contestRunner) bot(ctx context.Context, c *contest.Contest, v contest.Version) (game.Bot, error) {
	cached := r.cacheEntry(v, c.Contest.Rules)
	cached.mu.Lock()
	defer cached.mu.Unlock()
	justFailed := errors.Is(cached.err, game.ErrMachine) && time.Since(cached.preparedAt) <= rebuildDelay
	if cached.bot == nil && (!justFailed || cached.tries < freshTries) {
		cached.tries++
		cached.bot, cached.err = r.prepare(ctx, c, v)
		cached.preparedAt = time.Now()
	}
	return cached.bot, cached.err
}

func (r *contestRunner) cacheEntry(v contest.Version, rules string) *cachedBot {
	r.botsMu.Lock()
	defer r.botsMu.Unlock()
	if r.bots[v] == nil || r.bots[v].rules != rules {
		r.bots[v] = &cachedBot{rules: rules}
	}
	return r.bots[v]
}

// forget makes the next game of an entry look at its build again.
func (r *contestRunner) forget(v contest.Version) {
	r.botsMu.Lock()
	defer r.botsMu.Unlock()
	delete(r.bots, v)
}

// mayRunCommands reports whether a command line in the database may be run here. It may only
// in the contest that the user asked to run, and on the machine that named the command.
func (r *contestRunner) mayRunCommands() bool {
	return r.contestID == r.ownContest && slices.Contains(r.listed.Offers, contest.ThisMachine())
}

// prepare finds or builds the program of an entry. An entry that cannot play becomes a bot that loses its games.
func (r *contestRunner) prepare(ctx context.Context, c *contest.Contest, v contest.Version) (game.Bot, error) {
	e, err := r.Store.Entry(ctx, c.ID, v.Label, v.Number)
	switch {
	case err != nil:
		return nil, err
	case e.Problem != "":
		return bot.Unbuilt(e.Label, e.Problem), nil
	case c.Admits(e) != nil:
		return bot.Unbuilt(e.Label, c.Admits(e).Error()), nil
	case e.Bot != "":
		return r.openNamed(ctx, c, e)
	case !slices.Contains(r.listed.Offers, e.Need):
		return nil, fmt.Errorf("this machine does not have %s", explain(e.Need))
	}
	program, err := c.Build(ctx, r.Store.View, e, func(notice string) { r.Notify(e.Label + ": " + notice) })
	if failure, ok := errors.AsType[*build.Failure](err); ok {
		return bot.Unbuilt(e.Label, failure.Log), nil
	}
	if err != nil {
		return nil, err
	}
	return bot.FromProgram(e.Label, program, r.Notify), nil
}

// openNamed is like [contestRunner.prepare] for an entry that is stored as a built-in's name or a command line.
func (r *contestRunner) openNamed(ctx context.Context, c *contest.Contest, e store.Entry) (game.Bot, error) {
	roster := bot.Roster{Game: c.Game, Dir: e.Folder, Notify: r.Notify}
	named, err := roster.Locate(e.Bot)
	if err != nil {
		return nil, err
	}
	named.Label = e.Label
	isBuiltIn := named.Entry == "" && named.Command.Path == ""
	if !isBuiltIn && !r.mayRunCommands() {
		return nil, errors.New("a worker runs no command line")
	}
	opened, err := roster.Open(ctx, named)
	if failure, ok := errors.AsType[*build.Failure](err); ok {
		return bot.Unbuilt(e.Label, failure.Log), nil
	}
	return opened, err
}
