//go:build amd64 || arm64

package sandbox

import (
	"slices"

	"golang.org/x/sys/unix"
)

// harmless calls touch only the caller, or files that the other layers let it see.
var harmless = append([]uint32{
	// Memory.
	unix.SYS_BRK, unix.SYS_MUNMAP, unix.SYS_MREMAP, unix.SYS_MPROTECT, unix.SYS_MADVISE, unix.SYS_MINCORE, unix.SYS_MSYNC,
	unix.SYS_MEMBARRIER, unix.SYS_GET_MEMPOLICY,
	// Threads and signals.
	unix.SYS_FUTEX, unix.SYS_SET_ROBUST_LIST, unix.SYS_SET_TID_ADDRESS, unix.SYS_RSEQ, unix.SYS_SCHED_YIELD, unix.SYS_EXIT,
	unix.SYS_EXIT_GROUP, unix.SYS_RT_SIGACTION, unix.SYS_RT_SIGPROCMASK, unix.SYS_RT_SIGRETURN, unix.SYS_RT_SIGSUSPEND,
	unix.SYS_RT_SIGTIMEDWAIT, unix.SYS_RT_SIGPENDING, unix.SYS_SIGALTSTACK, unix.SYS_RESTART_SYSCALL,
	// Reading the time, and sleeping.
	unix.SYS_CLOCK_GETTIME, unix.SYS_CLOCK_GETRES, unix.SYS_GETTIMEOFDAY, unix.SYS_TIMES, unix.SYS_GETRUSAGE,
	unix.SYS_NANOSLEEP, unix.SYS_CLOCK_NANOSLEEP, unix.SYS_PPOLL, unix.SYS_PSELECT6,
	// Descriptors that it already has.
	unix.SYS_READ, unix.SYS_READV, unix.SYS_PREAD64, unix.SYS_WRITE, unix.SYS_WRITEV, unix.SYS_LSEEK, unix.SYS_CLOSE,
	unix.SYS_DUP, unix.SYS_DUP3, unix.SYS_PIPE2, unix.SYS_EVENTFD2, unix.SYS_EPOLL_CREATE1, unix.SYS_EPOLL_CTL,
	unix.SYS_EPOLL_PWAIT, unix.SYS_EPOLL_PWAIT2, unix.SYS_FSYNC, unix.SYS_FADVISE64, unix.SYS_FLOCK, unix.SYS_SENDMSG,
	// Looking at files.
	unix.SYS_FSTAT, unix.SYS_NEWFSTATAT, unix.SYS_STATX, unix.SYS_STATFS, unix.SYS_FSTATFS, unix.SYS_FACCESSAT,
	unix.SYS_FACCESSAT2, unix.SYS_READLINKAT, unix.SYS_GETDENTS64, unix.SYS_GETCWD, unix.SYS_CHDIR, unix.SYS_FCHDIR,
	// Looking at itself.
	unix.SYS_GETPID, unix.SYS_GETPPID, unix.SYS_GETTID, unix.SYS_GETUID, unix.SYS_GETEUID, unix.SYS_GETGID, unix.SYS_GETEGID,
	unix.SYS_GETGROUPS, unix.SYS_GETRESUID, unix.SYS_GETRESGID, unix.SYS_GETPGID, unix.SYS_GETSID, unix.SYS_GETRLIMIT,
	unix.SYS_GETPRIORITY, unix.SYS_GETCPU, unix.SYS_SCHED_GETAFFINITY, unix.SYS_SCHED_GETPARAM, unix.SYS_SCHED_GETSCHEDULER,
	unix.SYS_SCHED_GET_PRIORITY_MIN, unix.SYS_SCHED_GET_PRIORITY_MAX, unix.SYS_UNAME, unix.SYS_SYSINFO, unix.SYS_GETRANDOM,
	// A new program in its place is as confined as it was.
	unix.SYS_EXECVE, unix.SYS_UMASK, unix.SYS_WAIT4, unix.SYS_WAITID,
}, legacyHarmless...)

// changesFiles are for a compiler, within its folder.
var changesFiles = append([]uint32{
	unix.SYS_MKDIRAT, unix.SYS_UNLINKAT, unix.SYS_RENAMEAT, unix.SYS_RENAMEAT2, unix.SYS_FCHMOD, unix.SYS_FCHMODAT,
	unix.SYS_FTRUNCATE, unix.SYS_FALLOCATE, unix.SYS_UTIMENSAT, unix.SYS_PWRITE64,
}, legacyChangesFiles...)

// forbidden are the refused calls that a player's author would want to hear of.
// Those that runtimes try by themselves, and do without, are refused in silence.
var forbidden = map[Deed][]uint32{
	StartProcess:  append([]uint32{unix.SYS_CLONE}, legacyForks...),
	UseNetwork:    {unix.SYS_SOCKET},
	SetTimer:      append([]uint32{unix.SYS_SETITIMER, unix.SYS_TIMER_CREATE, unix.SYS_TIMERFD_CREATE}, legacyTimers...),
	SignalProcess: {unix.SYS_KILL, unix.SYS_TGKILL, unix.SYS_TKILL},
	ChangeFile:    changesFiles,
	ChangeSetting: {
		unix.SYS_SETPRIORITY, unix.SYS_SETTIMEOFDAY, unix.SYS_CLOCK_SETTIME, unix.SYS_SETHOSTNAME, unix.SYS_SETUID,
		unix.SYS_MOUNT, unix.SYS_CHROOT, unix.SYS_UNSHARE, unix.SYS_PTRACE, unix.SYS_REBOOT,
	},
}

const newNamespaces = unix.CLONE_NEWUSER | unix.CLONE_NEWNS | unix.CLONE_NEWPID | unix.CLONE_NEWNET |
	unix.CLONE_NEWIPC | unix.CLONE_NEWUTS | unix.CLONE_NEWCGROUP

// signalAt gives the argument in which each call has its signal. The first is always the receiver.
var signalAt = map[uint32]int{unix.SYS_KILL: 1, unix.SYS_TKILL: 1, unix.SYS_TGKILL: 2}

// firstProcess is the id of a program in a namespace of its own.
const firstProcess = 1

// signalsItself reports whether one of those calls, made by the process self, stays within it.
// The call that musl uses names only a thread, and in a namespace every thread is its own.
func signalsItself(self, call, receiver uint32) bool {
	return receiver == self || call == unix.SYS_TKILL && self == firstProcess
}

// signalRules let a program signal itself. The supervisor sees the signals up to 15, which
// are those that end a program, and not the later ones that runtimes send all the time.
// With no supervisor SIGKILL is refused, as it would pass for the machine's doing.
func signalRules(self uint32, supervised bool) (rules []rule) {
	for call, at := range signalAt {
		if supervised {
			rules = append(rules, when(ask, call, lacks(at, ^uint32(15)))...)
		} else {
			rules = append(rules, when(refuse, call, is(at, uint32(unix.SIGKILL)))...)
		}
		rules = append(rules, when(allow, call, is(0, self))...)
	}
	if self == firstProcess {
		rules = append(rules, each(allow, unix.SYS_TKILL)...)
	}
	return rules
}

// rules returns the filter for the process self.
func (p Policy) rules(self uint32, supervised bool) []rule {
	rules := slices.Concat(
		each(allow, harmless...),
		// Shared anonymous memory can be held without being resident.
		when(refuse, unix.SYS_MMAP, has(3, unix.MAP_SHARED|unix.MAP_ANONYMOUS)),
		each(allow, unix.SYS_MMAP),
		each(absent, unix.SYS_CLONE3, unix.SYS_OPENAT2, unix.SYS_CLOSE_RANGE, unix.SYS_COPY_FILE_RANGE),
		each(pretend, unix.SYS_SCHED_SETAFFINITY, unix.SYS_SCHED_SETSCHEDULER, unix.SYS_SCHED_SETPARAM, unix.SYS_MLOCK, unix.SYS_MUNLOCK),
		when(allow, unix.SYS_CLONE, has(0, unix.CLONE_THREAD), lacks(0, newNamespaces)),
		signalRules(self, supervised),
		when(allow, unix.SYS_PRLIMIT64, is(2, 0), test{argument: 2, mask: ^uint32(0), high: true}), // to read only
		allowOneOf(unix.SYS_PRCTL, 0, unix.PR_SET_NAME, unix.PR_GET_NAME),
		allowOneOf(unix.SYS_IOCTL, 1, unix.TCGETS, unix.TCGETS2, unix.TIOCGWINSZ, unix.TIOCINQ, setNonBlocking, setCloseOnExec, clearCloseOnExec),
		allowOneOf(unix.SYS_FCNTL, 1, unix.F_DUPFD, unix.F_DUPFD_CLOEXEC, unix.F_GETFD, unix.F_SETFD, unix.F_GETFL, unix.F_SETFL),
		// Java needs one to close files. A pair of streams, unlike one of datagrams, leads nowhere else.
		when(allow, unix.SYS_SOCKETPAIR, is(0, unix.AF_UNIX), test{argument: 1, mask: 0xF, value: unix.SOCK_STREAM}),
		when(refuse, unix.SYS_SOCKET, is(0, unix.AF_UNIX)), // the C library looks for a name cache
	)
	for call, pathAt := range opens {
		flags := pathAt + 1
		// Landlock before its version 3 would let this empty a readable file.
		rules = append(rules, when(refuse, call, lacks(flags, unix.O_ACCMODE), has(flags, unix.O_TRUNC))...)
		if supervised {
			rules = slices.Concat(rules, when(allow, call, lacks(flags, unix.O_ACCMODE)), each(ask, call))
		}
		rules = append(rules, each(allow, call)...)
	}
	if p.Endpoint != "" { // its network namespace has nothing else in it
		rules = slices.Concat(rules, allowOneOf(unix.SYS_SOCKET, 0, unix.AF_INET, unix.AF_INET6), each(refuse, unix.SYS_SOCKET),
			each(allow, unix.SYS_CONNECT, unix.SYS_SENDTO, unix.SYS_RECVFROM, unix.SYS_RECVMSG, unix.SYS_SHUTDOWN,
				unix.SYS_GETSOCKOPT, unix.SYS_SETSOCKOPT, unix.SYS_GETSOCKNAME, unix.SYS_GETPEERNAME))
	}
	if p.Compiler {
		return slices.Concat(rules, each(allow, changesFiles...), each(allow, legacyForks...),
			each(allow, unix.SYS_TGKILL, unix.SYS_TKILL, unix.SYS_PRLIMIT64), when(allow, unix.SYS_CLONE, lacks(0, newNamespaces)))
	}
	if supervised {
		for _, calls := range forbidden {
			rules = append(rules, each(ask, calls...)...)
		}
	}
	return rules
}

// The requests FIONBIO, FIOCLEX and FIONCLEX of ioctl.
const setNonBlocking, setCloseOnExec, clearCloseOnExec = 0x5421, 0x5451, 0x5450
