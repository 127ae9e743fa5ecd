//go:build linux || darwin || freebsd

package clock

import (
	"time"

	"golang.org/x/sys/unix"
)

// Thread is the calling thread as a runner. The goroutine must be locked to it, and
// must not wait for anything. It is nil on a system that has no exact clock for a thread.
var Thread Runner = thread{}

type thread struct{}

func (thread) Ready() bool { return true }

func (thread) CPU() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now) // these systems all have that clock
	return time.Duration(now.Nano())
}
