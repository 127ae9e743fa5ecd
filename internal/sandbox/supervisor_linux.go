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

	"turnir/internal/textfile"

	"golang.org/x/sys/unix"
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
// ended. It takes notes, and grants nothing but a program's signals to itself.
func (g *Guest) supervise(listener int, self uint32) {
	defer unix.Close(listener)
	for {
		events := []unix.PollFd{{Fd: int32(listener), Events: unix.POLLIN}}
		if _, err := unix.Poll(events, -1); errors.Is(err, unix.EINTR) {
			continue
		} else if err != nil || events[0].Revents&unix.POLLIN == 0 {
			return
		}
		var r request
		if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(listener), unix.SECCOMP_IOCTL_NOTIF_RECV, uintptr(unsafe.Pointer(&r))); errno != 0 {
			continue // a signal has withdrawn it
		}
		if g.endsItself(&r, self) {
			g.Kill()
			continue // with no answer, it does nothing more meanwhile
		}
		answer := g.answer(&r, self)
		_, _, _ = unix.Syscall(unix.SYS_IOCTL, uintptr(listener), unix.SECCOMP_IOCTL_NOTIF_SEND, uintptr(unsafe.Pointer(&answer)))
	}
}

// endsItself notes a signal by which the program should die, as after a failed assertion.
// The kernel would drop it, since the first process of a namespace gets only the signals
// that it handles. The C library would then end the program by a segmentation fault.
func (g *Guest) endsItself(r *request, self uint32) bool {
	at, signals := signalAt[r.call]
	if !signals || !signalsItself(self, r.call, uint32(r.arguments[0])) {
		return false
	}
	signal := unix.Signal(uint32(r.arguments[at]))
	if signal == 0 || !hasDefaultAction(r.thread, signal) {
		return false
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.raised = signal
	return true
}

// hasDefaultAction reports whether a thread's process neither handles nor ignores a signal.
func hasDefaultAction(thread uint32, signal unix.Signal) bool {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", thread))
	for line := range strings.Lines(string(status)) {
		key, value, _ := strings.Cut(line, ":")
		if key != "SigCgt" && key != "SigIgn" {
			continue
		}
		if set, _ := strconv.ParseUint(strings.TrimSpace(value), 16, 64); set&(1<<(signal-1)) != 0 {
			return false
		}
	}
	return err == nil
}

func (g *Guest) answer(r *request, self uint32) response {
	goOn := response{id: r.id, flags: unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE}
	if pathAt, ok := opens[r.call]; ok {
		if path := r.text(pathAt); !strings.HasPrefix(path, "/dev/") && !strings.HasPrefix(path, "/proc/") {
			g.note(Refusal{WriteFile, path})
		}
		return goOn // for the other layers to refuse
	}
	// Its arguments are numbers, which cannot change between this look and the call.
	if _, signals := signalAt[r.call]; signals && signalsItself(self, r.call, uint32(r.arguments[0])) {
		return goOn
	}
	for deed, calls := range forbidden {
		if slices.Contains(calls, r.call) {
			g.note(Refusal{Deed: deed})
		}
	}
	return response{id: r.id, errno: -int32(unix.EPERM)}
}

// text returns the start of the string that an argument points to.
func (r *request) text(argument int) string {
	var buffer [128]byte
	n, _ := unix.ProcessVMReadv(int(r.thread), []unix.Iovec{{Base: &buffer[0], Len: uint64(len(buffer))}},
		[]unix.RemoteIovec{{Base: uintptr(r.arguments[argument]), Len: len(buffer)}}, 0)
	start, _, _ := bytes.Cut(buffer[:max(n, 0)], []byte{0})
	return textfile.Decode(start)
}

func (g *Guest) note(r Refusal) {
	const most = 8
	g.mu.Lock()
	defer g.mu.Unlock()
	if !slices.Contains(g.refused, r) {
		g.refused = append(g.refused, r)
		g.refused = g.refused[max(len(g.refused)-most, 0):]
	}
}
