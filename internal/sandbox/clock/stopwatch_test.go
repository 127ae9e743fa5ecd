package clock

import (
	"testing"
	"time"
)

// A look is what happened in one span, in milliseconds, and how the program was found at its end.
type look struct {
	length, stalled, cpu int
	found                string // "ready", "asleep" or "answered"
}

func repeat(n int, looks ...look) (all []look) {
	for range n {
		all = append(all, looks...)
	}
	return all
}

func TestOnlyAProgramsOwnTimeIsCharged(t *testing.T) {
	answer := look{1, 0, 1, "answered"}
	for name, tc := range map[string]struct {
		looks            []look
		charged, stalled int
	}{
		"a core of its own":               {append(repeat(30, look{10, 0, 10, "ready"}), answer), 301, 0},
		"a third of a core":               {append(repeat(100, look{10, 0, 3, "ready"}), answer), 301, 0},
		"threads on several cores":        {append(repeat(30, look{10, 0, 40, "ready"}), answer), 301, 0},
		"asleep":                          {repeat(30, look{10, 0, 0, "asleep"}), 300, 0},
		"busy threads, and then asleep":   {append(repeat(10, look{10, 0, 10, "ready"}), repeat(20, look{10, 0, 0, "asleep"})...), 300, 0},
		"awake at every other look":       {repeat(15, look{10, 0, 0, "asleep"}, look{10, 0, 1, "ready"}), 300, 0},
		"its answer is read late":         {[]look{{10, 0, 10, "ready"}, {90, 70, 5, "asleep"}, {0, 0, 0, "answered"}}, 15, 0},
		"a short stall while it computes": {[]look{{10, 0, 10, "ready"}, {300, 280, 250, "ready"}, answer}, 261, 0},
		"a short stall while it sleeps":   {[]look{{10, 0, 0, "asleep"}, {300, 280, 0, "asleep"}, answer}, 31, 280},
		"a stall as it falls asleep":      {[]look{{300, 280, 0, "asleep"}, {10, 0, 0, "asleep"}}, 30, 280},
		"a closed laptop":                 {[]look{{10, 0, 10, "ready"}, {5010, 5000, 10, "ready"}, answer}, 21, 5000},
	} {
		const ms = time.Millisecond
		s := Stopwatch{wasReady: true}
		for _, l := range tc.looks {
			s.cpu += time.Duration(l.cpu) * ms
			passed := span{time.Duration(l.length) * ms, time.Duration(l.stalled) * ms}
			if l.found == "answered" {
				s.bookAnswer(passed)
			} else {
				s.book(passed, l.found == "ready")
			}
		}
		if s.Charged() != time.Duration(tc.charged)*ms || s.Stalled() != time.Duration(tc.stalled)*ms {
			t.Errorf("%s: charged %v with %v stalled, want %d ms with %d ms", name, s.Charged(), s.Stalled(), tc.charged, tc.stalled)
		}
	}
}

func TestAProgramWithNoCoreIsNotAwaitedForEver(t *testing.T) {
	s := Stopwatch{wasReady: true}
	for !s.Overloaded(time.Second) {
		if s.elapsed > time.Minute {
			t.Fatalf("still waiting after %v", s.elapsed)
		}
		s.book(span{length: maxPeriod}, true)
	}
	if s.elapsed < 20*time.Second || s.Charged() != 0 {
		t.Errorf("gave up after %v with %v charged, want about 30 s and nothing", s.elapsed, s.Charged())
	}
}
