package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"turnir/internal/testkit"
)

var languages = []string{"cpp", "cs", "py", "java", "lua", "pas", "c", "js", "rs", "go"}

func inEachLanguage(t *testing.T, test func(d *desk, lang string)) {
	for _, lang := range languages {
		t.Run(lang, func(t *testing.T) {
			testkit.NeedLanguage(t, lang)
			test(newDesk(t), lang)
		})
	}
}

// rows returns a file of fields with one row each, of these widths.
func rows(widths ...int) (file string) {
	for _, width := range widths {
		file += strings.Repeat(".", width) + "\n\n"
	}
	return file
}

func (d *desk) copyIn(name, from string) {
	content, err := os.ReadFile(from)
	d.check(err)
	d.write(name, string(content))
}

// onlyOnPath leaves the desk with no other programs than these.
func (d *desk) onlyOnPath(programs ...string) {
	only, err := os.MkdirTemp(d.dir, "path")
	d.check(err)
	for _, program := range programs {
		d.check(os.Symlink(testkit.Must(exec.LookPath(program)), filepath.Join(only, filepath.Base(program))))
	}
	d.env = append(d.env, "PATH="+only)
}

func TestUntouchedKitsPlay(t *testing.T) {
	t.Parallel()
	inEachLanguage(t, func(d *desk, lang string) {
		for game, judging := range map[string][]string{
			"mines": {"mines", "judge", "--size=9x7", "--mines=10", "--games=2"},
			"exo":   {"exo", "match", "greedy", "--move-time=off"},
		} {
			d.turnir("kit", game, lang, game)
			d.mentions(d.turnir("check", game, game).stdout.String(), "No problem found", "starter")
			again := d.turnir(append(judging, game, "--memory=256MiB", "--json")...)
			if strings.Contains(again.stderr.String(), "building") {
				d.Errorf("got a second build, want the first one reused: %s", &again.stderr)
			} else {
				d.verdicts(again.report().Games, "ok ok")
			}

			// By hand, with the very command that its README gives.
			if testkit.Need(d, "sh"); lang == "lua" {
				testkit.NeedToRun(d, "LuaSocket", "lua", "-lsocket", "-e", "")
			}
			if lang == "cpp" { // and with a second source, in the judge's standard
				d.write(game+"/more.cpp", "#include <span>\nint more() { return std::span<int>().size(); }\n")
				player := game + map[string]string{"mines": "/igralec.cpp", "exo": "/player.cpp"}[game]
				d.write(player, "int more();\nint fromAnotherSource = more();\n"+d.read(player))
			}
			command := regexp.MustCompile(`macOS:\s+(.*)`).FindStringSubmatch(d.read(game + "/README.md"))[1]
			judge, address := d.listen(judging...)
			byHand := func(command string) *run {
				return d.command("env", "TURNIR_BOT="+address, "sh", "-c", "cd "+game+" && "+command).start()
			}
			byHand(command).exits(0)
			d.verdicts(judge.exits(0).report().Games, "ok ok")
			steps := strings.Split(command, "&&")
			alone := byHand(steps[len(steps)-1]).exits(1)
			d.mentions(alone.stderr.String(), "No judge is waiting at "+address, "turnir "+game)
		}
	})
}

func TestTheCommandsOfAnOwnGamesKitWorkInItsFolder(t *testing.T) {
	testkit.Need(t, "sh")
	testkit.NeedLanguage(t, "py")
	d := newDesk(t)
	d.turnir("game", "new", "nim")
	d.turnir("kit", "./nim", "py", "kit")
	d.copyIn("kit/player.py", d.path("nim/bots/greedy.py"))
	readme := d.read("kit/README.md")
	d.mentions(readme, "My entry", "in place of `GAME`", "such as `../nim`", "turnir match GAME greedy --listen")
	commands := regexp.MustCompile(`(turnir check GAME .*)\s+(turnir match GAME .*)`).FindStringSubmatch(readme)
	if commands == nil {
		t.Fatalf("got the README\n%s\nwant a check and a match of GAME", readme)
	}
	for _, command := range commands[1:] {
		d.command("sh", "-c", "cd kit && "+strings.Replace(command, "GAME", "../nim", 1)).start().exits(0)
	}
}

func TestTheStarterGamesGreedyBotBeatsItsRandomOne(t *testing.T) {
	testkit.NeedLanguage(t, "py")
	d := newDesk(t)
	d.turnir("game", "new", "nim")
	said := d.turnir("match", "./nim", "greedy", "random", "--rounds=25", "--move-time=off").stdout.String()
	wins := regexp.MustCompile(`greedy against random: \+(\d+)`).FindStringSubmatch(said)
	if wins == nil || testkit.Must(strconv.Atoi(wins[1])) < 34 {
		t.Errorf("got\n%s\nwant greedy to win at least 34 games of 50", said)
	}
}

func TestLimitsAndPrintingInEveryLanguage(t *testing.T) {
	t.Parallel()
	inEachLanguage(t, func(d *desk, lang string) {
		d.copyIn("ana."+lang, "testdata/hungry/igralec."+lang)
		d.write("fields.txt", rows(1, 2, 4, 5))
		d.turnir("mines", "judge", "ana."+lang, "--fields=fields.txt", "--memory=256MiB", "--record=games.jsonl")
		games := d.records("games.jsonl")
		d.verdicts(games, "ok memory ok crash")
		d.mentions(games[0].Stderr, "early", "open 9 9", "late")
		d.mentions(games[0].Transcript, "< name Žiga Шопов\n")
		d.mentions(games[3].Detail, "boom")
		if lang != "cpp" { // which has no tracebacks
			d.mentions(games[3].Detail, "ana."+lang)
		}
		if strings.Contains(games[3].Detail, os.Getenv("TURNIR_CACHE")) {
			d.Errorf("our folder shows in:\n%s", games[3].Detail)
		}

		d.write("fields.txt", rows(3))
		judge := d.turnir("mines", "judge", "ana."+lang, "--fields=fields.txt", "--cpu=600ms", "--json")
		loop := judge.report().Games[0]
		d.verdict(loop, "timeout", "600 ms of CPU")
		if loop.CPU < 600 {
			d.Errorf("got a charge of %v ms, want at least 600", loop.CPU)
		}
	})
}

func TestACompileErrorNamesTheContestantsFile(t *testing.T) {
	t.Parallel()
	inEachLanguage(t, func(d *desk, lang string) {
		d.turnir("kit", "mines", lang, "kit")
		name := "Ana Novak." + lang
		d.write(name, strings.Replace(d.read("kit/igralec."+lang), "naslednja_poteza(", "naslednja_poteza(]", 1))
		said := d.start("check", "mines", name).exits(1).stdout.String()
		if d.mentions(said, "build: ", name); strings.Contains(said, os.Getenv("TURNIR_CACHE")) {
			d.Errorf("our folder shows in:\n%s", said)
		}
		judge := d.start("mines", "judge", name, "--size=3x3", "--mines=1").exits(1)
		d.mentions(judge.stderr.String(), "does not build")
	})
}

func TestSourcesAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	for lang, remark := range map[string]string{"py": "# ", "java": "// "} {
		t.Run(lang, func(t *testing.T) {
			testkit.NeedLanguage(t, lang)
			d := newDesk(t)
			d.turnir("kit", "mines", lang, "kit")
			clean := d.read("kit/igralec." + lang)
			saved := testkit.AsSaved(clean)
			renamed := strings.Replace(clean, "starter", "\x8eiga", 1)
			d.write("p."+lang, remark+"coding: cp1250 \x8aolsko tekmovanje\r\n"+renamed)
			d.write("q."+lang, remark+"\xcf\xf0\xee\xeb\xe5\xf2\xe5\xed\n"+clean)
			d.write("r."+lang, saved["UTF-16LE"])
			d.write("s."+lang+".txt", saved["BOM"])
			judge := d.turnir("mines", "judge", "p."+lang, "q."+lang, "r."+lang, "s."+lang+".txt",
				"--size=3x3", "--mines=0", "--games=1", "--json")
			r := judge.report()
			d.verdicts(r.Games, "ok ok ok ok")
			d.mentions(r.Standings[0].Name, "Žiga")
		})
	}
}

func TestOtherToolchains(t *testing.T) {
	t.Parallel()
	for program, lang := range map[string]string{"dotnet": "cs", "clang++": "cpp"} {
		t.Run(program, func(t *testing.T) {
			testkit.Need(t, program)
			d := newDesk(t)
			d.onlyOnPath(program)
			d.copyIn("ana."+lang, "testdata/hungry/igralec."+lang)
			d.write("fields.txt", rows(1, 2, 4, 5))
			judge := d.turnir("mines", "judge", "ana."+lang, "--fields=fields.txt", "--memory=256MiB", "--json")
			d.mentions(judge.stderr.String(), "with "+program)
			d.verdicts(judge.report().Games, "ok memory ok crash")
		})
	}
}

func TestAMissingToolchainGetsItsInstallCommand(t *testing.T) {
	d := newDesk(t)
	d.env = append(d.env, "PATH="+d.dir)
	d.mentions(d.turnir("kit", "exo", "pas", "kit").stderr.String(), "Pascal is not installed")
	d.mentions(d.start("check", "exo", "kit").exits(1).stderr.String(), "install it with: ")
	d.mentions(d.turnir("doctor").stdout.String(), "missing", "install with: ")
}

func TestADotNetProgramIsKnownByItsHeader(t *testing.T) {
	testkit.Need(t, "mcs")
	d := newDesk(t)
	d.turnir("kit", "exo", "cs", "kit")
	d.command("mcs", "-langversion:5", "-out:player.bin", "kit/exo.cs", "kit/player.cs").start().exits(0)
	d.mentions(d.turnir("check", "exo", "player.bin").stdout.String(), "C# starter")
}

func TestCheckExplainsABeginnersMistakes(t *testing.T) {
	t.Parallel()
	testkit.NeedLanguage(t, "py")
	for name, tc := range map[string]struct{ game, from, to, advice string }{
		"swapped": {"mines", "return self.closed[0]", "return self.closed[0][::-1]", "are x and y swapped?"},
		"opened twice": {
			"mines", "self.closed.remove((x, y))", "pass",
			"where naslednja_poteza returned 0, 0, is illegal",
		},
		"a fraction": {"mines", "return self.closed[0]", "return 0 / 2, 0", `naslednja_poteza returned "0.0 0"`},
		"asleep": {
			"exo", "return next(", "__import__('time').sleep(9); return next(",
			"did not return from next_move, on its 1st turn",
		},
		"a traceback": {"mines", "self.closed[0]", "self.closd[0]", "igralec.py\", line 15, in naslednja_poteza"},
		"from 0":      {"exo", "return next(column for", "return next(column - 1 for", "counted from 1 to 10"},
		"a full one":  {"exo", " if moves.count(column) < ROWS", "", "column 5 is full"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t)
			d.turnir("kit", tc.game, "py", "bot")
			file := map[string]string{"mines": "bot/igralec.py", "exo": "bot/player.py"}[tc.game]
			d.write(file, strings.Replace(d.read(file), tc.from, tc.to, 1))
			if name == "swapped" {
				d.write(file, strings.Replace(d.read(file), "remove((x, y))", "pop(0)", 1))
			}
			said := d.start("check", tc.game, "bot").exits(1).stdout.String()
			d.mentions(said, tc.advice)
			line := regexp.MustCompile(`turn \d|"(open|drop) |flush`).FindString(said)
			if line != "" && name != "a traceback" {
				d.Errorf("a kit's user is told of the protocol (%s):\n%s", line, said)
			}
		})
	}
	t.Run("unflushed", func(t *testing.T) {
		d := newDesk(t)
		d.write("bot.py", `import sys
for line in sys.stdin:
    print('name X' if 'hello' in line else 'drop 1', flush='hello' in line)
`)
		d.mentions(d.start("check", "exo", "bot.py").exits(1).stdout.String(), "idle", "flush=True")
	})
}

func TestALibraryIsTheEntrysFault(t *testing.T) {
	t.Parallel()
	libraries := map[string]string{"go": "package bot\n", "pas": "unit bot; interface implementation end.\n"}
	for lang, source := range libraries {
		t.Run(lang, func(t *testing.T) {
			testkit.NeedLanguage(t, lang)
			d := newDesk(t)
			d.write("bot."+lang, source)
			d.mentions(d.start("check", "exo", "bot."+lang).exits(1).stdout.String(), "build: ", "no main program")
		})
	}
}
