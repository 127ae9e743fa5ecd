package sandbox

import (
	"net"
	"slices"
	"sync"
	"syscall"
	"time"

	"turnir/internal/sandbox/process"
)

// A Guest is a running program.
type Guest struct {
	*process.Process
	Endpoint net.Listener // if the policy has one; the caller must close it

	mu      sync.Mutex
	refused []Refusal
	raised  syscall.Signal // by which it has ended itself
}

// Refused returns the latest different things that the program has tried and was not allowed.
func (g *Guest) Refused() []Refusal {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.Clone(g.refused)
}

// Wait is like [process.Process.Wait], and knows of a signal that the program has sent itself.
func (g *Guest) Wait(patience time.Duration) (exit process.Exit, ended bool) {
	exit, ended = g.Process.Wait(patience)
	g.mu.Lock()
	defer g.mu.Unlock()
	if ended && g.raised != 0 {
		exit.Signal = g.raised.String()
	}
	return exit, ended
}
