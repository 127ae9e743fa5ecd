package contest_test

import (
	"testing"
	"time"

	"turnir/internal/contest"
	"turnir/internal/contest/intake"
	"turnir/internal/entry"
	"turnir/internal/store"
	"turnir/internal/testkit"
)

func TestTheDeadlineIsHeldAgainstTheMomentOfArrival(t *testing.T) {
	testkit.NeedLanguage(t, "py")
	t.Setenv("TURNIR_CACHE", t.TempDir())
	s := newStore(t)
	c := testkit.Must(open(t, s, "game = 'exo'\ndeadline = '2020-01-01 00:00 Europe/Sofia'"))
	deadline := time.Date(2019, 12, 31, 22, 0, 0, 0, time.UTC)
	submit := func(name string, delay time.Duration) error {
		_, err := intake.Submit(t.Context(), s, c, intake.Delivery{
			Submission: entry.Submission{Files: entry.Files{"bot.py": []byte("pass")}},
			From:       store.User{ID: name, Name: name}, Received: deadline.Add(delay),
		})
		return err
	}
	if err := submit("early", -time.Second); err != nil {
		t.Errorf("an entry in time is refused: %v", err)
	}
	checkRefused(t, submit("late", time.Second), "deadline")
	checkRefused(t, c.Publish(t.Context(), s), "still to be built")
	buildUploads(t, s, c)
	if got := tableOf(t, s, c).Entrants(); got != 1 {
		t.Errorf("got %d entrants, want 1", got)
	}
}

func TestEveryZoneThatIsShownCanBeTyped(t *testing.T) {
	for _, zone := range []string{"Europe/Ljubljana", "UTC", "UTC+1", "UTC+01:00", "GMT-3", "+05:30", "UTC−08:00"} {
		want := testkit.Must(contest.ParseDeadline("2027-03-01 23:59 " + zone))
		for _, shown := range []string{contest.ShowTime(want), "2027-03-01 23:59 " + contest.ShowZone(want)} {
			if got, err := contest.ParseDeadline(shown); err != nil || !got.Equal(want) {
				t.Errorf("%s, shown as %s: got %v, %v; want %v", zone, shown, got, err, want)
			}
		}
	}
}

func TestADeadlineThatTheClocksSkipIsRefused(t *testing.T) {
	_, err := contest.ParseDeadline("2027-03-28 02:30 Europe/Ljubljana")
	checkRefused(t, err, "Europe/Ljubljana has no 2027-03-28 02:30")
	got, err := contest.ParseDeadline("2027-03-28 3:00 Europe/Ljubljana")
	if want := time.Date(2027, 3, 28, 1, 0, 0, 0, time.UTC); err != nil || !got.Equal(want) {
		t.Errorf("just after the gap: got %v, %v; want %v", got, err, want)
	}
}
