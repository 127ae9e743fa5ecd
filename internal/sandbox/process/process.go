package process

import (
	"fmt"
	"io"
	"os"
	"sync"
	"syscall"
	"time"

	"turnir/internal/sandbox/clock"
)

// A Spec says what to run.
type Spec struct {
	Path string
	Args []string // beginning with the program's name
	Env  []string
	Dir  string
	// Isolate starts it in new Linux namespaces, as their root.
	Isolate bool
}

// Nobody is the user that an isolated program can change to, if we run as root.
const Nobody = 65534

// A Usage is what a program and its descendants have used, or may use.
type Usage struct {
	CPU     time.Duration
	Memory  int64 // the most bytes resident at any one moment
	Threads int   // likewise; counted on Linux only
}

func (u Usage) maxWith(o Usage) Usage {
	return Usage{CPU: max(u.CPU, o.CPU), Memory: max(u.Memory, o.Memory), Threads: max(u.Threads, o.Threads)}
}

func (u Usage) exceeds(limit Usage) bool {
	return (limit.CPU > 0 && u.CPU > limit.CPU) ||
		(limit.Memory > 0 && u.Memory > limit.Memory) ||
		(limit.Threads > 0 && u.Threads > limit.Threads)
}

// An Exit says how a program ended.
type Exit struct {
	Code   int    // its exit status, if it exited by itself
	Signal string // otherwise what ended it, such as "segmentation fault"
	// Outside is set if it was killed, and not by us.
	Outside bool
	Usage   Usage
	// Err is set if we lost control of the program, which is no fault of its own.
	Err error
}

// A Pipe is our end of a program's input or output.
type Pipe interface {
	io.ReadWriteCloser
	SetDeadline(time.Time) error
}

// A Process is a running program and all its descendants.
type Process struct {
	Stdin, Stdout, Stderr Pipe

	limit Usage
	done  chan struct{}
	exit  Exit // set before done closes

	mu        sync.Mutex
	tree      *tree // nil once the program has ended
	usage     Usage
	suspended bool
	killed    bool
}

// Start runs a program, and kills it if it exceeds a limit that is not zero.
// On Unix it can be given an extra file, as descriptor 3. The caller must call
// [Process.Close].
func Start(spec Spec, limit Usage, extra ...*os.File) (*Process, error) {
	var ours [3]Pipe
	var theirs [3]*os.File
	defer func() { closeAll(theirs[:]) }()
	for fd := range ours {
		var err error
		isStdin := fd == 0
		ours[fd], theirs[fd], err = newPipe(isStdin)
		if err != nil {
			closeAll(ours[:fd])
			return nil, fmt.Errorf("cannot make a pipe: %w", err)
		}
	}
	tree, err := startTree(spec, append(theirs[:], extra...))
	if err != nil {
		closeAll(ours[:])
		return nil, err
	}
	p := &Process{
		Stdin:  ours[0],
		Stdout: withBusyPolling(ours[1]),
		Stderr: ours[2],
		limit:  limit,
		done:   make(chan struct{}),
		tree:   tree,
	}
	go p.await(tree)
	go p.watch()
	return p, nil
}

func closeAll[C io.Closer](files []C) {
	for _, f := range files {
		_ = f.Close() // they are pipes: nothing is left to save
	}
}

func (p *Process) await(tree *tree) {
	exit := tree.wait()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.usage = p.usage.maxWith(exit.Usage)
	p.tree = nil
	p.exit = exit
	p.exit.Usage = p.usage
	p.exit.Outside = exit.Signal == syscall.SIGKILL.String() && !p.killed
	tree.release()
	close(p.done)
}

func (p *Process) watch() {
	ticker := time.NewTicker(watchInterval)
	defer ticker.Stop()
	for {
		select {
		case <-p.done:
			return
		case <-ticker.C:
			if p.Measure().exceeds(p.limit) {
				p.Kill()
			}
		}
	}
}

// withTree calls f under the lock, unless the program has ended. It returns the usage after that.
func (p *Process) withTree(f func(*tree)) Usage {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.tree != nil {
		f(p.tree)
	}
	return p.usage
}

// Measure finds all the descendants and returns what they have used.
func (p *Process) Measure() Usage {
	return p.withTree(func(t *tree) {
		p.usage = p.usage.maxWith(t.measure(p.limit))
		if p.suspended {
			t.suspend() // one may be new, or woken by someone else
		}
	})
}

// Usage is cheap enough to call on every move. It has the CPU time up to now of
// the descendants last found, and the memory as last measured.
func (p *Process) Usage() Usage {
	return p.withTree(func(t *tree) { p.usage.CPU = max(p.usage.CPU, t.cpu()) })
}

// Runner returns the program as a stopwatch sees it, or nil on a system that does not
// show whether a thread is ready to run.
func (p *Process) Runner() clock.Runner {
	if !canSeeReadyThreads {
		return nil
	}
	return runner{p}
}

type runner struct{ *Process }

func (r runner) CPU() time.Duration { return r.Usage().CPU }

func (r runner) Ready() (ready bool) {
	r.withTree(func(t *tree) { ready = t.ready() })
	return ready
}

// Suspend stops the program from running until [Process.Resume].
func (p *Process) Suspend() {
	p.withTree(func(t *tree) {
		p.suspended = true
		t.suspend()
	})
}

// Resume undoes [Process.Suspend].
func (p *Process) Resume() {
	p.withTree(func(t *tree) {
		if p.suspended {
			p.suspended = false
			t.resume()
		}
	})
}

// Kill ends the program and its descendants, without waiting.
func (p *Process) Kill() {
	p.withTree(func(t *tree) {
		p.killed = true
		t.kill()
	})
}

// Done closes when the program has ended.
func (p *Process) Done() <-chan struct{} { return p.done }

// Wait waits for the program to end, and its descendants with it. It gives up once the
// program has been charged the timeout, as package clock counts it.
func (p *Process) Wait(timeout time.Duration) (exit Exit, ended bool) {
	watch := clock.Start(p.Runner(), p.Usage().CPU)
	for {
		select {
		case <-p.done:
			return p.exit, true
		case <-time.After(time.Until(watch.Next(timeout))):
			watch.Sample()
		}
		if watch.Overloaded(timeout) {
			return Exit{Err: clock.ErrOverloaded}, false
		}
		if watch.Charged() >= timeout {
			return Exit{}, false
		}
	}
}

// Close ends the program if it still runs, and closes its input and output.
// Stderr is left for its reader to finish and close.
func (p *Process) Close() Exit {
	p.Kill()
	<-p.done
	closeAll([]Pipe{p.Stdin, p.Stdout})
	return p.exit
}
