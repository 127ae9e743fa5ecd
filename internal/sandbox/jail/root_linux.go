//go:build amd64 || arm64

package jail

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sys/unix"
)

// systemPaths are what every program may read. They leave out most of /etc, and the
// parts of /usr where people keep files of their own.
var systemPaths = []string{
	"/bin", "/lib", "/lib64", "/usr/bin", "/usr/include", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/share",
	"/usr/local/include", "/usr/local/lib", "/etc/alternatives", "/etc/ld.so.cache", "/etc/localtime",
	"/dev/random", "/dev/urandom",
}

const devNull = "/dev/null"

// staging is where the new root is put together: a folder that every system
// has, and from which nothing is needed.
const staging = "/sys"

// buildRoot replaces the file tree by one that has each allowed path in its usual
// place, so that a command is the same with namespaces and without.
func (p *Plan) buildRoot() error {
	if err := unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, ""); err != nil {
		return os.NewSyscallError("mount", err)
	}
	if err := unix.Mount("tmpfs", staging, "tmpfs", unix.MS_NODEV, "mode=755"); err != nil {
		return os.NewSyscallError("mount tmpfs", err)
	}
	if err := p.bindAllowedPaths(); err != nil {
		return err
	}
	if err := os.Mkdir(staging+"/proc", 0o555); err != nil {
		return os.NewSyscallError("mkdir", err)
	}
	const procFlags = unix.MS_NOSUID | unix.MS_NODEV | unix.MS_NOEXEC
	if err := unix.Mount("proc", staging+"/proc", "proc", procFlags, ""); err != nil {
		return os.NewSyscallError("mount proc", err)
	}
	if err := p.makeReadOnly(); err != nil {
		return os.NewSyscallError("mount_setattr", err)
	}
	if err := unix.Chdir(staging); err != nil {
		return os.NewSyscallError("chdir", err)
	}
	// This stacks the old root on top of the new one, from where it is then unmounted.
	if err := unix.PivotRoot(".", "."); err != nil {
		return os.NewSyscallError("pivot_root", err)
	}
	if err := unix.Unmount(".", unix.MNT_DETACH); err != nil {
		return os.NewSyscallError("umount", err)
	}
	return os.NewSyscallError("sethostname", unix.Sethostname([]byte("localhost")))
}

// bindAllowedPaths mounts what the program may see under staging. A path within one that is
// already mounted needs a mount of its own only if it is to be writable.
func (p *Plan) bindAllowedPaths() error {
	readable := slices.Sorted(slices.Values(p.Read)) // a folder comes before what is in it
	var bound []string
	for _, path := range slices.Concat(systemPaths, []string{devNull}, readable, p.Write) {
		containsPath := func(outer string) bool { return strings.HasPrefix(path+"/", outer+"/") }
		if slices.ContainsFunc(bound, containsPath) && !slices.Contains(p.Write, path) {
			continue
		}
		if err := bind(path); err != nil {
			return fmt.Errorf("cannot mount %s: %w", path, err)
		}
		bound = append(bound, path)
	}
	return nil
}

// bind mounts a path under staging. It skips a path that this system does not have.
func bind(path string) error {
	info, err := os.Stat(path)
	if os.IsNotExist(err) {
		return nil
	}
	if err != nil {
		return err
	}
	target := staging + path
	if err := makeMountPoint(target, info.IsDir()); err != nil {
		return err
	}
	return unix.Mount(path, target, "", unix.MS_BIND|unix.MS_REC, "")
}

func makeMountPoint(path string, isDir bool) error {
	if isDir {
		return os.MkdirAll(path, 0o755)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return unix.Mknod(path, unix.S_IFREG, 0)
}

// makeReadOnly protects the whole new root, except the folders that the policy lets the program write.
func (p *Plan) makeReadOnly() error {
	readOnly := &unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY | unix.MOUNT_ATTR_NOSUID}
	if err := unix.MountSetattr(unix.AT_FDCWD, staging, unix.AT_RECURSIVE, readOnly); err != nil {
		return err
	}
	writable := &unix.MountAttr{Attr_clr: unix.MOUNT_ATTR_RDONLY}
	for _, path := range p.Write {
		if err := unix.MountSetattr(unix.AT_FDCWD, staging+path, 0, writable); err != nil {
			return err
		}
	}
	return nil
}
