package process

import (
	"io"
	"sync"
	"time"
)

// A Tap copies a program's output to a writer as it comes, and closes the pipe at its end.
type Tap struct {
	pipe Pipe
	to   io.Writer
	done chan struct{}
	mu   sync.Mutex // held from a read until its bytes are written, which keeps them in order
}

// NewTap starts to copy. The writer must not fail.
func NewTap(pipe Pipe, to io.Writer) *Tap {
	t := &Tap{pipe: pipe, to: to, done: make(chan struct{})}
	go func() {
		defer close(t.done)
		defer pipe.Close()
		t.copyAll()
	}()
	return t
}

// Wait waits for the end of the output. The timeout is for a pipe that something out of our reach holds open.
func (t *Tap) Wait(timeout time.Duration) {
	_ = t.pipe.SetDeadline(time.Now().Add(timeout))
	<-t.done
}
