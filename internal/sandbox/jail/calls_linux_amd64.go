package jail

import "golang.org/x/sys/unix"

const architecture = unix.AUDIT_ARCH_X86_64

// PathArgument gives the index of the path argument of each call that opens a file. Its flags come next.
var PathArgument = map[uint32]int{unix.SYS_OPENAT: 1, unix.SYS_OPEN: 0}

// The older calls that newer architectures do without.
var (
	legacyHarmlessCalls = []uint32{
		unix.SYS_ARCH_PRCTL, unix.SYS_STAT, unix.SYS_LSTAT, unix.SYS_ACCESS, unix.SYS_READLINK,
		unix.SYS_GETDENTS, unix.SYS_POLL, unix.SYS_SELECT, unix.SYS_PAUSE, unix.SYS_PIPE, unix.SYS_DUP2,
		unix.SYS_EPOLL_CREATE, unix.SYS_EPOLL_WAIT, unix.SYS_TIME, unix.SYS_GETPGRP,
	}
	legacyFileChangeCalls = []uint32{
		unix.SYS_CREAT, unix.SYS_MKDIR, unix.SYS_RMDIR, unix.SYS_UNLINK, unix.SYS_RENAME, unix.SYS_CHMOD,
		unix.SYS_UTIME,
	}
	legacyForkCalls  = []uint32{unix.SYS_FORK, unix.SYS_VFORK}
	legacyTimerCalls = []uint32{unix.SYS_ALARM}
)
