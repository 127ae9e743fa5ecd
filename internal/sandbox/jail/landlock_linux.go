//go:build amd64 || arm64

package jail

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Landlock is called directly, as it is only three system calls. The library for it
// restricts every thread, which the shim does not need, and brings in cgo to do so.

const (
	readRights = unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_READ_DIR | unix.LANDLOCK_ACCESS_FS_EXECUTE

	writeRights = readRights | unix.LANDLOCK_ACCESS_FS_WRITE_FILE |
		unix.LANDLOCK_ACCESS_FS_TRUNCATE | unix.LANDLOCK_ACCESS_FS_REFER |
		unix.LANDLOCK_ACCESS_FS_MAKE_REG | unix.LANDLOCK_ACCESS_FS_MAKE_DIR |
		unix.LANDLOCK_ACCESS_FS_REMOVE_FILE | unix.LANDLOCK_ACCESS_FS_REMOVE_DIR

	// fileRights are the rights that make sense for something that is not a folder.
	fileRights = unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_EXECUTE |
		unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE
)

// ownProc is what runtimes read of /proc. With no namespace the rest of it would
// show other processes' arguments, the judge's seed among them.
var ownProc = []string{"/proc/self", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat"}

// restrictFiles applies the Landlock layer.
func (p *Plan) restrictFiles() error {
	version, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	if errno != 0 {
		return os.NewSyscallError("landlock_create_ruleset", errno)
	}
	// Version 1 knows 13 rights; 2 adds linking across folders and 3 truncating.
	rightCount := 12 + min(version, 3)
	knownRights := uint64(1)<<rightCount - 1
	attr := unix.LandlockRulesetAttr{Handled_access_fs: knownRights}
	ruleset, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET,
		uintptr(unsafe.Pointer(&attr)), unsafe.Sizeof(attr.Handled_access_fs), 0)
	if errno != 0 {
		return os.NewSyscallError("landlock_create_ruleset", errno)
	}
	proc := ownProc
	if slices.Contains(p.Layers, Namespaces) {
		proc = []string{"/proc"}
	}
	if err := grantAll(ruleset, slices.Concat(systemPaths, proc, p.Read), readRights&knownRights); err != nil {
		return err
	}
	if err := grantAll(ruleset, append(p.Write, devNull), writeRights&knownRights); err != nil {
		return err
	}
	_, _, errno = unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, ruleset, 0, 0)
	if errno != 0 {
		return os.NewSyscallError("landlock_restrict_self", errno)
	}
	return nil
}

// grantAll skips the paths that this system does not have.
func grantAll(ruleset uintptr, paths []string, rights uint64) error {
	for _, path := range paths {
		err := grant(ruleset, path, rights)
		if err != nil && !errors.Is(err, unix.ENOENT) {
			return fmt.Errorf("cannot allow %s: %w", path, err)
		}
	}
	return nil
}

func grant(ruleset uintptr, path string, rights uint64) error {
	fd, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer unix.Close(fd)
	var stat unix.Stat_t
	if err := unix.Fstat(fd, &stat); err != nil {
		return err
	}
	if stat.Mode&unix.S_IFMT != unix.S_IFDIR {
		rights &= fileRights
	}
	rule := unix.LandlockPathBeneathAttr{Allowed_access: rights, Parent_fd: int32(fd)}
	_, _, errno := unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE,
		ruleset, unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0)
	if errno != 0 {
		return errno
	}
	return nil
}
