//go:build amd64 || arm64

package sandbox

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"slices"

	"golang.org/x/sys/unix"

	"turnir/internal/sandbox/cores"
	"turnir/internal/sandbox/jail"
	"turnir/internal/sandbox/process"
)

func confine(ctx context.Context, spec process.Spec, policy jail.Policy, limit process.Usage) (*Guest, error) {
	if policy.Endpoint != "" {
		spec.Env = append(spec.Env, fmt.Sprintf("%s=%d", policy.Endpoint, jail.PrivatePort))
	}
	core, err := cores.Of(ctx)
	if err != nil {
		return nil, err
	}
	plan := jail.Plan{Spec: spec, Policy: policy, Layers: Probe().InForce, Core: core, CPU: limit.CPU}
	guest, err := start(plan, limit)
	if err != nil {
		return nil, fmt.Errorf("the sandbox failed: %w", err)
	}
	return guest, nil
}

// probe starts a shim with all the layers, and drops each layer that fails until the rest succeed.
func probe() Protections {
	p := Protections{InForce: jail.Layers(), Missing: map[jail.Layer]string{}}
	for len(p.InForce) > 0 {
		plan := jail.Plan{Spec: process.Spec{Dir: "/"}, Layers: p.InForce, Core: cores.None}
		guest, err := start(plan, process.Usage{})
		if err == nil {
			guest.discard()
			break
		}
		// If no report names a layer, the shim could not even start in its namespaces.
		failed := p.InForce[0]
		if r, ok := errors.AsType[*jail.Report](err); ok && p.Has(r.Layer) {
			failed = r.Layer
		}
		p.Missing[failed] = err.Error()
		p.InForce = slices.DeleteFunc(p.InForce, func(l jail.Layer) bool { return l == failed })
	}
	return p
}

func start(p jail.Plan, limit process.Usage) (*Guest, error) {
	isolate := slices.Contains(p.Layers, jail.Namespaces)
	p.DropRoot = isolate && os.Geteuid() == 0
	p.Stack = process.Inherited().StackFor(limit.Memory)
	if p.Compiler { // its many threads need no deep stack
		p.Stack = process.Inherited().StackFor(0)
	}
	planJSON, err := json.Marshal(p)
	if err != nil {
		return nil, err
	}
	self, err := process.Self()
	if err != nil {
		return nil, err
	}
	ours, theirs, err := reportSocketPair()
	if err != nil {
		return nil, err
	}
	defer ours.Close()
	spec := process.Spec{
		Path:    self,
		Args:    []string{jail.ShimName, string(planJSON)},
		Env:     []string{},
		Dir:     "/",
		Isolate: isolate,
	}
	running, err := process.Start(spec, limit, theirs)
	_ = theirs.Close()
	if err != nil {
		return nil, err
	}
	guest := &Guest{Process: running}
	if err := guest.readReports(ours); err != nil {
		guest.discard()
		return nil, err
	}
	return guest, nil
}

func reportSocketPair() (ours *net.UnixConn, theirs *os.File, err error) {
	fds, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_SEQPACKET|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, nil, err
	}
	file := os.NewFile(uintptr(fds[0]), "sandbox")
	theirs = os.NewFile(uintptr(fds[1]), "shim")
	defer file.Close()
	conn, err := net.FileConn(file)
	if err != nil {
		return nil, nil, errors.Join(err, theirs.Close())
	}
	return conn.(*net.UnixConn), theirs, nil
}

// readReports reads the shim's reports until it has executed the program, which closes the socket.
// The shim's last report is empty. Without it, a closed socket means that the shim was killed.
func (g *Guest) readReports(shim *net.UnixConn) error {
	message := make([]byte, 4096)
	control := make([]byte, unix.CmsgSpace(4))
	ready := false
	for {
		n, controlLength, _, _, err := shim.ReadMsgUnix(message, control)
		if errors.Is(err, io.EOF) && ready {
			return nil
		}
		if err != nil {
			return errors.New("it was killed as it started")
		}
		var r jail.Report
		if err := json.Unmarshal(message[:n], &r); err != nil {
			return err
		}
		if r.Failure != "" {
			return &r
		}
		ready = r.Carries == ""
		if ready {
			continue
		}
		fd, err := receivedDescriptor(control[:controlLength])
		if err != nil {
			return err
		}
		if r.Carries == jail.CarriesRefusals {
			go g.supervise(fd, r.Self)
			continue
		}
		socket := os.NewFile(uintptr(fd), jail.CarriesEndpoint)
		g.Endpoint, err = net.FileListener(socket)
		if err := errors.Join(err, socket.Close()); err != nil {
			return err
		}
	}
}

// receivedDescriptor returns the descriptor attached to a report. The kernel drops it if we have too many open.
func receivedDescriptor(control []byte) (fd int, err error) {
	if messages, _ := unix.ParseSocketControlMessage(control); len(messages) == 1 {
		if fds, _ := unix.ParseUnixRights(&messages[0]); len(fds) == 1 {
			return fds[0], nil
		}
	}
	return 0, errors.New("too many open files")
}

// discard ends the program and closes everything that leads to it.
func (g *Guest) discard() {
	g.Close()
	_ = g.Stderr.Close()
	if g.Endpoint != nil {
		_ = g.Endpoint.Close()
	}
}
