//go:build !portable

package process

import (
	"bytes"
	"os"
	"runtime"
	"strconv"
	"sync"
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

const showsReady = true

// Self returns a path that runs this binary, even once its file is replaced.
func Self() (string, error) { return "/proc/self/exe", nil }

// becomeKeeper has orphans handed to this process. It also stops the signal that
// would wake it twice a move, when its program is suspended and resumed.
func becomeKeeper() {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
	if runtime.GOARCH != "amd64" && runtime.GOARCH != "arm64" {
		return // the structure below differs
	}
	const noChildStop, maskSize = 1, 8
	var action struct{ handler, flags, restorer, mask uint64 }
	if _, _, errno := unix.RawSyscall6(unix.SYS_RT_SIGACTION, uintptr(unix.SIGCHLD), 0, uintptr(unsafe.Pointer(&action)), maskSize, 0, 0); errno == 0 {
		action.flags |= noChildStop
		_, _, _ = unix.RawSyscall6(unix.SYS_RT_SIGACTION, uintptr(unix.SIGCHLD), uintptr(unsafe.Pointer(&action)), 0, maskSize, 0, 0)
	}
}

func dieWithParent(sys *syscall.SysProcAttr) { sys.Pdeathsig = syscall.SIGKILL }

// killChildren is safe from reused pids, since only the caller can reap them.
func killChildren() {
	for _, pid := range childFinder()(os.Getpid()) {
		_ = syscall.Kill(pid, syscall.SIGKILL)
	}
}

// cpuClock returns the CPU time of all of a process's threads, past and present.
func cpuClock(pid int) time.Duration {
	const schedulerClock = 2 // the clock id is that of clock_getcpuclockid(3)
	var ts unix.Timespec
	if unix.ClockGettime(int32(^pid<<3|schedulerClock), &ts) != nil {
		return 0
	}
	return time.Duration(ts.Nano())
}

func hasReadyThread(pid int) bool {
	for _, thread := range readNumberedDir("/proc/" + strconv.Itoa(pid) + "/task") {
		if stat := parseStat(readProc(pid, "task/"+strconv.Itoa(thread)+"/stat")); stat != nil && stat.state() == 'R' {
			return true
		}
	}
	return false
}

// takeCensus reads a parent before its children, so that a child reaped in
// between is missed for once rather than counted twice.
func takeCensus(keeper, leader int) (c census) {
	const tick = 10 * time.Millisecond // USER_HZ is 100 on every architecture
	children := childFinder()
	var resident int64
	for queue := children(keeper); len(queue) > 0; queue = queue[1:] {
		pid := queue[0]
		stat := readStat(pid)
		if stat == nil {
			continue
		}
		c.pids = append(c.pids, pid)
		if stat.field(statGroup) != leader {
			c.strays = append(c.strays, pid)
		}
		c.settled += tick * time.Duration(stat.field(statChildUser)+stat.field(statChildSystem))
		status := readProc(pid, "status")
		c.memory = max(c.memory, kilobytes(status, "VmHWM:"), kilobytes(status, "VmRSS:")+kilobytes(status, "VmSwap:")+kilobytes(status, "VmPTE:"))
		c.threads += stat.field(statThreads)
		resident += kilobytes(status, "VmRSS:")
		queue = append(queue, children(pid)...)
	}
	if len(c.pids) > 1 {
		c.together = resident
	}
	return c
}

// sharedOnce returns the memory of several processes with each page that they
// share counted once. It walks their page tables, which is slow.
func sharedOnce(c census) (total int64) {
	for _, pid := range c.pids {
		total += kilobytes(readProc(pid, "smaps_rollup"), "Pss:")
	}
	return total
}

var kernelListsChildren = sync.OnceValue(func() bool {
	_, err := os.Stat("/proc/thread-self/children")
	return err == nil
})

func childFinder() func(pid int) []int {
	if kernelListsChildren() {
		return listedChildren
	}
	return searchedChildren()
}

func listedChildren(pid int) (children []int) {
	for _, thread := range readNumberedDir("/proc/" + strconv.Itoa(pid) + "/task") {
		for word := range bytes.FieldsSeq(readProc(pid, "task/"+strconv.Itoa(thread)+"/children")) {
			child, _ := strconv.Atoi(string(word))
			children = append(children, child)
		}
	}
	return children
}

// searchedChildren serves kernels built without the children file, by reading
// the parent of every process.
func searchedChildren() func(pid int) []int {
	children := map[int][]int{}
	for _, pid := range readNumberedDir("/proc") {
		if stat := readStat(pid); stat != nil {
			children[stat.field(statParent)] = append(children[stat.field(statParent)], pid)
		}
	}
	return func(pid int) []int { return children[pid] }
}

// Fields of /proc/PID/stat, numbered as in proc_pid_stat(5).
const (
	statState       = 3
	statParent      = 4
	statGroup       = 5
	statChildUser   = 16
	statChildSystem = 17
	statThreads     = 20
)

type stat [][]byte

func readStat(pid int) stat { return parseStat(readProc(pid, "stat")) }

func parseStat(data []byte) stat {
	// The name before the state can hold anything, spaces and brackets too.
	fields := bytes.Fields(data[bytes.LastIndexByte(data, ')')+1:])
	if len(fields) <= statThreads-statState {
		return nil
	}
	return fields
}

func (s stat) state() byte { return s[0][0] }

func (s stat) field(number int) int {
	n, _ := strconv.Atoi(string(s[number-statState]))
	return n
}

func kilobytes(file []byte, key string) int64 {
	_, rest, _ := bytes.Cut(file, []byte("\n"+key))
	value, _, _ := bytes.Cut(rest, []byte("kB"))
	n, _ := strconv.ParseInt(string(bytes.TrimSpace(value)), 10, 64)
	return n << 10
}

// readProc returns nothing for a process that has ended.
func readProc(pid int, name string) []byte {
	fd, err := unix.Open("/proc/"+strconv.Itoa(pid)+"/"+name, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil
	}
	defer unix.Close(fd)
	var data []byte
	var buf [4096]byte
	for {
		n, _ := unix.Read(fd, buf[:])
		if n <= 0 {
			return data
		}
		data = append(data, buf[:n]...)
	}
}

func readNumberedDir(path string) (numbers []int) {
	entries, _ := os.ReadDir(path)
	for _, entry := range entries {
		if n, err := strconv.Atoi(entry.Name()); err == nil {
			numbers = append(numbers, n)
		}
	}
	return numbers
}
