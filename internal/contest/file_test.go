package contest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"turnir/internal/entry"
	"turnir/internal/store"
	"turnir/internal/testkit"
	"turnir/internal/tomlfile"
)

func readPlan(t testing.TB, content string) (*Plan, error) {
	path := filepath.Join(t.TempDir(), "cup.toml")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return ReadPlan(path)
}

func openStore(t testing.TB, address string) *store.Store {
	s, err := store.Open(t.Context(), address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func open(t testing.TB, s *store.Store, content string) (*Contest, error) {
	p, err := readPlan(t, content)
	if err != nil {
		t.Fatal(err)
	}
	return Open(t.Context(), s, p, func(string) {})
}

const someFields = "[[fields]]\nsize = '5x5'\nmines = 3\ngames = 2\n"

func TestAWrongFileGetsItsLineAndTheRemedy(t *testing.T) {
	for content, want := range map[string]string{
		"name = 'cup'":                                 ":1: game: no game is named",
		"\ngame = 'mins'":                              `:2: game: there is no game "mins"; did you mean "mines"?`,
		"game = 'exo'\nmovetime = '1s'":                `:2: there is no key "movetime"; did you mean move_time?`,
		"game = 'exo'\nrounds = 'two'":                 ":2: the value is of the wrong kind",
		"game = 'exo'\nrounds = 0":                     ":2: rounds: write a number from 1",
		"game = 'exo'\nmove_time = 1":                  ":2: move_time: write a time with its unit",
		"game = 'exo'\nmove_time = 1s":                 `:2: `,
		"game = 'exo'\nseed = -1":                      ":2: seed: a seed is a whole number",
		"game = 'exo'\ndeadline = 2027-03-01T12:00:00": ":2: deadline: write the date, the time and the zone",
		"game = 'exo'\nentries = 'nowhere'":            ":2: entries: cannot read",
		"game = 'exo'\nbots = ['./nothing']":           ":2: bots: bot \"./nothing\": there is no program",
		"game = 'exo'\nbots = ['chamipon']":            "did you mean champion?",
		"game = 'exo'\ngame = 'exo'":                   ":2: ",
		"seed 7\ngame = 'exo'":                         ":1: ",
		"game = 'mines'":                               ":1: game: a Mines contest needs fields",
		"game = 'mines'\n" + someFields + "cpu = '1s'": ":6: the key cpu does not belong in this section",
		"game = 'mines'\n" + someFields + "[[fields]]\nsize = '3x3'\nmines = 9\ngames = 1": ":8: mines: a 3x3 field cannot have 9 mines",
		"game = 'mines'\n" + someFields + "[[fields]]\nsize = '3x3'\nmines = 1":            ":6: games: write a number",
	} {
		if _, err := readPlan(t, content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %s", content, err, want)
		}
	}
}

func TestFilesAsSaved(t *testing.T) {
	const clean = "name = \"Šola\"\ngame = \"mines\"\nseed = 7\nbots = [\"greedy\"]\n" + someFields
	describe := func(content string) string {
		p, err := readPlan(t, content)
		if err != nil {
			return err.Error()
		}
		return fmt.Sprint(p.Name, p.Rules, p.Seed, len(p.Bots))
	}
	for form, saved := range testkit.AsSaved(clean) {
		if !strings.HasPrefix(form, "CP") && describe(saved) != describe(clean) { // those would mix two encodings
			t.Errorf("%s: %s", form, describe(saved))
		}
	}
}

func TestRulesMayChangeUntilAGameIsPlayed(t *testing.T) {
	testkit.OnEachDatabase(t, func(t *testing.T, address string) {
		s, start := openStore(t, address), "game = 'mines'\nbots = ['greedy']\n"
		if _, err := open(t, s, start+someFields+someFields); err != nil {
			t.Fatal(err)
		}
		c, err := open(t, s, start+someFields)
		if err != nil {
			t.Fatal(err)
		}
		if err := (&Worker{Store: s, Jobs: 2}).Finish(t.Context(), c); err != nil {
			t.Fatal(err)
		}
		if table, err := c.Table(t.Context(), s.View); err != nil || table.Played != 2 || !table.Complete {
			t.Fatal(table, err)
		}
		for setting, changed := range map[string]string{
			"seed": "seed = 1\n" + someFields, "cpu": "cpu = '1s'\n" + someFields, "memory": "memory = '1GB'\n" + someFields, "fields": someFields + someFields,
		} {
			if _, err := open(t, s, start+changed); err == nil || !strings.Contains(err.Error(), "the setting "+setting+" differs") {
				t.Errorf("%s: %v", setting, err)
			}
		}
	})
}

func TestTheDeadlineIsHeldAgainstTheMomentOfArrival(t *testing.T) {
	s := openStore(t, filepath.Join(t.TempDir(), "db"))
	c, err := open(t, s, "game = 'exo'\ndeadline = '2020-01-01 00:00 Europe/Sofia'")
	if err != nil {
		t.Fatal(err)
	}
	deadline, sent := time.Date(2019, 12, 31, 22, 0, 0, 0, time.UTC), entry.Submission{Files: entry.Files{"bot.py": []byte("pass")}}
	_, early := c.Submit(t.Context(), s, Delivery{Submission: sent, From: store.User{ID: "1", Name: "early"}, Received: deadline.Add(-time.Second)})
	_, late := c.Submit(t.Context(), s, Delivery{Submission: sent, From: store.User{ID: "2", Name: "late"}, Received: deadline.Add(time.Second)})
	if err := c.Publish(t.Context(), s); err == nil || !strings.Contains(err.Error(), "still to be built") {
		t.Error(err)
	}
	testkit.NeedLanguage(t, "py")
	t.Setenv("TURNIR_CACHE", t.TempDir())
	if _, err := (&Inspector{Store: s, Trust: true}).BuildAll(t.Context(), c); err != nil {
		t.Fatal(err)
	}
	if table := testkit.Must(c.Table(t.Context(), s.View)); early != nil || late == nil || table.Entrants() != 1 {
		t.Error(early, late, table.Lines)
	}
}

// BenchmarkContest plays trivial games through the store, and then times the table.
func BenchmarkContest(b *testing.B) {
	for _, database := range []string{"SQLite", "PostgreSQL"} {
		for _, fields := range []int{250, 2500} {
			b.Run(fmt.Sprintf("%s/40x%d", database, fields), func(b *testing.B) {
				address := filepath.Join(b.TempDir(), "db")
				if database == "PostgreSQL" {
					address, _ = testkit.Postgres(b)
				}
				s, began := openStore(b, address), time.Now()
				c, err := open(b, s, fmt.Sprintf("game = 'mines'\nbots = [%s]\n[[fields]]\nsize = '5x5'\nmines = 5\ngames = %d", strings.Repeat("'random',", 40), fields))
				if err == nil {
					err = (&Worker{Store: s, Jobs: 2}).Finish(b.Context(), c)
				}
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(40*fields)/time.Since(began).Seconds(), "games/s")
				began = time.Now()
				if table, err := c.Table(b.Context(), s.View); err != nil || !table.Complete {
					b.Fatal(err)
				}
				b.ReportMetric(time.Since(began).Seconds(), "s/table")
			})
		}
	}
}

func TestADraftComesBackAsItWasAndNamesNoFile(t *testing.T) {
	s := openStore(t, filepath.Join(t.TempDir(), "db"))
	for _, d := range []Draft{
		{Name: "m", Game: "mines", Memory: "1.5GB", CPU: "90s", Fields: []DraftFields{{"8x8", "9", "2"}}, HandMade: ".*.\r\n\r\n.**.", Deadline: "2027-03-01 23:59 America/Lima"},
		{Name: "x", Game: "exo", MoveTime: "off", Grace: "50ms", Openings: "556A\n1 2"},
		{Name: "r", Game: "exo", Rounds: "3", Openings: "random"},
	} {
		plan, err := d.Plan()
		if err != nil {
			t.Fatal(err)
		}
		c, err := Create(t.Context(), s, plan)
		if err != nil {
			t.Fatal(err)
		}
		back, _ := c.Draft(t.Context(), s.View)
		if again, err := back.Plan(); err != nil || !reflect.DeepEqual(again.Rules, plan.Rules) || !reflect.DeepEqual(again.Given, plan.Given) || !again.Deadline.Equal(plan.Deadline) {
			t.Errorf("%+v comes back as %+v: %v", d, back, err)
		}
	}
	if _, err := (Draft{Name: "x", Game: "exo", Openings: "file_test.go"}).Plan(); err == nil || strings.Contains(err.Error(), "package") {
		t.Error(err)
	}
}

func TestSavingTheSettingsUnchangedChangesNothing(t *testing.T) {
	s, fields := openStore(t, filepath.Join(t.TempDir(), "db")), filepath.Join(t.TempDir(), "own.txt")
	if err := os.WriteFile(fields, []byte(".*.\n\n.**.\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{
		fmt.Sprintf("name = 'm'\ngame = 'mines'\n[[fields]]\nfile = %q\n%s", fields, someFields),
		"name = 'x'\ngame = 'exo'\ncategories = []\ndeadline = 2027-03-01T23:59:00+05:30",
	} {
		c := testkit.Must(open(t, s, file))
		before := c.Contest
		newRules, err := c.Amend(t.Context(), s, testkit.Must(testkit.Must(c.Draft(t.Context(), s.View)).Plan()))
		if before.Revision = c.Revision; err != nil || newRules || c.Contest != before {
			t.Errorf("%+v\nhas become\n%+v: %v", before, c.Contest, err)
		}
	}
}

func TestAFormPlaysEveryOpeningAndDrawsASeedWhenAsked(t *testing.T) {
	s := openStore(t, filepath.Join(t.TempDir(), "db"))
	d := Draft{Name: "x", Game: "exo", Seed: "7", Openings: "55\n66\n12"}
	c := testkit.Must(Create(t.Context(), s, testkit.Must(d.Plan())))
	d.Seed, d.NewSeed = "", true
	if _, err := c.Amend(t.Context(), s, testkit.Must(d.Plan())); err != nil || c.Rules.Rounds != 3 || len(c.Seed) < 20 {
		t.Errorf("%d rounds, the seed %s: %v", c.Rules.Rounds, c.Seed, err)
	}
	d.Rounds = "1"
	if _, err := c.Amend(t.Context(), s, testkit.Must(d.Plan())); err == nil || !strings.Contains(err.Error(), "there are 3 openings") {
		t.Error(err)
	}
}

func TestRunningTheFileAgainKeepsWhatWasSetOnTheSite(t *testing.T) {
	const file = "game = 'exo'\nbots = ['greedy']\n"
	s, onSite := openStore(t, filepath.Join(t.TempDir(), "db")), time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	c := testkit.Must(open(t, s, file))
	if err := errors.Join(c.SetDeadline(t.Context(), s, onSite), c.AddBuiltIn(t.Context(), s, "random", true)); err != nil {
		t.Fatal(err)
	}
	c = testkit.Must(open(t, s, file))
	if table := testkit.Must(c.Table(t.Context(), s.View)); !c.Deadline.Equal(onSite) || len(table.Lines) != 2 {
		t.Error(c.Deadline, table.Lines)
	}
	if c = testkit.Must(open(t, s, file+"deadline = 2031-01-01T00:00:00Z")); c.Deadline.Year() != 2031 {
		t.Errorf("the file's new deadline is %v", c.Deadline)
	}
}

func TestEveryZoneThatIsShownCanBeTyped(t *testing.T) {
	for _, zone := range []string{"Europe/Ljubljana", "UTC", "UTC+1", "UTC+01:00", "GMT-3", "+05:30", "UTC−08:00"} {
		at := testkit.Must(ParseDeadline("2027-03-01 23:59 " + zone))
		for _, shown := range []string{ShowTime(at), "2027-03-01 23:59 " + ShowZone(at)} {
			if again, err := ParseDeadline(shown); err != nil || !again.Equal(at) {
				t.Errorf("%s, shown as %s, is %v: %v", zone, shown, again, err)
			}
		}
	}
}

// A file is refused with its line, or else gives a plan that can be stored and later verified.
func FuzzFile(f *testing.F) {
	f.Add("name = “cup”\ngame = 'mines'\nseed = '7'\ncpu = '1s'\nmemory = '1.5GB'\nbots = ['greedy', 'x=champion@5ms']\n" + someFields)
	f.Add("Cup\ngame = 'E-XO'\nrounds = 2\nmove_time = 'off'\ngrace = '1ms'\nopenings = 'random'\ndeadline = 2027-03-01T23:59:00+01:00")
	f.Add("game = 'exo'\ndeadline = '2027-03-01 23:59 UTC+02:00'\nbots = [\"a 'b c' {1..3} $X\"]")
	f.Add("game = 'exo'\ndeadline = '2027-03-01 23:59:59 Europe/Sofia'")
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, content string) {
		r := new(reader)
		source, err := tomlfile.Read("f", strings.NewReader(content), &r.file)
		if paths := fmt.Sprint(r.Entries, r.Openings, r.Fields, r.Bots); err != nil || strings.ContainsAny(paths, "/~") || strings.Contains(r.Entries, "..") {
			return // it must keep to its own folder
		}
		r.source, r.roster.Dir, r.Name = tomlSource{source}, dir, cmp.Or(r.Name, "f")
		plan, err := r.read()
		if err != nil {
			if !strings.HasPrefix(err.Error(), "f:") {
				t.Error(err)
			}
			return
		}
		row := store.Contest{Rules: string(testkit.Must(json.Marshal(plan.Rules))), Deadline: plan.Deadline.Format(time.RFC3339)}
		if c, err := decode(row, nil); err != nil || !c.Rules.plausible() || c.Rules.changeFrom(&plan.Rules) != "" || c.Deadline.Unix() != plan.Deadline.Unix() {
			t.Errorf("%+v comes back as %+v: %v", plan, c, err)
		}
	})
}
