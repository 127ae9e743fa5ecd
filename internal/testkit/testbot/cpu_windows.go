package main

import (
	"syscall"
	"time"
)

func cpuTime() time.Duration {
	var created, exited, kernel, user syscall.Filetime
	_ = syscall.GetProcessTimes(must(syscall.GetCurrentProcess()), &created, &exited, &kernel, &user)
	return 100 * time.Duration(int64(kernel.LowDateTime)+int64(user.LowDateTime))
}
