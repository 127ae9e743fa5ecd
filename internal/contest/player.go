package contest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"turnir/internal/bot"
	"turnir/internal/entry"
	"turnir/internal/entry/build"
	"turnir/internal/game"
	"turnir/internal/store"
	"turnir/internal/text"
)

// A contestPlayer plays one contest's games, and builds each entry once.
type contestPlayer struct {
	*workerSession
	contest string // its ID

	botsMu sync.Mutex
	bots   map[version]*cachedBot
}

// A cachedBot is an entry that is ready to play, or the failure to get it ready.
type cachedBot struct {
	mu         sync.Mutex // held during the build
	bot        game.Bot
	err        error
	preparedAt time.Time
}

// rebuildDelay is how long a failure of the machine to prepare an entry is given to the
// entry's other games too, since each try is a build.
const rebuildDelay = 10 * time.Second

// playOrFail plays an attempt, and reports whether it is done with. A failure of ours never becomes a result.
func (p *contestPlayer) playOrFail(ctx context.Context, k store.Key) (done bool) {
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
	tryAgain, err := p.Store.Fail(ctx, p.contest, k, text.Printable(err.Error()))
	if err != nil {
		if ctx.Err() == nil {
			p.abort(err)
		}
		return false
	}
	return !tryAgain
}

// load reads an attempt, and its contest as it is now.
func (p *contestPlayer) load(ctx context.Context, k store.Key) (store.Game, *Contest, error) {
	g, err := p.Store.Game(ctx, p.contest, k)
	if err != nil {
		return g, nil, err
	}
	c, err := decode(p.Store.ContestByID(ctx, p.contest))
	return g, c, err
}

// play plays an attempt and stores its result, unless it is no longer wanted.
func (p *contestPlayer) play(ctx context.Context, k store.Key) (err error) {
	defer func() {
		if bug := recover(); bug != nil {
			err = fmt.Errorf("a bug in turnir: %v", bug)
		}
	}()
	var g store.Game
	var c *Contest
	err = retryStore(ctx, func() (err error) {
		g, c, err = p.load(ctx, k)
		return err
	})
	if err != nil || !g.Pending {
		return err
	}
	var bots [2]game.Bot
	for i := 0; i < len(bots) && g.Labels[i] != ""; i++ {
		bots[i], err = p.bot(ctx, c, version{g.Labels[i], g.Versions[i]})
		if err != nil {
			return err
		}
	}
	r, err := c.discipline().play(ctx, p.Store.View, c, g, bots, p.Notify)
	if err != nil {
		p.forget(version{g.Labels[0], g.Versions[0]})
		p.forget(version{g.Labels[1], g.Versions[1]})
		return err
	}
	encoded, err := json.Marshal(r)
	if err != nil {
		return err
	}
	outcome := r.summary().Outcome
	outcome.Detail = text.Printable(outcome.Detail)
	return retryStore(ctx, func() error { return p.Store.Finish(ctx, p.contest, k, outcome, encoded) })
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
func (p *contestPlayer) bot(ctx context.Context, c *Contest, v version) (game.Bot, error) {
	cached := p.cacheEntry(v)
	cached.mu.Lock()
	defer cached.mu.Unlock()
	justFailed := errors.Is(cached.err, game.ErrMachine) && time.Since(cached.preparedAt) <= rebuildDelay
	if cached.bot == nil && !justFailed {
		cached.bot, cached.err = p.prepare(ctx, c, v)
		cached.preparedAt = time.Now()
	}
	return cached.bot, cached.err
}

func (p *contestPlayer) cacheEntry(v version) *cachedBot {
	p.botsMu.Lock()
	defer p.botsMu.Unlock()
	if p.bots[v] == nil {
		p.bots[v] = new(cachedBot)
	}
	return p.bots[v]
}

// forget makes the next game of an entry look at its build again.
func (p *contestPlayer) forget(v version) {
	p.botsMu.Lock()
	defer p.botsMu.Unlock()
	delete(p.bots, v)
}

// mayRunCommands reports whether a command line in the database may be run here. It may only
// in the contest that the user asked to run, and on the machine that named the command.
func (p *contestPlayer) mayRunCommands() bool {
	return p.contest == p.ownContest && slices.Contains(p.listed.Offers, thisMachine())
}

// prepare finds or builds the program of an entry. An entry that cannot play becomes a bot that loses its games.
func (p *contestPlayer) prepare(ctx context.Context, c *Contest, v version) (game.Bot, error) {
	e, err := p.Store.Entry(ctx, c.ID, v.label, v.number)
	switch {
	case err != nil:
		return nil, err
	case e.Problem != "":
		return bot.Unbuilt(e.Label, e.Problem), nil
	case c.Rules.canPlay(e) != nil:
		return bot.Unbuilt(e.Label, c.Rules.canPlay(e).Error()), nil
	case e.Bot != "":
		roster := bot.Roster{BuiltIns: c.discipline().builtIns(), Dir: e.Folder, Notify: p.Notify}
		named, err := roster.Locate(e.Bot)
		if err != nil {
			return nil, err
		}
		named.Label = e.Label
		isBuiltIn := named.Entry == "" && named.Command.Path == ""
		if !isBuiltIn && !p.mayRunCommands() {
			return nil, errors.New("a worker runs no command line")
		}
		return roster.Open(ctx, named)
	case !slices.Contains(p.listed.Offers, e.Need):
		return nil, fmt.Errorf("this machine does not have %s", Explain(e.Need))
	}
	program, err := c.build(ctx, p.Store.View, e, func(notice string) { p.Notify(e.Label + ": " + notice) })
	if failure, ok := errors.AsType[*build.Failure](err); ok {
		return bot.Unbuilt(e.Label, failure.Log), nil
	}
	if err != nil {
		return nil, err
	}
	return bot.FromProgram(e.Label, program, p.Notify), nil
}

// build builds an entry from its stored source.
func (c *Contest) build(ctx context.Context, v store.View, e store.Entry, notify func(string)) (*build.Program, error) {
	source, err := v.Source(ctx, c.ID, e.Label, e.Version)
	if err != nil {
		return nil, err
	}
	sent, err := entry.Unpack("source.zip", source)
	if err != nil {
		return nil, err
	}
	detected, err := entry.Detect(sent, c.Rules.Game)
	if err != nil { // an earlier release accepted it by guessing what it was
		return nil, &build.Failure{Log: text.Printable(err.Error())}
	}
	return build.Builder{Notify: notify}.Build(ctx, detected)
}

// canPlay returns an error if the rules shut an entry out.
func (r *Rules) canPlay(e store.Entry) error {
	if e.Need == string(entry.SOAP) && (r.RandomOpenings || r.Openings != nil) {
		return bot.ErrOpenings
	}
	return nil
}
