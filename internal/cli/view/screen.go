// Package view draws tables, boards and progress: in colour on a terminal, and
// as plain text anywhere else.
package view

import (
	"fmt"
	"io"
	"os"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"golang.org/x/term"
)

var (
	plain   = lipgloss.NewStyle()
	strong  = plain.Bold(true)
	faint   = plain.Faint(true)
	caution = strong.Foreground(lipgloss.Yellow)
	warning = strong.Foreground(lipgloss.Red)
)

// A Screen is where results for people go. Styles that it cannot show are dropped.
type Screen struct {
	out      *colorprofile.Writer
	terminal bool
}

// NewScreen returns a screen that writes to w, which ends up in file.
func NewScreen(w io.Writer, file *os.File) *Screen {
	lipgloss.EnableLegacyWindowsANSI(file)
	return &Screen{&colorprofile.Writer{Forward: w, Profile: colorprofile.Detect(file, os.Environ())}, IsTerminal(file)}
}

// IsTerminal reports whether a person is at the other end of file.
func IsTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// Line prints a line.
func (s *Screen) Line(format string, args ...any) { fmt.Fprintf(s.out, format+"\n", args...) }

// Heading prints a line that stands out.
func (s *Screen) Heading(format string, args ...any) {
	s.Line("%s", strong.Render(fmt.Sprintf(format, args...)))
}

// Block prints text of several lines, indented.
func (s *Screen) Block(text string) {
	for line := range strings.Lines(text) {
		s.Line("  %s", strings.TrimRight(line, "\n"))
	}
}

func (s *Screen) colourful() bool { return s.out.Profile > colorprofile.ASCII }
