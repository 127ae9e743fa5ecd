//go:build !portable

package process

import (
	"os"
	"runtime"
	"strconv"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Caveat says what this system cannot enforce, if anything.
const Caveat = ""

// watchInterval lets a program pass its memory limit by some 30 MB before it is
// killed, and costs about 1% of a core.
const watchInterval = 20 * time.Millisecond

const canSeeReadyThreads = true

// Self returns a path that runs this binary, even once its file is replaced.
func Self() (string, error) { return "/proc/self/exe", nil }

// setUpKeeper has orphans handed to this process. It also turns off the SIGCHLD that
// would wake it twice a move, when its program is suspended and resumed.
func setUpKeeper() {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
	if runtime.GOARCH != "amd64" && runtime.GOARCH != "arm64" {
		return // the structure below differs
	}
	const (
		noChildStop = 1 // SA_NOCLDSTOP
		maskSize    = 8
	)
	var action struct{ handler, flags, restorer, mask uint64 }
	_, _, errno := unix.RawSyscall6(unix.SYS_RT_SIGACTION,
		uintptr(unix.SIGCHLD), 0, uintptr(unsafe.Pointer(&action)), maskSize, 0, 0)
	if errno != 0 {
		return
	}
	action.flags |= noChildStop
	_, _, _ = unix.RawSyscall6(unix.SYS_RT_SIGACTION,
		uintptr(unix.SIGCHLD), uintptr(unsafe.Pointer(&action)), 0, maskSize, 0, 0)
}

func dieWithParent(sys *syscall.SysProcAttr) { sys.Pdeathsig = syscall.SIGKILL }

// killChildren is safe from reused pids, since only the caller can reap them.
func killChildren() {
	childrenOf := childFinder()
	for _, pid := range childrenOf(os.Getpid()) {
		_ = syscall.Kill(pid, syscall.SIGKILL)
	}
}

// cpuClock returns the CPU time of all of a process's threads, past and present.
func cpuClock(pid int) time.Duration {
	const schedulerClock = 2
	clockID := int32(^pid<<3 | schedulerClock) // as clock_getcpuclockid(3) computes it
	var ts unix.Timespec
	if err := unix.ClockGettime(clockID, &ts); err != nil {
		return 0
	}
	return time.Duration(ts.Nano())
}

func hasReadyThread(pid int) bool {
	for _, thread := range readNumberedDir("/proc/" + strconv.Itoa(pid) + "/task") {
		stat := parseStat(readProc(pid, "task/"+strconv.Itoa(thread)+"/stat"))
		if stat != nil && stat.state() == 'R' {
			return true
		}
	}
	return false
}

// takeSnapshot reads a parent before its children, so that a child reaped in
// between is missed this once rather than counted twice.
func takeSnapshot(keeper, leader int) (s snapshot) {
	const tick = 10 * time.Millisecond // USER_HZ is 100 on every architecture
	childrenOf := childFinder()
	var totalResident int64
	queue := childrenOf(keeper)
	for len(queue) > 0 {
		pid := queue[0]
		queue = queue[1:]
		stat := readStat(pid)
		if stat == nil {
			continue
		}
		s.pids = append(s.pids, pid)
		if stat.field(statGroup) != leader {
			s.outsideGroup = append(s.outsideGroup, pid)
		}
		s.endedCPU += tick * time.Duration(stat.field(statChildUser)+stat.field(statChildSystem))
		s.threads += stat.field(statThreads)

		status := readProc(pid, "status")
		peak := memoryField(status, "VmHWM:")
		resident := memoryField(status, "VmRSS:")
		swapped := memoryField(status, "VmSwap:")
		pageTables := memoryField(status, "VmPTE:")
		s.memory = max(s.memory, peak, resident+swapped+pageTables)
		totalResident += resident
		queue = append(queue, childrenOf(pid)...)
	}
	if len(s.pids) > 1 {
		s.totalResident = totalResident
	}
	return s
}

// proportionalMemory returns the memory of several processes with each page that they
// share counted once. It walks their page tables, which is slow.
func proportionalMemory(s snapshot) (total int64) {
	for _, pid := range s.pids {
		total += memoryField(readProc(pid, "smaps_rollup"), "Pss:")
	}
	return total
}
