package process

import (
	"os"
	"syscall"
)

func isolate(sys *syscall.SysProcAttr) {
	sys.Cloneflags = syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS | syscall.CLONE_NEWPID | syscall.CLONE_NEWNET |
		syscall.CLONE_NEWIPC | syscall.CLONE_NEWUTS
	sys.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
	sys.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
	if os.Geteuid() == 0 {
		nobody := syscall.SysProcIDMap{ContainerID: Nobody, HostID: Nobody, Size: 1}
		sys.UidMappings = append(sys.UidMappings, nobody)
		sys.GidMappings = append(sys.GidMappings, nobody)
		sys.GidMappingsEnableSetgroups = true
	}
}
