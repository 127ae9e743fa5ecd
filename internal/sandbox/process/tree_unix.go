//go:build unix

package process

import (
	"os"
	"slices"
	"sync/atomic"
	"syscall"
	"time"
)

// A tree is a program and its descendants.
type tree struct {
	keeper     *keeper
	keeperDied bool
	leader     int
	reaped     atomic.Int64 // CPU time of the orphans that the keeper has reaped
	snapshot   snapshot
}

// A snapshot is the state of all the descendants at one moment.
type snapshot struct {
	pids         []int
	threads      int
	outsideGroup []int // those that have left the leader's process group
	memory       int64 // a peak that was certainly reached
	// totalResident is the sum of their memory now, in which a page that several
	// share counts several times.
	totalResident int64
	// endedCPU is the CPU time that the clocks of pids do not show.
	endedCPU time.Duration
}

func startTree(spec Spec, pipes []*os.File) (*tree, error) {
	if spec.Dir == "" {
		spec.Dir, _ = os.Getwd() // ours may have changed since the keeper started
	}
	for {
		k, fresh, err := acquireKeeper()
		if err != nil {
			return nil, err
		}
		first, err := k.launch(spec, pipes)
		switch {
		case err != nil:
			// An idle keeper may have died long ago, so try another.
			k.destroy()
			if fresh {
				return nil, errKeeperDied
			}
		case first.Errno != 0:
			k.markIdle()
			return nil, first.Errno
		default:
			return &tree{keeper: k, leader: first.Pid, snapshot: snapshot{pids: []int{first.Pid}}}, nil
		}
	}
}

func (t *tree) wait() Exit {
	for {
		var e event
		if err := t.keeper.events.Decode(&e); err != nil {
			t.keeperDied = true
			return Exit{Err: errKeeperDied}
		}
		t.reaped.Store(int64(e.Reaped.CPU))
		if !e.Ended {
			continue
		}
		if e.Status.Signaled() {
			return Exit{Signal: e.Status.Signal().String(), Usage: e.Reaped}
		}
		return Exit{Code: e.Status.ExitStatus(), Usage: e.Reaped}
	}
}

func (t *tree) release() {
	if t.keeperDied {
		t.signal(syscall.SIGKILL)
		t.keeper.destroy()
	} else {
		t.keeper.markIdle()
	}
}

func (t *tree) measure(limit Usage) Usage {
	// Read first: a process reaped during the snapshot must not count twice.
	reaped := time.Duration(t.reaped.Load())
	t.snapshot = takeSnapshot(t.keeper.cmd.Process.Pid, t.leader)
	t.snapshot.endedCPU += reaped
	if limit.Memory > 0 && t.snapshot.totalResident > limit.Memory {
		t.snapshot.memory = max(t.snapshot.memory, proportionalMemory(t.snapshot))
	}
	return Usage{CPU: t.cpu(), Memory: t.snapshot.memory, Threads: t.snapshot.threads}
}

func (t *tree) cpu() time.Duration {
	total := t.snapshot.endedCPU
	for _, pid := range t.snapshot.pids {
		total += cpuClock(pid)
	}
	return total
}

func (t *tree) ready() bool { return slices.ContainsFunc(t.snapshot.pids, hasReadyThread) }

func (t *tree) signal(sig syscall.Signal) {
	// An error means that the process has ended, which wait will learn.
	_ = syscall.Kill(-t.leader, sig)
	for _, pid := range t.snapshot.outsideGroup {
		_ = syscall.Kill(pid, sig)
	}
}

func (t *tree) suspend() { t.signal(syscall.SIGSTOP) }
func (t *tree) resume()  { t.signal(syscall.SIGCONT) }
func (t *tree) kill()    { _ = t.keeper.commands.Encode(command{}) }
