//go:build amd64 || arm64

package jail

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// PrivatePort is always free, because the network namespace is new.
const PrivatePort = 8080

// openEndpoint listens in the new network namespace, and hands the socket to the arena.
func (p *Plan) openEndpoint() error {
	if p.Endpoint == "" {
		return nil
	}
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return os.NewSyscallError("socket", err)
	}
	loopback, err := unix.NewIfreq("lo")
	if err != nil {
		return err
	}
	loopback.SetUint16(unix.IFF_UP)
	return errors.Join(
		unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, loopback),
		unix.Bind(socket, &unix.SockaddrInet4{Addr: [4]byte{127, 0, 0, 1}, Port: PrivatePort}),
		unix.Listen(socket, 16),
		sendReport(Report{Carries: CarriesEndpoint}, socket),
	)
}
