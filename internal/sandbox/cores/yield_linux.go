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

// Yield gives this process idle priority for good. Priorities hold only within a control
// group, so it also waits for a core that no game is computing on. Until ctx is done, it
// keeps moving the process to such cores.
func Yield(ctx context.Context) error {
	tick := time.Tick(20 * time.Millisecond)
	var monitor loadMonitor
	current := monitor.spareCores()
	for current.Count() == 0 {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-tick:
		}
		current = monitor.spareCores()
	}
	if err := runIdleOn(current); err != nil {
		return fmt.Errorf("cannot yield to the games: %w", err)
	}
	go func() {
		for range tick {
			if ctx.Err() != nil {
				return
			}
			spare := monitor.spareCores()
			if spare == current || spare.Count() == 0 {
				continue
			}
			if err := runIdleOn(spare); err == nil {
				current = spare
			}
		}
	}()
	return nil
}

// A loadMonitor finds the cores that games can spare.
type loadMonitor struct {
	sampled    time.Time
	busy       map[int]time.Duration
	mostlyIdle unix.CPUSet // between the last two samples
}

// spareCores returns the cores that no game has claimed, or failing that those whose bots are asleep.
func (w *loadMonitor) spareCores() unix.CPUSet {
	if free := unclaimed(); free.Count() > 0 {
		*w = loadMonitor{}
		return free
	}
	const window = 100 * time.Millisecond
	if passed := time.Since(w.sampled); passed >= window {
		busy := busyTimes()
		w.mostlyIdle.Zero()
		for _, thread := range allowedThreads() {
			if w.busy != nil && busy[thread]-w.busy[thread] < passed/2 {
				w.mostlyIdle.Set(thread)
			}
		}
		w.sampled = time.Now()
		w.busy = busy
	}
	return w.mostlyIdle
}

// unclaimed reads the kernel's list of sockets, because trying to claim a core could keep it from a game.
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

// runIdleOn moves this process to some cores, at idle priority. These settings belong to each thread,
// and a thread that lacks them yet may start another, so it repeats until it finds no new thread.
func runIdleOn(cores unix.CPUSet) error {
	done := map[int]bool{}
	for {
		threads, err := os.ReadDir("/proc/self/task")
		if err != nil {
			return err
		}
		before := len(done)
		for _, thread := range threads {
			id, _ := strconv.Atoi(thread.Name())
			affinityErr := unix.SchedSetaffinity(id, &cores)
			priorityErr := unix.SchedSetAttr(id, &unix.SchedAttr{Policy: unix.SCHED_IDLE, Nice: 19}, 0)
			err := errors.Join(affinityErr, priorityErr)
			if err != nil && !errors.Is(err, unix.ESRCH) { // a thread may have ended
				return err
			}
			done[id] = true
		}
		if len(done) == before {
			return nil
		}
	}
}
