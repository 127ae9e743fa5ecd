// Package clock tells a program's own time from the machine's. Of the wall time that
// a program takes, two parts are not charged to it:
//
//   - Starved time, in which it was ready to run and other work had its core.
//   - Stalled time, in which this process did not run, as in a closed laptop.
//
// Starved time is found by sampling the program every few milliseconds. It is the
// time between samples that both found a thread ready to run, less all the CPU time
// that the program has used. So sleep is always charged, and so is a thread's wait for
// the program's other threads, since those use CPU time meanwhile.
//
// The kernel's own count of a thread's waiting would not do. It includes the wait for
// the program's other threads, and it is lost when the thread ends.
package clock

import (
	"errors"
	"math/rand/v2"
	"time"
)

const (
	// The sampling period is a fiftieth of the limit, within these bounds. An answer that comes
	// sooner than minPeriod is charged its wall time, and costs no system call here.
	minPeriod = time.Millisecond
	maxPeriod = 10 * time.Millisecond
	// longStall is more than any busy machine causes. A program that goes by the wall
	// clock has lost its thinking time to such a stall, even if it was ready to run.
	longStall = time.Second
	// maxSlowdown bounds the wait for a program that hardly gets its core at all.
	maxSlowdown = 30
)

// ErrOverloaded means that a program gets too little of its core to be judged.
var ErrOverloaded = errors.New("other work has left the program almost no processor time")

// A Runner is a program whose use of the processor can be seen.
type Runner interface {
	// CPU returns all the processor time that it has used.
	CPU() time.Duration
	// Ready reports whether any of its threads is running or waiting for a core.
	Ready() bool
}

// A Stopwatch times one wait for a program.
type Stopwatch struct {
	runner   Runner
	last     timestamp
	sampled  time.Time // when the last sample was done
	firstCPU time.Duration

	elapsed, cpu time.Duration
	stalled      time.Duration // outside the spans that count as ready
	ready        time.Duration
	wasReady     bool
	// tail is the latest span, if the program was ready at its start but not at its end.
	// It counts as ready only if the program had stopped because its answer was done.
	tail span
}

// Start starts a stopwatch for a program that has just been given work. cpu is the CPU
// time that it has used before. With a nil runner, only stalls are left out.
func Start(runner Runner, cpu time.Duration) Stopwatch {
	startHeartbeat()
	return Stopwatch{runner: runner, last: readTimestamp(), firstCPU: cpu, wasReady: runner != nil}
}

// Next returns when to call [Stopwatch.Sample], if the program has not answered by then.
func (s *Stopwatch) Next(limit time.Duration) time.Time {
	wait := max(limit-s.Charged(), minPeriod/4)
	if s.runner != nil {
		period := min(max(limit/50, minPeriod), maxPeriod)
		if s.elapsed > 0 {
			period -= rand.N(period / 2) // so that no program can predict the samples and sleep between them
		}
		wait = min(wait, period)
	}
	next := epoch.Add(s.last.at + wait)
	// A sample of many threads can outlast the period. With a deadline in the past, no answer would ever be read.
	if earliest := s.sampled.Add(minPeriod / 2); next.Before(earliest) {
		return earliest
	}
	return next
}

// Sample measures the program, and accounts for the time since the last sample.
func (s *Stopwatch) Sample() {
	passed := s.advance()
	if s.runner == nil {
		s.account(passed, false)
		return
	}
	s.cpu = s.runner.CPU() - s.firstCPU
	s.account(passed, s.runner.Ready())
	s.sampled = time.Now()
}

// Stop accounts for the time up to the program's answer.
func (s *Stopwatch) Stop() {
	passed := s.advance()
	if s.runner == nil || s.elapsed+passed.length < minPeriod {
		s.elapsed += passed.length
		s.stalled += passed.stalled
		return
	}
	s.cpu = s.runner.CPU() - s.firstCPU
	s.accountAnswer(passed)
}

func (s *Stopwatch) advance() span {
	now := readTimestamp()
	passed := between(s.last, now)
	s.last = now
	return passed
}

// account adds a span, at the end of which the program was ready to run or not.
func (s *Stopwatch) account(passed span, isReady bool) {
	s.elapsed += passed.length
	s.stalled += s.tail.stalled
	s.tail = span{}
	switch {
	case !s.wasReady || passed.stalled >= longStall:
		s.stalled += passed.stalled
	case isReady:
		s.ready += passed.length
	default:
		s.tail = passed
	}
	s.wasReady = isReady
}

// accountAnswer adds the span that ended with the program's answer.
func (s *Stopwatch) accountAnswer(passed span) {
	s.ready += s.tail.length
	s.tail = span{}
	s.account(passed, true) // it had to run to answer
}

// Starved returns the time for which the program was ready to run, and did not.
func (s *Stopwatch) Starved() time.Duration { return max(s.ready+s.tail.length-s.cpu, 0) }

// Stalled returns the time for which nobody knows what the program did.
func (s *Stopwatch) Stalled() time.Duration { return s.stalled }

// Charged returns the time that is the program's own.
func (s *Stopwatch) Charged() time.Duration { return s.elapsed - s.Starved() - s.stalled }

// Overloaded reports whether it is no use to go on waiting for the limit to be reached.
func (s *Stopwatch) Overloaded(limit time.Duration) bool {
	return s.Starved()/maxSlowdown > max(limit, time.Second)
}
