// Package lobby pairs the callers of the EhoGame service, and has their games refereed.
package lobby

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"turnir/internal/bot"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/ehogame"
	"turnir/internal/text"
	"turnir/internal/units"
)

const (
	pairingTime = 30 * time.Second
	houseAfter  = 3 * time.Second
	// maxCallers bounds those who wait or play. A flood of calls is refused beyond it,
	// and MakeMove is never among what is refused.
	maxCallers = 4000
	// remembered is how many finished sessions still give their result.
	remembered = 50_000
)

// Options say who may play, and whom.
type Options struct {
	// Admit returns the caller's userName as it is stored, or why they may not play.
	Admit    func(ctx context.Context, user, key string) (string, error)
	BuiltIns map[string]HouseBot
	House    *HouseBot // takes a random request that nobody else has
	// Cores has room for each game that house bots who think may have at once. It must
	// leave a core for the server, or everybody's replies would be late.
	Cores chan struct{}
	exo.Conditions
	// Keep is given each game that has a result, and gives it its ID.
	Keep func(*exo.Record)
	// Log is told of each game that a failure of the server's has ended.
	Log *slog.Logger
}

// A HouseBot is a bot that plays on the server.
type HouseBot struct {
	Bot    game.Bot
	Thinks bool
}

// A Lobby is the service behind the address. It is safe for concurrent use.
type Lobby struct {
	Options
	ctx         context.Context // of the games
	games       sync.WaitGroup
	Gallery     Gallery
	interrupted atomic.Bool // a game was, by the end of ctx

	mu       sync.Mutex
	callers  map[string]*caller // who wait or play, by folded name
	unpaired *caller            // the random request that waits; there is never a second
	sessions map[string]*caller // of those who play
	byKey    map[string]*caller // likewise
	results  map[string]ehogame.Reply
	finished []string        // the sessions in results, the oldest first
	wasFirst map[string]bool // in the last game against a house bot, by folded name
}

type caller struct {
	ehogame.Call
	seat   *ehogame.Seat
	await  func(context.Context, func(ehogame.Reply))
	paired chan struct{}
}

// New opens a lobby. Once ctx is done it ends its games with no result, and starts no more.
func New(ctx context.Context, o Options) *Lobby {
	return &Lobby{
		Options: o, ctx: ctx,
		callers: map[string]*caller{}, sessions: map[string]*caller{}, byKey: map[string]*caller{},
		results: map[string]ehogame.Reply{}, wasFirst: map[string]bool{},
	}
}

// Wait is for once the lobby's context is done. It waits for the games to be ended and
// kept, and for those who were thinking to call again and learn that they have not lost.
func (l *Lobby) Wait() {
	l.mu.Lock()   // a game that is just starting is counted first
	l.mu.Unlock() //nolint:staticcheck // that is all the lock is for
	l.games.Wait()
	if l.interrupted.Load() {
		time.Sleep(l.MoveTime + l.Grace)
	}
}

// Answer is a [ehogame.Service].
func (l *Lobby) Answer(ctx context.Context, call ehogame.Call, respond func(ehogame.Reply)) {
	if call.Operation == ehogame.MakeMove {
		l.move(ctx, call, respond)
		return
	}
	c, err := l.pair(ctx, call)
	if err != nil {
		respond(ehogame.Reply{Status: ehogame.Failed, Text: "No game: " + err.Error() + "."})
		return
	}
	c.await(ctx, respond)
}

func (l *Lobby) move(ctx context.Context, call ehogame.Call, respond func(ehogame.Reply)) {
	l.mu.Lock()
	result, over := l.results[call.Session]
	c := l.sessions[call.Session]
	if keyed := l.byKey[call.Key]; keyed != nil {
		c = keyed // whose seat will hold a wrong session against it
	}
	l.mu.Unlock()
	switch {
	case over:
		respond(result)
	case c != nil:
		await := c.seat.Enter(call)
		await(ctx, respond)
	default:
		const reason = "No game has that sessionID; pass the one that StartGame gave. " +
			"If you are in a game, its clock is running."
		respond(ehogame.Reply{Status: ehogame.Lost, Text: reason})
	}
}

var errClosing = errors.New("the server is shutting down")

func fold(name string) string { return strings.ToLower(name) }

// pair returns once the caller is in a game.
func (l *Lobby) pair(ctx context.Context, call ehogame.Call) (_ *caller, err error) {
	call.User, call.Opponent = text.Trim(call.User), text.Trim(call.Opponent)
	if _, reserved := l.BuiltIns[fold(call.User)]; reserved {
		return nil, fmt.Errorf("%s is a built-in bot; give your own userName first, and its name as opUserName",
			call.User)
	}
	call.User, err = l.Admit(ctx, call.User, call.Key)
	if err != nil {
		return nil, err
	}
	if fold(call.User) == fold(call.Opponent) {
		return nil, errors.New("you cannot play yourself; name another opponent, or none")
	}
	c := &caller{Call: call, seat: ehogame.NewSeat(), paired: make(chan struct{})}
	c.await = c.seat.Enter(call)
	c.seat.OnEnd = func(result ehogame.Reply) { l.release(c, result) }
	if err := l.arrive(c); err != nil {
		return nil, err
	}
	err = l.wait(ctx, c)
	l.mu.Lock()
	defer l.mu.Unlock()
	if c.isPaired() { // perhaps at the last moment
		return c, nil
	}
	delete(l.callers, fold(c.User))
	if l.unpaired == c {
		l.unpaired = nil
	}
	return nil, err
}

func (c *caller) isPaired() bool {
	select {
	case <-c.paired:
		return true
	default:
		return false
	}
}

// arrive lists a caller, and starts its game if its opponent is waiting.
func (l *Lobby) arrive(c *caller) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch same := l.callers[fold(c.User)]; {
	case l.ctx.Err() != nil:
		return errClosing
	case same != nil && same.isPaired():
		return fmt.Errorf("%s is already playing; finish that game first", c.User)
	case same != nil:
		return fmt.Errorf("%s is already waiting for an opponent", c.User)
	case len(l.callers) >= maxCallers:
		return errors.New("the server is full; try again in a minute")
	}
	l.callers[fold(c.User)] = c
	switch first := l.callers[fold(c.Opponent)]; {
	case c.Opponent == "" && l.unpaired == nil:
		l.unpaired = c
	case c.Opponent == "":
		l.start(nil, l.unpaired, c)
	case first != nil && !first.isPaired() && fold(first.Opponent) == fold(c.User):
		l.start(nil, first, c)
	}
	return nil
}

// wait returns why the caller got no game, unless it got one.
func (l *Lobby) wait(ctx context.Context, c *caller) error {
	timeUp := time.After(pairingTime)
	why := fmt.Errorf("%s did not name you within %s", text.Quote(c.Opponent), units.Duration(pairingTime))
	var houseBot *HouseBot
	var houseBotDue <-chan time.Time
	if builtIn, ok := l.BuiltIns[fold(c.Opponent)]; ok {
		houseBot, houseBotDue = &builtIn, time.After(0)
		why = fmt.Errorf("%s was busy with other games for %s; try again", c.Opponent, units.Duration(pairingTime))
	} else if c.Opponent == "" {
		why = fmt.Errorf("nobody else asked for a random opponent within %s; to play at once, name greedy or champion",
			units.Duration(pairingTime))
		houseBot = l.House
		if houseBot != nil {
			houseBotDue = time.After(houseAfter)
		}
	}
	var cores chan struct{} // nil until the house bot is due
	for {
		select {
		case <-houseBotDue:
			if !houseBot.Thinks {
				return l.startAgainst(c, houseBot)
			}
			cores = l.Cores
		case cores <- struct{}{}:
			return l.startAgainst(c, houseBot)
		case <-c.paired:
			return nil
		case <-timeUp:
			return why
		case <-ctx.Done():
			return ctx.Err()
		case <-l.ctx.Done():
			return errClosing
		}
	}
}

// startAgainst starts a caller's game against a house bot, who moves first in every other one.
func (l *Lobby) startAgainst(c *caller, houseBot *HouseBot) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if c.isPaired() || l.ctx.Err() != nil {
		l.freeCore(houseBot)
		return errClosing
	}
	if len(l.wasFirst) > remembered {
		clear(l.wasFirst)
	}
	movesFirst := !l.wasFirst[fold(c.User)]
	l.wasFirst[fold(c.User)] = movesFirst
	if movesFirst {
		l.start(houseBot, c, nil)
	} else {
		l.start(houseBot, nil, c)
	}
	return nil
}

func (l *Lobby) freeCore(houseBot *HouseBot) {
	if houseBot != nil && houseBot.Thinks {
		<-l.Cores
	}
}

// start begins a game under the lock. The house bot takes the side that has no caller.
func (l *Lobby) start(houseBot *HouseBot, a, b *caller) {
	referee := exo.Referee{Round: 1, Conditions: l.Conditions}
	referee.Seed = game.DrawSeed()
	for side, c := range []*caller{a, b} {
		if c == nil {
			referee.Bots[side] = houseBot.Bot
			continue
		}
		l.sessions[c.seat.Session] = c
		if c.Key != "" {
			l.byKey[c.Key] = c
		}
		if l.unpaired == c {
			l.unpaired = nil
		}
		referee.Bots[side] = bot.Caller(c.User, c.seat)
		close(c.paired)
	}
	l.games.Go(func() { l.play(referee, houseBot, a, b) })
}

// play has a game refereed, and keeps it if it gets a result.
func (l *Lobby) play(referee exo.Referee, houseBot *HouseBot, callers ...*caller) {
	end := l.Gallery.show(&referee)
	record, err := referee.Play(l.ctx)
	l.freeCore(houseBot)
	if err == nil {
		l.Keep(record)
		end(record)
		return
	}
	end(nil)
	if l.ctx.Err() != nil {
		l.interrupted.Store(true)
	} else {
		l.Log.Error("a game could not be played",
			"a", referee.Bots[exo.A].Label(), "b", referee.Bots[exo.B].Label(), "error", err)
	}
	// The referee has told only those whom it had seated.
	for _, c := range callers {
		if c != nil {
			c.seat.End(game.VoidDuel)
		}
	}
}

// release frees a caller for its next game.
func (l *Lobby) release(c *caller, result ehogame.Reply) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.callers, fold(c.User))
	delete(l.sessions, c.seat.Session)
	delete(l.byKey, c.Key)
	l.results[c.seat.Session] = result
	l.finished = append(l.finished, c.seat.Session)
	if len(l.finished) > remembered {
		delete(l.results, l.finished[0])
		l.finished = l.finished[1:]
	}
}
