// Without runs a program on what looks like a kernel that lacks some layers:
//
//	without namespaces,landlock,seccomp PROGRAM ARG...
package main

import (
	"log"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

func main() {
	const load, equals, anyBit, answer = 0x20, 0x15, 0x45, 0x06
	missing := unix.SockFilter{Code: answer, K: unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)}
	var code []unix.SockFilter
	for layer := range strings.SplitSeq(os.Args[1], ",") {
		code = append(append(append(code, unix.SockFilter{Code: load}), map[string][]unix.SockFilter{
			"namespaces": {{Code: equals, K: unix.SYS_CLONE, Jf: 3}, {Code: load, K: 16}, {Code: anyBit, K: unix.CLONE_NEWUSER, Jf: 1}},
			"landlock":   {{Code: equals, K: unix.SYS_LANDLOCK_CREATE_RULESET, Jf: 1}},
			"seccomp":    {{Code: equals, K: unix.SYS_SECCOMP, Jf: 1}},
		}[layer]...), missing)
	}
	code = append(code, unix.SockFilter{Code: answer, K: unix.SECCOMP_RET_ALLOW})
	program, err := exec.LookPath(os.Args[2])
	runtime.LockOSThread()
	if err == nil {
		err = unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
	}
	if err == nil {
		filter := &unix.SockFprog{Len: uint16(len(code)), Filter: &code[0]}
		if _, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, uintptr(unsafe.Pointer(filter))); errno != 0 {
			log.Fatal(errno)
		}
		err = unix.Exec(program, os.Args[2:], os.Environ())
	}
	log.Fatal(err)
}
