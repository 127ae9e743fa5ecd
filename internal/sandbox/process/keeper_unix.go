//go:build unix

package process

import (
	"encoding/gob"
	"errors"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"
)

// keeperName is a keeper's argv[0]. It leaves out "turnir", so that killing the
// arena by name spares the keepers that must clear up after it.
const keeperName = "bot-keeper"

// The arena writes commands to the keeper's stdin and reads events from its stdout.
// A program's pipes come over the socket on this descriptor.
const pipeSocket = 3

// A command starts a program, or with no Spec kills the current one.
type command struct {
	Spec *Spec
}

// An event is a message from the keeper. For each program it sends the Pid or an Errno, then
// an event for each process that it reaps, and last an event with Ended set.
type event struct {
	Pid    int
	Errno  syscall.Errno
	Reaped Usage // by all the processes reaped so far
	Status syscall.WaitStatus
	Ended  bool
}

// Every binary that can start a keeper can thus be one, test binaries too.
func init() {
	if len(os.Args) == 1 && os.Args[0] == keeperName {
		runKeeper()
		syscall.Exit(0)
	}
}

func runKeeper() {
	runtime.LockOSThread() // the parent-death signal follows the thread that forked
	syscall.CloseOnExec(pipeSocket)
	// The keeper must live until the arena ends. These signals are caught rather than ignored,
	// because a program would inherit an ignored signal.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE, syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP)
	childExits := make(chan os.Signal, 1)
	signal.Notify(childExits, syscall.SIGCHLD)
	setUpKeeper()

	commands := make(chan command)
	go readCommands(commands)
	encoder := gob.NewEncoder(os.Stdout)
	send := func(e event) { _ = encoder.Encode(e) } // if the arena is gone, commands closes

	for c := range commands {
		if c.Spec == nil {
			continue // the program that it was meant to kill has ended by itself
		}
		pid, err := spawn(*c.Spec)
		if err != nil {
			errno, ok := errors.AsType[syscall.Errno](err)
			if !ok {
				errno = syscall.EPROTO
			}
			send(event{Errno: errno})
			continue
		}
		send(event{Pid: pid})
		last := reapUntilEnd(pid, commands, childExits, send)
		send(last)
	}
}

// readCommands closes the channel when the arena has ended.
func readCommands(commands chan<- command) {
	defer close(commands)
	decoder := gob.NewDecoder(os.Stdin)
	for {
		var c command
		if err := decoder.Decode(&c); err != nil {
			return
		}
		commands <- c
	}
}

// spawn starts a program as the leader of a session, which it cannot leave and
// where the terminal's Ctrl-C does not reach it.
func spawn(spec Spec) (pid int, err error) {
	control := make([]byte, syscall.CmsgSpace(4*4)) // up to four descriptors, of four bytes each
	_, n, _, _, err := syscall.Recvmsg(pipeSocket, make([]byte, 1), control, 0)
	if err != nil {
		return 0, err
	}
	messages, err := syscall.ParseSocketControlMessage(control[:n])
	if err != nil || len(messages) != 1 {
		return 0, syscall.EPROTO
	}
	fds, err := syscall.ParseUnixRights(&messages[0])
	if err != nil {
		return 0, err
	}
	files := make([]uintptr, len(fds))
	for i, fd := range fds {
		syscall.CloseOnExec(fd)
		defer syscall.Close(fd)
		files[i] = uintptr(fd)
	}
	sys := &syscall.SysProcAttr{Setsid: true}
	dieWithParent(sys)
	if spec.Isolate {
		isolate(sys)
	}
	attributes := &syscall.ProcAttr{Dir: spec.Dir, Env: spec.Env, Files: files, Sys: sys}
	return syscall.ForkExec(spec.Path, spec.Args, attributes)
}

// reapUntilEnd reaps children until the program has ended, by itself or on a command,
// and then kills and reaps whatever it left behind.
func reapUntilEnd(leader int, commands <-chan command, childExits <-chan os.Signal, send func(event)) (total event) {
	// A child inherits our peak memory, so only a higher peak is its own.
	var self syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &self)
	leaderEnded := false
	for {
		var status syscall.WaitStatus
		var usage syscall.Rusage
		pid, err := syscall.Wait4(-1, &status, syscall.WNOHANG, &usage)
		switch {
		case err != nil: // no child is left
			total.Ended = true
			return total
		case pid == 0:
			if leaderEnded {
				killChildren() // each of them may leave us orphans in turn
			}
			select {
			case <-childExits:
			case <-commands:
				commands = nil
				_ = syscall.Kill(-leader, syscall.SIGKILL)
			}
			continue
		}
		total.Reaped.CPU += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
		if usage.Maxrss > self.Maxrss {
			total.Reaped.Memory = max(total.Reaped.Memory, peakBytes(&usage))
		}
		if pid == leader {
			total.Status = status
			leaderEnded = true
			commands = nil // any further command is for the caller
			_ = syscall.Kill(-leader, syscall.SIGKILL)
		} else if !leaderEnded {
			send(total)
		}
	}
}

func peakBytes(usage *syscall.Rusage) int64 {
	unit := int64(1024)
	if runtime.GOOS == "darwin" {
		unit = 1
	}
	return unit * int64(usage.Maxrss) //nolint:unconvert // 32 bits wide on some systems
}
