package clock

import (
	"sync"
	"sync/atomic"
	"time"
)

// A heartbeat goroutine wakes many times a second. When it wakes much too late, this process
// has stalled, and could not observe any program meanwhile.
const (
	heartbeatInterval = 10 * time.Millisecond
	// maxJitter is how late a heartbeat may be on a healthy but busy machine: two
	// time slices of Go's scheduler.
	maxJitter = 20 * time.Millisecond
)

// A timestamp is a moment, with the length of all the stalls before it.
type timestamp struct {
	at, stalled time.Duration
}

var (
	epoch          = time.Now()
	lastBeat       atomic.Pointer[timestamp]
	startHeartbeat = sync.OnceFunc(func() {
		lastBeat.Store(&timestamp{at: time.Since(epoch)})
		go func() {
			for range time.Tick(heartbeatInterval) {
				now := readTimestamp()
				lastBeat.Store(&now)
			}
		}()
	})
)

// readTimestamp counts an overdue heartbeat too, since after a stall a caller may well wake
// before the heartbeat does.
func readTimestamp() timestamp {
	last := lastBeat.Load()
	now := timestamp{at: time.Since(epoch), stalled: last.stalled}
	if late := now.at - last.at - heartbeatInterval; late > maxJitter {
		now.stalled += late
	}
	return now
}

// A span is a stretch of wall time, for part of which this process may have stalled.
type span struct {
	length, stalled time.Duration
}

func between(from, to timestamp) span {
	length := to.at - from.at
	stalled := max(to.stalled-from.stalled, 0)
	return span{length: length, stalled: min(stalled, length)}
}
