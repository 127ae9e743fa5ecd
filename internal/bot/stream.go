package bot

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
	"strings"
	"time"

	"turnir/internal/game"
	"turnir/internal/sandbox/process"
	"turnir/internal/text"
	"turnir/internal/textfile"
	"turnir/internal/units"
)

const maxLine = 64 << 10

// A stream is a wire over pipes or a socket.
type stream struct {
	to, from process.Pipe
	lines    *bufio.Reader
	maxLine  int
	// onSent, if set, is called when a question has been written.
	onSent func()

	unsent   []byte
	partial  []byte // a line whose end has not come yet
	deadline time.Time
}

func newStream(to, from process.Pipe) *stream {
	return &stream{to: to, from: from, lines: bufio.NewReader(from), maxLine: maxLine}
}

// send holds a line back until the next flush, so that the player is woken only once a turn.
func (s *stream) send(line string) {
	s.unsent = append(s.unsent, line...)
	s.unsent = append(s.unsent, '\n')
}

// flush reports only a deadline. If the player is gone, what it sent before it
// went still counts, and reading finds out the rest.
func (s *stream) flush(deadline time.Time) error {
	if len(s.unsent) == 0 {
		return nil
	}
	_ = s.to.SetDeadline(deadline)
	n, err := s.to.Write(s.unsent)
	if s.onSent != nil {
		s.onSent()
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		s.unsent = s.unsent[n:]
		return os.ErrDeadlineExceeded
	}
	s.unsent = s.unsent[:0]
	return nil
}

func (s *stream) receive(deadline time.Time) (string, error) {
	if err := s.flush(deadline); err != nil {
		return "", err
	}
	return s.readLine(deadline)
}

// hasLine reports whether a whole line has been read ahead.
func (s *stream) hasLine() bool {
	ahead, _ := s.lines.Peek(s.lines.Buffered())
	return bytes.Contains(ahead, []byte("\n"))
}

func (s *stream) readLine(deadline time.Time) (string, error) {
	if !deadline.Equal(s.deadline) {
		s.deadline = deadline
		_ = s.from.SetDeadline(deadline) // if it is closed, the read says so
	}
	for {
		chunk, err := s.lines.ReadSlice('\n')
		s.partial = append(s.partial, chunk...)
		switch {
		case len(s.partial) > s.maxLine:
			start := s.take()
			return "", game.Faultf(game.Protocol,
				"It sent more than %s with no line break, beginning %s. End each line with a newline.",
				units.Size(int64(s.maxLine)), text.Quote(start))
		case err == nil, errors.Is(err, io.EOF) && len(s.partial) > 0:
			return s.take(), nil
		case errors.Is(err, os.ErrDeadlineExceeded):
			return "", os.ErrDeadlineExceeded
		case !errors.Is(err, bufio.ErrBufferFull):
			return "", errHungUp
		}
	}
}

func (s *stream) take() string {
	line := textfile.Decode(s.partial)
	s.partial = s.partial[:0]
	return line
}

// unfinished returns advice if the player has fallen silent in mid-line.
func (s *stream) unfinished() string {
	if len(s.partial) == 0 {
		return ""
	}
	return "It sent " + text.Quote(textfile.Decode(s.partial)) + " with no line break: end each line with a newline."
}

// answerMark begins each answer of a driver that shares stdout with its player.
const answerMark = "<answer to the judge>"

// A markedWire takes only marked lines for answers, and logs the rest as the player's prints.
type markedWire struct {
	*stream
	prints io.Writer
}

func (w markedWire) receive(deadline time.Time) (string, error) {
	for {
		line, err := w.stream.receive(deadline)
		if err != nil {
			return "", err
		}
		printed, answer, isAnswer := strings.Cut(line, answerMark)
		_, _ = io.WriteString(w.prints, printed) // a log cannot fail to be written
		if isAnswer {
			return answer, nil
		}
	}
}
