package main

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"turnir/internal/testkit"
)

// kitContest sets up a contest of one game of a language's kit, with a cache of its own.
func kitContest(t *testing.T, lang string) *desk {
	testkit.NeedSandbox(t)
	testkit.NeedLanguage(t, lang)
	d := newDesk(t)
	d.env = append(d.env, "TURNIR_CACHE="+d.path("cache"))
	d.turnir("kit", "mines", lang, "ana")
	d.write("cup.toml", minesContest(1, "bots = ['ana']"))
	return d
}

func (d *desk) script(lines string) *run { return d.command("sh", "-ec", lines).start() }

// playsOnceMended checks that the failure has left no result behind.
func (d *desk) playsOnceMended(failed *run, mentioning ...string) {
	d.Helper()
	d.mentions(failed.stderr.String(), append(mentioning, "this machine is at fault")...)
	d.verdicts(d.turnir("contest", "run", "cup.toml", "--json").report().Games, "ok")
}

func TestADamagedCacheIsBuiltAgain(t *testing.T) {
	d := kitContest(t, "py")
	for i, damage := range []func(string) error{func(file string) error { return os.Truncate(file, 0) }, os.Remove} {
		d.turnir("check", "mines", "ana")
		d.check(filepath.WalkDir(d.path("cache"), func(path string, _ fs.DirEntry, err error) error {
			if filepath.Base(path) == "igralec.py" {
				return damage(path)
			}
			return err
		}))
		d.verdicts(d.turnir("contest", "run", "cup.toml", "--json", fmt.Sprint("--db=", i)).report().Games, "ok")
	}
}

// sleeper says that it has started by its name in the list of processes, and then waits for a file to go.
const sleeper = `import os, time
class Igralec:
    Ime = "Sleeper"
    def zacni_igro(self, w, h, m):
        self.cells = [(x, y) for x in range(w) for y in range(h)]
        __import__("ctypes").CDLL(None).prctl(15, b"asleep")
        while os.path.exists("wait.txt"): time.sleep(0.01)
        open("book.txt")
    def naslednja_poteza(self): return self.cells.pop()
    def izid(self, *_): pass
    def konec_igre(self, _): pass
`

func (d *desk) writeSleeper() {
	d.write("ana/igralec.py", sleeper)
	d.write("ana/wait.txt", "")
	d.write("ana/book.txt", "")
}

// sleepers returns the processes of the sleepers that a run has started.
func sleepers(r *run) (pids []int) {
	for _, pid := range descendants(r.cmd.Process.Pid) {
		if name, _ := os.ReadFile(fmt.Sprintf("/proc/%d/comm", pid)); string(name) == "asleep\n" {
			pids = append(pids, pid)
		}
	}
	return pids
}

func TestACacheThatIsDamagedInAGameLosesNobodyThatGame(t *testing.T) {
	d := kitContest(t, "py")
	d.writeSleeper()
	run := d.start("contest", "run", "cup.toml")
	d.await("the bot to start", func() bool { return sleepers(run) != nil })
	d.script("rm cache/entries/builds/*/book.txt cache/entries/builds/*/wait.txt").exits(0)
	run.exits(1)
	d.check(os.Remove(d.path("ana/wait.txt")))
	d.playsOnceMended(run, "has been damaged")
}

func TestABotThatTheMachineKillsPlaysAgain(t *testing.T) {
	d := kitContest(t, "py")
	d.writeSleeper()
	run := d.start("contest", "run", "cup.toml")
	d.await("the bot to start", func() bool { return sleepers(run) != nil })
	d.check(syscall.Kill(sleepers(run)[0], syscall.SIGKILL))
	d.await("a replay", func() bool { return strings.Contains(run.stderr.String(), "killed from outside") })
	d.check(run.cmd.Process.Signal(os.Interrupt))
	run.exits(130)

	d.write("ana/igralec.py", "import os\nos.kill(os.getpid(), 9)\n"+sleeper)
	d.verdict(d.sweep("ana"), "crash", "died (killed)")
}

func TestAFullDiskIsNoFailureToBuild(t *testing.T) {
	testkit.Need(t, "unshare", "mount")
	d := kitContest(t, "java")
	// The sources fit, a page each, and the compiler's classes do not.
	const script = `mkdir small; mount -t tmpfs -o size=16k tmpfs small
		TURNIR_CACHE=$PWD/small turnir contest run cup.toml`
	run := d.command("unshare", "--map-root-user", "--mount", "sh", "-ec", script).start()
	d.playsOnceMended(run.exits(1), "disk is full")
}

func TestABrokenToolchainIsNoFailureToBuild(t *testing.T) {
	d := kitContest(t, "cpp")
	d.write("gcc/bin/g++", "#!/bin/sh\n[ \"$1\" = --version ] && exit\necho cannot execute cc1plus; exit 1\n")
	run := d.script("PATH=$PWD/gcc/bin:$PATH turnir contest run cup.toml")
	d.playsOnceMended(run.exits(1), "cannot build even the C++ starter kit", "cc1plus")
	d.env = append(d.env, "PATH="+d.path("gcc/bin")+":"+filepath.Dir(testkit.Must(exec.LookPath("turnir"))))
	d.mentions(d.turnir("doctor").stdout.String(), "BROKEN", "cc1plus")
}

func TestAToolchainInASharedFolderFindsItsParts(t *testing.T) {
	d := kitContest(t, "cpp")
	// The desk holds the working folder, so like /usr/local it is not shown whole.
	d.write("bin/g++", "#!/bin/sh\nexec "+d.path("libexec/cc1plus")+` "$@"`)
	d.write("libexec/cc1plus", "#!/bin/sh\nexec "+testkit.Must(exec.LookPath("g++"))+` "$@"`)
	d.script("PATH=$PWD/bin:$PATH turnir check mines ana").exits(0)
}

func TestARuntimeThatCannotStartIsNoCrash(t *testing.T) {
	testkit.Need(t, "lua5.4")
	d := kitContest(t, "lua")
	// It checks the syntax, and then fails as Java does under a low ulimit -v.
	const failing = "#!/bin/sh\n[ \"$TURNIR_BOT\" ] && echo cannot allocate memory >&2 && exit 1\n"
	d.write("lua/bin/lua5.4", failing+"exec "+testkit.Must(exec.LookPath("lua5.4"))+` "$@"`)
	run := d.script("PATH=$PWD/lua/bin:$PATH turnir contest run cup.toml")
	d.playsOnceMended(run.exits(1), "even the Lua starter kit does not start")
}

func TestTheJudgesOwnStackLimitIsNoCrash(t *testing.T) {
	d := kitContest(t, "cpp")
	const deep = "volatile char deep[20 << 20]; for (int i = sizeof deep; i--;) deep[i] = 0; width ="
	d.write("ana/igralec.cpp", strings.Replace(d.read("ana/igralec.cpp"), "  width =", deep, 1))
	d.playsOnceMended(d.script("ulimit -s 8192; turnir contest run cup.toml").exits(1), "ulimit -s of 8 MiB")
}

func TestAPythonThatWarnsOrCannotBeOpenedPlays(t *testing.T) {
	testkit.NeedSandbox(t)
	testkit.Need(t, "/usr/bin/python3")
	d := newDesk(t)
	d.turnir("kit", "mines", "py", "ana")
	const warning = "#!/bin/sh\necho 'warning: setlocale: cannot change locale' >&2\n"
	d.write("shims/python3", warning+"exec "+d.path("store/bin/python3")+` "$@"`)
	d.copyIn("store/bin/python3", "/usr/bin/python3")
	d.check(os.Chmod(d.path("store/bin/python3"), 0o111))
	d.env = append(d.env, "PATH="+d.path("shims")+":"+os.Getenv("PATH"))
	d.on(machine{unprivileged: true}, "check", "mines", "ana").exits(0)
}

func TestDoctorPlaysEachKit(t *testing.T) {
	testkit.Need(t, "lua5.4")
	d := newDesk(t)
	d.onlyOnPath("lua5.4")
	said := d.turnir("doctor", "--json").stdout.String()
	d.mentions(said, `"id":"lua","name":"Lua","found":true,"works":true`, `"name":"Java","found":false,"works":false`)
}

func TestGamesPastTheLastCoreWaitTheirTurn(t *testing.T) {
	testkit.NeedSandbox(t)
	testkit.NeedLanguage(t, "py")
	d := quietDesk(t)
	d.writeSleeper()
	cores := fmt.Sprint("--jobs=", runtime.NumCPU())
	games := fmt.Sprint("--games=", runtime.NumCPU())
	first := d.start("mines", "judge", "ana", "--size=3x3", "--mines=1", games, cores)
	var pinned []string
	d.await("a bot on every core", func() bool {
		pinned = nil
		for _, pid := range sleepers(first) {
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
			pinned = append(pinned, regexp.MustCompile(`Cpus_allowed_list:.*`).FindString(string(status)))
		}
		return len(pinned) >= runtime.NumCPU() || strings.Contains(first.stderr.String(), "capped") && pinned != nil
	})
	if len(pinned) > 1 && pinned[0] == pinned[1] {
		t.Errorf("got bots on the cores %q, want a core for each", pinned)
	}

	// The site's engine may use the cores of bots that sleep.
	helper := d.command("turnir", "helper")
	helper.cmd.Stdin = strings.NewReader(`{"kind": "exo-move", "body": {"level": 1}}`)
	d.mentions(helper.start().exits(0).stdout.String(), `"answer"`)

	if len(pinned) < runtime.NumCPU() {
		return // a quota has left some cores free
	}
	d.turnir("kit", "mines", "py", "bor")
	second := d.start("mines", "judge", "bor", "--size=3x3", "--mines=1", "--games=1", "--json")
	d.await("a notice", func() bool { return strings.Contains(second.stderr.String(), "waiting for a core") })
	d.check(first.cmd.Process.Signal(os.Interrupt))
	first.exits(130)
	d.verdicts(second.exits(0).report().Games, "ok")
}
