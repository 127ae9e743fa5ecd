package view

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"charm.land/lipgloss/v2/table"
	"github.com/charmbracelet/x/ansi"
)

// Table prints rows under a header. The textColumns are aligned
// left, and the others, which hold numbers, right.
func (s *Screen) Table(header []string, rows [][]string, textColumns ...int) {
	t := table.New().Headers(header...).Rows(rows...).BorderColumn(false)
	t.StyleFunc(func(row, column int) lipgloss.Style {
		style := Plain.PaddingRight(2).Bold(row == table.HeaderRow)
		if s.terminal {
			style = style.Padding(0, 1)
		}
		if !slices.Contains(textColumns, column) {
			style = style.Align(lipgloss.Right)
		}
		return style
	})
	if s.terminal {
		t.Border(lipgloss.RoundedBorder()).BorderStyle(Faint)
	} else {
		t.BorderTop(false).BorderBottom(false).BorderLeft(false).BorderRight(false).BorderHeader(false)
	}
	for line := range strings.Lines(t.String()) {
		if !s.terminal {
			line = ansi.Strip(line)
		}
		s.Line("%s", strings.TrimRight(line, " \n"))
	}
}
