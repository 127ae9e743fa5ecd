package cores

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sys/unix"
)

// A claim is the name of an abstract socket. All the judges on a machine see it, it
// needs no file, and it ends with its process.
func claimName(thread int) string { return fmt.Sprint("@turnir/core/", thread) }

// queueName is the name that a judge holds while it waits for one of the same cores.
func queueName() string {
	threads := allowedThreads()
	return fmt.Sprintf("@turnir/queue/%d-%d", threads[0], threads[len(threads)-1])
}

const (
	retryInterval = 10 * time.Millisecond
	noticeDelay   = time.Second
)

// waitNotice keeps a run that shares the machine from saying so at every game.
var waitNotice sync.Once

// claim takes a core that no judge on this machine is using, as soon as there is one.
func claim(ctx context.Context, notify func(string)) (core int, release func(), _ error) {
	if len(allowedThreads()) == 0 {
		return None, func() {}, nil
	}
	began := time.Now()
	var leaveQueue func()
	defer func() {
		if leaveQueue != nil {
			leaveQueue()
		}
	}()
	// A judge that is already waiting gets the first try. Otherwise a long run would take back
	// each core that it frees. The queue is not a lock, so a stopped judge blocks nobody.
	var pause time.Duration
	if anotherIsWaiting() {
		pause = 2 * retryInterval
	}
	for {
		if pause > 0 {
			select {
			case <-ctx.Done():
				return None, nil, ctx.Err()
			case <-time.After(pause):
			}
		}
		for _, threads := range candidateSets(allowedCores(), sharing.Load()) {
			release, err := holdThreads(threads)
			if release != nil || err != nil {
				return threads[0], release, err
			}
		}
		if leaveQueue == nil {
			leaveQueue, _ = hold(queueName())
		}
		if notify != nil && time.Since(began) > noticeDelay {
			waitNotice.Do(func() { notify("other games on this machine have all its cores; waiting for a core") })
		}
		pause = retryInterval
	}
}

func anotherIsWaiting() bool {
	release, _ := hold(queueName())
	if release == nil {
		return true
	}
	release()
	return false
}

// candidateSets lists the sets of threads that a game may take, the best first. Where games share
// cores, the first thread of every core comes before the second of any.
func candidateSets(cores [][]int, sharing bool) (sets [][]int) {
	if !sharing {
		return cores
	}
	for rank := 0; ; rank++ {
		before := len(sets)
		for _, threads := range cores {
			if rank < len(threads) {
				sets = append(sets, threads[rank:rank+1])
			}
		}
		if len(sets) == before {
			return sets
		}
	}
}

func holdThreads(threads []int) (release func(), _ error) {
	names := make([]string, len(threads))
	for i, thread := range threads {
		names[i] = claimName(thread)
	}
	return hold(names...)
}

// hold takes all the names, or none. It returns nil if any of them is taken.
func hold(names ...string) (release func(), _ error) {
	var sockets []int
	release = func() {
		for _, socket := range sockets {
			_ = unix.Close(socket)
		}
	}
	for _, name := range names {
		socket, err := unix.Socket(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
		if err == nil {
			sockets = append(sockets, socket)
			err = unix.Bind(socket, &unix.SockaddrUnix{Name: name})
		}
		if errors.Is(err, unix.EADDRINUSE) {
			release()
			return nil, nil
		}
		if err != nil {
			release()
			return nil, fmt.Errorf("cannot claim a core: %w", err)
		}
	}
	return release, nil
}
