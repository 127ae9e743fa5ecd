package clock

import (
	"testing"
	"time"
)

// A sample is what happened in one span, in milliseconds, and how the program was found at its end.
type sample struct {
	length, stalled, cpu int
	found                string // "ready", "asleep" or "answered"
}

func repeat(n int, samples ...sample) (all []sample) {
	for range n {
		all = append(all, samples...)
	}
	return all
}

func TestOnlyAProgramsOwnTimeIsCharged(t *testing.T) {
	answer := sample{1, 0, 1, "answered"}
	computing := sample{10, 0, 10, "ready"}
	asleep := sample{10, 0, 0, "asleep"}
	for name, tc := range map[string]struct {
		charged, stalled int
		samples          []sample
	}{
		"a core of its own":               {301, 0, append(repeat(30, computing), answer)},
		"a third of a core":               {301, 0, append(repeat(100, sample{10, 0, 3, "ready"}), answer)},
		"threads on several cores":        {301, 0, append(repeat(30, sample{10, 0, 40, "ready"}), answer)},
		"asleep":                          {300, 0, repeat(30, asleep)},
		"busy threads, and then asleep":   {300, 0, append(repeat(10, computing), repeat(20, asleep)...)},
		"awake at every other sample":     {300, 0, repeat(15, asleep, sample{10, 0, 1, "ready"})},
		"its answer is read late":         {15, 0, []sample{computing, {90, 70, 5, "asleep"}, {0, 0, 0, "answered"}}},
		"a short stall while it computes": {261, 0, []sample{computing, {300, 280, 250, "ready"}, answer}},
		"a short stall while it sleeps":   {31, 280, []sample{asleep, {300, 280, 0, "asleep"}, answer}},
		"a stall as it falls asleep":      {30, 280, []sample{{300, 280, 0, "asleep"}, asleep}},
		"a closed laptop":                 {21, 5000, []sample{computing, {5010, 5000, 10, "ready"}, answer}},
	} {
		const ms = time.Millisecond
		s := Stopwatch{wasReady: true}
		for _, l := range tc.samples {
			s.cpu += time.Duration(l.cpu) * ms
			passed := span{time.Duration(l.length) * ms, time.Duration(l.stalled) * ms}
			if l.found == "answered" {
				s.accountAnswer(passed)
			} else {
				s.account(passed, l.found == "ready")
			}
		}
		if s.Charged() != time.Duration(tc.charged)*ms || s.Stalled() != time.Duration(tc.stalled)*ms {
			t.Errorf("%s: charged %v with %v stalled, want %d ms with %d ms",
				name, s.Charged(), s.Stalled(), tc.charged, tc.stalled)
		}
	}
}

func TestAProgramWithNoCoreIsNotAwaitedForEver(t *testing.T) {
	s := Stopwatch{wasReady: true}
	for !s.Overloaded(time.Second) {
		if s.elapsed > time.Minute {
			t.Fatalf("still waiting after %v, want it to give up after about 30 s", s.elapsed)
		}
		s.account(span{length: maxPeriod}, true)
	}
	if s.elapsed < 20*time.Second || s.Charged() != 0 {
		t.Errorf("gave up after %v with %v charged, want about 30 s and nothing", s.elapsed, s.Charged())
	}
}

// A slowRunner takes longer to look at than the sampling period, as a program with hundreds of threads does.
type slowRunner struct{ seen time.Time }

func (*slowRunner) CPU() time.Duration { return 0 }

func (r *slowRunner) Ready() bool {
	time.Sleep(2 * maxPeriod)
	r.seen = time.Now()
	return false
}

func TestASlowSampleLeavesTimeToReadTheAnswer(t *testing.T) {
	runner := new(slowRunner)
	watch := Start(runner, 0)
	watch.Sample()
	if next := watch.Next(time.Hour); !next.After(runner.seen) {
		t.Errorf("got a deadline %s before the sample was done, want one after it", runner.seen.Sub(next))
	}
}
