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
	"time"

	"golang.org/x/sys/unix"

	"turnir/internal/sandbox/cores"
	"turnir/internal/sandbox/process"
)

// A plan is all that the shim is told.
type plan struct {
	process.Spec // with no Path, the shim exits once it is confined
	Policy
	Layers   []Layer
	Core     int
	CPU      time.Duration
	Stack    int64
	ShedRoot bool
}

// A report is a message from the shim.
type report struct {
	Layer   Layer // that failed, if it was one
	Failure string
	Carries string // what the descriptor that comes with it is
	Self    uint32 // with the refusals, its process id as it sees it
}

func (r *report) Error() string { return r.Failure }

const (
	carriesRefusals = "refusals"
	carriesEndpoint = "endpoint"
)

func confine(ctx context.Context, spec process.Spec, policy Policy, limit process.Usage) (*Guest, error) {
	if policy.Endpoint != "" {
		spec.Env = append(spec.Env, fmt.Sprint(policy.Endpoint, "=", privatePort))
	}
	core, err := cores.Of(ctx)
	if err != nil {
		return nil, err
	}
	guest, err := start(plan{Spec: spec, Policy: policy, Layers: Probe().InForce, Core: core, CPU: limit.CPU}, limit)
	if err != nil {
		return nil, fmt.Errorf("the sandbox failed: %w", err)
	}
	return guest, nil
}

// probe takes layers away until a shim gets through the rest.
func probe() Protections {
	p := Protections{InForce: Layers(), Missing: map[Layer]string{}}
	for len(p.InForce) > 0 {
		guest, err := start(plan{Spec: process.Spec{Dir: "/"}, Layers: p.InForce, Core: cores.None}, process.Usage{})
		if err == nil {
			guest.discard()
			break
		}
		failed := p.InForce[0] // the shim could not even start in its namespaces
		if r, ok := errors.AsType[*report](err); ok && p.Has(r.Layer) {
			failed = r.Layer
		}
		p.Missing[failed] = err.Error()
		p.InForce = slices.DeleteFunc(p.InForce, func(l Layer) bool { return l == failed })
	}
	return p
}

func start(p plan, limit process.Usage) (*Guest, error) {
	isolate := slices.Contains(p.Layers, Namespaces)
	p.ShedRoot = isolate && os.Geteuid() == 0
	p.Stack = process.Inherited().StackFor(limit.Memory)
	if p.Compiler { // whose many threads need no deep stack
		p.Stack = process.Inherited().StackFor(0)
	}
	order, err := json.Marshal(p)
	if err != nil {
		return nil, err
	}
	self, err := process.Self()
	if err != nil {
		return nil, err
	}
	ours, theirs, err := channel()
	if err != nil {
		return nil, err
	}
	defer ours.Close()
	running, err := process.Start(process.Spec{Path: self, Args: []string{shimName, string(order)}, Env: []string{}, Dir: "/", Isolate: isolate}, limit, theirs)
	_ = theirs.Close()
	if err != nil {
		return nil, err
	}
	guest := &Guest{Process: running}
	if err := guest.hear(ours); err != nil {
		guest.discard()
		return nil, err
	}
	return guest, nil
}

func channel() (ours *net.UnixConn, theirs *os.File, err error) {
	fds, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_SEQPACKET|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, nil, err
	}
	file, theirs := os.NewFile(uintptr(fds[0]), "sandbox"), os.NewFile(uintptr(fds[1]), "shim")
	defer file.Close()
	conn, err := net.FileConn(file)
	if err != nil {
		return nil, nil, errors.Join(err, theirs.Close())
	}
	return conn.(*net.UnixConn), theirs, nil
}

// hear reads the shim's reports until it has executed the program. Its last one
// is empty, which tells that from its being killed.
func (g *Guest) hear(shim *net.UnixConn) error {
	message, control := make([]byte, 4096), make([]byte, unix.CmsgSpace(4))
	for ready := false; ; {
		n, controlLength, _, _, err := shim.ReadMsgUnix(message, control)
		if errors.Is(err, io.EOF) && ready {
			return nil
		} else if err != nil {
			return errors.New("it was killed as it started")
		}
		var r report
		if err := json.Unmarshal(message[:n], &r); err != nil {
			return err
		}
		if r.Failure != "" {
			return &r
		}
		if ready = r.Carries == ""; ready {
			continue
		}
		fd, err := carried(control[:controlLength])
		if err != nil {
			return err
		}
		if r.Carries == carriesRefusals {
			go g.supervise(fd, r.Self)
			continue
		}
		socket := os.NewFile(uintptr(fd), carriesEndpoint)
		if g.Endpoint, err = net.FileListener(socket); errors.Join(err, socket.Close()) != nil {
			return err
		}
	}
}

func carried(control []byte) (fd int, err error) {
	if messages, _ := unix.ParseSocketControlMessage(control); len(messages) == 1 {
		if fds, _ := unix.ParseUnixRights(&messages[0]); len(fds) == 1 {
			return fds[0], nil
		}
	}
	return 0, errors.New("too many open files")
}

func (g *Guest) discard() {
	g.Close()
	_ = g.Stderr.Close()
	if g.Endpoint != nil {
		_ = g.Endpoint.Close()
	}
}
