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

// A player plays one contest's games, and builds each entry once.
type player struct {
	*shift
	contest string

	mu   sync.Mutex
	bots map[version]*readyBot
}

type readyBot struct {
	sync.Mutex
	bot game.Bot
	// A failure to get it ready is given to its other games too for a while, as each try is a build.
	failure error
	failed  time.Time
}

// handle never lets a failure of ours become a result.
func (p *player) handle(ctx context.Context, k store.Key) (done bool) {
	err := p.play(ctx, k)
	switch {
	case err == nil, errors.Is(err, store.ErrNotFound): // the contest has been deleted
		return true
	case ctx.Err() != nil:
		return false
	case errors.Is(err, game.ErrMachine) && !p.Site: // the site's worker must go on with the other languages
		p.abort(fmt.Errorf("%w: %w", errAborted, err))
	case isStoreError(err):
		p.abort(err)
	default:
		again, lost := p.Store.Fail(ctx, p.contest, k, text.Printable(err.Error()))
		if lost == nil {
			return !again
		}
		p.abort(lost)
	}
	<-ctx.Done() // so as to take no other game meanwhile
	return false
}

func (p *player) play(ctx context.Context, k store.Key) (err error) {
	defer func() {
		if bug := recover(); bug != nil {
			err = fmt.Errorf("a bug in turnir: %v", bug)
		}
	}()
	var g store.Game
	var c *Contest
	err = persist(ctx, func() error {
		if g, err = p.Store.Game(ctx, p.contest, k); err == nil {
			c, err = decode(p.Store.ContestByID(ctx, p.contest))
		}
		return err
	})
	if err != nil || !g.Pending {
		return err
	}
	var bots [2]game.Bot
	for i := 0; i < len(bots) && g.Labels[i] != ""; i++ {
		if bots[i], err = p.bot(ctx, c, version{g.Labels[i], g.Versions[i]}); err != nil {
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
	return persist(ctx, func() error { return p.Store.Finish(ctx, p.contest, k, outcome, encoded) })
}

// persist outlasts a restart of the database, which should not cost a long game.
func persist(ctx context.Context, try func() error) error {
	for wait := 100 * time.Millisecond; ; wait *= 2 {
		if err := try(); !isStoreError(err) || wait > 5*time.Second {
			return err
		}
		pause(ctx, wait)
	}
}

func (p *player) bot(ctx context.Context, c *Contest, v version) (game.Bot, error) {
	p.mu.Lock()
	if p.bots[v] == nil {
		p.bots[v] = new(readyBot)
	}
	ready := p.bots[v]
	p.mu.Unlock()
	ready.Lock()
	defer ready.Unlock()
	if ready.bot == nil && (!errors.Is(ready.failure, game.ErrMachine) || time.Since(ready.failed) > 10*time.Second) {
		ready.bot, ready.failure = p.prepare(ctx, c, v)
		ready.failed = time.Now()
	}
	return ready.bot, ready.failure
}

// forget makes the next game of an entry look at its build again.
func (p *player) forget(v version) {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.bots, v)
}

func (p *player) prepare(ctx context.Context, c *Contest, v version) (game.Bot, error) {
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
		if named.Label = e.Label; (named.Entry != "" || named.Command.Path != "") && !slices.Contains(p.listed.Offers, thisMachine()) {
			return nil, errors.New("a worker runs no command line")
		}
		return roster.Open(ctx, named)
	case !slices.Contains(p.listed.Offers, e.Need):
		return nil, fmt.Errorf("this machine does not have %s", Explain(e.Need))
	}
	program, err := c.build(ctx, p.Store.View, e, func(notice string) { p.Notify(e.Label + ": " + notice) })
	if failure, ok := errors.AsType[*build.Failure](err); ok {
		return bot.Unbuilt(e.Label, failure.Log), nil
	} else if err != nil {
		return nil, err
	}
	return bot.FromProgram(e.Label, program, p.Notify), nil
}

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
	if err != nil { // an earlier release took it, by a guess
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
