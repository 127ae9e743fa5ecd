package cores

import (
	"fmt"
	"slices"
	"sync"

	"golang.org/x/sys/unix"
)

var ours = struct {
	sync.Mutex
	games map[int]int // by core
}{games: map[int]int{}}

// claim takes a core that no judge on this machine is using, or failing that the
// one with the fewest games of ours. The claim is the name of an abstract socket,
// which needs no file and ends with its process.
func claim() (core int, release func()) {
	var set unix.CPUSet
	if unix.SchedGetaffinity(0, &set) != nil {
		return None, func() {}
	}
	var allowed []int
	for cpu := 0; len(allowed) < set.Count(); cpu++ {
		if set.IsSet(cpu) {
			allowed = append(allowed, cpu)
		}
	}
	ours.Lock()
	defer ours.Unlock()
	slices.SortStableFunc(allowed, func(a, b int) int { return ours.games[a] - ours.games[b] })
	socket, _ := unix.Socket(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0) // without one, every bind fails
	core = allowed[max(0, slices.IndexFunc(allowed, func(cpu int) bool {
		return unix.Bind(socket, &unix.SockaddrUnix{Name: fmt.Sprint("@turnir/core/", cpu)}) == nil
	}))]
	ours.games[core]++
	return core, func() {
		ours.Lock()
		defer ours.Unlock()
		ours.games[core]--
		_ = unix.Close(socket)
	}
}
