package bot

import (
	"io"
	"strings"
	"sync"
	"time"

	"turnir/internal/sandbox/process"
	"turnir/internal/text"
)

// A stderrLog reads a program's stderr as it comes, so that the program never
// waits for us.
type stderrLog struct {
	pipe process.Pipe
	done chan struct{}
	tidy func(string) string

	mu  sync.Mutex
	log cappedLog
}

func drain(pipe process.Pipe, tidy func(string) string) *stderrLog {
	s := &stderrLog{pipe: pipe, done: make(chan struct{}), tidy: tidy, log: cappedLog{limit: maxStderr}}
	go func() {
		defer close(s.done)
		defer pipe.Close()
		_, _ = io.Copy(s, pipe)
	}()
	return s
}

func (s *stderrLog) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log.Write(p)
}

// String returns what has come so far.
func (s *stderrLog) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.tidy(s.log.String())
}

// final returns all that a program wrote before it ended.
func (s *stderrLog) final() string {
	// The deadline is for a pipe that something out of our reach holds open.
	_ = s.pipe.SetDeadline(time.Now().Add(exitGrace))
	<-s.done
	return s.String()
}

// quotedLines is enough for a whole traceback.
const quotedLines = 50

// lastLines returns the end of stderr, which has a program's last words.
func lastLines(stderr string) string {
	lines := strings.Split(strings.TrimRight(stderr, " \t\n"), "\n")
	return strings.Join(lines[max(len(lines)-quotedLines, 0):], "\n")
}

// quoteStderr returns the last lines of stderr, as the last part of a fault's detail.
func quoteStderr(stderr string) string {
	const maxWidth = 300
	stderr = strings.TrimRight(text.Printable(stderr), " \t\n")
	if stderr == "" {
		return ""
	}
	end, quote := lastLines(stderr), "\nIts stderr:"
	if len(end) < len(stderr) {
		quote = "\nThe end of its stderr:"
	}
	for line := range strings.SplitSeq(end, "\n") {
		quote += "\n  " + text.Shorten(line, maxWidth)
	}
	return quote
}
