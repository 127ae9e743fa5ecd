//go:build amd64 || arm64

package jail

import (
	"os"
	"unsafe"

	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// An action is what the kernel does with a system call.
type action uint32

const (
	allow          action = unix.SECCOMP_RET_ALLOW
	refuse         action = unix.SECCOMP_RET_ERRNO | action(unix.EPERM)
	notImplemented action = unix.SECCOMP_RET_ERRNO | action(unix.ENOSYS) // libraries then use an older call
	fakeSuccess    action = unix.SECCOMP_RET_ERRNO                       // it succeeds, and does nothing
	askSupervisor  action = unix.SECCOMP_RET_USER_NOTIF                  // the supervisor decides
)

// A condition holds if the low 32 bits of an argument, under a mask, have a value.
type condition struct {
	argument    int
	mask, value uint32
	high        bool // the high 32 bits instead
}

func is(argument int, value uint32) condition {
	return condition{argument: argument, mask: ^uint32(0), value: value}
}

func has(argument int, flags uint32) condition {
	return condition{argument: argument, mask: flags, value: flags}
}

func lacks(argument int, flags uint32) condition { return condition{argument: argument, mask: flags} }

// A rule gives an action to a call that meets all its conditions. The first rule that
// matches decides, and a call that none matches is refused.
type rule struct {
	call       uint32
	action     action
	conditions []condition
}

// each returns an unconditional rule for each call.
func each(a action, calls ...uint32) (rules []rule) {
	for _, call := range calls {
		rules = append(rules, rule{call: call, action: a})
	}
	return rules
}

// when returns one rule with conditions.
func when(a action, call uint32, conditions ...condition) []rule {
	return []rule{{call: call, action: a, conditions: conditions}}
}

// allowOneOf allows a call if an argument has one of some values.
func allowOneOf(call uint32, argument int, values ...uint32) (rules []rule) {
	for _, value := range values {
		rules = append(rules, when(allow, call, is(argument, value))...)
	}
	return rules
}

// Offsets in struct seccomp_data.
const (
	callOffset         = 0
	architectureOffset = 4
	argumentsOffset    = 16
)

// compile has each rule load the call's number anew, so that no rule can see
// what an earlier one left in the accumulator.
func compile(rules []rule) []bpf.Instruction {
	program := []bpf.Instruction{
		// A 32-bit call has other numbers, which would pass for allowed ones.
		bpf.LoadAbsolute{Off: architectureOffset, Size: 4},
		bpf.JumpIf{Cond: bpf.JumpEqual, Val: architecture, SkipTrue: 1},
		bpf.RetConstant{Val: uint32(refuse)},
	}
	for _, r := range rules {
		// A failed comparison skips the rest of the rule: the remaining conditions and the return.
		const instructionsPerCondition = 3
		remaining := uint8(instructionsPerCondition*len(r.conditions) + 1)
		program = append(program,
			bpf.LoadAbsolute{Off: callOffset, Size: 4},
			bpf.JumpIf{Cond: bpf.JumpEqual, Val: r.call, SkipFalse: remaining},
		)
		for _, c := range r.conditions {
			offset := uint32(argumentsOffset + 8*c.argument)
			if c.high {
				offset += 4
			}
			remaining -= instructionsPerCondition
			program = append(program,
				bpf.LoadAbsolute{Off: offset, Size: 4},
				bpf.ALUOpConstant{Op: bpf.ALUOpAnd, Val: c.mask},
				bpf.JumpIf{Cond: bpf.JumpEqual, Val: c.value, SkipFalse: remaining},
			)
		}
		program = append(program, bpf.RetConstant{Val: uint32(r.action)})
	}
	return append(program, bpf.RetConstant{Val: uint32(refuse)})
}

// restrictCalls installs the seccomp filter. It does without a supervisor where the kernel allows none,
// as in a container that already has one. The same calls are then refused, but not reported.
//
// It also does without one if seccomp is the only layer. Such a kernel may be older than 5.8, where a
// supervisor could not let a call continue, or would never learn that the program had ended.
func (p *Plan) restrictCalls() error {
	self := uint32(os.Getpid())
	if !p.Compiler && len(p.Layers) > 1 {
		listener, err := install(p.rules(self, true), unix.SECCOMP_FILTER_FLAG_NEW_LISTENER)
		if err == nil {
			return sendReport(Report{Carries: CarriesRefusals, Self: self}, listener)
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
	// Older kernels would otherwise turn on a mitigation of speculative execution, which slows the program down.
	flags |= unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW
	fd, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags,
		uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return 0, os.NewSyscallError("seccomp", errno)
	}
	return int(fd), nil
}
