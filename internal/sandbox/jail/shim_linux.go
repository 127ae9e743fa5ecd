//go:build amd64 || arm64

package jail

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"syscall"

	"golang.org/x/sys/unix"

	"turnir/internal/sandbox/cores"
	"turnir/internal/sandbox/process"
)

// ShimName is the argv[0] that makes this binary the shim.
const ShimName = "bot-sandbox"

// shimSocket is the descriptor on which it sends reports.
const shimSocket = 3

// The shim runs during initialization, when Go keeps it on the main thread. Most
// of what it changes belongs to that thread alone, and exec ends the others.
func init() {
	if len(os.Args) == 2 && os.Args[0] == ShimName {
		err := shim(os.Args[1])
		failure, ok := errors.AsType[*Report](err)
		if !ok {
			failure = &Report{Failure: err.Error()}
		}
		_ = sendReport(*failure)
		syscall.Exit(1)
	}
}

// sendReport sends a message to the arena, with any descriptors attached.
func sendReport(r Report, fds ...int) error {
	message, err := json.Marshal(r)
	if err != nil {
		return err
	}
	var rights []byte
	if fds != nil {
		rights = unix.UnixRights(fds...)
	}
	return unix.Sendmsg(shimSocket, message, rights, nil, 0)
}

// shim confines this process and executes the program. It returns only if it fails.
func shim(planJSON string) error {
	var p Plan
	if err := json.Unmarshal([]byte(planJSON), &p); err != nil {
		return err
	}
	syscall.CloseOnExec(shimSocket)
	for _, step := range []struct {
		layer Layer // empty for a step that is always taken
		apply func() error
	}{
		{"", p.setLimits},
		{Namespaces, p.buildRoot},
		{Namespaces, p.openEndpoint},
		{"", p.dropPrivileges},
		{Landlock, p.restrictFiles},
		{Seccomp, p.restrictCalls},
	} {
		if step.layer != "" && !slices.Contains(p.Layers, step.layer) {
			continue
		}
		if err := step.apply(); err != nil {
			return &Report{Layer: step.layer, Failure: err.Error()}
		}
	}
	if err := sendReport(Report{}); err != nil {
		return err
	}
	if p.Path == "" {
		syscall.Exit(0)
	}
	err := syscall.Exec(p.Path, p.Args, p.Env)
	return fmt.Errorf("cannot run %s: %w", p.Path, err)
}

// setLimits sets the resource limits, and pins this process to its game's core.
func (p *Plan) setLimits() error {
	// If memory runs out before the arena next measures it, the kernel should kill this process first.
	_ = os.WriteFile("/proc/self/oom_score_adj", []byte("1000"), 0)
	syscall.Umask(0o022)
	limits := map[int]uint64{
		unix.RLIMIT_CORE:   0,
		unix.RLIMIT_STACK:  uint64(p.Stack),
		unix.RLIMIT_NOFILE: 256,
		unix.RLIMIT_FSIZE:  MaxFileSize,
	}
	if p.Compiler {
		limits[unix.RLIMIT_NOFILE] = 4096
	}
	if p.CPU > 0 {
		limits[unix.RLIMIT_CPU] = uint64(2*p.CPU.Seconds()) + 10 // a backstop, in case the arena is stopped
	}
	for resource, value := range limits {
		var now syscall.Rlimit
		if err := syscall.Getrlimit(resource, &now); err != nil {
			return err
		}
		value = min(value, now.Max)
		if err := syscall.Setrlimit(resource, &syscall.Rlimit{Cur: value, Max: value}); err != nil {
			return os.NewSyscallError("setrlimit", err)
		}
	}
	if p.Core == cores.None {
		return nil
	}
	var set unix.CPUSet
	set.Set(p.Core)
	return os.NewSyscallError("sched_setaffinity", unix.SchedSetaffinity(0, &set))
}

func (p *Plan) dropPrivileges() error {
	if err := os.Chdir(p.Dir); err != nil {
		return err
	}
	if p.DropRoot {
		if err := becomeNobody(); err != nil {
			return fmt.Errorf("cannot become nobody: %w", err)
		}
	}
	var none [2]unix.CapUserData
	return errors.Join(
		unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &none[0]),
		unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0),
		unix.Prctl(unix.PR_SET_PDEATHSIG, uintptr(unix.SIGKILL), 0, 0, 0), // a change of user clears it
	)
}

// becomeNobody changes the groups and the user of the calling thread. The user is
// last, since only root may change the others.
func becomeNobody() error {
	for _, call := range []struct{ number, argument uintptr }{
		{unix.SYS_SETGROUPS, 0},
		{unix.SYS_SETGID, process.Nobody},
		{unix.SYS_SETUID, process.Nobody},
	} {
		_, _, errno := unix.RawSyscall(call.number, call.argument, 0, 0)
		if errno != 0 {
			return errno
		}
	}
	return nil
}
