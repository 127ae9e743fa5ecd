//go:build amd64 || arm64

package jail

import (
	"encoding/binary"
	"slices"
	"testing"

	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// decide runs a filter in the library's interpreter, whose words are big-endian.
func decide(t *testing.T, vm *bpf.VM, arch, call uint32, arguments ...uint64) action {
	data := make([]byte, 64)
	binary.BigEndian.PutUint32(data[callOffset:], call)
	binary.BigEndian.PutUint32(data[architectureOffset:], arch)
	for i, argument := range arguments {
		offset := argumentsOffset + 8*i
		binary.BigEndian.PutUint32(data[offset:], uint32(argument))
		binary.BigEndian.PutUint32(data[offset+4:], uint32(argument>>32))
	}
	result, err := vm.Run(data)
	if err != nil {
		t.Fatal(err)
	}
	return action(result)
}

// testPID is the process that the filters under test are made for.
const testPID = 77

func loadFilter(t *testing.T, rules []rule) *bpf.VM {
	t.Helper()
	vm, err := bpf.NewVM(compile(rules))
	if err != nil {
		t.Fatal(err)
	}
	return vm
}

func TestFilter(t *testing.T) {
	filters := []struct {
		name string
		vm   *bpf.VM
	}{
		{"a supervised player", loadFilter(t, Policy{}.rules(testPID, true))},
		{"an unsupervised player", loadFilter(t, Policy{}.rules(testPID, false))},
		{"a compiler", loadFilter(t, Policy{Compiler: true}.rules(testPID, false))},
	}
	const (
		self = testPID
		ask  = askSupervisor
	)
	type want [3]action // under each of the filters
	for name, tc := range map[string]struct {
		call      uint32
		arguments []uint64
		want      want
	}{
		"read":        {unix.SYS_READ, nil, want{allow, allow, allow}},
		"a thread":    {unix.SYS_CLONE, []uint64{unix.CLONE_THREAD | unix.CLONE_VM}, want{allow, allow, allow}},
		"a process":   {unix.SYS_CLONE, []uint64{uint64(unix.SIGCHLD)}, want{ask, refuse, allow}},
		"a namespace": {unix.SYS_CLONE, []uint64{unix.CLONE_NEWUSER}, want{ask, refuse, refuse}},
		"a socket":    {unix.SYS_SOCKET, []uint64{unix.AF_INET}, want{ask, refuse, refuse}},
		"datagram pairs": {
			unix.SYS_SOCKETPAIR, []uint64{unix.AF_UNIX, unix.SOCK_DGRAM}, want{refuse, refuse, refuse},
		},
		"abort":            {unix.SYS_TGKILL, []uint64{self, self, uint64(unix.SIGABRT)}, want{ask, allow, allow}},
		"kill itself":      {unix.SYS_KILL, []uint64{self, uint64(unix.SIGKILL)}, want{ask, refuse, refuse}},
		"preempt a thread": {unix.SYS_TGKILL, []uint64{self, 78, uint64(unix.SIGURG)}, want{allow, allow, allow}},
		"musl's raise":     {unix.SYS_TKILL, []uint64{self, uint64(unix.SIGURG)}, want{allow, allow, allow}},
		"another's thread": {unix.SYS_TKILL, []uint64{78, uint64(unix.SIGURG)}, want{ask, refuse, allow}},
		"signal its group": {unix.SYS_KILL, []uint64{0}, want{ask, refuse, refuse}},
		"signal by fcntl":  {unix.SYS_FCNTL, []uint64{0, unix.F_SETOWN}, want{refuse, refuse, refuse}},
		"type on a tty":    {unix.SYS_IOCTL, []uint64{0, 1<<32 | unix.TIOCSTI}, want{refuse, refuse, refuse}},
		"read a limit":     {unix.SYS_PRLIMIT64, []uint64{0, 0, 0, 1}, want{allow, allow, allow}},
		"set a limit":      {unix.SYS_PRLIMIT64, []uint64{0, 0, 1 << 32}, want{refuse, refuse, allow}},
		"open to write":    {unix.SYS_OPENAT, []uint64{0, 0, unix.O_WRONLY}, want{ask, allow, allow}},
		"open to empty":    {unix.SYS_OPENAT, []uint64{0, 0, unix.O_TRUNC}, want{refuse, refuse, refuse}},
		"io_uring":         {unix.SYS_IO_URING_SETUP, nil, want{refuse, refuse, refuse}},
		"the x32 numbers":  {1<<30 | unix.SYS_READ, nil, want{refuse, refuse, refuse}},
	} {
		for i, filter := range filters {
			if got := decide(t, filter.vm, architecture, tc.call, tc.arguments...); got != tc.want[i] {
				t.Errorf("%s, for %s: got %#x, want %#x", name, filter.name, got, tc.want[i])
			}
		}
	}
}

func TestAnotherArchitectureIsRefused(t *testing.T) {
	player := loadFilter(t, Policy{}.rules(testPID, true))
	if got := decide(t, player, unix.AUDIT_ARCH_I386, unix.SYS_READ); got != refuse {
		t.Errorf("got %#x, want %#x", got, refuse)
	}
}

func TestNoArgumentIsMistakenForACallNumber(t *testing.T) {
	rules := Policy{}.rules(testPID, true)
	player := loadFilter(t, rules)
	for call := range uint32(600) {
		if slices.ContainsFunc(rules, func(r rule) bool { return r.call == call }) {
			continue
		}
		for value := uint64(call % 7); value < 350; value += 7 {
			if got := decide(t, player, architecture, call, value, value, value, value); got != refuse {
				t.Fatalf("call %d with %d: got %#x, want %#x", call, value, got, refuse)
			}
		}
	}
}
