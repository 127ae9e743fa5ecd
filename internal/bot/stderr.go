package bot

import (
	"strings"
	"sync"

	"turnir/internal/game"
	"turnir/internal/sandbox/process"
	"turnir/internal/text"
)

// A stderrLog reads a program's stderr as it comes, so that the program never
// waits for us. It implements [printer].
type stderrLog struct {
	tap  *process.Tap
	tidy func(string) string

	mu     sync.Mutex
	log    cappedLog
	byTurn *printLog
}

func drain(pipe process.Pipe, tidy func(string) string) *stderrLog {
	s := &stderrLog{tidy: tidy, log: cappedLog{limit: maxStderr}, byTurn: newPrintLog()}
	s.tap = process.NewTap(pipe, s)
	return s
}

func (s *stderrLog) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, _ = s.byTurn.current.Write(p) // a log cannot fail to be written
	return s.log.Write(p)
}

func (s *stderrLog) addInfo(line string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.byTurn.current.writeLine("", line)
}

func (s *stderrLog) endTurn(turn int) {
	s.tap.CatchUp()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.byTurn.endTurn(turn, s.tidy)
}

func (s *stderrLog) prints() []game.Print {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.byTurn.all()
}

// String returns what has come so far.
func (s *stderrLog) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.tidy(s.log.String())
}

// final returns all that a program wrote before it ended.
func (s *stderrLog) final() string {
	s.tap.Wait(exitGrace)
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
