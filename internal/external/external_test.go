package external

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/testkit"
)

const solo = "name = 'g'\nseats = 1\nbetter = 'lower'\n"

func withDefinition(definition string) entry.Files {
	return entry.Files{definitionFile: []byte(definition), "referee.py": []byte("pass")}
}

func TestAWrongGameGetsItsLineAndTheRemedy(t *testing.T) {
	const duel = "name = 'g'\nseats = 2\n"
	for definition, want := range map[string]string{
		"seats = 2":                         "game.toml:1: name: write one word",
		"name = 'my game'\nseats = 2":       "game.toml:1: name: write one word",
		"name = 'g'\nseats = 3":             "game.toml:2: seats: write seats = 1 or seats = 2",
		"name = 'g'\nseats = 1":             "better: say which scores are better",
		duel + "forfeit = 1":                "game.toml:3: forfeit: only a game with one seat",
		duel + "movetime = '1s'":            "did you mean move_time?",
		duel + "move_time = '1'":            "game.toml:3: move_time: write a time with its unit",
		solo + "forfeit = nan":              "game.toml:4: forfeit: a score is a decimal number",
		duel + "[settings]\na = inf":        "game.toml:4: a: write a decimal number",
		duel + "[settings]\na = [{b = 1}]":  "game.toml:4: a: a setting is a number",
		duel + "[tiles]\nab = 'red'":        "game.toml:4: ab: a tile is one character",
		duel + "[tiles]\na = 'url(//x.y/)'": "game.toml:4: a: write a colour",
		duel + "[settings]\na = \"x\\ngo\"": "game.toml:4: a: write one line",
	} {
		if _, _, err := FromFiles(withDefinition(definition)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", definition, err, want)
		}
	}
}

func TestANumberIsChangedOnlyToOneOfItsKind(t *testing.T) {
	for _, tc := range []struct {
		byDefault any
		good, bad []string
	}{
		{int64(3), []string{"5", "-1"}, []string{"2.5", "1e3", "NaN", "five", strings.Repeat("0", 1001)}},
		{1.5, []string{"2", "-.5", "1e-3"}, []string{"NaN", "inf", "0x1p3", "1e999", "1,5"}},
	} {
		check := ownSetting("a", tc.byDefault).Check
		for _, value := range slices.Concat(tc.good, tc.bad) {
			isGood := slices.Contains(tc.good, value)
			if err := check(value); (err == nil) != isGood {
				t.Errorf("%.20s in place of %v: got %v, want it to pass: %v", value, tc.byDefault, err, isGood)
			}
		}
	}
}

func TestAGameIsTheSameHoweverItWasSaved(t *testing.T) {
	const clean = solo + "title = \"Šah\"\nforfeit = 9\n[tiles]\n\"#\" = \"#fff\"\n"
	want, _, _ := FromFiles(withDefinition(clean))
	for form, saved := range testkit.AsSaved(clean) {
		got, _, err := FromFiles(withDefinition(saved))
		if err != nil {
			t.Errorf("%s: %v", form, err)
		} else if !strings.HasPrefix(form, "CP") && !reflect.DeepEqual(got.definition, want.definition) {
			t.Errorf("%s: got %+v, want %+v", form, got.definition, want.definition)
		}
	}
	if got, _, _ := FromFiles(withDefinition(strings.ReplaceAll(clean, "\n", "\r\n"))); got.Hash() != want.Hash() {
		t.Errorf("with Windows's line endings: got the hash %s, want %s", got.Hash(), want.Hash())
	}
}

func TestTheCheckNamesTheEndingsThatItNeverSaw(t *testing.T) {
	var games []*playedGame
	for _, step := range []struct{ result, want string }{
		{game.SecondWins, `"end 1" "end draw"`},
		{game.FirstWins, `"end draw"`},
		{game.Drawn, ""},
	} {
		games = append(games, &playedGame{record: &duelRecord{Result: step.result}})
		if got := strings.Join(unseenEndings(games), " "); got != step.want {
			t.Errorf("after the result %s: got %s, want %s", step.result, got, step.want)
		}
	}
}

func TestADrawingIsOneWellFormedElement(t *testing.T) {
	for picture, isGood := range map[string]bool{
		" <svg><g/></svg>\n<!-- done -->\n": true,
		"<svg><g></svg>":                    false,
		"<svg></svg>\n<svg></svg>":          false,
		"<svg></svg>\nScore: 3":             false,
		"<svg></svg></g>":                   false,
	} {
		if err := checkDrawing(picture); (err == nil) != isGood {
			t.Errorf("%q: got %v, want it to pass: %v", picture, err, isGood)
		}
	}
}

// A game is refused, or else comes back from its archive, and its own settings make rules that can be read again.
func FuzzGame(f *testing.F) {
	f.Add(solo+"forfeit = 1\ncpu = '1s'\n[settings]\na = 1\nb = [1.0, 'x']\n[tiles]\nx = 'red'", "cases/1.txt", "1\r\n")
	f.Add("name = 'é'\nseats = 2\nmemory = '1GB'", "bots/a.py", "print(1)")
	f.Add("name = 'g'\nseats = 2", "kits/py/player.py", "def play_turn(): pass")
	f.Fuzz(func(t *testing.T, definition, name, content string) {
		files := withDefinition(definition)
		files[name] = []byte(content)
		sent, err := entry.Unpack("game.zip", files.Pack())
		if err != nil {
			return
		}
		g, _, err := FromFiles(sent.Files)
		if err != nil {
			return
		}
		stored, err := FromArchive(g.Hash(), g.Archive())
		if err != nil {
			t.Fatalf("it does not come back: %v", err)
		}
		config, err := game.Configure(stored, game.StartingValues(stored))
		if err != nil {
			t.Fatalf("its own settings are refused: %v", err)
		}
		if _, err := stored.ReadRules(testkit.Must(json.Marshal(config.Rules))); err != nil {
			t.Errorf("its rules do not come back: %v", err)
		}
	})
}
