package main

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"turnir/internal/testkit"
)

// pupils says what `turnir check` must find of each entry in testdata/pupils.txtar.
var pupils = map[string]struct {
	verdict string
	says    []string
}{
	"old-copy":           {"ok", []string{"igralec.py plays; left out: arhiv/igralec.py", `announces itself as "New"`}},
	"resent":             {"ok", []string{"igralec.py plays, and not igralec (1).py"}},
	"unit-tests":         {"ok", []string{"left out: test/java/IgralecTest.java"}},
	"python-2-script":    {"ok", []string{"with mine.py; left out: statistika.py"}},
	"second-main":        {"ok", []string{"with book.cpp; left out: poskus.cpp, stari/book.cpp"}},
	"go-second-main":     {"ok", []string{"with ime.go; left out: poskus.go"}},
	"static-initializer": {"ok", []string{"with setup.cpp"}},
	"own-mine-class":     {"ok", []string{"with Mine.java"}},
	"java-comment":       {"ok", nil},
	"java-resources":     {"ok", nil},
	"data-beside-source": {"ok", nil},
	"name-case":          {"ok", nil},
	"deep-recursion":     {"ok", nil},
	"modern-csharp":      {"ok", nil},
	"csharp-libraries":   {"ok", nil},
	"csharp-usings":      {"ok", nil},
	"console-encoding":   {"ok", nil},
	"delphi":             {"ok", nil},
	"go-module-below":    {"ok", []string{"with bot/order/order.go"}},
	"pascal-own-name":    {"ok", []string{"ana.pas plays"}},
	"shared-word":        {"ok", []string{"igralec.cpp plays; left out: homework.cpp"}},
	"csharp-idle-using":  {"ok", []string{"left out: Checks.cs"}},
	"clears-the-screen":  {"crash", []string{"died (segmentation fault)"}},
	"ignored-data":       {"crash", []string{"It asks for book.jsonl, which was ignored"}},
	"import-case":        {"crash", []string{"It asks for Deska and has deska.py: only the case differs"}},
	"last-method":        {"crash", []string{"konec_igre, after its last move", "ValueError: goodbye"}},
	"failed-assert":      {"crash", []string{"died (aborted)", "failed assertion"}},
	"musl-abort":         {"crash", []string{"died (aborted)"}},
	"java-own-file":      {"crash", []string{"NumberFormatException"}},
	"java-network":       {"crash", []string{"it tried to use the network"}},
}

// pupilsDesk has those entries in its folder "entries".
func pupilsDesk(d *desk) *desk {
	testkit.NeedSandbox(d)
	testkit.Need(d, "g++", "mcs", "dotnet", "python3", "javac", "fpc")
	archive, err := txtar.ParseFile("testdata/pupils.txtar")
	d.check(err)
	for _, file := range archive.Files {
		d.write("entries/"+file.Name, string(file.Data))
	}
	return d
}

func TestEntriesAsPupilsSendThem(t *testing.T) {
	t.Parallel()
	for name, want := range pupils {
		t.Run(name, func(t *testing.T) {
			d := pupilsDesk(newDesk(t))
			status, ending := 0, "No problem found"
			if want.verdict != "ok" {
				status, ending = 1, want.verdict+": "
			}
			said := d.start("check", "mines", "entries/"+name).exits(status).stdout.String()
			d.mentions(said, append(want.says, ending)...)
			accused := name != "java-network" && strings.Contains(said, "it tried to")
			if accused || strings.Contains(said, "compiler warns") {
				d.Errorf("it is charged with something that did not lose it the game:\n%s", said)
			}
		})
	}
}

func TestAWarningThatExplainsACrashIsShown(t *testing.T) {
	d := pupilsDesk(newDesk(t))
	check := d.start("check", "mines", "entries/missing-return", "--cpu=2s")
	_ = check.cmd.Wait() // what such a program does is undefined
	d.mentions(check.stdout.String(), "The compiler warns:", "igralec.cpp:4:", "no return statement")
}

// keepBusy gives every core more than it can do, until the test ends.
func (d *desk) keepBusy() {
	for range 2 * runtime.NumCPU() {
		// In a session of its own, it gets as large a share as a bot.
		spinner := d.command("setsid", "testbot", "eof:spin=1h").start()
		d.Cleanup(func() { _ = spinner.cmd.Wait() })
	}
}

func TestABusyMachineGivesTheSameVerdicts(t *testing.T) {
	d := pupilsDesk(quietDesk(t))
	testkit.Need(t, "setsid")
	d.check(os.RemoveAll(d.path("entries/missing-return")))
	d.write("entries/resent (1).py", d.read("entries/resent/igralec.py"))
	d.write("cup.toml", minesContest(1, "entries = 'entries'"))
	quiet := d.turnir("contest", "run", "cup.toml", "--json", "--db=quiet.db")
	d.mentions(quiet.stderr.String(), "resent and resent (1).py look like two downloads",
		"old-copy: igralec.py plays; left out: arhiv/igralec.py")
	for _, g := range quiet.report().Games {
		if want, known := pupils[g.Bot]; known && g.Bot != "last-method" && g.Verdict != want.verdict {
			t.Errorf("%s: got %s, want %s: %s", g.Bot, g.Verdict, want.verdict, g.Detail)
		}
	}

	d.keepBusy()
	busy := d.turnir("contest", "run", "cup.toml", "--json", "--db=busy.db")
	if got, want := busy.report().results(), quiet.report().results(); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}

	// Each honest bot needs 70% of the limit, and gets half a core at most.
	d.write("honest.py", `import sys, time
for line in sys.stdin:
    if line.startswith("hello"): print("name honest", flush=True)
    elif line.startswith("turn"):
        began = time.process_time()
        while time.process_time() - began < 0.14: pass
        print("drop 1", flush=True)
`)
	for bot, want := range map[string]string{
		"honest.py":                                 "ok ok",
		"testbot turn1:spin=140ms":                  "ok ok",
		"champion@60ms":                             "ok ok",
		"testbot turn1:spin=300ms":                  "timeout timeout",
		"testbot turn1:sleep=1h":                    "timeout timeout",
		"testbot hello:threads=8 turn1:sleep=1h":    "timeout timeout",
		"testbot turn1:spin=100ms turn1:sleep=0.4s": "timeout timeout",
	} {
		opponent := `testbot "turn:answer=drop 2"`
		if strings.HasPrefix(bot, "champion") { // which may fill that column
			opponent = "testbot"
		}
		match := d.turnir("exo", "match", bot, opponent, "--move-time=200ms", "--json", "--seed=1")
		var verdicts []string
		for _, g := range match.report().Games {
			verdicts = append(verdicts, g.Verdict)
		}
		if got := strings.Join(verdicts, " "); got != want {
			t.Errorf("%s: got %s, want %s\n%s", bot, got, want, &match.stdout)
		}
	}
}

func TestABotEarnsNoTimeByItsOwnThreadsOrNaps(t *testing.T) {
	testkit.NeedLanguage(t, "cpp")
	d := quietDesk(t)
	// Its threads keep each other waiting for its one core, in all for far longer than the limit.
	d.write("bot.cpp", `#include <iostream>
#include <string>
#include <thread>
#include <vector>
using namespace std::chrono;
int main() {
    for (std::string line; getline(std::cin, line);) {
        if (line[0] == 'h') std::cout << "name crowd" << std::endl;
        if (line[0] != 't') continue;
        std::vector<std::jthread> crowd;
        for (int i = 0; i < 20; i++)
            crowd.emplace_back([until = steady_clock::now() + 100ms] { while (steady_clock::now() < until) {} });
        crowd.clear();
        for (int i = 0; i < 400; i++) std::this_thread::sleep_for(1ms);
        std::cout << "drop 1" << std::endl;
    }
}`)
	match := d.turnir("exo", "match", "bot.cpp", "greedy", "--move-time=300ms", "--json", "--jobs=1")
	d.verdicts(match.report().Games, "timeout timeout")
}

func TestCheckHoldsASlowBotToTheContestsTimeOnly(t *testing.T) {
	d := newDesk(t)
	slow := d.start("check", "mines", "testbot turn70:spin=10100ms", "--json")
	endless := d.start("check", "mines", "testbot turn2:sleep=1h")
	spinner := d.start("check", "mines", "testbot turn:spin=100ms", "--cpu=300ms").exits(1)
	d.mentions(spinner.stdout.String(), "timeout: ", "300 ms of CPU")
	d.turnir("check", "exo", "testbot turn1:sleep=1100ms", "--move-time=10s")
	d.mentions(endless.exits(1).stdout.String(), "undecided: ", "no fault yet, as the contest allows 10 min", "flush")
	d.mentions(slow.exits(0).stdout.String(), `"verdict":"ok"`, "broken off")
}

func TestEachCSharpEntryGetsItsOwnToolchain(t *testing.T) {
	d := pupilsDesk(newDesk(t))
	d.env = append(d.env, "TURNIR_CACHE="+d.path("cache"))
	d.turnir("kit", "exo", "cs", "kit")
	d.command("mcs", "-out:built.exe", "kit/exo.cs", "kit/player.cs").start().exits(0)
	d.turnir("mines", "judge", "entries/console-encoding",
		"--size=3x3", "--mines=0", "--games=1", "--record=games.jsonl")
	d.mentions(d.records("games.jsonl")[0].Stderr, "Začetek")

	d.onlyOnPath("mcs", "mono")
	modern := d.start("check", "mines", "entries/modern-csharp").exits(1)
	d.mentions(modern.stdout.String(), "build: ", "only part of C# 7", ".NET SDK")
	d.onlyOnPath("dotnet")
	built := d.start("check", "exo", "built.exe").exits(1)
	d.mentions(built.stderr.String(), "Mono, which a program for the .NET Framework needs")
}

func TestTheSoapKitsStepsForVisualStudioCompile(t *testing.T) {
	testkit.Need(t, "mcs")
	d := newDesk(t)
	d.turnir("kit", "exo", "cs-soap", "kit")
	const from, to = "using EhoWebService;", "using YourProjectName.EhoWebService;"
	d.mentions(strings.Join(strings.Fields(d.read("kit/README.md")), " "), fmt.Sprintf("change `%s` to `%s`", from, to))
	d.write("Program.cs", strings.Replace(d.read("kit/player.cs"), from, to, 1))
	d.write("Reference.cs", strings.Replace(d.read("kit/EhoGame.cs"), "namespace ", "namespace YourProjectName.", 1))
	d.command("mcs", "-r:System.Web.Services", "Program.cs", "Reference.cs").start().exits(0)
}

func TestACrashedSoapPlayerIsNotChargedWithItsRuntimesProbes(t *testing.T) {
	testkit.NeedSandbox(t)
	testkit.Need(t, "mcs")
	d := newDesk(t)
	d.turnir("kit", "exo", "cs-soap", "kit")
	d.write("kit/player.cs", strings.Replace(d.read("kit/player.cs"), "heights[column]++", "heights[column + 20]++", 1))
	said := d.start("check", "exo", "kit").exits(1).stdout.String()
	if d.mentions(said, "IndexOutOfRange"); strings.Contains(said, "it tried to") {
		t.Errorf("a false charge:\n%s", said)
	}
}
