//go:build amd64 || arm64

package sandbox

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sys/unix"
)

// system is what every program may read. It leaves out most of /etc, and the
// parts of /usr where people keep files of their own.
var system = []string{
	"/bin", "/lib", "/lib64", "/usr/bin", "/usr/include", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/share",
	"/usr/local/include", "/usr/local/lib", "/etc/alternatives", "/etc/ld.so.cache", "/etc/localtime", "/dev/random", "/dev/urandom",
}

const devNull = "/dev/null"

// staging is where the new root is put together: a folder that every system
// has, and from which nothing is needed.
const staging = "/sys"

// buildRoot replaces the file tree by one that has each allowed path in its usual
// place, so that a command is the same with namespaces and without.
func (p *plan) buildRoot() error {
	if err := unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, ""); err != nil {
		return os.NewSyscallError("mount", err)
	}
	if err := unix.Mount("tmpfs", staging, "tmpfs", unix.MS_NODEV, "mode=755"); err != nil {
		return os.NewSyscallError("mount tmpfs", err)
	}
	var bound []string
	for _, path := range slices.Concat(system, []string{devNull}, slices.Sorted(slices.Values(p.Read)), p.Write) {
		within := func(outer string) bool { return strings.HasPrefix(path+"/", outer+"/") }
		if slices.ContainsFunc(bound, within) && !slices.Contains(p.Write, path) {
			continue
		}
		if err := bind(path); err != nil {
			return fmt.Errorf("cannot mount %s: %w", path, err)
		}
		bound = append(bound, path)
	}
	for _, step := range []struct {
		name string
		do   func() error
	}{
		{"mkdir", func() error { return os.Mkdir(staging+"/proc", 0o555) }},
		{"mount proc", func() error {
			return unix.Mount("proc", staging+"/proc", "proc", unix.MS_NOSUID|unix.MS_NODEV|unix.MS_NOEXEC, "")
		}},
		{"mount_setattr", p.makeReadOnly},
		{"chdir", func() error { return unix.Chdir(staging) }},
		{"pivot_root", func() error { return unix.PivotRoot(".", ".") }}, // stacks the old root on the new
		{"umount", func() error { return unix.Unmount(".", unix.MNT_DETACH) }},
		{"sethostname", func() error { return unix.Sethostname([]byte("localhost")) }},
	} {
		if err := step.do(); err != nil {
			return os.NewSyscallError(step.name, err)
		}
	}
	return nil
}

// bind skips a path that this system does not have.
func bind(path string) error {
	info, err := os.Stat(path)
	if os.IsNotExist(err) {
		return nil
	} else if err != nil {
		return err
	}
	target := staging + path
	if info.IsDir() {
		err = os.MkdirAll(target, 0o755)
	} else if err = os.MkdirAll(filepath.Dir(target), 0o755); err == nil {
		err = unix.Mknod(target, unix.S_IFREG, 0)
	}
	if err != nil {
		return err
	}
	return unix.Mount(path, target, "", unix.MS_BIND|unix.MS_REC, "")
}

func (p *plan) makeReadOnly() error {
	err := unix.MountSetattr(unix.AT_FDCWD, staging, unix.AT_RECURSIVE, &unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY | unix.MOUNT_ATTR_NOSUID})
	for _, path := range p.Write {
		if err == nil {
			err = unix.MountSetattr(unix.AT_FDCWD, staging+path, 0, &unix.MountAttr{Attr_clr: unix.MOUNT_ATTR_RDONLY})
		}
	}
	return err
}
