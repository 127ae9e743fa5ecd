package clock

import (
	"sync"
	"sync/atomic"
	"time"
)

// A heartbeat wakes many times a second. When it wakes much too late, this process
// has stalled, and was not watching anybody's clock either.
const (
	beat = 10 * time.Millisecond
	// jitter is how late a beat may be on a healthy but busy machine: two
	// time slices of Go's scheduler.
	jitter = 20 * time.Millisecond
)

// A mark is a moment, with the length of all the stalls before it.
type mark struct {
	at, stalled time.Duration
}

var (
	epoch          = time.Now()
	lastBeat       atomic.Pointer[mark]
	startHeartbeat = sync.OnceFunc(func() {
		lastBeat.Store(&mark{at: time.Since(epoch)})
		go func() {
			for range time.Tick(beat) {
				now := readMark()
				lastBeat.Store(&now)
			}
		}()
	})
)

// readMark counts an overdue beat too, since after a stall a caller may well wake
// before the heartbeat does.
func readMark() mark {
	last := lastBeat.Load()
	now := mark{time.Since(epoch), last.stalled}
	if late := now.at - last.at - beat; late > jitter {
		now.stalled += late
	}
	return now
}

// A span is a stretch of wall time, for part of which this process may have stalled.
type span struct {
	length, stalled time.Duration
}

func between(from, to mark) span {
	length := to.at - from.at
	return span{length, min(max(to.stalled-from.stalled, 0), length)}
}
