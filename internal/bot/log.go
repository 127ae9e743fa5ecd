package bot

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"turnir/internal/textfile"
)

const (
	maxTranscript   = 256 << 10 // five times that of the longest game with no info lines
	usualTranscript = 24 << 10
	maxStderr       = 64 << 10
)

// A cappedLog keeps the start and the end of what is written to it. The start
// shows how a program began, and the end how it died.
type cappedLog struct {
	limit   int
	data    []byte // the first limit/4 bytes, and then the latest ones
	dropped int
}

func (l *cappedLog) Write(p []byte) (int, error) {
	l.data = append(l.data, p...)
	l.trim(2 * l.limit)
	return len(p), nil
}

func (l *cappedLog) writeLine(prefix, line string) {
	l.data = append(l.data, prefix...)
	l.data = append(l.data, line...)
	l.data = append(l.data, '\n')
	l.trim(2 * l.limit)
}

// trim cuts the log to its limit if it is longer than size. Letting it grow
// well past the limit first keeps the cost of a write constant.
func (l *cappedLog) trim(size int) {
	if len(l.data) > size {
		head, excess := l.limit/4, len(l.data)-l.limit
		l.data = append(l.data[:head], l.data[head+excess:]...)
		l.dropped += excess
	}
}

// String returns the log as valid UTF-8, with a marker where it was cut.
func (l *cappedLog) String() string {
	l.trim(l.limit)
	if l.dropped == 0 {
		return decodeLines(l.data)
	}
	// Half a character at a cut would make its line look like a legacy encoding.
	head, tail := l.limit/4, l.limit/4
	for range utf8.UTFMax - 1 {
		if r, _ := utf8.DecodeLastRune(l.data[:head]); r == utf8.RuneError {
			head--
		}
		if !utf8.RuneStart(l.data[tail]) {
			tail++
		}
	}
	leftOut := l.dropped + tail - head
	start, end := decodeLines(l.data[:head]), decodeLines(l.data[tail:])
	return fmt.Sprintf("%s\n[... %d bytes left out ...]\n%s", start, leftOut, end)
}

// decodeLines decodes each line alone, since a program's own messages and its
// runtime's need not share an encoding.
func decodeLines(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	var s strings.Builder
	for line := range bytes.Lines(data) {
		s.WriteString(textfile.Decode(line))
	}
	return s.String()
}
