package process

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Caveat says what this system cannot enforce, if anything.
const Caveat = ""

const watchInterval = 20 * time.Millisecond

const canSeeReadyThreads = false

var (
	ntdll                = windows.NewLazySystemDLL("ntdll.dll")
	ntSuspendProcess     = ntdll.NewProc("NtSuspendProcess")
	ntResumeProcess      = ntdll.NewProc("NtResumeProcess")
	getProcessMemoryInfo = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")
)

// newPipe puts an in-memory pipe in front of the system's, which has no deadlines.
func newPipe(weWrite bool) (ours Pipe, theirs *os.File, err error) {
	r, w, err := os.Pipe()
	if err != nil {
		return nil, nil, err
	}
	near, far := net.Pipe()
	pump := func(to io.WriteCloser, from io.ReadCloser) {
		_, _ = io.Copy(to, from) // it ends when either side closes
		closeAll([]io.Closer{to, from})
	}
	if weWrite {
		go pump(w, far)
		return near, r, nil
	}
	go pump(far, r)
	return near, w, nil
}

// A tree is a job object. The system kills its processes when its last handle
// closes, which it does even if we are killed.
type tree struct {
	job     windows.Handle
	leader  *os.Process
	stopped map[uintptr]windows.Handle // by process id
}

func startTree(spec Spec, pipes []*os.File) (*tree, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, fmt.Errorf("cannot make a job object: %w", err)
	}
	t := &tree{job: job, stopped: map[uintptr]windows.Handle{}}
	if err := t.start(spec, pipes); err != nil {
		t.release()
		return nil, err
	}
	return t, nil
}

func (t *tree) start(spec Spec, pipes []*os.File) error {
	limits := new(windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION)
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION // instead of showing a dialog
	_, err := windows.SetInformationJobObject(t.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(limits)), uint32(unsafe.Sizeof(*limits)))
	if err != nil {
		return err
	}
	// It starts suspended, so that it has no child before it is in the job, and
	// in a group of its own, where the console's Ctrl-C does not reach it.
	t.leader, err = os.StartProcess(spec.Path, spec.Args, &os.ProcAttr{
		Dir: spec.Dir, Env: spec.Env, Files: pipes,
		Sys: &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP},
	})
	if err != nil {
		return err
	}
	err = withProcess(uintptr(t.leader.Pid), func(process windows.Handle) error {
		if err := windows.AssignProcessToJobObject(t.job, process); err != nil {
			return err
		}
		if status, _, _ := ntResumeProcess.Call(uintptr(process)); status != 0 {
			return windows.NTStatus(status)
		}
		return nil
	})
	if err != nil {
		return errors.Join(err, t.leader.Kill(), t.leader.Release())
	}
	return nil
}

func openProcess(pid uintptr) (windows.Handle, error) {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME |
		windows.PROCESS_QUERY_INFORMATION | windows.PROCESS_VM_READ
	return windows.OpenProcess(access, false, uint32(pid))
}

func withProcess(pid uintptr, f func(windows.Handle) error) error {
	process, err := openProcess(pid)
	if err != nil {
		return err
	}
	return errors.Join(f(process), windows.CloseHandle(process))
}

// query fills in a JOBOBJECT structure, or leaves it zero.
func query[T any](job windows.Handle, class int32, info *T) *T {
	_ = windows.QueryInformationJobObject(job, class, uintptr(unsafe.Pointer(info)), uint32(unsafe.Sizeof(*info)), nil)
	return info
}

func (t *tree) pids() []uintptr {
	list := query(t.job, windows.JobObjectBasicProcessIdList, new(struct {
		assigned, listed uint32
		pids             [1024]uintptr
	}))
	return list.pids[:list.listed]
}

func (t *tree) cpu() time.Duration {
	accounts := query(t.job, windows.JobObjectBasicAccountingInformation, new(struct {
		user, kernel, _, _ int64 // in units of 100 ns
		_                  [4]uint32
	}))
	return 100 * time.Duration(accounts.user+accounts.kernel)
}

func (t *tree) ready() bool { return false }

func (t *tree) measure(Usage) Usage {
	var peak, totalResident uintptr
	for _, pid := range t.pids() {
		_ = withProcess(pid, func(process windows.Handle) error { // it may have ended
			var counters struct {
				_                          [2]uint32
				peakWorkingSet, workingSet uintptr
				_                          [6]uintptr
			}
			_, _, _ = getProcessMemoryInfo.Call(uintptr(process),
				uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters))
			peak = max(peak, counters.peakWorkingSet)
			totalResident += counters.workingSet
			return nil
		})
	}
	return Usage{CPU: t.cpu(), Memory: int64(max(peak, totalResident))}
}

// suspend stops each process once, because suspensions nest.
func (t *tree) suspend() {
	for _, pid := range t.pids() {
		if _, stopped := t.stopped[pid]; stopped {
			continue
		}
		if process, err := openProcess(pid); err == nil {
			_, _, _ = ntSuspendProcess.Call(uintptr(process))
			t.stopped[pid] = process
		}
	}
}

func (t *tree) resume() {
	for _, process := range t.stopped {
		_, _, _ = ntResumeProcess.Call(uintptr(process))
		_ = windows.CloseHandle(process)
	}
	clear(t.stopped)
}

func (t *tree) kill() { _ = windows.TerminateJobObject(t.job, 1) }

func (t *tree) wait() Exit {
	state, err := t.leader.Wait()
	if err != nil {
		return Exit{Err: err}
	}
	t.kill()
	exit := Exit{Usage: Usage{CPU: t.cpu()}}
	switch status := windows.NTStatus(state.ExitCode()); status {
	case windows.STATUS_ACCESS_VIOLATION:
		exit.Signal = "access violation"
	case windows.STATUS_STACK_OVERFLOW:
		exit.Signal = "stack overflow"
	case windows.STATUS_INTEGER_DIVIDE_BY_ZERO:
		exit.Signal = "division by zero"
	case windows.STATUS_DLL_NOT_FOUND:
		exit.Signal = "missing DLL"
	default:
		exit.Code = state.ExitCode()
	}
	return exit
}

func (t *tree) release() {
	t.resume()
	_ = windows.CloseHandle(t.job)
}

// Exists reports whether this machine has a process with that id.
func Exists(pid int) bool {
	err := withProcess(uintptr(pid), func(windows.Handle) error { return nil })
	return !errors.Is(err, windows.ERROR_INVALID_PARAMETER)
}
