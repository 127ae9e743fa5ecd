//go:build amd64 || arm64

package sandbox

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"

	"turnir/internal/text"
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
// ended. It is there only to take notes: it grants nothing that the layers refuse.
func (g *Guest) supervise(listener int) {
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
		answer := g.answer(&r)
		_, _, _ = unix.Syscall(unix.SYS_IOCTL, uintptr(listener), unix.SECCOMP_IOCTL_NOTIF_SEND, uintptr(unsafe.Pointer(&answer)))
	}
}

func (g *Guest) answer(r *request) response {
	if pathAt, ok := opens[r.call]; ok {
		if path := r.text(pathAt); !strings.HasPrefix(path, "/dev/") && !strings.HasPrefix(path, "/proc/") {
			g.note("write the file " + text.Quote(path))
		}
		return response{id: r.id, flags: unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE} // for the other layers to refuse
	}
	for deed, calls := range forbidden {
		if slices.Contains(calls, r.call) {
			g.note(deed)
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
	return text.Decode(start)
}

func (g *Guest) note(deed string) {
	const most = 4
	g.mu.Lock()
	defer g.mu.Unlock()
	if len(g.refused) < most && !slices.Contains(g.refused, deed) {
		g.refused = append(g.refused, deed)
	}
}
