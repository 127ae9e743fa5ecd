package entry_test

import (
	"strings"
	"testing"

	"turnir/internal/entry"
	"turnir/internal/entry/kit"
	"turnir/internal/games"
	"turnir/internal/games/exo/exogame"
	"turnir/internal/testkit"
)

func TestThePlayerAndItsFilesAreChosenByUse(t *testing.T) {
	const (
		py     = "class Player:\n  def next_move(self): pass\n"
		speaks = "input()\nprint('name X')\nprint(f'drop {c}')\n"
		cpp    = "struct Player { int next_move() { return think(); } };\n"
		java   = "class Player { int nextMove() { return new Board().best(); } }\n"
		cs     = "partial class Player { int NextMove() { return Board.Best(); } }\n"
	)
	starter := string(testkit.Must(kit.Named(exogame.Game{}, "py")).Source("player.py"))
	driver := string(testkit.Must(kit.Named(exogame.Game{}, "py")).Source("exo.py"))
	for _, tc := range []struct {
		name  string
		files []string
		want  string
	}{
		{
			"an old copy",
			[]string{"a/player.py", py, "player.py", py},
			"player.py plays; left out: a/player.py | it has more than one",
		},
		{"one with the usual name", []string{"a/player.py", py, "zala.py", py}, "zala.py plays; left out: a/player.py"},
		{
			"one in another language",
			[]string{"a/player.py", py, "player.cpp", cpp},
			"player.cpp plays; left out: a/player.py",
		},
		{"one of another kind", []string{"a/bot.py", speaks, "player.py", py}, "player.py plays; left out: a/bot.py"},
		{
			"one beside a broken new one",
			[]string{"a/player.py", py, "player.py", "class Plyer"},
			"player.py plays; left out: a/player.py",
		},
		{
			"two folders",
			[]string{"old/player.py", py, "src/main/zala.py", py},
			"could be old/player.py or src/main/zala.py",
		},
		{"two names", []string{"v1.py", py, "v2.py", py}, "could be v1.py or v2.py"},
		{"two kinds", []string{"player.py", py, "run.py", speaks}, "could be player.py or run.py"},
		{"a second download", []string{"ana.py", py, "ana (1).py", py}, "ana.py plays, and not ana (1).py"},
		{
			"one of a module",
			[]string{"player.py", "import b\n" + py, "b.py", "", "b (1).py", ""},
			"b.py is used, and not b (1).py",
		},
		{"the starter and a copy", []string{"player.py", starter, "mine.py", py}, "mine.py plays; left out: player.py"},
		{"a class in a comment", []string{"a.py", "'''\n" + py + "'''", "z.py", py}, "z.py plays; left out: a.py"},
		{"lines in a comment", []string{"player.py", py + "# 'name X', 'drop 5'"}, "kit exo.py"},
		{
			"a script that is not used",
			[]string{
				"player.py", "from ai import (a,\n b as c)\n" + py,
				"ai/a.py", "from . import d",
				"ai/b.py", "",
				"ai/d.py", "",
				"old.py", "print 1",
			},
			"player.py plays, with ai/a.py, ai/b.py, ai/d.py; left out: old.py",
		},
		{
			"a test of a program",
			[]string{"ana.py", speaks, "test_ana.py", "import ana"},
			"ana.py plays; left out: test_ana.py",
		},
		{
			"a tool that tries it out",
			[]string{"ana.py", speaks + "if __name__ == '__main__': go()", "try.py", "import ana"},
			"ana.py plays; left out: try.py",
		},
		{
			"a module that tests itself",
			[]string{"ana.py", speaks + "if __name__ == '__main__': go()", "main.py", "import ana"},
			"main.py plays, with ana.py",
		},
		{
			"the starter above the player",
			[]string{"player.py", starter, "mine/player.py", py},
			"mine/player.py plays; left out: player.py",
		},
		{
			"a referee of its own",
			[]string{
				"src/player.py", py,
				"ref.py", "p.stdin.write('hello 1')\nassert p.stdout.readline().startswith('drop ')",
			},
			"src/player.py plays; left out: ref.py",
		},
		{
			"a script with a table",
			[]string{"src/player.py", py, "plot.py", "input()\nrow = {'name': 1}\nprint('drop ', row['name'])"},
			"src/player.py plays; left out: plot.py",
		},
		{
			"an editor's stub above",
			[]string{"main.py", "print('Hi')", "src/main.py", speaks},
			"src/main.py plays; left out: main.py",
		},
		{
			"a kit become a program",
			[]string{"exo.py", driver, "player.py", speaks},
			"player.py plays; left out: exo.py",
		},
		{
			"a program with a kit's names",
			[]string{"exo.py", "import player\nplayer.next_move()\n" + speaks, "player.py", "def next_move(): pass"},
			"exo.py plays, with player.py",
		},
		{
			"a path that is extended",
			[]string{"player.py", "import paths, ai\n" + py, "paths.py", "sys.path.append('lib')", "lib/ai.py", ""},
			"player.py plays, with lib/ai.py, paths.py",
		},
		{
			"a module by a string",
			[]string{"player.py", "importlib.import_module('ai.v2')\n" + py, "ai/v2.py", ""},
			"player.py plays, with ai/v2.py",
		},
		{
			"a Lua bot and its tool",
			[]string{
				"ana.lua", "for line in io.lines() do print('name X') print('drop 1') end",
				"try.lua", "require 'ana'",
			},
			"ana.lua plays; left out: try.lua",
		},
		{
			"Lua's own paths",
			[]string{
				"ana.lua", "package.path = 'lib/?.lua' require 'ai' dofile(dir .. '/book.lua')",
				"lib/ai.lua", "",
				"lib/book.lua", "",
			},
			"ana.lua plays, with lib/ai.lua, lib/book.lua",
		},
		{
			"one name in two packages",
			[]string{
				"Player.java", "import ai.Search;\n" + strings.Replace(java, "best()", "best(new Search())", 1),
				"Board.java", "class Board {}",
				"ai/Search.java", "package ai; class Search { Board b; }",
				"ai/Board.java", "package ai; class Board {}",
			},
			"Player.java plays, with Board.java, ai/Board.java, ai/Search.java",
		},
		{
			"a copy nearer than the source",
			[]string{
				"player.cpp", "#include \"ai/ai.h\"\n" + cpp,
				"ai/ai.h", "int think();",
				"ai/ai.cpp", "\nint think() { return 1; }",
				"old.cpp", "\nint think() { return 2; }",
			},
			"player.cpp plays, with ai/ai.cpp, ai/ai.h; left out: old.cpp",
		},
		{
			"a copy beside the source",
			[]string{
				"player.cpp", "Board b;\n" + cpp,
				"board.cpp", "\nint Board::best() { return 1; }",
				"board - Copy.cpp", "\nint Board::best() { return 2; }",
			},
			"player.cpp plays, with board.cpp; left out: board - Copy.cpp",
		},
		{
			"a copy of extension methods",
			[]string{
				"B.cs", cs,
				"Ext.cs", "static class Ext { int F(this int i) {} }",
				"old/Ext.cs", "static class Ext { int F(this int i) {} }",
			},
			"B.cs plays, with Ext.cs; left out: old/Ext.cs",
		},
		{"an attribute", []string{"B.cs", "[Fast] " + cs, "F.cs", "class FastAttribute {}"}, "B.cs plays, with F.cs"},
		{
			"top-level statements",
			[]string{
				"Z.cs", "using System;\nConsole.ReadLine(); Say(\"name X\"); Say(\"drop 1\");",
				"T.cs", "using System;\nstatic class T { static void Main() {} }",
			},
			"Z.cs plays; left out: T.cs",
		},
		{
			"Pascal with no heading",
			[]string{
				"ana.pas", "begin ReadLn(l); WriteLn('name X'); WriteLn('drop 1') end.",
				"try.pas", "program try; begin end.",
			},
			"ana.pas plays; left out: try.pas",
		},
		{
			"a main for its author only",
			[]string{
				"ana.cpp", "int main() { think(); }",
				"ai.cpp", "\nint think() { return 1; }\n#ifdef LOCAL\nint main() {}\n#endif",
			},
			"ana.cpp plays, with ai.cpp",
		},
		{
			"Go's lists of names",
			[]string{
				"player.go", "type Player struct{}\nfunc (p Player) NextMove() { return H }",
				"size.go", "const W, H = 10, 10",
			},
			"player.go plays, with size.go",
		},
		{
			"a program in two modules",
			[]string{"lines.py", speaks, "zagon.py", "import lines"},
			"zagon.py plays, with lines.py",
		},
		{
			"a second main",
			[]string{
				"player.cpp", cpp,
				"ai.cpp", "int think() { return 1; }",
				"a/ai.cpp", "int think() { return 2; }",
				"try.cpp", "int main() {}",
			},
			"player.cpp plays, with ai.cpp; left out: a/ai.cpp, try.cpp",
		},
		{
			"a class in a header",
			[]string{
				"ana.h", "struct Player { int next_move(); };",
				"ana.cpp", "#include \"ana.h\"\nint Player::next_move() { return 1; }",
			},
			"ana.h plays, with ana.cpp",
		},
		{
			"Java's classes",
			[]string{
				"Player.java", java,
				"Z.java", "class Board { /* Old */ }",
				"Old.java", "class Old {}",
				"a/Z.java", "class Board {}",
			},
			"Player.java plays, with Z.java; left out: Old.java, a/Z.java",
		},
		{
			"a partial class",
			[]string{
				"A.cs", "partial class Player {}",
				"B.cs", cs,
				"C.cs", "namespace N { static class Board {} }",
				"D.cs", "class D {}",
			},
			"B.cs plays, with A.cs, C.cs; left out: D.cs",
		},
		{
			"Go's packages",
			[]string{
				"player.go", "import \"bot/ai\"\ntype Player struct{}\nfunc (p Player) NextMove() {}",
				"ai/ai.go", "",
				"tool/main.go", "func main() {}",
			},
			"player.go plays, with ai/ai.go; left out: tool/main.go",
		},
		{
			"Pascal's units",
			[]string{
				"player.pas", "uses SysUtils, Deska; { uses Old; } type TPlayer = class NextMove",
				"lib/deska.pas", "",
				"old.pas", "",
			},
			"player.pas plays, with lib/deska.pas; left out: old.pas",
		},
		{
			"Lua's modules",
			[]string{
				"player.lua", "require 'ai.eval' -- require 'old'\nPlayer = {} function Player:next_move() end",
				"ai/eval.lua", "",
				"old.lua", "",
			},
			"player.lua plays, with ai/eval.lua; left out: old.lua",
		},
	} {
		files := filesOf(tc.files)
		got := describe(files, exogame.Game{})
		if e, err := entry.Detect(entry.Submission{Files: files}, exogame.Game{}, games.All()); err == nil {
			got += " | " + strings.Join(e.Selection(&e.Project).Notices, " | ")
		}
		if !strings.Contains(got, " "+tc.want) {
			t.Errorf("%s:\n got %s\nwant %s", tc.name, got, tc.want)
		}
	}
}
