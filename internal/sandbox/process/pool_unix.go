//go:build unix

package process

import (
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"syscall"
)

var errKeeperDied = errors.New("the process that watched over the bot has died")

// A keeper is the arena's side of a keeper process.
type keeper struct {
	cmd      *exec.Cmd
	commands *gob.Encoder
	events   *gob.Decoder
	socket   *os.File
}

// idleKeepers wait for their next program, and exit when we do.
var idleKeepers struct {
	sync.Mutex
	keepers []*keeper
}

// acquireKeeper returns an idle keeper, or else starts a fresh one.
func acquireKeeper() (k *keeper, fresh bool, err error) {
	k = popIdleKeeper()
	if k != nil {
		return k, false, nil
	}
	k, err = startKeeper()
	if err != nil {
		return nil, false, fmt.Errorf("cannot start the process that watches over bots: %w", err)
	}
	return k, true, nil
}

func popIdleKeeper() *keeper {
	idleKeepers.Lock()
	defer idleKeepers.Unlock()
	if len(idleKeepers.keepers) == 0 {
		return nil
	}
	last := len(idleKeepers.keepers) - 1
	k := idleKeepers.keepers[last]
	idleKeepers.keepers = idleKeepers.keepers[:last]
	return k
}

func startKeeper() (*keeper, error) {
	self, err := Self()
	if err != nil {
		return nil, err
	}
	cmd := &exec.Cmd{
		Path:        self,
		Args:        []string{keeperName},
		Env:         []string{},
		SysProcAttr: &syscall.SysProcAttr{Setsid: true},
	}
	commands, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	events, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	openSockets := func() ([2]int, error) { return syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0) }
	sockets, err := filePair(openSockets, -1)
	if err != nil {
		return nil, err
	}
	defer sockets[1].Close()
	cmd.ExtraFiles = sockets[1:]
	if err := cmd.Start(); err != nil {
		return nil, errors.Join(err, sockets[0].Close())
	}
	return &keeper{
		cmd: cmd, commands: gob.NewEncoder(commands), events: gob.NewDecoder(events), socket: sockets[0],
	}, nil
}

// filePair opens two descriptors that no child inherits by accident. The one at
// index polled, unless that is -1, supports deadlines. A program's end must stay blocking.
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
	ourEnd := 0
	if weWrite {
		ourEnd = 1
	}
	openPipe := func() (fds [2]int, err error) {
		err = syscall.Pipe(fds[:])
		return fds, err
	}
	files, err := filePair(openPipe, ourEnd)
	return files[ourEnd], files[1-ourEnd], err
}

func (k *keeper) launch(spec Spec, pipes []*os.File) (first event, err error) {
	fds := make([]int, len(pipes))
	for i, pipe := range pipes {
		fds[i] = int(pipe.Fd())
	}
	if err := syscall.Sendmsg(int(k.socket.Fd()), []byte{0}, syscall.UnixRights(fds...), nil, 0); err != nil {
		return first, err
	}
	if err := k.commands.Encode(command{&spec}); err != nil {
		return first, err
	}
	err = k.events.Decode(&first)
	return first, err
}

// markIdle offers the keeper for the next program.
func (k *keeper) markIdle() {
	idleKeepers.Lock()
	defer idleKeepers.Unlock()
	idleKeepers.keepers = append(idleKeepers.keepers, k)
}

// destroy ends the keeper's process.
func (k *keeper) destroy() {
	_ = k.cmd.Process.Kill()
	_ = k.cmd.Wait()
	_ = k.socket.Close()
}
