package lobby

import (
	"cmp"
	"crypto/rand"
	"maps"
	"slices"
	"sync"
	"time"

	"turnir/internal/game"
	"turnir/internal/games/exo"
)

const (
	// lingering is how long a finished game stays in the list, so that its watchers see how it ended.
	lingering = 30 * time.Second
	// maxEnded is how many finished games can still be found by their keys.
	maxEnded = 1000
)

// A Gallery is where anybody may watch the games in play. It is safe for concurrent use.
type Gallery struct {
	mu    sync.Mutex
	games map[string]Live
	ended []string // the keys, the oldest first
}

// A Live is a game as its watchers see it.
type Live struct {
	Key    string
	Began  time.Time
	Labels [2]string
	Moves  exo.Moves
	Ended  time.Time // zero while it is in play
	// Result is that of its record, if it has one.
	Result *game.Summary
}

// Over reports whether the game has ended, with a result or without.
func (l Live) Over() bool { return !l.Ended.IsZero() }

// Game finds a game that is in play, or is among the latest to have ended.
func (g *Gallery) Game(key string) (Live, bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	live, ok := g.games[key]
	return live, ok
}

// Current returns the games that are in play or have only just ended, the oldest first.
func (g *Gallery) Current() []Live {
	g.mu.Lock()
	games := slices.Collect(maps.Values(g.games))
	g.mu.Unlock()
	games = slices.DeleteFunc(games, func(l Live) bool { return l.Over() && time.Since(l.Ended) > lingering })
	slices.SortFunc(games, func(a, b Live) int { return cmp.Or(a.Began.Compare(b.Began), cmp.Compare(a.Key, b.Key)) })
	return games
}

// show follows a game until end is called, with its record or with nil.
func (g *Gallery) show(referee *exo.Referee) (end func(*exo.Record)) {
	labels := [2]string{referee.Bots[exo.A].Label(), referee.Bots[exo.B].Label()}
	live := Live{Key: rand.Text()[:12], Began: time.Now(), Labels: labels}
	g.put(live)
	referee.Watch = func(moves exo.Moves) {
		live.Moves = moves // the referee only appends
		g.put(live)
	}
	return func(record *exo.Record) {
		live.Ended = time.Now()
		if record != nil {
			live.Result = new(record.Scoresheet().Summary)
		}
		g.put(live)
	}
}

func (g *Gallery) put(live Live) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.games == nil {
		g.games = map[string]Live{}
	}
	g.games[live.Key] = live
	if live.Over() {
		g.ended = append(g.ended, live.Key)
	}
	if len(g.ended) > maxEnded {
		delete(g.games, g.ended[0])
		g.ended = g.ended[1:]
	}
}
