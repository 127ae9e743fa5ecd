package sandbox

import (
	"net"
	"slices"
	"sync"
	"syscall"
	"time"

	"turnir/internal/sandbox/jail"
	"turnir/internal/sandbox/process"
)

// A Guest is a running program.
type Guest struct {
	*process.Process
	Endpoint net.Listener // if the policy has one; the caller must close it

	mu      sync.Mutex
	refused []jail.Refusal
	raised  syscall.Signal // the fatal signal that it sent itself, if any
}

// Refused returns the program's latest refusals, without duplicates.
func (g *Guest) Refused() []jail.Refusal {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.Clone(g.refused)
}

// Wait is like [process.Process.Wait], but also reports a fatal signal that the program has sent itself.
func (g *Guest) Wait(timeout time.Duration) (exit process.Exit, ended bool) {
	exit, ended = g.Process.Wait(timeout)
	g.mu.Lock()
	defer g.mu.Unlock()
	if ended && g.raised != 0 {
		exit.Signal = g.raised.String()
	}
	return exit, ended
}
