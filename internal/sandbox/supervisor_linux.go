//go:build amd64 || arm64

package sandbox

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"

	"turnir/internal/sandbox/jail"
	"turnir/internal/textfile"
)

// A request and a response are struct seccomp_notif and struct seccomp_notif_resp.
type (
	request struct {
		id                 uint64
		thread, _          uint32
		call, architecture uint32
		_                  uint64
		arguments          [6]uint64
	}
	response struct {
		id    uint64
		_     int64
		errno int32
		flags uint32
	}
)

// supervise answers the calls that the filter asks about, until the program has
// ended. It records refusals, and grants nothing but a program's signals to itself.
func (g *Guest) supervise(listener int, self uint32) {
	defer unix.Close(listener)
	for {
		events := []unix.PollFd{{Fd: int32(listener), Events: unix.POLLIN}}
		_, err := unix.Poll(events, -1)
		if errors.Is(err, unix.EINTR) {
			continue
		}
		if err != nil || events[0].Revents&unix.POLLIN == 0 {
			return
		}
		var r request
		_, _, errno := unix.Syscall(unix.SYS_IOCTL,
			uintptr(listener), unix.SECCOMP_IOCTL_NOTIF_RECV, uintptr(unsafe.Pointer(&r)))
		if errno != 0 {
			continue // a signal has interrupted the call
		}
		if signal := r.fatalSignal(self); signal != 0 {
			g.killFor(signal)
			continue // the call gets no answer, so its thread stays blocked until it dies
		}
		answer := g.answer(&r, self)
		_, _, _ = unix.Syscall(unix.SYS_IOCTL,
			uintptr(listener), unix.SECCOMP_IOCTL_NOTIF_SEND, uintptr(unsafe.Pointer(&answer)))
	}
}

// isSignalToItself reports whether the call sends a signal from the process self to itself.
func (r *request) isSignalToItself(self uint32) bool {
	_, sendsSignal := jail.SignalArgument[r.call]
	return sendsSignal && jail.SignalsItself(self, r.call, uint32(r.arguments[0]))
}

// fatalSignal returns the signal by which the call should end the program, as after a failed assertion, or 0.
func (r *request) fatalSignal(self uint32) unix.Signal {
	if !r.isSignalToItself(self) {
		return 0
	}
	signal := unix.Signal(uint32(r.arguments[jail.SignalArgument[r.call]]))
	if signal == 0 || !hasDefaultAction(r.thread, signal) {
		return 0
	}
	return signal
}

// killFor ends the program in place of a fatal signal that it has sent itself. The kernel would
// drop that signal, since the first process of a namespace gets only the signals that it handles.
// The C library would then end the program by a segmentation fault.
func (g *Guest) killFor(signal unix.Signal) {
	g.mu.Lock()
	g.raised = signal
	g.mu.Unlock()
	g.Kill()
}

// hasDefaultAction reports whether a thread's process neither handles nor ignores a signal.
func hasDefaultAction(thread uint32, signal unix.Signal) bool {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", thread))
	if err != nil {
		return false
	}
	for line := range strings.Lines(string(status)) {
		key, value, _ := strings.Cut(line, ":")
		if key != "SigCgt" && key != "SigIgn" {
			continue
		}
		set, _ := strconv.ParseUint(strings.TrimSpace(value), 16, 64)
		if set&(1<<(signal-1)) != 0 {
			return false
		}
	}
	return true
}

func (g *Guest) answer(r *request, self uint32) response {
	proceed := response{id: r.id, flags: unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE}
	if argument, isOpen := jail.PathArgument[r.call]; isOpen {
		path := r.readString(argument)
		if !strings.HasPrefix(path, "/dev/") && !strings.HasPrefix(path, "/proc/") {
			g.recordRefusal(jail.Refusal{Action: jail.WriteFile, File: path})
		}
		return proceed // the other layers refuse it
	}
	// This is safe because the arguments are numbers, which cannot change between the check and the call.
	if r.isSignalToItself(self) {
		return proceed
	}
	for refused, calls := range jail.ReportedCalls {
		if slices.Contains(calls, r.call) {
			g.recordRefusal(jail.Refusal{Action: refused})
		}
	}
	return response{id: r.id, errno: -int32(unix.EPERM)}
}

// readString returns the start of the string that an argument points to.
func (r *request) readString(argument int) string {
	var buffer [128]byte
	local := []unix.Iovec{{Base: &buffer[0], Len: uint64(len(buffer))}}
	remote := []unix.RemoteIovec{{Base: uintptr(r.arguments[argument]), Len: len(buffer)}}
	n, _ := unix.ProcessVMReadv(int(r.thread), local, remote, 0)
	start, _, _ := bytes.Cut(buffer[:max(n, 0)], []byte{0})
	return textfile.Decode(start)
}

// recordRefusal keeps the latest few refusals, without duplicates.
func (g *Guest) recordRefusal(r jail.Refusal) {
	const maxRefusals = 8
	g.mu.Lock()
	defer g.mu.Unlock()
	if slices.Contains(g.refused, r) {
		return
	}
	g.refused = append(g.refused, r)
	if len(g.refused) > maxRefusals {
		g.refused = g.refused[1:]
	}
}
