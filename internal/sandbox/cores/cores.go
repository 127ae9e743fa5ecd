// Package cores counts the cores that this process may use, and gives each game one of its own.
package cores

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// A capacity is how many games can run at once.
type capacity struct {
	physical int // with a whole core each
	threads  int // with a hardware thread each
}

// machine returns this machine's capacity. It also lets Go run one thread more than there can
// be games. Otherwise built-in bots could hold every thread, and keep the judge from
// watching the clocks.
var machine = sync.OnceValue(func() capacity {
	most := min(runtime.GOMAXPROCS(0), runtime.NumCPU())
	threads := min(most, quota(most))
	runtime.GOMAXPROCS(threads + 1)
	return capacity{physical: min(threads, physicalCores(threads)), threads: threads}
})

// Count returns how many games can run at once with a physical core each, within the
// cpuset and the CPU quota of this process.
func Count() int { return machine().physical }

// Threads is like [Count], with a hardware thread for each game.
func Threads() int { return machine().threads }

// sharing is set if games share physical cores.
var sharing atomic.Bool

// Plan says how many games this process will play at once. If there are fewer
// physical cores than that, each game takes only a thread of one.
func Plan(jobs int) { sharing.Store(jobs > Count()) }

// None is no core in particular.
const None = -1

// A reservation belongs to one game.
type reservation struct {
	notify  func(string)
	mu      sync.Mutex // a referee starts at the same time as the players
	core    int
	release func() // nil until the core is claimed
}

type reservationKey struct{}

// Reserve returns a context for one game, whose players will share a core. The core is claimed
// by the first call of [Of]. If that has to wait, it calls notify, which may be nil.
func Reserve(ctx context.Context, notify func(string)) (_ context.Context, release func()) {
	r := &reservation{notify: notify}
	release = func() {
		if r.release != nil {
			r.release()
		}
	}
	return context.WithValue(ctx, reservationKey{}, r), release
}

// Of returns the core of the game that ctx belongs to, or None. It waits until one is free.
func Of(ctx context.Context) (core int, err error) {
	r, ok := ctx.Value(reservationKey{}).(*reservation)
	if !ok {
		return None, nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.release == nil {
		r.core, r.release, err = claim(ctx, r.notify)
	}
	return r.core, err
}
