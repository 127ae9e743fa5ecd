package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"turnir/internal/testkit"
)

func onEachDatabase(t *testing.T, test func(d *desk)) {
	testkit.OnEachDatabase(t, func(t *testing.T, address string) {
		d := newDesk(t)
		d.env = append(d.env, "TURNIR_DB="+address)
		test(d)
	})
}

func minesContest(games int, settings string) string {
	const format = "name = 'cup'\ngame = 'mines'\nseed = 7\n%s\n[[fields]]\nsize = '8x8'\nmines = 20\ngames = %d\n"
	return fmt.Sprintf(format, settings, games)
}

// results is all of a report that does not depend on clocks.
func (r report) results() (s string) {
	for _, g := range r.Games {
		s += fmt.Sprintln(g.ID, g.Field, g.Bot, g.A, g.B, g.Score, g.Result, g.Verdict)
	}
	return fmt.Sprint(s, r.Complete, r.Standings)
}

func (d *desk) played() (n int) {
	var r struct{ Played int }
	status := d.start("contest", "status", "cup", "--json").wait()
	_ = json.Unmarshal([]byte(status), &r) // it fails until the contest is there
	return r.Played
}

func TestKilledRunsGiveTheTableOfAnUnbrokenOne(t *testing.T) {
	t.Parallel()
	const games = 3 * 60
	onEachDatabase(t, func(d *desk) {
		const bots = `bots = ["greedy", "random", "testbot hello:note=pids hello:sleep=30ms"]`
		d.write("cup.toml", minesContest(games/3, bots))
		want := d.turnir("contest", "run", "cup.toml", "--json", "--db=unbroken.db").report().results()
		rng := rand.New(rand.NewPCG(1, 1))
		for kill := range 20 {
			before, run := len(d.read("pids")), d.start("contest", "run", "cup.toml")
			if kill >= 5 { // the first few fall while it sets the database up
				d.await("a game", func() bool { return len(d.read("pids")) > before || run.stdout.String() != "" })
			}
			time.Sleep(time.Duration(rng.IntN(40)) * time.Millisecond)
			_ = run.cmd.Process.Kill()
			_ = run.cmd.Wait()
		}
		if n := d.played(); n == 0 || n == games {
			d.Errorf("the kills left %d games played, and so tested nothing", n)
		}
		got := d.turnir("contest", "run", "cup.toml", "--json", "--record=games.jsonl").report().results()
		if got != want {
			d.Errorf("got\n%s\nwant\n%s", got, want)
		}
		if n := len(d.records("games.jsonl")); n != games {
			d.Errorf("got %d records, want %d", n, games)
		}
	})
}

func TestWorkersShareAContestAndOutliveEachOther(t *testing.T) {
	testkit.NeedLanguage(t, "py")
	testkit.NeedSandbox(t)
	url, _ := testkit.Postgres(t)
	d := newDesk(t)
	d.turnir("kit", "mines", "py", "entries/ana")
	d.write("entries/ana/igralec.py", "import time\ntime.sleep(0.4)\n"+d.read("entries/ana/igralec.py"))
	d.write("cup.toml", minesContest(10, "entries = 'entries'\nbots = ['greedy', 'testbot']"))
	want := d.turnir("contest", "run", "cup.toml", "--json", "--db=unbroken.db").report().results()

	// The organiser's machine has no Python, and the workers may not run its command.
	d.env = append(d.env, "TURNIR_DB="+url)
	organiser := d.command("turnir", "contest", "run", "cup.toml", "--json", "--record=games.jsonl")
	organiser.cmd.Env = append(organiser.cmd.Env, "PATH="+os.Getenv("TURNIR_CACHE"))
	organiser.start()
	d.await("a notice", func() bool {
		return strings.Contains(organiser.stderr.String(), "10 games cannot be played without Python")
	})
	doomed := d.start("worker", "--jobs=2")
	d.await("a worker's game", func() bool { return d.played() > 20 })
	d.check(doomed.cmd.Process.Signal(syscall.SIGSTOP)) // so that it keeps its games, and is not seen to be gone
	survivor := d.start("worker", "--jobs=1")
	d.await("the second worker", func() bool { return strings.Contains(survivor.stderr.String(), "waiting for games") })
	d.check(doomed.cmd.Process.Kill())
	if got := organiser.exits(0).report().results(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	host, _ := os.Hostname()
	confined := fmt.Sprintf(`"machine":%q,"protections":["namespaces","landlock","seccomp"]`, host)
	d.mentions(d.read("games.jsonl"), confined, `"protections":[]`)
	d.check(survivor.cmd.Process.Signal(os.Interrupt))
	survivor.exits(0)
}

func TestOnlyWhatHasChangedIsPlayed(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(d *desk) {
		contest := func(settings string) *run {
			d.write("cup.toml", "game = 'exo'\nmove_time = 'off'\n"+settings)
			d.write("pids", "")
			return d.start("contest", "run", "cup.toml", "--json")
		}
		for _, step := range []struct {
			bots            string
			games, launches int
		}{
			{`"p=testbot hello:note=pids", "greedy"`, 2, 2},
			{`"p=testbot hello:note=pids", "greedy"`, 2, 0},
			{`"p=testbot hello:note=pids", "greedy", "random"`, 6, 2},           // a late entry
			{`"p=testbot hello:note=pids", "greedy", "random=greedy"`, 6, 2},    // a changed one
			{`"p=testbot hello:note=pids", "random=greedy"`, 2, 0},              // a withdrawn one
			{`"p=testbot hello:note=pids", "greedy", "random=greedy"`, 6, 0},    // which comes back
			{`"p=testbot hello:note=pids eof:log", "greedy", "r=greedy"`, 6, 4}, // and another version
		} {
			r := contest("bots = [" + step.bots + "]").exits(0).report()
			launches := strings.Count(d.read("pids"), "\n")
			if len(r.Games) != step.games || launches != step.launches || !r.Complete {
				d.Errorf("%s: got %d games, %d launches and complete = %t, want %d, %d and true",
					step.bots, len(r.Games), launches, r.Complete, step.games, step.launches)
			}
		}
		d.mentions(contest("rounds = 2").exits(1).stderr.String(), "the setting rounds differs", "already played")
		d.turnir("contest", "delete", "cup")
		contest("rounds = 2").exits(0)
	})
}

func TestBrokenEntriesDoNotStopAContest(t *testing.T) {
	t.Parallel()
	testkit.NeedLanguage(t, "py")
	onEachDatabase(t, func(d *desk) {
		d.turnir("kit", "mines", "py", "entries/Žiga Kos")
		d.write("entries/syntax.py", "class Igralec:\n  def (\n")
		d.write("entries/crash.py", "import sys; sys.stderr.buffer.write(b'\\0\\xff private'); sys.exit(1)\n")
		d.write("entries/damaged.zip", "PK")
		d.write("entries/essay.docx", "words")
		d.write("entries/.DS_Store", "")
		d.write("cup.toml", minesContest(1, "entries = 'entries'"))
		d.turnir("user", "add", "Ziga Kos", "--category=dijak", "--email=ziga@example.org", "--phone=041 555 123")
		r := d.turnir("contest", "run", "cup.toml", "--json", "--trust")
		d.verdicts(r.report().Games, "crash build build build ok")
		d.mentions(r.stdout.String(), `"full_name":"Ziga Kos","category":"pupil","best_in_category":true`)
		status := d.turnir("contest", "status", "cup").stdout.String()
		d.mentions(status, "best pupil", "is not a zip", "syntax.py", "turnir contest replay cup --game 1 --log")
		d.mentions(d.turnir("contest", "replay", "cup", "--game=1", "--log").stdout.String(), "private")

		d.turnir("contest", "publish", "cup")
		d.turnir("contest", "export", "cup", "site")
		for _, secret := range []string{"example.org", "555 123", "private", "def ("} {
			if strings.Contains(d.everything("site"), secret) {
				d.Errorf("the export has %q", secret)
			}
		}
		d.write("entries/syntax.py", "# now that the fields are known")
		changed := d.start("contest", "run", "cup.toml").exits(1)
		d.mentions(changed.stderr.String(), "syntax has changed, but cup is published")
	})
}

func (d *desk) everything(dir string) (all string) {
	d.check(filepath.WalkDir(d.path(dir), func(path string, _ os.DirEntry, err error) error {
		content, _ := os.ReadFile(path)
		all += string(content)
		return err
	}))
	return all
}

func TestRejudge(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "sh")
	onEachDatabase(t, func(d *desk) {
		const bots = `bots = ["random", "flaky=sh -c 'test -e mended && exec turnir mines bot'"]`
		d.write("cup.toml", minesContest(3, bots))
		before := d.turnir("contest", "run", "cup.toml", "--json").report().results()
		d.write("mended", "")
		d.mentions(d.turnir("contest", "rejudge", "cup", "--game=1").stdout.String(), "Played again: 1 game")
		d.turnir("contest", "rejudge", "cup", "--discard")
		preview := d.turnir("contest", "rejudge", "cup", "--verdict=crash", "--entrant=flaky")
		d.mentions(preview.stdout.String(), "3 came out otherwise", "2 → 1", "Nothing has changed yet")
		if now := d.turnir("contest", "run", "cup.toml", "--json").report().results(); now != before {
			d.Errorf("after a preview, got the table\n%s\nwant it unchanged:\n%s", now, before)
		}
		d.check(os.Remove(d.path("mended"))) // what was shown is applied, and not played once more
		d.turnir("contest", "rejudge", "cup", "--apply")
		d.verdicts(d.turnir("contest", "run", "cup.toml", "--json").report().Games, "ok ok ok ok ok ok")
		replay := d.turnir("contest", "replay", "cup", "--game=3", "--json")
		d.mentions(replay.stdout.String(), `"verdict":"ok"`, `"verdict":"crash"`)
		d.mentions(d.start("contest", "rejudge", "cup", "--apply").exits(1).stderr.String(), "no rejudge is waiting")
		refused := d.start("contest", "rejudge", "cup", "--entrant=nobody").exits(1)
		d.mentions(refused.stderr.String(), "no game of cup fits")
		d.turnir("contest", "export", "cup", "site")
		d.mentions(d.read("site/earlier.jsonl"), `"verdict":"crash"`)
	})
}

func TestOurFailureIsNobodysLoss(t *testing.T) {
	d := newDesk(t)
	d.write("bot", "this is no program")
	d.write("cup.toml", minesContest(2, `bots = ["greedy", "./bot"]`))
	r := d.start("contest", "run", "cup.toml", "--json").exits(1)
	d.verdicts(r.report().Games, "ok ok")
	d.mentions(r.stderr.String(), "game 1, bot on field 1, could not be played", "not a program")
	d.write("bot", "#!/bin/sh\nexec testbot\n")
	d.verdicts(d.turnir("contest", "run", "cup.toml", "--json").report().Games, "ok ok ok ok")

	d.turnir("kit", "mines", "lua", "late")
	d.write("cup.toml", minesContest(2, `bots = ["greedy", "late"]`))
	d.env = append(d.env, "PATH="+d.dir)
	d.mentions(d.start("contest", "run", "cup.toml").exits(1).stderr.String(), "2 games cannot be played without Lua")
}

func TestALostDatabaseStopsTheRun(t *testing.T) {
	url, stop := testkit.Postgres(t)
	d := newDesk(t)
	d.write("cup.toml", minesContest(1000, `bots = ["testbot hello:note=pids hello:sleep=100ms"]`))
	run := d.start("contest", "run", "cup.toml", "--db", url)
	d.await("a game", func() bool { return d.read("pids") != "" })
	stop()
	said := run.exits(1).stderr.String()
	d.mentions(said, "the database postgres on 127.0.0.1", "nothing is half-written")
	if strings.Contains(said, "hunter2") {
		t.Errorf("the password shows in %s", said)
	}
}
