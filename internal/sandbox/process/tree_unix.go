//go:build unix

package process

import (
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

var errLostHold = errors.New("the process that watched over the bot has died")

// A keeper is the arena's side of a keeper process.
type keeper struct {
	cmd    *exec.Cmd
	orders *gob.Encoder
	news   *gob.Decoder
	socket *os.File
}

// idle keepers wait for their next program, and exit when we do.
var idle struct {
	sync.Mutex
	keepers []*keeper
}

func hireKeeper() (k *keeper, fresh bool, err error) {
	idle.Lock()
	if n := len(idle.keepers); n > 0 {
		k, idle.keepers = idle.keepers[n-1], idle.keepers[:n-1]
	}
	idle.Unlock()
	if k != nil {
		return k, false, nil
	}
	if k, err = startKeeper(); err != nil {
		return nil, false, fmt.Errorf("cannot start the process that watches over bots: %w", err)
	}
	return k, true, nil
}

func startKeeper() (*keeper, error) {
	self, err := Self()
	if err != nil {
		return nil, err
	}
	cmd := &exec.Cmd{Path: self, Args: []string{keeperName}, Env: []string{}, SysProcAttr: &syscall.SysProcAttr{Setsid: true}}
	orders, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	news, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	sockets, err := filePair(func() ([2]int, error) { return syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0) }, -1)
	if err != nil {
		return nil, err
	}
	defer sockets[1].Close()
	cmd.ExtraFiles = sockets[1:]
	if err := cmd.Start(); err != nil {
		return nil, errors.Join(err, sockets[0].Close())
	}
	return &keeper{cmd, gob.NewEncoder(orders), gob.NewDecoder(news), sockets[0]}, nil
}

// filePair opens two descriptors that no child inherits by accident. The one at
// index polled, if any, supports deadlines; a program's end must stay blocking.
func filePair(open func() ([2]int, error), polled int) (files [2]*os.File, err error) {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	fds, err := open()
	if err != nil {
		return files, err
	}
	for i, fd := range fds {
		syscall.CloseOnExec(fd)
		if i == polled {
			err = syscall.SetNonblock(fd, true)
		}
		files[i] = os.NewFile(uintptr(fd), "|")
	}
	return files, err
}

func newPipe(weWrite bool) (ours Pipe, theirs *os.File, err error) {
	end := 0
	if weWrite {
		end = 1
	}
	files, err := filePair(func() (fds [2]int, err error) {
		err = syscall.Pipe(fds[:])
		return fds, err
	}, end)
	return files[end], files[1-end], err
}

func (k *keeper) launch(spec Spec, pipes []*os.File) (first news, err error) {
	fds := make([]int, len(pipes))
	for i, pipe := range pipes {
		fds[i] = int(pipe.Fd())
	}
	if err := syscall.Sendmsg(int(k.socket.Fd()), []byte{0}, syscall.UnixRights(fds...), nil, 0); err != nil {
		return first, err
	}
	if err := k.orders.Encode(order{&spec}); err != nil {
		return first, err
	}
	err = k.news.Decode(&first)
	return first, err
}

func (k *keeper) rest() {
	idle.Lock()
	defer idle.Unlock()
	idle.keepers = append(idle.keepers, k)
}

func (k *keeper) bury() {
	_ = k.cmd.Process.Kill()
	_ = k.cmd.Wait()
	_ = k.socket.Close()
}

// A tree is a program and its descendants.
type tree struct {
	keeper   *keeper
	orphaned bool // the keeper has died
	leader   int
	reaped   atomic.Int64 // CPU time of the orphans that the keeper has reaped
	census   census
}

// A census is what one look at all the descendants found.
type census struct {
	pids    []int
	threads int
	strays  []int // those that have left the leader's process group
	memory  int64 // a peak that was certainly reached
	// together is the sum of their memory now, in which a page that several
	// share counts several times.
	together int64
	// settled is the CPU time that the clocks of pids do not show.
	settled time.Duration
}

func startTree(spec Spec, pipes []*os.File) (*tree, error) {
	if spec.Dir == "" {
		spec.Dir, _ = os.Getwd() // ours may have changed since the keeper started
	}
	for {
		k, fresh, err := hireKeeper()
		if err != nil {
			return nil, err
		}
		first, err := k.launch(spec, pipes)
		switch {
		case err != nil:
			if k.bury(); fresh {
				return nil, errLostHold
			}
		case first.Errno != 0:
			k.rest()
			return nil, first.Errno
		default:
			return &tree{keeper: k, leader: first.Pid, census: census{pids: []int{first.Pid}}}, nil
		}
	}
}

func (t *tree) wait() Exit {
	for {
		var n news
		if t.keeper.news.Decode(&n) != nil {
			t.orphaned = true
			return Exit{Err: errLostHold}
		}
		t.reaped.Store(int64(n.Reaped.CPU))
		if n.Ended && n.Status.Signaled() {
			return Exit{Signal: n.Status.Signal().String(), Usage: n.Reaped}
		} else if n.Ended {
			return Exit{Code: n.Status.ExitStatus(), Usage: n.Reaped}
		}
	}
}

func (t *tree) release() {
	if t.orphaned {
		t.signal(syscall.SIGKILL)
		t.keeper.bury()
	} else {
		t.keeper.rest()
	}
}

func (t *tree) measure(limit Usage) Usage {
	// Read first: a process reaped during the census must not count twice.
	reaped := time.Duration(t.reaped.Load())
	t.census = takeCensus(t.keeper.cmd.Process.Pid, t.leader)
	t.census.settled += reaped
	if limit.Memory > 0 && t.census.together > limit.Memory {
		t.census.memory = max(t.census.memory, sharedOnce(t.census))
	}
	return Usage{t.cpu(), t.census.memory, t.census.threads}
}

func (t *tree) cpu() time.Duration {
	total := t.census.settled
	for _, pid := range t.census.pids {
		total += cpuClock(pid)
	}
	return total
}

func (t *tree) ready() bool { return slices.ContainsFunc(t.census.pids, hasReadyThread) }

func (t *tree) signal(sig syscall.Signal) {
	// An error means that the process has ended, which wait will learn.
	_ = syscall.Kill(-t.leader, sig)
	for _, pid := range t.census.strays {
		_ = syscall.Kill(pid, sig)
	}
}

func (t *tree) suspend() { t.signal(syscall.SIGSTOP) }
func (t *tree) resume()  { t.signal(syscall.SIGCONT) }
func (t *tree) kill()    { _ = t.keeper.orders.Encode(order{}) }
