//go:build unix && (!linux || portable)

package process

// This file serves macOS and the BSDs. The tag "portable" builds it on Linux
// too, so that it is tested there.

import (
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// Caveat says what this system cannot enforce, if anything.
const Caveat = "on this system CPU time and memory are sampled four times a second, " +
	"and a process that leaves its bot's process group is not limited, suspended or ended"

const watchInterval = 250 * time.Millisecond

const canSeeReadyThreads = false

// Self returns a path that runs this binary.
func Self() (string, error) { return os.Executable() }

func setUpKeeper()                        {}
func dieWithParent(*syscall.SysProcAttr)  {}
func killChildren()                       {}
func cpuClock(int) time.Duration          { return 0 }
func hasReadyThread(int) bool             { return false }
func proportionalMemory(s snapshot) int64 { return s.totalResident }

func takeSnapshot(_, leader int) (s snapshot) {
	table, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=", "-o", "rss=", "-o", "time=").Output()
	for line := range strings.Lines(string(table)) {
		row := strings.Fields(line)
		if len(row) == 3 && row[0] == strconv.Itoa(leader) {
			kilobytes, _ := strconv.ParseInt(row[1], 10, 64)
			s.memory += kilobytes << 10
			s.endedCPU += parseClock(row[2])
		}
	}
	return s
}

// parseClock reads [HOURS:]MINUTES:SECONDS, where SECONDS may have a fraction.
func parseClock(s string) time.Duration {
	var seconds float64
	for part := range strings.SplitSeq(s, ":") {
		n, _ := strconv.ParseFloat(part, 64)
		seconds = 60*seconds + n
	}
	return time.Duration(seconds * float64(time.Second))
}
