//go:build unix

package process

import (
	"errors"
	"sync"
	"syscall"
)

// pipeCapacity is what a pipe holds, unless a program has enlarged it.
const pipeCapacity = 64 << 10

var pipeBuffers = sync.Pool{New: func() any { return new([pipeCapacity]byte) }}

func (t *Tap) copyAll() {
	raw, err := t.pipe.(syscall.Conn).SyscallConn()
	for isOpen := err == nil; isOpen && err == nil; {
		err = raw.Read(func(fd uintptr) (done bool) {
			n, readErr := t.copyOnce(fd)
			isOpen = n > 0 || errors.Is(readErr, syscall.EINTR)
			return !errors.Is(readErr, syscall.EAGAIN)
		})
	}
}

// CatchUp returns once all that the program has written so far is copied.
func (t *Tap) CatchUp() {
	if raw, err := t.pipe.(syscall.Conn).SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { _, _ = t.copyOnce(fd) }) // a closed pipe has been copied whole
	}
}

// copyOnce does not wait.
func (t *Tap) copyOnce(fd uintptr) (int, error) {
	buffer := pipeBuffers.Get().(*[pipeCapacity]byte)
	defer pipeBuffers.Put(buffer)
	t.mu.Lock()
	defer t.mu.Unlock()
	n, err := syscall.Read(int(fd), buffer[:])
	if n > 0 {
		_, _ = t.to.Write(buffer[:n])
	}
	return n, err
}
