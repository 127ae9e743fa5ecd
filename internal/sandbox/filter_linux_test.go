//go:build amd64 || arm64

package sandbox

import (
	"encoding/binary"
	"os/exec"
	"slices"
	"testing"
	"time"

	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"

	"turnir/internal/sandbox/process"
)

// decide runs a filter in the library's interpreter, whose words are big-endian.
func decide(t *testing.T, vm *bpf.VM, arch, call uint32, arguments ...uint64) action {
	data := make([]byte, 64)
	binary.BigEndian.PutUint32(data[callAt:], call)
	binary.BigEndian.PutUint32(data[architectureAt:], arch)
	for i, argument := range arguments {
		binary.BigEndian.PutUint64(data[argumentsAt+8*i:], argument<<32|argument>>32)
	}
	result, err := vm.Run(data)
	if err != nil {
		t.Fatal(err)
	}
	return action(result)
}

func TestFilter(t *testing.T) {
	const self = 77
	filter := func(p Policy, supervised bool) *bpf.VM {
		vm, err := bpf.NewVM(compile(p.rules(self, supervised)))
		if err != nil {
			t.Fatal(err)
		}
		return vm
	}
	player, unsupervised, compiler := filter(Policy{}, true), filter(Policy{}, false), filter(Policy{Compiler: true}, false)
	for name, tc := range map[string]struct {
		call      uint32
		arguments []uint64
		want      [3]action
	}{
		"read":             {unix.SYS_READ, nil, [3]action{allow, allow, allow}},
		"a thread":         {unix.SYS_CLONE, []uint64{unix.CLONE_THREAD | unix.CLONE_VM}, [3]action{allow, allow, allow}},
		"a process":        {unix.SYS_CLONE, []uint64{uint64(unix.SIGCHLD)}, [3]action{ask, refuse, allow}},
		"a namespace":      {unix.SYS_CLONE, []uint64{unix.CLONE_NEWUSER}, [3]action{ask, refuse, refuse}},
		"a socket":         {unix.SYS_SOCKET, []uint64{unix.AF_INET}, [3]action{ask, refuse, refuse}},
		"datagram pairs":   {unix.SYS_SOCKETPAIR, []uint64{unix.AF_UNIX, unix.SOCK_DGRAM}, [3]action{refuse, refuse, refuse}},
		"abort":            {unix.SYS_TGKILL, []uint64{self, self, uint64(unix.SIGABRT)}, [3]action{ask, allow, allow}},
		"kill itself":      {unix.SYS_KILL, []uint64{self, uint64(unix.SIGKILL)}, [3]action{ask, refuse, refuse}},
		"preempt a thread": {unix.SYS_TGKILL, []uint64{self, 78, uint64(unix.SIGURG)}, [3]action{allow, allow, allow}},
		"musl's raise":     {unix.SYS_TKILL, []uint64{self, uint64(unix.SIGURG)}, [3]action{allow, allow, allow}},
		"another's thread": {unix.SYS_TKILL, []uint64{78, uint64(unix.SIGURG)}, [3]action{ask, refuse, allow}},
		"signal its group": {unix.SYS_KILL, []uint64{0}, [3]action{ask, refuse, refuse}},
		"signal by fcntl":  {unix.SYS_FCNTL, []uint64{0, unix.F_SETOWN}, [3]action{refuse, refuse, refuse}},
		"type on a tty":    {unix.SYS_IOCTL, []uint64{0, 1<<32 | unix.TIOCSTI}, [3]action{refuse, refuse, refuse}},
		"read a limit":     {unix.SYS_PRLIMIT64, []uint64{0, 0, 0, 1}, [3]action{allow, allow, allow}},
		"set a limit":      {unix.SYS_PRLIMIT64, []uint64{0, 0, 1 << 32}, [3]action{refuse, refuse, allow}},
		"open to write":    {unix.SYS_OPENAT, []uint64{0, 0, unix.O_WRONLY}, [3]action{ask, allow, allow}},
		"open to empty":    {unix.SYS_OPENAT, []uint64{0, 0, unix.O_TRUNC}, [3]action{refuse, refuse, refuse}},
		"io_uring":         {unix.SYS_IO_URING_SETUP, nil, [3]action{refuse, refuse, refuse}},
		"the x32 numbers":  {1<<30 | unix.SYS_READ, nil, [3]action{refuse, refuse, refuse}},
	} {
		for i, vm := range []*bpf.VM{player, unsupervised, compiler} {
			if got := decide(t, vm, architecture, tc.call, tc.arguments...); got != tc.want[i] {
				t.Errorf("%s, filter %d: %#x, want %#x", name, i, got, tc.want[i])
			}
		}
	}
	if got := decide(t, player, unix.AUDIT_ARCH_I386, unix.SYS_READ); got != refuse {
		t.Errorf("another architecture: %#x", got)
	}

	// No argument may pass for the number of a call.
	rules := Policy{}.rules(self, true)
	for call := range uint32(600) {
		if slices.ContainsFunc(rules, func(r rule) bool { return r.call == call }) {
			continue
		}
		for value := uint64(call % 7); value < 350; value += 7 {
			if got := decide(t, player, architecture, call, value, value, value, value); got != refuse {
				t.Fatalf("call %d with %d: %#x", call, value, got)
			}
		}
	}
}

// BenchmarkConfinement runs cat free and confined in turn. It times the launch up
// to a first echoed line, and then the round trip of a line.
func BenchmarkConfinement(b *testing.B) {
	cat, err := exec.LookPath("cat")
	if err != nil {
		b.Fatal(err)
	}
	const lines = 1000
	spec, line := process.Spec{Path: cat, Args: []string{"cat"}, Dir: "/"}, []byte("\n")
	var launch, trips [2]time.Duration
	for b.Loop() {
		for i, start := range []func() (*Guest, error){
			func() (*Guest, error) { return Free(spec, process.Usage{}) },
			func() (*Guest, error) { return Start(b.Context(), spec, Policy{}, process.Usage{}) },
		} {
			began := time.Now()
			guest, err := start()
			for n := 0; n <= lines && err == nil; n++ {
				if _, err = guest.Stdin.Write(line); err == nil {
					_, err = guest.Stdout.Read(line)
				}
				if n == 0 {
					launch[i], began = launch[i]+time.Since(began), time.Now()
				}
			}
			if trips[i] += time.Since(began); err != nil {
				b.Fatal(err)
			}
			guest.discard()
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric((launch[1]-launch[0]).Seconds()*1e3/float64(b.N), "ms-added/launch")
	b.ReportMetric(trips[0].Seconds()*1e6/float64(b.N*lines), "µs/free-line")
	b.ReportMetric(trips[1].Seconds()*1e6/float64(b.N*lines), "µs/confined-line")
}
