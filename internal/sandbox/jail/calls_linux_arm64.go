package jail

import "golang.org/x/sys/unix"

const architecture = unix.AUDIT_ARCH_AARCH64

var PathArgument = map[uint32]int{unix.SYS_OPENAT: 1}

var legacyHarmlessCalls, legacyFileChangeCalls, legacyForkCalls, legacyTimerCalls []uint32
