package lobby

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"turnir/internal/games/exo/ehogame"
	"turnir/internal/text"
	"turnir/internal/units"
)

const (
	pairingTime = 30 * time.Second // that a caller waits for an opponent
	houseAfter  = 3 * time.Second  // when the house bot takes a random request
	// maxCallers bounds those who wait or play. A flood of calls is refused beyond it,
	// and MakeMove is never among what is refused.
	maxCallers = 4000
)

var errClosing = errors.New("the server is shutting down")

// fold returns a name as a key, since names that differ only in case are the same.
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
	if err := l.waitForKeeping(ctx); err != nil {
		return nil, err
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

// waitForKeeping queues behind the games that have ended and are not kept yet. Quick players
// can end games faster than a disk stores them, and those would pile up in memory.
func (l *Lobby) waitForKeeping(ctx context.Context) error {
	select {
	case l.keeping <- struct{}{}:
		<-l.keeping
		return nil
	case <-time.After(pairingTime):
		return errors.New("the server is still storing earlier games; try again in a minute")
	case <-ctx.Done():
		return ctx.Err()
	case <-l.ctx.Done():
		return errClosing
	}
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
