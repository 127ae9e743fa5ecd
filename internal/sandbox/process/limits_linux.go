package process

import (
	"math"

	"golang.org/x/sys/unix"
)

// Inherited returns the limits that this process was started under.
func Inherited() SystemLimits {
	read := func(resource int) (soft, hard int64) {
		limit := unix.Rlimit{Cur: unix.RLIM_INFINITY, Max: unix.RLIM_INFINITY}
		_ = unix.Getrlimit(resource, &limit) // it fails only for an unknown resource
		return int64(min(limit.Cur, math.MaxInt64)), int64(min(limit.Max, math.MaxInt64))
	}
	addresses, _ := read(unix.RLIMIT_AS)
	data, _ := read(unix.RLIMIT_DATA)
	_, stack := read(unix.RLIMIT_STACK)
	limits := SystemLimits{Addresses: min(addresses, data), Stack: stack, RAM: math.MaxInt64}
	var info unix.Sysinfo_t
	if unix.Sysinfo(&info) == nil {
		limits.RAM = int64(info.Totalram) * int64(info.Unit)
	}
	return limits
}
