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

const showsReady = false

// Self returns a path that runs this binary.
func Self() (string, error) { return os.Executable() }

func becomeKeeper()                      {}
func dieWithParent(*syscall.SysProcAttr) {}
func killChildren()                      {}
func cpuClock(int) time.Duration         { return 0 }
func hasReadyThread(int) bool            { return false }
func sharedOnce(c census) int64          { return c.together }

func takeCensus(_, leader int) (c census) {
	table, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=", "-o", "rss=", "-o", "time=").Output()
	for line := range strings.Lines(string(table)) {
		if row := strings.Fields(line); len(row) == 3 && row[0] == strconv.Itoa(leader) {
			kilobytes, _ := strconv.ParseInt(row[1], 10, 64)
			c.memory += kilobytes << 10
			c.settled += parseClock(row[2])
		}
	}
	return c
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
