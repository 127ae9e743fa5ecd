// Package lobby pairs the callers of the EhoGame service, and has their games refereed.
package lobby

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"turnir/internal/bot"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/ehogame"
)

const (
	// remembered is how many finished sessions still give their result.
	remembered = 50_000
	// keptAtOnce is small, so that other writers to the database need not wait behind many games.
	keptAtOnce = 4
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
	keeping     chan struct{} // has room for the games that are being kept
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
		Options: o, ctx: ctx, keeping: make(chan struct{}, keptAtOnce),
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
		l.keeping <- struct{}{}
		l.Keep(record)
		<-l.keeping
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
