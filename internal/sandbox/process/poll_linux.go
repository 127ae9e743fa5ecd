package process

import (
	"os"
	"syscall"
	"time"
)

// pollDuration is how long a read polls before it sleeps. Waking a sleeping core
// costs more than a quick program's whole answer, above all in a virtual machine.
const pollDuration = 100 * time.Microsecond

// A pollingPipe is a program's output, from which an answer is expected at once.
type pollingPipe struct {
	*os.File
	raw syscall.RawConn
}

func withBusyPolling(pipe Pipe) Pipe {
	file := pipe.(*os.File)
	raw, _ := file.SyscallConn() // it fails only for a nil file
	return pollingPipe{file, raw}
}

func (p pollingPipe) Read(into []byte) (int, error) {
	var n int
	poll := func(fd uintptr) (done bool) {
		began := time.Now()
		for {
			var err error
			n, err = syscall.Read(int(fd), into)
			if err != syscall.EAGAIN || time.Since(began) > pollDuration {
				return true
			}
			_, _, _ = syscall.RawSyscall(syscall.SYS_SCHED_YIELD, 0, 0, 0) // the program may share this core
		}
	}
	if err := p.raw.Read(poll); err != nil {
		return 0, err
	}
	if n > 0 {
		return n, nil
	}
	// An ordinary read waits for the answer, or reports the error or the end of the output.
	return p.File.Read(into)
}
