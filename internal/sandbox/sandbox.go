package sandbox

import (
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"strings"
	"sync"

	"turnir/internal/sandbox/jail"
	"turnir/internal/sandbox/process"
)

// Protections are what this machine can do.
type Protections struct {
	InForce []jail.Layer          `json:"in_force"`
	Missing map[jail.Layer]string `json:"missing"` // with the reason
}

// Probe tries the layers, once, and returns those that every program then gets.
var Probe = sync.OnceValue(probe)

// Has reports whether a layer is in force.
func (p Protections) Has(layer jail.Layer) bool { return slices.Contains(p.InForce, layer) }

// Confines reports whether the layers are enough to run a stranger's code.
func (p Protections) Confines() bool {
	return p.Has(jail.Seccomp) && (p.Has(jail.Namespaces) || p.Has(jail.Landlock))
}

// ErrNoEndpoint means that a confined program cannot be given an endpoint on this machine.
var ErrNoEndpoint = errors.New(
	"a SOAP player needs namespaces to be confined, and this machine has none; see `turnir doctor`")

// CanServe reports whether a policy can have an endpoint.
func (p Protections) CanServe() bool { return p.Has(jail.Namespaces) || !p.Confines() }

// Notice says what is missing, if anything is.
func (p Protections) Notice() string {
	if len(p.Missing) == 0 {
		return ""
	}
	var missing []string
	for _, layer := range jail.Layers() {
		if !p.Has(layer) {
			missing = append(missing, string(layer))
		}
	}
	state := "entries are NOT confined, and can do whatever you can"
	if p.Confines() {
		state = fmt.Sprintf("entries are confined by %s and %s", p.InForce[0], p.InForce[1])
	}
	return fmt.Sprintf("%s: this machine has no %s; see `turnir doctor`", state, strings.Join(missing, ", "))
}

// StartUnconfined starts a program with no confinement.
func StartUnconfined(spec process.Spec, limit process.Usage) (*Guest, error) {
	p, err := process.Start(spec, limit)
	return &Guest{Process: p}, err
}

// freeWithEndpoint starts a program that is not confined anyway, with a listener on the machine's own loopback.
func freeWithEndpoint(spec process.Spec, policy jail.Policy, limit process.Usage) (*Guest, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	port := listener.Addr().(*net.TCPAddr).Port
	spec.Env = append(spec.Env, fmt.Sprintf("%s=%d", policy.Endpoint, port))
	guest, err := StartUnconfined(spec, limit)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	guest.Endpoint = listener
	return guest, nil
}

// Start runs a program under the layers in force, on the core of ctx's game if there
// is one. An error is never the program's fault.
func Start(ctx context.Context, spec process.Spec, policy jail.Policy, limit process.Usage) (*Guest, error) {
	protections := Probe()
	if policy.Endpoint == "" || protections.Has(jail.Namespaces) {
		return confine(ctx, spec, policy, limit)
	}
	if protections.Confines() {
		return nil, ErrNoEndpoint
	}
	return freeWithEndpoint(spec, policy, limit)
}
