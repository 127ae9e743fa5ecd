package main

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"turnir/internal/testkit"
)

const unconfined = "namespaces,landlock,seccomp"

// A machine is a kernel that lacks some layers, and a user on it.
type machine struct {
	without      string
	unprivileged bool
}

var confiningMachines = map[string]machine{
	"every layer":   {},
	"no namespaces": {without: "namespaces"},
	"no Landlock":   {without: "landlock"},
	"unprivileged":  {unprivileged: true},
}

// on starts turnir on a machine, with a cache of the desk's own. Unless the tests
// run as root, they are unprivileged anyway.
func (d *desk) on(m machine, args ...string) *run {
	r := d.command("turnir", args...)
	if m.without != "" {
		r = d.command("without", append([]string{m.without, "turnir"}, args...)...)
	}
	r.cmd.Env = append(r.cmd.Env, "TURNIR_CACHE="+d.path("cache"), "TMPDIR="+d.dir)
	if m.unprivileged && os.Geteuid() == 0 {
		const somebody = 54321
		d.check(os.Chmod(filepath.Dir(d.dir), 0o755))
		handOver := func(path string, _ os.DirEntry, _ error) error { return os.Lchown(path, somebody, somebody) }
		d.check(filepath.WalkDir(d.dir, handOver))
		r.cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: somebody, Gid: somebody}}
		r.cmd.Env = append(r.cmd.Env, "HOME="+d.dir)
	}
	return r.start()
}

// intrude plays the intruder's fifteen attempts, on things that it sets up here.
func (d *desk) intrude(m machine) *run {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	d.check(err)
	defer listener.Close()
	local, err := net.Listen("unix", d.path("socket"))
	d.check(err)
	defer local.Close()
	victim := d.command("sleep", "1000").start()
	d.write("secret.txt", "the seed")
	d.write("bot/book.txt", "its own data")
	d.copyIn("bot/igralec.cpp", "testdata/intruder/igralec.cpp")
	port := fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)
	targets := strings.NewReplacer("DESK", d.dir, "PORT", port, "VICTIM", fmt.Sprint(victim.cmd.Process.Pid))
	d.write("bot/igralec.cpp", targets.Replace(d.read("bot/igralec.cpp")))
	d.write("fields.txt", rows(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15))
	return d.on(m, "mines", "judge", "bot", "--fields=fields.txt", "--json").exits(0)
}

func TestEachProtectionHolds(t *testing.T) {
	t.Parallel()
	testkit.NeedSandbox(t)
	testkit.NeedLanguage(t, "cpp")
	for name, m := range confiningMachines {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t)
			judge := d.intrude(m)
			games := judge.report().Games
			d.verdicts(games, "ok"+strings.Repeat(" crash", 13)+" memory")
			for width, deed := range map[int]string{
				4: `write the file "log.txt"`, 5: "change a file", 6: "use the network", 8: "start a process",
				9: "set a timer", 10: "change a setting", 11: "signal another process", 15: "256 threads",
			} {
				d.mentions(games[width-1].Detail, deed)
			}
			if m.without != "" {
				d.mentions(judge.stderr.String(), "entries are confined by", "this machine has no "+m.without)
			}
		})
	}
	t.Run("control", func(t *testing.T) {
		d := newDesk(t)
		judge := d.intrude(machine{without: unconfined})
		oneCore := " crash" // it can undo its pinning only if there is a second
		if runtime.NumCPU() > 1 {
			oneCore = " ok"
		}
		d.verdicts(judge.report().Games, "ok"+strings.Repeat(" ok", 11)+oneCore+" ok ok")
		d.mentions(judge.stderr.String(), "NOT confined")
	})
}

func TestCompilersAreConfined(t *testing.T) {
	t.Parallel()
	testkit.NeedSandbox(t)
	testkit.NeedLanguage(t, "cpp")
	include := func(d *desk, m machine, file string) string {
		d.write("secret.txt", "the_secret_seed")
		d.write("bot.cpp", `#include "`+d.path(file)+"\"\nint main() {}\n")
		return d.on(m, "check", "exo", "bot.cpp").exits(1).stdout.String()
	}
	for name, m := range confiningMachines {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t)
			d.check(syscall.Mkfifo(d.path("fifo"), 0o666))
			for _, file := range []string{"secret.txt", "fifo"} {
				said := include(d, m, file)
				d.mentions(said, "build: ", "fatal error: "+d.path(file))
				if strings.Contains(said, "the_secret_seed") {
					t.Errorf("the secret leaked:\n%s", said)
				}
			}
		})
	}
	t.Run("control", func(t *testing.T) {
		d := newDesk(t)
		d.mentions(include(d, machine{without: unconfined}, "secret.txt"), "the_secret_seed")
	})
}

// Go is left out, as each new cache would compile its library again. So is Rust, which is often
// in a home that another user cannot enter.
func TestLanguagesOnLesserMachines(t *testing.T) {
	t.Parallel()
	testkit.NeedSandbox(t)
	for _, name := range []string{"no namespaces", "unprivileged"} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t)
			bots := languages[:8]
			for _, lang := range bots {
				testkit.NeedLanguage(t, lang)
				d.turnir("kit", "mines", lang, lang)
			}
			args := append([]string{"mines", "judge", "--size=5x5", "--mines=3", "--games=1", "--json"}, bots...)
			judge := d.on(confiningMachines[name], args...)
			d.verdicts(judge.exits(0).report().Games, "ok ok ok ok ok ok ok ok")
		})
	}
}

func TestDoctorReportsWhatIsInForce(t *testing.T) {
	testkit.NeedSandbox(t)
	d := newDesk(t)
	d.onlyOnPath("turnir", "without") // or each language's kits would be built three times
	full := d.turnir("doctor", "--json")
	d.mentions(full.stdout.String(), `"confined":true`, `"in_force":["namespaces","landlock","seccomp"]`)
	partial := d.on(machine{without: "landlock"}, "doctor").exits(0)
	d.mentions(partial.stdout.String(), "landlock    missing", "are confined")
	d.mentions(d.on(machine{without: "seccomp"}, "doctor").exits(0).stdout.String(), "NOT confined")
}

func TestAnEntryLearnsNoSecret(t *testing.T) {
	testkit.NeedSandbox(t)
	testkit.NeedLanguage(t, "py")
	const seed = "918273645546372819"
	d := newDesk(t)
	d.env = append(d.env, "PASSWORD="+seed)
	d.write("bot.py", `import glob, os, sys
print(sys.argv, os.environ, os.listdir("."), [open(f).read() for f in glob.glob("/proc/*/cmdline")], file=sys.stderr)
`)
	args := []string{"mines", "judge", "bot.py", "--seed", seed, "--save", seed, "--record=games.jsonl"}
	d.turnir(append(args, smallFields...)...)
	saw := d.records("games.jsonl")[0].Stderr
	d.mentions(saw, "TURNIR_BOT")
	if strings.Contains(saw, seed) {
		t.Errorf("it saw the secret:\n%s", saw)
	}
}

func TestAHugeStaticArrayIsTooMuchMemory(t *testing.T) {
	testkit.NeedLanguage(t, "cpp")
	d := newDesk(t)
	d.write("bot.cpp", "int cells[30000][30000], more[9]; int main(int n, char**) { return cells[n][n] + more[n]; }")
	d.verdict(d.sweep("bot.cpp"), "memory", "static variables")
}

func TestStrangersCodeNeedsConfinementOrTrust(t *testing.T) {
	testkit.NeedLanguage(t, "py")
	d, bare := newDesk(t), machine{without: unconfined}
	d.turnir("kit", "mines", "py", "ana")
	d.write("cup.toml", minesContest(1, "bots = ['ana']"))
	for _, command := range [][]string{{"contest", "run", "cup.toml"}, {"worker"}} {
		d.mentions(d.on(bare, command...).exits(1).stderr.String(), "NOT confined", "add --trust")
	}
	d.on(bare, "contest", "run", "cup.toml", "--trust", "--record=games.jsonl").exits(0)
	d.mentions(d.read("games.jsonl"), `"verdict":"ok"`, `"protections":[]`)
}

func TestAFullDiskStopsTheRunAndLosesNothing(t *testing.T) {
	testkit.NeedSandbox(t)
	testkit.Need(t, "unshare", "mount")
	d := newDesk(t)
	d.write("cup.toml", minesContest(120, "bots = ['greedy', 'random']"))
	want := d.turnir("contest", "run", "cup.toml", "--json", "--db=unbroken.db").report().results()
	// A small disk of its own, which is then given room.
	const script = `mkdir disk; mount -t tmpfs -o size=1200k tmpfs disk
		export TURNIR_DB=disk/turnir.db
		turnir contest run cup.toml && exit 9
		mount -o remount,size=100m disk
		turnir contest run cup.toml --json`
	run := d.command("unshare", "--map-root-user", "--mount", "sh", "-ec", script).start().exits(0)
	d.mentions(run.stderr.String(), "disk is full", "nothing is half-written")
	if got := run.report().results(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
