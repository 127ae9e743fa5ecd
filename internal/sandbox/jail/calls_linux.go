//go:build amd64 || arm64

package jail

import (
	"slices"

	"golang.org/x/sys/unix"
)

// harmlessCalls touch only the caller, or files that the other layers let it see.
var harmlessCalls = append([]uint32{
	// Memory.
	unix.SYS_BRK, unix.SYS_MUNMAP, unix.SYS_MREMAP, unix.SYS_MPROTECT, unix.SYS_MADVISE, unix.SYS_MINCORE,
	unix.SYS_MSYNC, unix.SYS_MEMBARRIER, unix.SYS_GET_MEMPOLICY,
	// Threads and signals.
	unix.SYS_FUTEX, unix.SYS_SET_ROBUST_LIST, unix.SYS_SET_TID_ADDRESS, unix.SYS_RSEQ, unix.SYS_SCHED_YIELD,
	unix.SYS_EXIT, unix.SYS_EXIT_GROUP, unix.SYS_RT_SIGACTION, unix.SYS_RT_SIGPROCMASK, unix.SYS_RT_SIGRETURN,
	unix.SYS_RT_SIGSUSPEND, unix.SYS_RT_SIGTIMEDWAIT, unix.SYS_RT_SIGPENDING, unix.SYS_SIGALTSTACK,
	unix.SYS_RESTART_SYSCALL,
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
	unix.SYS_GETPID, unix.SYS_GETPPID, unix.SYS_GETTID, unix.SYS_GETUID, unix.SYS_GETEUID, unix.SYS_GETGID,
	unix.SYS_GETEGID, unix.SYS_GETGROUPS, unix.SYS_GETRESUID, unix.SYS_GETRESGID, unix.SYS_GETPGID, unix.SYS_GETSID,
	unix.SYS_GETRLIMIT, unix.SYS_GETPRIORITY, unix.SYS_GETCPU, unix.SYS_SCHED_GETAFFINITY, unix.SYS_SCHED_GETPARAM,
	unix.SYS_SCHED_GETSCHEDULER, unix.SYS_SCHED_GET_PRIORITY_MIN, unix.SYS_SCHED_GET_PRIORITY_MAX, unix.SYS_UNAME,
	unix.SYS_SYSINFO, unix.SYS_GETRANDOM,
	// A program that it executes inherits its confinement.
	unix.SYS_EXECVE, unix.SYS_UMASK, unix.SYS_WAIT4, unix.SYS_WAITID,
}, legacyHarmlessCalls...)

// fileChangeCalls are for a compiler, within its folder.
var fileChangeCalls = append([]uint32{
	unix.SYS_MKDIRAT, unix.SYS_UNLINKAT, unix.SYS_RENAMEAT, unix.SYS_RENAMEAT2, unix.SYS_FCHMOD, unix.SYS_FCHMODAT,
	unix.SYS_FTRUNCATE, unix.SYS_FALLOCATE, unix.SYS_UTIMENSAT, unix.SYS_PWRITE64,
}, legacyFileChangeCalls...)

// ReportedCalls are the refused calls that a player's author would want to hear of.
// Those that runtimes try by themselves, and do without, are refused without a report.
var ReportedCalls = map[Action][]uint32{
	StartProcess: append([]uint32{unix.SYS_CLONE}, legacyForkCalls...),
	UseNetwork:   {unix.SYS_SOCKET},
	SetTimer: append([]uint32{unix.SYS_SETITIMER, unix.SYS_TIMER_CREATE, unix.SYS_TIMERFD_CREATE},
		legacyTimerCalls...),
	SignalProcess: {unix.SYS_KILL, unix.SYS_TGKILL, unix.SYS_TKILL},
	ChangeFile:    fileChangeCalls,
	ChangeSetting: {
		unix.SYS_SETPRIORITY, unix.SYS_SETTIMEOFDAY, unix.SYS_CLOCK_SETTIME, unix.SYS_SETHOSTNAME, unix.SYS_SETUID,
		unix.SYS_MOUNT, unix.SYS_CHROOT, unix.SYS_UNSHARE, unix.SYS_PTRACE, unix.SYS_REBOOT,
	},
}

const newNamespaces = unix.CLONE_NEWUSER | unix.CLONE_NEWNS | unix.CLONE_NEWPID | unix.CLONE_NEWNET |
	unix.CLONE_NEWIPC | unix.CLONE_NEWUTS | unix.CLONE_NEWCGROUP

// SignalArgument gives the index of each call's signal argument. Argument 0 is always the receiver.
var SignalArgument = map[uint32]int{unix.SYS_KILL: 1, unix.SYS_TKILL: 1, unix.SYS_TGKILL: 2}

// initPID is the process id of a program that has a PID namespace of its own.
const initPID = 1

// Requests of ioctl.
const (
	setNonBlocking   = 0x5421 // FIONBIO
	setCloseOnExec   = 0x5451 // FIOCLEX
	clearCloseOnExec = 0x5450 // FIONCLEX
)

// socketTypeMask selects a socket's type from an argument that may also hold flags.
const socketTypeMask = 0xF

// SignalsItself reports whether a signalling call, made by the process self, is aimed at that process.
// musl uses tkill, which names only a thread. In a PID namespace every thread is the program's own.
func SignalsItself(self, call, receiver uint32) bool {
	return receiver == self || (call == unix.SYS_TKILL && self == initPID)
}

// rules returns the filter for the process self. Their order matters, as the first rule that matches decides.
func (p Policy) rules(self uint32, supervised bool) []rule {
	rules := slices.Concat(commonRules(), signalRules(self, supervised), openRules(supervised))
	if p.Endpoint != "" {
		rules = append(rules, endpointRules()...)
	}
	if p.Compiler {
		return append(rules, compilerRules()...)
	}
	if supervised {
		for _, calls := range ReportedCalls {
			rules = append(rules, each(askSupervisor, calls...)...)
		}
	}
	return rules
}

// commonRules are the same under every policy.
func commonRules() []rule {
	return slices.Concat(
		each(allow, harmlessCalls...),
		// Shared anonymous memory can be held without being resident, and so without being measured.
		when(refuse, unix.SYS_MMAP, has(3, unix.MAP_SHARED|unix.MAP_ANONYMOUS)),
		each(allow, unix.SYS_MMAP),
		each(notImplemented, unix.SYS_CLONE3, unix.SYS_OPENAT2, unix.SYS_CLOSE_RANGE, unix.SYS_COPY_FILE_RANGE),
		each(fakeSuccess, unix.SYS_SCHED_SETAFFINITY, unix.SYS_SCHED_SETSCHEDULER, unix.SYS_SCHED_SETPARAM,
			unix.SYS_MLOCK, unix.SYS_MUNLOCK),
		when(allow, unix.SYS_CLONE, has(0, unix.CLONE_THREAD), lacks(0, newNamespaces)),
		// A limit may only be read: both halves of the pointer to the new limit must be zero.
		when(allow, unix.SYS_PRLIMIT64, is(2, 0), condition{argument: 2, mask: ^uint32(0), high: true}),
		allowOneOf(unix.SYS_PRCTL, 0, unix.PR_SET_NAME, unix.PR_GET_NAME),
		allowOneOf(unix.SYS_IOCTL, 1, unix.TCGETS, unix.TCGETS2, unix.TIOCGWINSZ, unix.TIOCINQ,
			setNonBlocking, setCloseOnExec, clearCloseOnExec),
		allowOneOf(unix.SYS_FCNTL, 1, unix.F_DUPFD, unix.F_DUPFD_CLOEXEC, unix.F_GETFD, unix.F_SETFD,
			unix.F_GETFL, unix.F_SETFL),
		// Java needs a socket pair to close files. Stream sockets, unlike datagram ones, reach only each other.
		when(allow, unix.SYS_SOCKETPAIR,
			is(0, unix.AF_UNIX), condition{argument: 1, mask: socketTypeMask, value: unix.SOCK_STREAM}),
		// The C library tries this by itself, to look for a name cache, so it is not reported.
		when(refuse, unix.SYS_SOCKET, is(0, unix.AF_UNIX)),
	)
}

// signalRules let a program signal itself. The supervisor sees the signals up to 15, which
// are those that end a program, and not the later ones that runtimes send all the time.
// With no supervisor SIGKILL is refused, as it would look as if the machine had killed the program.
func signalRules(self uint32, supervised bool) (rules []rule) {
	for call, argument := range SignalArgument {
		if supervised {
			atMost15 := lacks(argument, ^uint32(15))
			rules = append(rules, when(askSupervisor, call, atMost15)...)
		} else {
			rules = append(rules, when(refuse, call, is(argument, uint32(unix.SIGKILL)))...)
		}
		rules = append(rules, when(allow, call, is(0, self))...)
	}
	if self == initPID {
		rules = append(rules, each(allow, unix.SYS_TKILL)...)
	}
	return rules
}

// openRules leave it to the other layers which files may be opened. The supervisor sees the opens for writing.
func openRules(supervised bool) (rules []rule) {
	for call, path := range PathArgument {
		flags := path + 1
		readOnly := lacks(flags, unix.O_ACCMODE)
		// Landlock before its version 3 would let this empty a readable file.
		rules = append(rules, when(refuse, call, readOnly, has(flags, unix.O_TRUNC))...)
		if supervised {
			rules = append(rules, when(allow, call, readOnly)...)
			rules = append(rules, each(askSupervisor, call)...)
		}
		rules = append(rules, each(allow, call)...)
	}
	return rules
}

// endpointRules allow IP connections. That is safe because the network namespace holds only the endpoint.
func endpointRules() []rule {
	return slices.Concat(
		allowOneOf(unix.SYS_SOCKET, 0, unix.AF_INET, unix.AF_INET6),
		each(refuse, unix.SYS_SOCKET),
		each(allow, unix.SYS_CONNECT, unix.SYS_SENDTO, unix.SYS_RECVFROM, unix.SYS_RECVMSG, unix.SYS_SHUTDOWN,
			unix.SYS_GETSOCKOPT, unix.SYS_SETSOCKOPT, unix.SYS_GETSOCKNAME, unix.SYS_GETPEERNAME),
	)
}

// compilerRules allow changing files and starting processes.
func compilerRules() []rule {
	return slices.Concat(
		each(allow, fileChangeCalls...),
		each(allow, legacyForkCalls...),
		each(allow, unix.SYS_TGKILL, unix.SYS_TKILL, unix.SYS_PRLIMIT64),
		when(allow, unix.SYS_CLONE, lacks(0, newNamespaces)),
	)
}
