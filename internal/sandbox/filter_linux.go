//go:build amd64 || arm64

package sandbox

import (
	"os"
	"unsafe"

	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// An action is what the kernel does with a system call.
type action uint32

const (
	allow   action = unix.SECCOMP_RET_ALLOW
	refuse  action = unix.SECCOMP_RET_ERRNO | action(unix.EPERM)
	absent  action = unix.SECCOMP_RET_ERRNO | action(unix.ENOSYS) // so that a library falls back on an older call
	pretend action = unix.SECCOMP_RET_ERRNO                       // it succeeds, and does nothing
	ask     action = unix.SECCOMP_RET_USER_NOTIF                  // the supervisor decides
)

// A test holds if the low 32 bits of an argument, under a mask, have a value.
type test struct {
	argument    int
	mask, value uint32
	high        bool // the high 32 bits instead
}

func is(argument int, value uint32) test {
	return test{argument: argument, mask: ^uint32(0), value: value}
}
func has(argument int, flags uint32) test   { return test{argument: argument, mask: flags, value: flags} }
func lacks(argument int, flags uint32) test { return test{argument: argument, mask: flags} }

// A rule gives an action to a call that passes all its tests. The first rule that
// fits decides, and a call that none fits is refused.
type rule struct {
	call   uint32
	action action
	tests  []test
}

func each(a action, calls ...uint32) (rules []rule) {
	for _, call := range calls {
		rules = append(rules, rule{call: call, action: a})
	}
	return rules
}

func when(a action, call uint32, tests ...test) []rule { return []rule{{call, a, tests}} }

func allowOneOf(call uint32, argument int, values ...uint32) (rules []rule) {
	for _, value := range values {
		rules = append(rules, when(allow, call, is(argument, value))...)
	}
	return rules
}

// Offsets in struct seccomp_data.
const callAt, architectureAt, argumentsAt = 0, 4, 16

// compile has each rule load the call's number anew, so that no rule can see
// what an earlier one left in the accumulator.
func compile(rules []rule) []bpf.Instruction {
	program := []bpf.Instruction{
		// A 32-bit call has other numbers, which would pass for allowed ones.
		bpf.LoadAbsolute{Off: architectureAt, Size: 4},
		bpf.JumpIf{Cond: bpf.JumpEqual, Val: architecture, SkipTrue: 1},
		bpf.RetConstant{Val: uint32(refuse)},
	}
	for _, r := range rules {
		left := uint8(3*len(r.tests) + 1)
		program = append(program, bpf.LoadAbsolute{Off: callAt, Size: 4}, bpf.JumpIf{Cond: bpf.JumpEqual, Val: r.call, SkipFalse: left})
		for _, t := range r.tests {
			offset := uint32(argumentsAt + 8*t.argument)
			if t.high {
				offset += 4
			}
			left -= 3
			program = append(program, bpf.LoadAbsolute{Off: offset, Size: 4}, bpf.ALUOpConstant{Op: bpf.ALUOpAnd, Val: t.mask},
				bpf.JumpIf{Cond: bpf.JumpEqual, Val: t.value, SkipFalse: left})
		}
		program = append(program, bpf.RetConstant{Val: uint32(r.action)})
	}
	return append(program, bpf.RetConstant{Val: uint32(refuse)})
}

// restrictCalls does without a supervisor where the kernel allows none, as under
// a container's own. The same calls are then refused, but nobody learns of it.
//
// A kernel with no other layer may be older than 5.8, where a supervisor could not let a
// call go on, or would never learn of the program's end.
func (p *plan) restrictCalls() error {
	self := uint32(os.Getpid())
	if !p.Compiler && len(p.Layers) > 1 {
		if listener, err := install(p.rules(self, true), unix.SECCOMP_FILTER_FLAG_NEW_LISTENER); err == nil {
			return tell(report{Carries: carriesRefusals, Self: self}, listener)
		}
	}
	_, err := install(p.rules(self, false), 0)
	return err
}

func install(rules []rule, flags uintptr) (listener int, err error) {
	code, err := bpf.Assemble(compile(rules))
	if err != nil {
		return 0, err
	}
	program := unix.SockFprog{Len: uint16(len(code)), Filter: (*unix.SockFilter)(unsafe.Pointer(&code[0]))}
	// Older kernels would otherwise slow the program down against speculation.
	flags |= unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW
	fd, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return 0, os.NewSyscallError("seccomp", errno)
	}
	return int(fd), nil
}
