package entry_test

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"turnir/internal/entry"
	"turnir/internal/entry/kit"
	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/games"
	"turnir/internal/games/exo/exogame"
	"turnir/internal/testkit"
)

// filesOf makes files of names and contents, in turn.
func filesOf(namesAndContents []string) entry.Files {
	files := entry.Files{}
	for pair := range slices.Chunk(namesAndContents, 2) {
		files[pair[0]] = []byte(pair[1])
	}
	return files
}

// describe returns what is detected as text, or else the error.
func describe(files entry.Files, g game.Game) string {
	e, err := entry.Detect(entry.Submission{Files: files}, g, games.All())
	if err != nil {
		return err.Error()
	}
	return fmt.Sprintf("%s %s %s %v %v", e.Language.ID, e.Kind, e.Main, e.OwnNames, e.Selection(&e.Project))
}

func TestEveryKitIsDetected(t *testing.T) {
	for i, g := range games.All() {
		otherGame := games.All()[1-i]
		for _, l := range language.BuiltIn() {
			k := kit.Of(g, l)
			player := k.Source(k.PlayerFile())
			driver := k.Source(k.DriverFile())
			editedDriver := bytes.Replace(driver, []byte("the judge uses"), []byte("edited"), 1)
			checkIsKit(t, k, k.Files())
			checkIsKit(t, k, entry.Files{"ana." + l.ID: player})
			checkIsKit(t, k, entry.Files{k.PlayerFile(): player, k.DriverFile(): editedDriver})

			want := "is a player of " + g.Info().Name
			if got := describe(k.Files(), otherGame); !strings.Contains(got, want) {
				t.Errorf("%s in the other game: got %s, want it to contain %s", k.PlayerFile(), got, want)
			}
			want = "only talks to the judge"
			if got := describe(entry.Files{k.DriverFile(): driver}, g); !strings.Contains(got, want) {
				t.Errorf("%s alone: got %s, want it to contain %s", k.DriverFile(), got, want)
			}
		}
	}
}

// checkIsKit checks that the files are detected as the kit's player, with the kit's own driver.
func checkIsKit(t *testing.T, k kit.Kit, files entry.Files) {
	t.Helper()
	e, err := entry.Detect(entry.Submission{Files: files}, k.Game, games.All())
	if err != nil || e.Language != k.Language || e.Kind != entry.Kit {
		t.Errorf("%v: got %s, want a %s kit", slices.Sorted(maps.Keys(files)), describe(files, k.Game), k.Language.ID)
		return
	}
	if got := e.Files[e.Main]; !bytes.Equal(got, k.Source(k.DriverFile())) {
		t.Errorf("%v: got the driver %.80q, want the kit's %s", slices.Sorted(maps.Keys(files)), got, k.DriverFile())
	}
	if got := e.Files[e.Player]; !bytes.Equal(got, k.Source(k.PlayerFile())) {
		t.Errorf("%v: got the player %.80q, want the kit's %s", slices.Sorted(maps.Keys(files)), got, k.PlayerFile())
	}
}

func TestDetect(t *testing.T) {
	const (
		speaks = "input()\nprint('name X')\nprint(f'drop {c}')\n"
		class  = "class Player:\n  def next_move(self): pass\n"

		speaksJS = "process.stdin; console.log('name X', `drop ${c}`)"
	)
	starter, _ := kit.Named(exogame.Game{}, "cpp")
	for _, tc := range []struct {
		name  string
		files []string
		want  string
	}{
		{"a program", []string{"x.py", speaks}, "py program x.py"},
		{"one named like the driver", []string{"exo.py", speaks}, "py program exo.py"},
		{"one with a class Player", []string{"x.py", class + speaks}, "py program x.py"},
		{
			"one of several files",
			[]string{"player.py", class, "run.py", "import player\n" + speaks},
			"py program run.py",
		},
		{
			"a script beside a kit",
			[]string{"PLAYER.CPP", "class Player { int next_move(); };", "tune.py", "pass"},
			"cpp kit exo.cpp map[player.cpp:PLAYER.CPP]",
		},
		{
			"an untouched kit beside",
			[]string{"a/player.cpp", string(starter.Source("player.cpp")), "b/player.py", class},
			"py kit b/exo.py",
		},
		{"a misspelt method", []string{"x.py", "class Player:\n  def nxt(self): pass"}, "py kit exo.py"},
		{"a SOAP client", []string{"p.cs", "new EhoGame().MakeMove(id, 5)"}, "cs soap p.cs"},
		{"two languages", []string{"a.py", class, "a.lua", "Player = {next_move = f}"}, "both Python and Lua"},
		{"two starts", []string{"a.lua", "", "b.lua", ""}, `says which: main = "a.lua" or main = "b.lua"`},
		{"a script beside a later language", []string{"a.py", "pass", "a.js", "class Player {}"}, "py program a.py"},
		{"players in an earlier and a later language", []string{"a.py", speaks, "a.js", speaksJS}, "py program a.py"},
		{"a later language beside a script", []string{"tune.py", "pass", "a.js", speaksJS}, "js program a.js"},
		{
			"C with a header",
			[]string{"player.c", `#include "player.h"`, "player.h", "struct Player {}; int next_move();"},
			"c kit exo.c",
		},
		{
			"a C program with a header",
			[]string{
				"a.c", "#include \"a.h\"\nint main() {}", "a.h", "struct Player {};", "turnir.toml", `kind = "program"`,
			},
			"c program a.c",
		},
		{
			"C++ in a header that includes a table",
			[]string{"a.h", "#include \"table.c\"\nstruct Player { int next_move(); };", "table.c", "int table[1];"},
			"cpp kit exo.cpp",
		},
		{
			"Rust's modules",
			[]string{"main.rs", "mod a; fn main() {}", "a.rs", "pub mod b;", "a/b/mod.rs", "", "old.rs", ""},
			"main.rs plays, with a.rs, a/b/mod.rs; left out: old.rs",
		},
		{"an empty file", []string{"a.py", "\r\n"}, "a.py is empty"},
		{"no source", []string{"bot.cob", ""}, "no source in a language that the judge knows"},
		{
			"told the language",
			[]string{"a.py", class, "a.lua", "", "turnir.toml", `language = "lua"`},
			"lua program a.lua",
		},
		{
			"told of an odd file",
			[]string{"bot.c", "int main() {}", "turnir.toml", `language = “cpp”`},
			"cpp program bot.cpp",
		},
		{"told the kind", []string{"a.py", class + speaks, "turnir.toml", `kind = "kit"`}, "py kit exo.py"},
		{"told the start", []string{"a.lua", "", "b.lua", "", "turnir.toml", `main = "b.lua"`}, "lua program b.lua"},
		{
			"a wrong key",
			[]string{"a.py", "", "turnir.toml", "\nlnguage = 'py'"},
			`turnir.toml:2: there is no key "lnguage"; did you mean language?`,
		},
		{
			"a wrong kind",
			[]string{"a.py", "", "turnir.toml", "\nkind = 'bot'"},
			`turnir.toml:2: there is no kind "bot"`,
		},
		{"no quotes", []string{"a.py", "", "turnir.toml", "kind = kit"}, `turnir.toml:1: `},
	} {
		if got := describe(filesOf(tc.files), exogame.Game{}); !strings.Contains(got, tc.want) {
			t.Errorf("%s: got %s, want it to contain %s", tc.name, got, tc.want)
		}
	}
}

func TestSettingsAsSaved(t *testing.T) {
	for form, saved := range testkit.AsSaved("language = \"lua\"\nkind = \"program\"\n") {
		got := describe(entry.Files{"a.py": {}, "a.lua": {}, "turnir.toml": []byte(saved)}, exogame.Game{})
		if !strings.HasPrefix(got, "lua program") {
			t.Errorf("%s: got %s, want a lua program", form, got)
		}
	}
}

func TestPackagesThatAreAskedForGetANotice(t *testing.T) {
	for _, tc := range []struct {
		name, content string
		wantsNotice   bool
	}{
		{"requirements.txt", "# for the network\r\nnumpy==2.0\r\n", true},
		{"requirements.txt", "# none\n\n", false},
		{"package.json", `{"dependencies": {"lodash": "4"}}`, true},
		{"package.json", `{"type": "module", "dependencies": {}, "devDependencies": {"eslint": "9"}}`, false},
		{"Cargo.toml", "[dependencies] # ours\n\nrand = \"0.8\"\n", true},
		{"Cargo.toml", "[dependencies.rand]\nversion = \"0.8\"\n", true},
		{"Cargo.toml", "[dependencies]\n# rand = \"0.8\"\n[profile.release]\nlto = true\n", false},
	} {
		files := filesOf([]string{"a.py", "pass", tc.name, tc.content})
		e := testkit.Must(entry.Detect(entry.Submission{Files: files}, exogame.Game{}, nil))
		notices := strings.Join(e.Selection(&e.Project).Notices, "\n")
		if got := strings.Contains(notices, "nothing is installed from "+tc.name); got != tc.wantsNotice {
			t.Errorf("%s with %q: got the notices %q, want one: %v", tc.name, tc.content, notices, tc.wantsNotice)
		}
	}
}

func TestFilesOfALaterLanguageStayData(t *testing.T) {
	large := strings.Repeat("0", entry.MaxSource+1)
	packed := zipped(t, "README", "", "src/a.py", "pass", "src/book.js", large, "src/notes.c.txt", "")
	sent := testkit.Must(entry.Unpack("a.zip", packed))
	e := testkit.Must(entry.Detect(sent, exogame.Game{}, nil))
	if e.Main != "src/a.py" || e.Files["book.js"] == nil || e.Files["notes.c.txt"] == nil {
		t.Errorf("got %s with %v, want src/a.py with its data at the top", e.Main, slices.Sorted(maps.Keys(e.Files)))
	}
}
