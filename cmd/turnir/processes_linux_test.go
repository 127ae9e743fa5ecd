package main

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"turnir/internal/testkit"
)

// noted returns the processes that have noted themselves in the file "pids".
func (d *desk) noted() (pids []int) {
	for word := range strings.FieldsSeq(d.read("pids")) {
		pid, err := strconv.Atoi(word)
		d.check(err)
		pids = append(pids, pid)
	}
	return pids
}

func (d *desk) awaitNoted(n int) {
	d.await(fmt.Sprint(n, " processes"), func() bool { return len(d.noted()) >= n })
}

func (d *desk) survivors() (pids []int) {
	for _, pid := range d.noted() {
		if line, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid)); len(line) > 0 {
			pids = append(pids, pid)
		}
	}
	return pids
}

func (d *desk) noSurvivors(atLeast int) {
	d.Helper()
	if left := d.survivors(); len(d.noted()) < atLeast || left != nil {
		d.Errorf("of the processes %v, %v are left", d.noted(), left)
	}
}

func TestTooManyJobsCauseNoForfeit(t *testing.T) {
	d := quietDesk(t)
	const thinker = "testbot turn1:note=pids turn1:sleep=700ms turn2:note=pids"
	jobs := 4 * runtime.NumCPU()
	match := d.start("exo", "match", thinker, "greedy", "--json",
		fmt.Sprint("--jobs=", jobs), fmt.Sprint("--rounds=", jobs/2)).exits(0)
	d.verdicts(match.report().Games, strings.TrimSpace(strings.Repeat("ok ", jobs)))
	d.mentions(match.stderr.String(), "--jobs is capped")
	thinking := map[int]bool{}
	for _, pid := range d.noted() {
		if thinking[pid] {
			delete(thinking, pid)
			continue
		}
		thinking[pid] = true
		if len(thinking) > runtime.NumCPU() {
			t.Fatalf("got %d bots thinking at once, want at most %d", len(thinking), runtime.NumCPU())
		}
	}
}

func TestAnOpponentCannotStealCPU(t *testing.T) {
	for name, thief := range map[string]string{
		"threads": "testbot hello:threads=4",
		"a daemon": `sh -c "printf 'hello\n' | setsid testbot hello:threads=4 hello:sleep=1h & ` +
			`sleep 0.3; exec testbot turn1:sleep=100ms"`,
	} {
		t.Run(name, func(t *testing.T) {
			d := quietDesk(t)
			const honest = "testbot turn1:note=honest turn1:sleep=1500ms turn1:exit=0"
			match := d.start("exo", "match", thief, honest, "--move-time=off", "--jobs=1")
			d.await("the honest bot's turn", func() bool { return d.read("honest") != "" })
			time.Sleep(100 * time.Millisecond) // for the signal to stop every thread
			before := descendantsTicks(match.cmd.Process.Pid)
			time.Sleep(500 * time.Millisecond)
			if used := descendantsTicks(match.cmd.Process.Pid) - before; used > 5 {
				t.Errorf("the thief used %d ms of CPU in its opponent's turn, want at most 50", 10*used)
			}
			match.exits(0)
		})
	}
}

func children(pid int) (pids []int) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if child, err := strconv.Atoi(entry.Name()); err == nil && statField(child, 4) == pid {
			pids = append(pids, child)
		}
	}
	return pids
}

func descendants(pid int) (pids []int) {
	for _, child := range children(pid) {
		pids = append(append(pids, child), descendants(child)...)
	}
	return pids
}

func descendantsTicks(pid int) (ticks int) {
	for _, descendant := range descendants(pid) {
		ticks += statField(descendant, 14) + statField(descendant, 15)
	}
	return ticks
}

// statField returns a number of proc_pid_stat(5), or 0 for a process that is gone.
func statField(pid, field int) int {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	fields := strings.Fields(string(stat[strings.LastIndex(string(stat), ")")+1:]))
	if len(fields) <= field-3 {
		return 0
	}
	n, _ := strconv.Atoi(fields[field-3])
	return n
}

func TestAStalledGameIsPlayedAgain(t *testing.T) {
	d := newDesk(t)
	match := d.start("exo", "match", "testbot turn2:note=pids turn2:sleep=500ms", "greedy", "--json", "--jobs=1")
	d.awaitNoted(1)
	family := append([]int{match.cmd.Process.Pid}, descendants(match.cmd.Process.Pid)...)
	for _, signal := range []syscall.Signal{syscall.SIGSTOP, syscall.SIGCONT} {
		for _, pid := range family {
			_ = syscall.Kill(pid, signal)
		}
		if signal == syscall.SIGSTOP {
			time.Sleep(5 * time.Second)
		}
	}
	d.verdicts(match.exits(0).report().Games, "ok ok")
	d.mentions(match.stderr.String(), "the arena stalled", "playing it again")
}

func TestForfeitsEndTheRunAndLeaveNoProcess(t *testing.T) {
	d := newDesk(t)
	const spinner, sleeper = "testbot hello:note=pids turn:spin=1h", "testbot hello:note=pids turn:sleep=1h"
	games := d.turnir("exo", "match", spinner, sleeper, "greedy", "--move-time=200ms", "--json").report().Games
	d.verdicts(games, "timeout timeout timeout timeout timeout timeout")
	d.noSurvivors(8)
}

func TestNoProcessIsLeftOver(t *testing.T) {
	t.Parallel()
	// Its two children ignore EOF and SIGTERM, and one leaves the session.
	const wrapper = `#!/bin/sh
trap '' TERM HUP INT
echo $$ >> pids
sleep 1000 & echo $! >> pids
(setsid sh -c 'echo $$ >> pids; exec sleep 1000' &)
until [ "$(wc -l < pids)" -ge 3 ]; do sleep 0.01; done
testbot "$@"
`
	t.Run("a game", func(t *testing.T) {
		d := newDesk(t)
		d.write("wrapper", wrapper)
		d.verdict(d.sweep("./wrapper"), "ok")
		d.noSurvivors(3)
	})
	for signal, status := range map[syscall.Signal]int{syscall.SIGINT: 130, syscall.SIGTERM: 130, syscall.SIGKILL: -1} {
		t.Run(signal.String(), func(t *testing.T) {
			d := newDesk(t)
			d.write("wrapper", wrapper)
			const sleeper = "testbot turn:note=pids turn:sleep=1h"
			match := d.start("exo", "match", "./wrapper turn:note=pids", sleeper, "--move-time=off", "--jobs=1")
			d.awaitNoted(5) // and the wrapper is suspended
			d.check(match.cmd.Process.Signal(signal))
			match.exits(status)
			d.await("the bots to end", func() bool { return d.survivors() == nil })
		})
	}
}

func TestChildrenCountTowardsTheLimits(t *testing.T) {
	d := newDesk(t)
	d.verdict(d.sweep(`sh -c "testbot turn2:spin=1h; true"`, "--cpu=200ms"), "timeout", "CPU")
	const inSequence = `sh -c "for i in 1 2 3 4; do echo hello | testbot hello:spin=100ms >&2; done; exec testbot"`
	d.verdict(d.sweep(inSequence, "--cpu=300ms"), "timeout", "CPU")
	const together = `sh -c "echo hello | testbot hello:grow=45 hello:sleep=1h & ` +
		`exec testbot turn:sleep=300ms turn1:grow=45"`
	d.verdict(d.sweep(together, "--memory=64MiB"), "memory")
}

func TestAFloodLosesOnlyItsOwnGames(t *testing.T) {
	d := newDesk(t)
	judge := d.turnir("mines", "judge", `testbot 'turn:flood=info x\n'`, `testbot turn:flood=x`,
		`testbot 'turn:flood=\n'`, "testbot", "--size=5x5", "--mines=3", "--games=1", "--json")
	games := judge.report().Games
	d.verdicts(games, "protocol protocol protocol ok")
	d.mentions(games[0].Detail+games[1].Detail, "more than 8 MiB", "no line break")
}

func TestAFloodLeavesMemoryFlat(t *testing.T) {
	d := newDesk(t)
	// The last bot holds the judge still, so that its own peak can be read.
	judge := d.start("mines", "judge", `testbot 'turn:flood=info x\n'`, "testbot turn:flood=x",
		"testbot turn1:stderr=100000000", "testbot hello:note=pids turn:sleep=1h",
		"--size=5x5", "--mines=3", "--games=1", "--jobs=1")
	d.awaitNoted(1)
	if peak := d.peakKilobytes(judge); peak > 90<<10 {
		t.Errorf("the judge's memory peaked at %d kB, want at most %d", peak, 90<<10)
	}
}

func (d *desk) peakKilobytes(r *run) int {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", r.cmd.Process.Pid))
	d.check(err)
	peak, _ := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]))
	return peak
}

func TestMemoryIsNotShownAsACrash(t *testing.T) {
	testkit.Need(t, "g++")
	d := newDesk(t)
	for name, source := range map[string]string{
		"static": "char cells[1L << 40]; int main(int n, char**) { return cells[n]; }",
		"heap": "#include <vector>\n" +
			"int main() { for (std::vector<std::vector<char>> all;;) all.emplace_back(1 << 20, 1); }",
		"refused": "#include <vector>\nint main() { return std::vector<char>(1L << 50, 1)[7]; }",
	} {
		d.write(name+".cpp", source)
		d.command("g++", "-mcmodel=large", "-o", name, name+".cpp").start().exits(0)
		d.verdict(d.sweep("./"+name, "--memory=100MiB"), "memory")
	}
}

func TestCtrlCPrintsTheResultsSoFar(t *testing.T) {
	d := newDesk(t)
	d.write("fields.txt", "...\n\n...\n\n....\n\n...\n")
	const sleeper = "testbot turn4:note=pids turn4:sleep=1h"
	judge := d.start("mines", "judge", "greedy", sleeper, "--fields=fields.txt", "--jobs=1", "--record=games.jsonl")
	d.awaitNoted(1)
	d.check(judge.cmd.Process.Signal(os.Interrupt))
	d.mentions(judge.exits(130).stdout.String(), "stopped after 2 of 4 fields", "testbot")
	d.verdicts(d.records("games.jsonl"), "ok ok ok ok ok")
	d.noSurvivors(1)
}
