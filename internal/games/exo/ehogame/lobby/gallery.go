package lobby

import (
	"cmp"
	"crypto/rand"
	"maps"
	"slices"
	"sync"
	"time"

	"turnir/internal/games/exo"
)

// lingering is how long a finished game stays in view, so that its watchers see how it ended.
const lingering = time.Minute

// A Gallery is where anybody may watch the games in play. It is safe for concurrent use.
type Gallery struct {
	mu    sync.Mutex
	games map[string]Live
}

// A Live is a game as its watchers see it.
type Live struct {
	Key    string
	Began  time.Time
	Labels [2]string
	Moves  exo.Moves
	Over   bool
	Stored int // the ID of its record, once it has one
}

// Game finds a game that is in play, or has just ended.
func (g *Gallery) Game(key string) (Live, bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	live, ok := g.games[key]
	return live, ok
}

// InPlay returns the games that are not over, the oldest first.
func (g *Gallery) InPlay() []Live {
	g.mu.Lock()
	games := slices.Collect(maps.Values(g.games))
	g.mu.Unlock()
	games = slices.DeleteFunc(games, func(l Live) bool { return l.Over })
	slices.SortFunc(games, func(a, b Live) int { return cmp.Or(a.Began.Compare(b.Began), cmp.Compare(a.Key, b.Key)) })
	return games
}

// show follows a game until end is called.
func (g *Gallery) show(referee *exo.Referee) (end func(stored int)) {
	labels := [2]string{referee.Bots[exo.A].Label(), referee.Bots[exo.B].Label()}
	live := Live{Key: rand.Text()[:12], Began: time.Now(), Labels: labels}
	g.put(live)
	referee.Watch = func(moves exo.Moves) {
		live.Moves = moves // the referee only appends
		g.put(live)
	}
	return func(stored int) {
		live.Over, live.Stored = true, stored
		g.put(live)
		time.AfterFunc(lingering, func() {
			g.mu.Lock()
			defer g.mu.Unlock()
			delete(g.games, live.Key)
		})
	}
}

func (g *Gallery) put(live Live) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.games == nil {
		g.games = map[string]Live{}
	}
	g.games[live.Key] = live
}
