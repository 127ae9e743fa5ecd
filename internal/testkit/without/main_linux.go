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

// The instructions of classic BPF that the filter uses.
const (
	load         = unix.BPF_LD | unix.BPF_W | unix.BPF_ABS
	jumpIfEqual  = unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K
	jumpIfAnyBit = unix.BPF_JMP | unix.BPF_JSET | unix.BPF_K
	ret          = unix.BPF_RET | unix.BPF_K
)

// Offsets in struct seccomp_data.
const (
	callOffset          = 0
	firstArgumentOffset = 16
)

// matchers recognise the call that each layer begins with. For any other call, they
// skip the instruction that follows them.
var matchers = map[string][]unix.SockFilter{
	"namespaces": {
		{Code: jumpIfEqual, K: unix.SYS_CLONE, Jf: 3},
		{Code: load, K: firstArgumentOffset},
		{Code: jumpIfAnyBit, K: unix.CLONE_NEWUSER, Jf: 1},
	},
	"landlock": {{Code: jumpIfEqual, K: unix.SYS_LANDLOCK_CREATE_RULESET, Jf: 1}},
	"seccomp":  {{Code: jumpIfEqual, K: unix.SYS_SECCOMP, Jf: 1}},
}

// filterWithout returns a seccomp filter that fails those calls with ENOSYS.
func filterWithout(layers []string) (code []unix.SockFilter) {
	for _, layer := range layers {
		code = append(code, unix.SockFilter{Code: load, K: callOffset})
		code = append(code, matchers[layer]...)
		code = append(code, unix.SockFilter{Code: ret, K: unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)})
	}
	return append(code, unix.SockFilter{Code: ret, K: unix.SECCOMP_RET_ALLOW})
}

func main() {
	program, err := exec.LookPath(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	runtime.LockOSThread() // the filter belongs to one thread
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		log.Fatal(err)
	}
	code := filterWithout(strings.Split(os.Args[1], ","))
	filter := &unix.SockFprog{Len: uint16(len(code)), Filter: &code[0]}
	_, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, uintptr(unsafe.Pointer(filter)))
	if errno != 0 {
		log.Fatal(errno)
	}
	err = unix.Exec(program, os.Args[2:], os.Environ())
	log.Fatal(err)
}
