package settings_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"turnir/internal/contest"
	"turnir/internal/contest/settings"
	"turnir/internal/games"
	"turnir/internal/games/testgame"
	"turnir/internal/testkit"
)

func readFile(t testing.TB, dir, content string) (*settings.Plan, error) {
	path := filepath.Join(dir, "cup.toml")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return settings.ReadFile(path, games.All())
}

const someFields = "[[fields]]\nsize = '5x5'\nmines = 3\ngames = 2\n"

func TestAWrongFileGetsItsLineAndTheRemedy(t *testing.T) {
	const exo, mines = "game = 'exo'\n", "game = 'mines'\n"
	for _, tc := range []struct{ content, want string }{
		{"name = 'cup'", ":1: game: no game is named"},
		{"\ngame = 'mins'", `:2: game: there is no game "mins"; did you mean "mines"?`},
		{exo + "movetime = '1s'", `:2: there is no key "movetime"; did you mean move_time?`},
		{exo + "rounds = 'two'", ":2: the value is of the wrong kind"},
		{exo + "rounds = 0", ":2: rounds: write a number from 1"},
		{exo + "move_time = 1", ":2: move_time: write a time with its unit"},
		{exo + "move_time = 1s", ":2: "},
		{exo + "seed = -1", ":2: seed: a seed is a whole number"},
		{exo + "deadline = 2027-03-01T12:00:00", ":2: deadline: write the date, the time and the zone"},
		{exo + "entries = 'nowhere'", ":2: entries: cannot read"},
		{exo + "bots = ['./nothing']", `:2: bots: bot "./nothing": there is no program`},
		{exo + "bots = ['chamipon']", "did you mean champion?"},
		{exo + exo, ":2: "},
		{"seed 7\n" + exo, ":1: "},
		{mines, ":1: game: a Mines contest needs fields"},
		{mines + someFields + "cpu = '1s'", ":6: the key cpu does not belong in this section"},
		{mines + someFields + "[[fields]]\nsize = '3x3'\nmines = 9\ngames = 1", ":8: mines: a 3x3 field cannot have 9"},
		{mines + someFields + "[[fields]]\nsize = '3x3'\nmines = 1", ":6: games: write a number"},
	} {
		if _, err := readFile(t, t.TempDir(), tc.content); err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%q: got %v, want %s", tc.content, err, tc.want)
		}
	}
}

func TestFilesAsSaved(t *testing.T) {
	const clean = "name = \"Šola\"\ngame = \"mines\"\nseed = 7\nbots = [\"greedy\"]\n" + someFields
	describe := func(content string) string {
		p, err := readFile(t, t.TempDir(), content)
		if err != nil {
			return err.Error()
		}
		return fmt.Sprint(p.Name, p.Rules, p.Seed, len(p.Bots))
	}
	for form, saved := range testkit.AsSaved(clean) {
		if strings.HasPrefix(form, "CP") { // those would mix two encodings
			continue
		}
		if got, want := describe(saved), describe(clean); got != want {
			t.Errorf("%s: got %s, want %s", form, got, want)
		}
	}
}

func TestEveryGamesNewFileCanBeRead(t *testing.T) {
	all := append(games.All(), testgame.Game{})
	for _, g := range all {
		path := filepath.Join(t.TempDir(), "cup.toml")
		if err := settings.Init(path, g, g.Info().Name); err != nil {
			t.Fatal(err)
		}
		if plan, err := settings.ReadFile(path, all); err != nil || plan.Game != g {
			t.Errorf("%s: got %+v, %v; want a plan for that game", g.Info().Name, plan, err)
		}
	}
}

// A file is refused with its line, or else gives a plan that can be stored and later verified.
func FuzzFile(f *testing.F) {
	f.Add("name = “cup”\ngame = 'mines'\nseed = '7'\ncpu = '1s'\nmemory = '1.5GB'\n" +
		"bots = ['greedy', 'x=champion@5ms']\n" + someFields)
	f.Add("Cup\ngame = 'E-XO'\nrounds = 2\nmove_time = 'off'\ngrace = '1ms'\nopenings = 'random'\n" +
		"deadline = 2027-03-01T23:59:00+01:00")
	f.Add("game = 'exo'\ndeadline = '2027-03-01 23:59 UTC+02:00'\nbots = [\"a 'b c' {1,3} $X\"]")
	f.Add("game = 'exo'\ndeadline = '2027-03-01 23:59:59 UTC'")
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, content string) {
		if strings.ContainsAny(content, `/~\`) || strings.Contains(content, "..") || strings.Contains(content, "-'") {
			return // it must keep to its own folder, and off stdin
		}
		plan, err := readFile(t, dir, content)
		if err != nil {
			if !strings.Contains(err.Error(), "cup.toml") {
				t.Errorf("got %v, want an error that names the file", err)
			}
			return
		}
		want := testkit.Must(json.Marshal(plan.Rules))
		_, rules, err := contest.ReadRules(want, plan.Games, nil)
		if err != nil {
			t.Fatalf("%s cannot be read back: %v", want, err)
		}
		if got := testkit.Must(json.Marshal(rules)); !bytes.Equal(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	})
}
