package contest_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"turnir/internal/contest/intake"
	"turnir/internal/contest/settings"
	"turnir/internal/game"
	"turnir/internal/games"
	"turnir/internal/testkit"
)

func TestRulesMayChangeUntilAGameIsPlayed(t *testing.T) {
	testkit.OnEachDatabase(t, func(t *testing.T, address string) {
		const start = "game = 'mines'\nbots = ['greedy']\n"
		s := openStore(t, address)
		testkit.Must(open(t, s, start+someFields+someFields))
		c := testkit.Must(open(t, s, start+someFields))
		finish(t, s, c)
		if table := tableOf(t, s, c); table.Played != 2 || !table.Complete {
			t.Fatalf("got %d of %d games, want 2 of 2", table.Played, table.Scheduled)
		}
		for setting, changed := range map[string]string{
			"seed":   "seed = 1\n" + someFields,
			"cpu":    "cpu = '1s'\n" + someFields,
			"memory": "memory = '1GB'\n" + someFields,
			"fields": someFields + someFields,
		} {
			_, err := open(t, s, start+changed)
			checkRefused(t, err, "the setting "+setting+" differs")
		}
	})
}

func TestADraftComesBackAsItWas(t *testing.T) {
	s := newStore(t)
	fields := withFields(game.Row{"size": "8x8", "mines": "9", "games": "2"}, game.Row{"file": ".*.\r\n\r\n.**."})
	fields.Row = game.Row{"cpu": "90s"}
	noClock := game.Row{"move_time": "off", "grace": "50ms", "openings": "556A\n1 2"}
	for _, d := range []settings.Draft{
		{Name: "m", Game: "mines", Memory: "1.5GB", Deadline: "2027-03-01 23:59 America/Lima", Values: fields},
		{Name: "x", Game: "exo", Values: game.Values{Row: noClock}},
		{Name: "r", Game: "exo", Values: game.Values{Row: game.Row{"rounds": "3", "openings": "random"}}},
	} {
		want := testkit.Must(d.Plan(games.All()))
		c := testkit.Must(settings.Create(t.Context(), s, games.All(), d))
		shown := testkit.Must(settings.DraftOf(t.Context(), s.View, c))
		got := testkit.Must(shown.Plan(games.All()))
		if !reflect.DeepEqual(got.Config, want.Config) || !got.Deadline.Equal(want.Deadline) {
			t.Errorf("%+v comes back as %+v", d, shown)
		}
	}
}

func TestADraftCannotNameAFile(t *testing.T) {
	d := settings.Draft{Name: "x", Game: "exo", Values: game.Values{Row: game.Row{"openings": "settings_test.go"}}}
	if _, err := d.Plan(games.All()); err == nil || strings.Contains(err.Error(), "package") {
		t.Errorf("got %v, want a refusal that does not quote the file", err)
	}
}

func TestSavingTheSettingsUnchangedChangesNothing(t *testing.T) {
	s := newStore(t)
	fields := filepath.Join(t.TempDir(), "own.txt")
	if err := os.WriteFile(fields, []byte(".*.\n\n.**.\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{
		fmt.Sprintf("name = 'm'\ngame = 'mines'\n[[fields]]\nfile = %q\n%s", fields, someFields),
		"name = 'x'\ngame = 'exo'\ncategories = []\ndeadline = 2027-03-01T23:59:00+05:30",
	} {
		c := testkit.Must(open(t, s, file))
		want := c.Contest
		newRules, err := settings.Amend(t.Context(), s, c, testkit.Must(settings.DraftOf(t.Context(), s.View, c)))
		want.Revision = c.Revision
		if err != nil || newRules || c.Contest != want {
			t.Errorf("got %+v, %v; want %+v", c.Contest, err, want)
		}
	}
}

func TestAFormPlaysEveryOpeningAndDrawsASeedWhenAsked(t *testing.T) {
	s := newStore(t)
	d := settings.Draft{Name: "x", Game: "exo", Seed: "7", Values: game.Values{Row: game.Row{"openings": "55\n66\n12"}}}
	c := testkit.Must(settings.Create(t.Context(), s, games.All(), d))
	d.Seed, d.NewSeed = "", true
	testkit.Must(settings.Amend(t.Context(), s, c, d))
	if c.Rules.Slots() != 3 || len(c.Seed) < 20 {
		t.Errorf("got %d rounds and the seed %s, want 3 and a long one", c.Rules.Slots(), c.Seed)
	}
	d.Values.Row["rounds"] = "1"
	_, err := settings.Amend(t.Context(), s, c, d)
	checkRefused(t, err, "there are 3 openings")
}

func TestRunningTheFileAgainKeepsWhatWasSetOnTheSite(t *testing.T) {
	const file = "game = 'exo'\nbots = ['greedy']\n"
	s := newStore(t)
	onSite := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	c := testkit.Must(open(t, s, file))
	err := errors.Join(c.SetDeadline(t.Context(), s, onSite), intake.AddBuiltIn(t.Context(), s, c, "random", true))
	if err != nil {
		t.Fatal(err)
	}
	c = testkit.Must(open(t, s, file))
	if lines := len(tableOf(t, s, c).Lines); !c.Deadline.Equal(onSite) || lines != 2 {
		t.Errorf("got the deadline %v and %d lines, want %v and 2", c.Deadline, lines, onSite)
	}
	c = testkit.Must(open(t, s, file+"deadline = 2031-01-01T00:00:00Z"))
	if c.Deadline.Year() != 2031 {
		t.Errorf("got the deadline %v, want the file's new one", c.Deadline)
	}
}
