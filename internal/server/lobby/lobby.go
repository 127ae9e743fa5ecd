// Package lobby pairs the callers of the EhoGame service, and has their games refereed.
package lobby

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"turnir/internal/bot"
	"turnir/internal/bot/soap"
	"turnir/internal/game"
	"turnir/internal/games/exo"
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
	BuiltIns map[string]Resident
	House    *Resident // takes a random request that nobody else has
	// Cores has room for each game that residents who think may have at once. It must
	// leave a core for the server, or everybody's replies would be late.
	Cores chan struct{}
	exo.Conditions
	// Keep is given each game that has a result, and gives it its ID.
	Keep func(*exo.Record)
}

// A Resident is a bot that plays on the server.
type Resident struct {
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
	lonely   *caller            // the random request that waits; there is never a second
	sessions map[string]*caller // of those who play
	byKey    map[string]*caller // likewise
	results  map[string]soap.Reply
	finished []string        // the sessions in results, the oldest first
	wasFirst map[string]bool // in the last game against a resident, by folded name
}

type caller struct {
	soap.Call
	seat   *soap.Seat
	await  func(context.Context, func(soap.Reply))
	paired chan struct{}
}

// New opens a lobby. Once ctx is done it ends its games with no result, and starts no more.
func New(ctx context.Context, o Options) *Lobby {
	return &Lobby{
		Options: o, ctx: ctx,
		callers: map[string]*caller{}, sessions: map[string]*caller{}, byKey: map[string]*caller{},
		results: map[string]soap.Reply{}, wasFirst: map[string]bool{},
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

// Answer is a [soap.Service].
func (l *Lobby) Answer(ctx context.Context, call soap.Call, respond func(soap.Reply)) {
	if call.Operation == soap.MakeMove {
		l.move(ctx, call, respond)
	} else if c, err := l.pair(ctx, call); err != nil {
		respond(soap.Reply{Status: soap.Failed, Text: "No game: " + err.Error() + "."})
	} else {
		c.await(ctx, respond)
	}
}

func (l *Lobby) move(ctx context.Context, call soap.Call, respond func(soap.Reply)) {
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
		c.seat.Enter(call)(ctx, respond)
	default:
		respond(soap.Reply{Status: soap.Lost, Text: "No game has that sessionID; pass the one that StartGame gave. If you are in a game, its clock is running."})
	}
}

var errClosing = errors.New("the server is shutting down")

func fold(name string) string { return strings.ToLower(name) }

// pair returns once the caller is in a game.
func (l *Lobby) pair(ctx context.Context, call soap.Call) (_ *caller, err error) {
	call.User, call.Opponent = text.Trim(call.User), text.Trim(call.Opponent)
	if _, reserved := l.BuiltIns[fold(call.User)]; reserved {
		return nil, fmt.Errorf("%s is a built-in bot; give your own userName first, and its name as opUserName", call.User)
	}
	if call.User, err = l.Admit(ctx, call.User, call.Key); err != nil {
		return nil, err
	} else if fold(call.User) == fold(call.Opponent) {
		return nil, errors.New("you cannot play yourself; name another opponent, or none")
	}
	c := &caller{Call: call, seat: soap.NewSeat(), paired: make(chan struct{})}
	c.await, c.seat.OnEnd = c.seat.Enter(call), func(result soap.Reply) { l.release(c, result) }
	if err := l.arrive(c); err != nil {
		return nil, err
	}
	err = l.wait(ctx, c)
	l.mu.Lock()
	defer l.mu.Unlock()
	if c.isPaired() { // perhaps at the last moment
		return c, nil
	}
	if delete(l.callers, fold(c.User)); l.lonely == c {
		l.lonely = nil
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
	case c.Opponent == "" && l.lonely == nil:
		l.lonely = c
	case c.Opponent == "":
		l.start(nil, l.lonely, c)
	case first != nil && !first.isPaired() && fold(first.Opponent) == fold(c.User):
		l.start(nil, first, c)
	}
	return nil
}

// wait returns why the caller got no game, unless it got one.
func (l *Lobby) wait(ctx context.Context, c *caller) error {
	timeUp := time.After(pairingTime)
	why := fmt.Errorf("%s did not name you within %s", text.Quote(c.Opponent), units.Duration(pairingTime))
	var resident *Resident
	var residentDue <-chan time.Time
	if builtIn, ok := l.BuiltIns[fold(c.Opponent)]; ok {
		resident, residentDue = &builtIn, time.After(0)
		why = fmt.Errorf("%s was busy with other games for %s; try again", c.Opponent, units.Duration(pairingTime))
	} else if c.Opponent == "" {
		why = fmt.Errorf("nobody else asked for a random opponent within %s; to play at once, name greedy or champion", units.Duration(pairingTime))
		if resident = l.House; resident != nil {
			residentDue = time.After(houseAfter)
		}
	}
	for thinking := chan struct{}(nil); ; {
		select {
		case <-residentDue:
			if thinking = l.Cores; !resident.Thinks {
				return l.visit(c, resident)
			}
		case thinking <- struct{}{}:
			return l.visit(c, resident)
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

// visit starts a caller's game against a resident, who moves first in every other one.
func (l *Lobby) visit(c *caller, resident *Resident) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if c.isPaired() || l.ctx.Err() != nil {
		l.leave(resident)
		return errClosing
	}
	if len(l.wasFirst) > remembered {
		clear(l.wasFirst)
	}
	sides := []*caller{c, nil}
	if l.wasFirst[fold(c.User)] = !l.wasFirst[fold(c.User)]; !l.wasFirst[fold(c.User)] {
		slices.Reverse(sides)
	}
	l.start(resident, sides[0], sides[1])
	return nil
}

func (l *Lobby) leave(resident *Resident) {
	if resident != nil && resident.Thinks {
		<-l.Cores
	}
}

// start begins a game under the lock. The resident takes the side that has no caller.
func (l *Lobby) start(resident *Resident, a, b *caller) {
	fixture := exo.Fixture{Round: 1, Conditions: l.Conditions}
	fixture.Seed = game.DrawSeed()
	for side, c := range []*caller{a, b} {
		if c == nil {
			fixture.Bots[side] = resident.Bot
			continue
		}
		if l.sessions[c.seat.Session] = c; c.Key != "" {
			l.byKey[c.Key] = c
		}
		if l.lonely == c {
			l.lonely = nil
		}
		fixture.Bots[side] = bot.Caller(c.User, c.seat)
		close(c.paired)
	}
	l.games.Go(func() {
		end := l.Gallery.show(&fixture)
		record, err := fixture.Play(l.ctx)
		if l.leave(resident); err == nil {
			l.Keep(record)
			end(record.ID)
			return
		}
		end(0)
		l.interrupted.Store(l.ctx.Err() != nil)
		// The referee has told those whom it had seated.
		for _, c := range []*caller{a, b} {
			if c != nil {
				c.seat.Send(exo.VoidLine)
			}
		}
	})
}

// release frees a caller for its next game.
func (l *Lobby) release(c *caller, result soap.Reply) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.callers, fold(c.User))
	delete(l.sessions, c.seat.Session)
	delete(l.byKey, c.Key)
	if l.results[c.seat.Session], l.finished = result, append(l.finished, c.seat.Session); len(l.finished) > remembered {
		delete(l.results, l.finished[0])
		l.finished = l.finished[1:]
	}
}
