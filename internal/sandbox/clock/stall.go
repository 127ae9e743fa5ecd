// Package stall measures the time that this process loses without running: to
// a closed laptop, a stop signal, a paused virtual machine or an overloaded
// one. That time must never be charged to a player.
//
// A heartbeat wakes many times a second. When it wakes much too late, the
// arena was not watching the clock either.
package stall

import (
	"sync"
	"sync/atomic"
	"time"
)

const (
	beat = 10 * time.Millisecond
	// jitter is how late a beat may be on a healthy but busy machine: two
	// time slices of Go's scheduler.
	jitter = 20 * time.Millisecond
)

// A Mark is a moment, with all the time that was lost before it.
type Mark struct {
	at, lost time.Duration
}

var (
	epoch    = time.Now()
	lastBeat atomic.Pointer[Mark]
	start    = sync.OnceFunc(func() {
		lastBeat.Store(&Mark{at: time.Since(epoch)})
		go func() {
			for range time.Tick(beat) {
				now := read()
				lastBeat.Store(&now)
			}
		}()
	})
)

// Now returns the present moment.
func Now() Mark {
	start()
	return read()
}

// read counts an overdue beat too, since after a stall a caller may well wake
// before the heartbeat does.
func read() Mark {
	last := lastBeat.Load()
	now := Mark{time.Since(epoch), last.lost}
	if late := now.at - last.at - beat; late > jitter {
		now.lost += late
	}
	return now
}

// Time returns the moment as a time.
func (m Mark) Time() time.Time { return epoch.Add(m.at) }

// Since returns the time that has passed since m, and how much of it was lost.
func (m Mark) Since() (elapsed, lost time.Duration) {
	now := read()
	elapsed = now.at - m.at
	return elapsed, min(max(now.lost-m.lost, 0), elapsed)
}
