package cores

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// Yield gives this process idle priority for good. Since priorities hold only within
// a control group, it also waits for a core that no game is computing on, and until
// ctx is done keeps to such cores.
func Yield(ctx context.Context) error {
	tick := time.Tick(20 * time.Millisecond)
	var watch loadWatch
	free := watch.spare()
	for ; free.Count() == 0; free = watch.spare() {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-tick:
		}
	}
	if err := idleOn(free); err != nil {
		return fmt.Errorf("cannot yield to the games: %w", err)
	}
	go func() {
		for <-tick; ctx.Err() == nil; <-tick {
			if now := watch.spare(); now != free && now.Count() > 0 && idleOn(now) == nil {
				free = now
			}
		}
	}()
	return nil
}

// A loadWatch finds the cores that games can spare.
type loadWatch struct {
	sampled time.Time
	busy    map[int]time.Duration
	resting unix.CPUSet // between the last two samples
}

// spare returns the cores that no game has claimed, or failing that those whose bots are asleep.
func (w *loadWatch) spare() unix.CPUSet {
	if free := unclaimed(); free.Count() > 0 {
		*w = loadWatch{}
		return free
	}
	const window = 100 * time.Millisecond
	if passed := time.Since(w.sampled); passed >= window {
		busy := busyTimes()
		w.resting.Zero()
		for _, thread := range allowedThreads() {
			if w.busy != nil && busy[thread]-w.busy[thread] < passed/2 {
				w.resting.Set(thread)
			}
		}
		w.sampled, w.busy = time.Now(), busy
	}
	return w.resting
}

// unclaimed reads the claims, as trying one would keep a game from it.
func unclaimed() (set unix.CPUSet) {
	sockets, _ := os.ReadFile("/proc/net/unix")
	for _, thread := range allowedThreads() {
		if !bytes.Contains(sockets, []byte(claimName(thread)+"\n")) {
			set.Set(thread)
		}
	}
	return set
}

// busyTimes returns how long each core has worked. It leaves out work at a low priority,
// such as that of the processes that yield.
func busyTimes() map[int]time.Duration {
	const tick = 10 * time.Millisecond
	busy := map[int]time.Duration{}
	stat, _ := os.ReadFile("/proc/stat")
	for line := range strings.Lines(string(stat)) {
		var thread int
		var user, nice, system time.Duration
		_, err := fmt.Sscanf(line, "cpu%d %d %d %d", &thread, &user, &nice, &system)
		if err == nil && !strings.HasPrefix(line, "cpu ") { // that line has the sums
			busy[thread] = tick * (user + system)
		}
	}
	return busy
}

// idleOn goes round until it finds no new thread: the settings are each thread's own,
// and one that has not got them yet may start another meanwhile.
func idleOn(cores unix.CPUSet) error {
	for done := map[int]bool{}; ; {
		threads, err := os.ReadDir("/proc/self/task")
		if err != nil {
			return err
		}
		before := len(done)
		for _, thread := range threads {
			id, _ := strconv.Atoi(thread.Name())
			err := errors.Join(unix.SchedSetaffinity(id, &cores), unix.SchedSetAttr(id, &unix.SchedAttr{Policy: unix.SCHED_IDLE, Nice: 19}, 0))
			if done[id] = true; err != nil && !errors.Is(err, unix.ESRCH) {
				return err
			}
		}
		if len(done) == before {
			return nil
		}
	}
}
