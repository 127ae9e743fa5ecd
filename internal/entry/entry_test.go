package entry

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"turnir/internal/entry/kit"
	"turnir/internal/entry/language"
	"turnir/internal/testkit"
	"turnir/internal/textfile"
)

// zipped packs names and contents, in turn. A content of "->" makes a link.
func zipped(t testing.TB, namesAndContents ...string) []byte {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for pair := range slices.Chunk(namesAndContents, 2) {
		header := &zip.FileHeader{Name: pair[0], Method: zip.Deflate}
		if pair[1] == "->" {
			header.SetMode(fs.ModeSymlink)
		}
		if file, err := w.CreateHeader(header); err != nil {
			t.Fatal(err)
		} else if _, err := file.Write([]byte(pair[1])); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

func TestZips(t *testing.T) {
	var many, environment []string
	for i := range MaxFiles + 1 {
		many = append(many, fmt.Sprint(i), "")
		environment = append(environment, fmt.Sprint("bot/env/lib/", i), "")
	}
	environment = slices.Clip(environment)
	for name, tc := range map[string]struct {
		zip  []byte
		want string
	}{
		"from a Mac":                {zipped(t, "bot/", "", "bot/a.py", "x", "bot/data/b", "", "__MACOSX/bot/._a.py", "x", "bot/.DS_Store", "x"), "[a.py data/b]"},
		"from Windows":              {zipped(t, `ana\src\a.cs`, "x", "ana\\src\\\xa6iga.txt", "x", `ana\obj\b.cs`, "x"), "[a.cs Žiga.txt]"},
		"a name in code page 852":   {zipped(t, "a.py", "import rešitev", "re\xe7itev.py", ""), "[a.py rešitev.py]"},
		"in 1250, as is the source": {zipped(t, "a.py", "import re\x9aitev", "re\x9aitev.py", ""), "[a.py rešitev.py]"},
		"in 866":                    {zipped(t, "a.py", "import дъска", "\xa4\xea\xe1\xaa\xa0.py", ""), "[a.py дъска.py]"},
		"a Mac's accents":           {zipped(t, "res\u030Citev.py", ""), "[rešitev.py]"},
		"an environment":            {zipped(t, append(environment, "bot/a.py", "", "bot/env/pyvenv.cfg", "")...), "[a.py] [env/lib/ env/pyvenv.cfg]"},
		"one around the player":     {zipped(t, "a.py", "", "pyvenv.cfg", "", "bin/python", "->"), "[a.py] [bin/ pyvenv.cfg]"},
		"a folder lib":              {zipped(t, "a.py", "", "lib/b.py", ""), "[a.py lib/b.py] []"},
		"marks from WSL":            {zipped(t, "a.py", "", "a.py:Zone.Identifier", "", "a.py\uF03AZone.Identifier", ""), "[a.py] [a.py:Zone"},
		"Visual Studio's files":     {zipped(t, "a.cpp", "", "x64/Debug/a.ipch", strings.Repeat("0", MaxSize), "x64/a.tlog/CL.read", ""), "[a.cpp] [x64/"},
		"a large folder":            {zipped(t, append(environment, "bot/a.py", "", "bot/data/b", "")...), `more than 1000 files, with 1001 in the folder "env"`},
		"a heavy folder":            {zipped(t, "a.py", "x", "books/a", strings.Repeat("0", MaxSize)), `with 32 MiB in the folder "books"`},
		"similar folders":           {zipped(t, "a/x.py", "", "a.b/y.py", ""), "[a.b/y.py a/x.py]"},
		"a way out":                 {zipped(t, "../x", "x"), "leads out of its folder"},
		"a hidden way out":          {zipped(t, `a\..\..\x`, "x"), "leads out of its folder"},
		"an absolute name":          {zipped(t, "/x", "x"), "leads out of its folder"},
		"a drive":                   {zipped(t, `C:\x`, "x"), "leads out of its folder"},
		"a link":                    {zipped(t, "a.py", "->"), "is a link"},
		"twice":                     {zipped(t, "a.py", "", "./a.py", ""), "two files named"},
		"a file as folder":          {zipped(t, "a", "", "a/b", ""), "both a file and a folder"},
		"a bomb":                    {zipped(t, "a", strings.Repeat("0", MaxSize+1)), "larger than 32 MiB"},
		"a huge source":             {zipped(t, "a.py", strings.Repeat("#", MaxSource+1)), "larger than 8 MiB"},
		"too many":                  {zipped(t, many...), "more than 1000 files"},
		"empty":                     {zipped(t), "no file in it"},
		"only clutter":              {zipped(t, "a.class", "", "obj/a.cs", ""), "which is ignored: a.class, obj/"},
		"cut short":                 {zipped(t, "a.py", "x")[:40], "is damaged"},
		"another archive's":         {[]byte("Rar!"), "pack the files again, as a zip"},
	} {
		sent, err := Unpack("ana.zip", tc.zip)
		if got := fmt.Sprint(sent.Files.names(), sent.Ignored, err); !strings.Contains(got, tc.want) {
			t.Errorf("%s: %.200s, want %s", name, got, tc.want)
		}
	}
}

func TestAFolderMayNotLinkOut(t *testing.T) {
	dir := t.TempDir()
	if err := os.Symlink(t.TempDir(), filepath.Join(dir, "secret.h")); err != nil {
		testkit.Skip(t, err.Error())
	}
	if _, err := Read(dir); err == nil || !strings.Contains(err.Error(), `"secret.h" is a link`) {
		t.Error(err)
	}
}

func TestAFolderLeavesTheDatabaseAloneAndReadsLegacyNames(t *testing.T) {
	dir := t.TempDir()
	if err := textfile.Create(dir, map[string][]byte{"\x8eiga.py": nil, "turnir.db": nil, "spring.db-shm": nil}); err != nil {
		t.Skip("this system takes only Unicode names")
	}
	for _, path := range []string{dir, filepath.Join(dir, "\x8eiga.py")} {
		if sent, err := Read(path); len(sent.Files) != 1 || runtime.GOOS == "linux" && sent.Files["Žiga.py"] == nil {
			t.Errorf("got %v, %v; want only Žiga.py", sent, err)
		}
	}
}

func describe(files Files, game string) string {
	e, err := Detect(Submission{Files: files}, game)
	if err != nil {
		return err.Error()
	}
	return fmt.Sprintf("%s %s %s %v %v", e.Language.ID, e.Kind, e.Main, e.OwnNames, e.Selection(&e.Project))
}

func TestEveryKitIsDetected(t *testing.T) {
	for i, shape := range kit.Shapes() {
		for _, l := range language.All() {
			k := kit.Kit{Shape: shape, Language: l}
			player, driver := k.Source(k.PlayerFile()), k.Source(k.DriverFile())
			for _, files := range []Files{k.Files(), {"ana." + l.ID: player}, {k.PlayerFile(): player, k.DriverFile(): bytes.Replace(driver, []byte("the judge uses"), []byte("edited"), 1)}} {
				e, err := Detect(Submission{Files: files}, shape.Game)
				if err != nil || e.Language != l || e.Kind != Kit || !bytes.Equal(e.Files[e.Main], driver) || !bytes.Equal(e.Files[e.Player], player) {
					t.Errorf("%s: %s", k.PlayerFile(), describe(files, shape.Game))
				}
			}
			if got := describe(k.Files(), kit.Shapes()[1-i].Game); !strings.Contains(got, "is a player of "+shape.Game) {
				t.Errorf("%s in the other game: %s", k.PlayerFile(), got)
			}
			if got := describe(Files{k.DriverFile(): driver}, shape.Game); !strings.Contains(got, "only talks to the judge") {
				t.Errorf("%s alone: %s", k.DriverFile(), got)
			}
		}
	}
}

func TestDetect(t *testing.T) {
	const (
		speaks = "input()\nprint('name X')\nprint(f'drop {c}')\n"
		class  = "class Player:\n  def next_move(self): pass\n"
	)
	starter, _ := kit.Named("exo", "cpp")
	for name, tc := range map[string]struct {
		files []string
		want  string
	}{
		"a program":                 {[]string{"x.py", speaks}, "py program x.py"},
		"one named like the driver": {[]string{"exo.py", speaks}, "py program exo.py"},
		"one with a class Player":   {[]string{"x.py", class + speaks}, "py program x.py"},
		"one of several files":      {[]string{"player.py", class, "run.py", "import player\n" + speaks}, "py program run.py"},
		"a script beside a kit":     {[]string{"PLAYER.CPP", "class Player { int next_move(); };", "tune.py", "pass"}, "cpp kit exo.cpp map[player.cpp:PLAYER.CPP]"},
		"an untouched kit beside":   {[]string{"a/player.cpp", string(starter.Source("player.cpp")), "b/player.py", class}, "py kit b/exo.py"},
		"a misspelt method":         {[]string{"x.py", "class Player:\n  def nxt(self): pass"}, "py kit exo.py"},
		"a SOAP client":             {[]string{"p.cs", "new EhoGame().MakeMove(id, 5)"}, "cs soap p.cs"},
		"two languages":             {[]string{"a.py", class, "a.lua", "Player = {next_move = f}"}, "both Python and Lua"},
		"two starts":                {[]string{"a.lua", "", "b.lua", ""}, `says which: main = "a.lua" or main = "b.lua"`},
		"an empty file":             {[]string{"a.py", "\r\n"}, "a.py is empty"},
		"no source":                 {[]string{"bot.rs", ""}, "no source in a language that the judge knows"},
		"told the language":         {[]string{"a.py", class, "a.lua", "", "turnir.toml", `language = "lua"`}, "lua program a.lua"},
		"told of an odd file":       {[]string{"bot.c", "int main() {}", "turnir.toml", `language = “cpp”`}, "cpp program bot.cpp"},
		"told the kind":             {[]string{"a.py", class + speaks, "turnir.toml", `kind = "kit"`}, "py kit exo.py"},
		"told the start":            {[]string{"a.lua", "", "b.lua", "", "turnir.toml", `main = "b.lua"`}, "lua program b.lua"},
		"a wrong key":               {[]string{"a.py", "", "turnir.toml", "\nlnguage = 'py'"}, `turnir.toml:2: there is no key "lnguage"; did you mean language?`},
		"a wrong kind":              {[]string{"a.py", "", "turnir.toml", "\nkind = 'bot'"}, `turnir.toml:2: there is no kind "bot"`},
		"no quotes":                 {[]string{"a.py", "", "turnir.toml", "kind = kit"}, `turnir.toml:1: `},
	} {
		files := Files{}
		for pair := range slices.Chunk(tc.files, 2) {
			files[pair[0]] = []byte(pair[1])
		}
		if got := describe(files, "exo"); !strings.Contains(got, tc.want) {
			t.Errorf("%s: %s, want %s", name, got, tc.want)
		}
	}
}

func TestThePlayerAndItsFilesAreChosenByUse(t *testing.T) {
	const (
		py     = "class Player:\n  def next_move(self): pass\n"
		speaks = "input()\nprint('name X')\nprint(f'drop {c}')\n"
		cpp    = "struct Player { int next_move() { return think(); } };\n"
		java   = "class Player { int nextMove() { return new Board().best(); } }\n"
		cs     = "partial class Player { int NextMove() { return Board.Best(); } }\n"
	)
	starter := string(testkit.Must(kit.Named("exo", "py")).Source("player.py"))
	driver := string(testkit.Must(kit.Named("exo", "py")).Source("exo.py"))
	for name, tc := range map[string]struct {
		files []string
		want  string
	}{
		"an old copy":                   {[]string{"a/player.py", py, "player.py", py}, "player.py plays; left out: a/player.py | it has more than one"},
		"one with the usual name":       {[]string{"a/player.py", py, "zala.py", py}, "zala.py plays; left out: a/player.py"},
		"one in another language":       {[]string{"a/player.py", py, "player.cpp", cpp}, "player.cpp plays; left out: a/player.py"},
		"one of another kind":           {[]string{"a/bot.py", speaks, "player.py", py}, "player.py plays; left out: a/bot.py"},
		"one beside a broken new one":   {[]string{"a/player.py", py, "player.py", "class Plyer"}, "player.py plays; left out: a/player.py"},
		"two folders":                   {[]string{"old/player.py", py, "src/main/zala.py", py}, "could be old/player.py or src/main/zala.py"},
		"two names":                     {[]string{"v1.py", py, "v2.py", py}, "could be v1.py or v2.py"},
		"two kinds":                     {[]string{"player.py", py, "run.py", speaks}, "could be player.py or run.py"},
		"a second download":             {[]string{"ana.py", py, "ana (1).py", py}, "ana.py plays, and not ana (1).py"},
		"one of a module":               {[]string{"player.py", "import b\n" + py, "b.py", "", "b (1).py", ""}, "b.py is used, and not b (1).py"},
		"the starter and a copy":        {[]string{"player.py", starter, "mine.py", py}, "mine.py plays; left out: player.py"},
		"a class in a comment":          {[]string{"a.py", "'''\n" + py + "'''", "z.py", py}, "z.py plays; left out: a.py"},
		"lines in a comment":            {[]string{"player.py", py + "# 'name X', 'drop 5'"}, "kit exo.py"},
		"a script that is not used":     {[]string{"player.py", "from ai import (a,\n b as c)\n" + py, "ai/a.py", "from . import d", "ai/b.py", "", "ai/d.py", "", "old.py", "print 1"}, "player.py plays, with ai/a.py, ai/b.py, ai/d.py; left out: old.py"},
		"a test of a program":           {[]string{"ana.py", speaks, "test_ana.py", "import ana"}, "ana.py plays; left out: test_ana.py"},
		"a tool that tries it out":      {[]string{"ana.py", speaks + "if __name__ == '__main__': go()", "try.py", "import ana"}, "ana.py plays; left out: try.py"},
		"a module that tests itself":    {[]string{"ana.py", speaks + "if __name__ == '__main__': go()", "main.py", "import ana"}, "main.py plays, with ana.py"},
		"the starter above the player":  {[]string{"player.py", starter, "mine/player.py", py}, "mine/player.py plays; left out: player.py"},
		"a referee of its own":          {[]string{"src/player.py", py, "ref.py", "p.stdin.write('hello 1')\nassert p.stdout.readline().startswith('drop ')"}, "src/player.py plays; left out: ref.py"},
		"a script with a table":         {[]string{"src/player.py", py, "plot.py", "input()\nrow = {'name': 1}\nprint('drop ', row['name'])"}, "src/player.py plays; left out: plot.py"},
		"an editor's stub above":        {[]string{"main.py", "print('Hi')", "src/main.py", speaks}, "src/main.py plays; left out: main.py"},
		"a kit become a program":        {[]string{"exo.py", driver, "player.py", speaks}, "player.py plays; left out: exo.py"},
		"a program with a kit's names":  {[]string{"exo.py", "import player\nplayer.next_move()\n" + speaks, "player.py", "def next_move(): pass"}, "exo.py plays, with player.py"},
		"a path that is extended":       {[]string{"player.py", "import paths, ai\n" + py, "paths.py", "sys.path.append('lib')", "lib/ai.py", ""}, "player.py plays, with lib/ai.py, paths.py"},
		"a module by a string":          {[]string{"player.py", "importlib.import_module('ai.v2')\n" + py, "ai/v2.py", ""}, "player.py plays, with ai/v2.py"},
		"a Lua bot and its tool":        {[]string{"ana.lua", "for line in io.lines() do print('name X') print('drop 1') end", "try.lua", "require 'ana'"}, "ana.lua plays; left out: try.lua"},
		"Lua's own paths":               {[]string{"ana.lua", "package.path = 'lib/?.lua' require 'ai' dofile(dir .. '/book.lua')", "lib/ai.lua", "", "lib/book.lua", ""}, "ana.lua plays, with lib/ai.lua, lib/book.lua"},
		"one name in two packages":      {[]string{"Player.java", "import ai.Search;\n" + strings.Replace(java, "best()", "best(new Search())", 1), "Board.java", "class Board {}", "ai/Search.java", "package ai; class Search { Board b; }", "ai/Board.java", "package ai; class Board {}"}, "Player.java plays, with Board.java, ai/Board.java, ai/Search.java"},
		"a copy nearer than the source": {[]string{"player.cpp", "#include \"ai/ai.h\"\n" + cpp, "ai/ai.h", "int think();", "ai/ai.cpp", "\nint think() { return 1; }", "old.cpp", "\nint think() { return 2; }"}, "player.cpp plays, with ai/ai.cpp, ai/ai.h; left out: old.cpp"},
		"a copy beside the source":      {[]string{"player.cpp", "Board b;\n" + cpp, "board.cpp", "\nint Board::best() { return 1; }", "board - Copy.cpp", "\nint Board::best() { return 2; }"}, "player.cpp plays, with board.cpp; left out: board - Copy.cpp"},
		"a copy of extension methods":   {[]string{"B.cs", cs, "Ext.cs", "static class Ext { int F(this int i) {} }", "old/Ext.cs", "static class Ext { int F(this int i) {} }"}, "B.cs plays, with Ext.cs; left out: old/Ext.cs"},
		"an attribute":                  {[]string{"B.cs", "[Fast] " + cs, "F.cs", "class FastAttribute {}"}, "B.cs plays, with F.cs"},
		"top-level statements":          {[]string{"Z.cs", "using System;\nConsole.ReadLine(); Say(\"name X\"); Say(\"drop 1\");", "T.cs", "using System;\nstatic class T { static void Main() {} }"}, "Z.cs plays; left out: T.cs"},
		"Pascal with no heading":        {[]string{"ana.pas", "begin ReadLn(l); WriteLn('name X'); WriteLn('drop 1') end.", "try.pas", "program try; begin end."}, "ana.pas plays; left out: try.pas"},
		"a main for its author only":    {[]string{"ana.cpp", "int main() { think(); }", "ai.cpp", "\nint think() { return 1; }\n#ifdef LOCAL\nint main() {}\n#endif"}, "ana.cpp plays, with ai.cpp"},
		"Go's lists of names":           {[]string{"player.go", "type Player struct{}\nfunc (p Player) NextMove() { return H }", "size.go", "const W, H = 10, 10"}, "player.go plays, with size.go"},
		"a program in two modules":      {[]string{"lines.py", speaks, "zagon.py", "import lines"}, "zagon.py plays, with lines.py"},
		"a second main":                 {[]string{"player.cpp", cpp, "ai.cpp", "int think() { return 1; }", "a/ai.cpp", "int think() { return 2; }", "try.cpp", "int main() {}"}, "player.cpp plays, with ai.cpp; left out: a/ai.cpp, try.cpp"},
		"a class in a header":           {[]string{"ana.h", "struct Player { int next_move(); };", "ana.cpp", "#include \"ana.h\"\nint Player::next_move() { return 1; }"}, "ana.h plays, with ana.cpp"},
		"Java's classes":                {[]string{"Player.java", java, "Z.java", "class Board { /* Old */ }", "Old.java", "class Old {}", "a/Z.java", "class Board {}"}, "Player.java plays, with Z.java; left out: Old.java, a/Z.java"},
		"a partial class":               {[]string{"A.cs", "partial class Player {}", "B.cs", cs, "C.cs", "namespace N { static class Board {} }", "D.cs", "class D {}"}, "B.cs plays, with A.cs, C.cs; left out: D.cs"},
		"Go's packages":                 {[]string{"player.go", "import \"bot/ai\"\ntype Player struct{}\nfunc (p Player) NextMove() {}", "ai/ai.go", "", "tool/main.go", "func main() {}"}, "player.go plays, with ai/ai.go; left out: tool/main.go"},
		"Pascal's units":                {[]string{"player.pas", "uses SysUtils, Deska; { uses Old; } type TPlayer = class NextMove", "lib/deska.pas", "", "old.pas", ""}, "player.pas plays, with lib/deska.pas; left out: old.pas"},
		"Lua's modules":                 {[]string{"player.lua", "require 'ai.eval' -- require 'old'\nPlayer = {} function Player:next_move() end", "ai/eval.lua", "", "old.lua", ""}, "player.lua plays, with ai/eval.lua; left out: old.lua"},
	} {
		files := Files{}
		for pair := range slices.Chunk(tc.files, 2) {
			files[pair[0]] = []byte(pair[1])
		}
		got := describe(files, "exo")
		if e, err := Detect(Submission{Files: files}, "exo"); err == nil {
			got += " | " + strings.Join(e.Selection(&e.Project).Notices, " | ")
		}
		if !strings.Contains(got, " "+tc.want) {
			t.Errorf("%s:\n got %s\nwant %s", name, got, tc.want)
		}
	}
}

func TestSettingsAsSaved(t *testing.T) {
	for form, saved := range testkit.AsSaved("language = \"lua\"\nkind = \"program\"\n") {
		got := describe(Files{"a.py": {}, "a.lua": {}, "turnir.toml": []byte(saved)}, "exo")
		if !strings.HasPrefix(got, "lua program") {
			t.Errorf("%s: %s", form, got)
		}
	}
}

// What is accepted must come back from the store as it was, or it could never be built.
// The input is tried as one file, and as the names and contents of a zip, with | between them.
func FuzzEntry(f *testing.F) {
	f.Add("ana.zip", zipped(f, "bot/a.py", "class Player: pass", "bot/data/b", ""))
	f.Add("a.py.txt", []byte("d/a.py|print('name X', 'drop ')|d/turnir.toml|main = 'a.py'\nkind = 'kit'"))
	f.Add("P.java", []byte("x/P.java|package x;\npublic class Q { void main( }|y.cs|namespace N { using A; MakeMove(B.EhoGame) }"))
	f.Add("a.cpp", []byte("a.cpp|#include \"b.cpp\"\nint main() {}|b.cpp|class Player { next_move };|turnir.toml|language = 'cpp'"))
	f.Add("\xe7", []byte("0"))
	f.Add(".hidden.py", []byte("pass"))
	f.Add("a.exe", []byte("MZ"+strings.Repeat("\x00", 58)+"\x40\x00\x00\x00PE\x00\x00"+strings.Repeat("\x10", 300)))
	f.Fuzz(func(t *testing.T, name string, content []byte) {
		parts := strings.Split(string(content), "|")
		var inZip []string
		for pair := range slices.Chunk(parts[:min(len(parts), 20)&^1], 2) {
			if len(pair[0]) < 1000 && !strings.HasSuffix(pair[0], "/") { // as package zip can write it
				inZip = append(inZip, pair...)
			}
		}
		for name, sent := range map[string][]byte{name: content, "all.zip": zipped(t, inZip...)} {
			files, err := Unpack(name, sent)
			if err != nil {
				continue
			}
			if stored, err := Unpack("source.zip", files.Files.Pack()); err != nil || stored.Files.Hash() != files.Files.Hash() {
				t.Fatalf("%q comes back as %q: %v", files, stored, err)
			}
			if e, err := Detect(files, "exo"); err == nil && e.Files[e.Main] == nil {
				t.Errorf("%q starts in %q", files, e.Main)
			} else if err == nil {
				for _, plan := range e.Plans(new(language.Toolchain)) {
					plan.Run(0)
				}
			}
		}
	})
}
