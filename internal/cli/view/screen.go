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

// The styles of text.
var (
	Plain   = lipgloss.NewStyle()
	Strong  = Plain.Bold(true)
	Faint   = Plain.Faint(true)
	Caution = Strong.Foreground(lipgloss.Yellow)
	Warning = Strong.Foreground(lipgloss.Red)
)

// A Screen is where results for people go. Styles that it cannot show are dropped.
type Screen struct {
	out      *colorprofile.Writer
	terminal bool
}

// NewScreen returns a screen that writes to w, which ends up in file.
func NewScreen(w io.Writer, file *os.File) *Screen {
	lipgloss.EnableLegacyWindowsANSI(file)
	profile := colorprofile.Detect(file, os.Environ())
	return &Screen{&colorprofile.Writer{Forward: w, Profile: profile}, IsTerminal(file)}
}

// IsTerminal reports whether a person is at the other end of file.
func IsTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// Line prints a line.
func (s *Screen) Line(format string, args ...any) { fmt.Fprintf(s.out, format+"\n", args...) }

// Heading prints a line that stands out.
func (s *Screen) Heading(format string, args ...any) {
	s.Line("%s", Strong.Render(fmt.Sprintf(format, args...)))
}

// Block prints text of several lines, indented.
func (s *Screen) Block(text string) {
	for line := range strings.Lines(text) {
		s.Line("  %s", strings.TrimRight(line, "\n"))
	}
}

// IsColourful reports whether the screen shows colours.
func (s *Screen) IsColourful() bool { return s.out.Profile > colorprofile.ASCII }
