package tomlfile

import (
	"regexp"
	"strings"
)

// Errorf returns an error that begins with the line on which a key is set.
func (f File) Errorf(key, format string, args ...any) error {
	return f.ErrorIn("", 0, key, format, args...)
}

// ErrorIn is like [File.Errorf], for a key in the nth [[table]], counted from 1.
// If the key is not there, it gives the line where that table begins.
func (f File) ErrorIn(table string, n int, key, format string, args ...any) error {
	setsKey := assignmentOf(key)
	tableRow := 1
	tablesSeen := 0
	for row := 1; row <= len(f.lines); row++ {
		line := f.at(row)
		beginsTable := strings.HasPrefix(strings.ReplaceAll(line.Text, " ", ""), "[["+table+"]]")
		switch {
		case beginsTable:
			tablesSeen++
			if tablesSeen == n {
				tableRow = row
			}
		case tablesSeen == n && setsKey.MatchString(line.Text):
			return line.Errorf(format, args...)
		}
	}
	return f.at(tableRow).Errorf(format, args...)
}

// ErrorInSection is like [File.Errorf], for a key in a [section]. If the key is not there,
// it gives the line where that section begins.
func (f File) ErrorInSection(section, key, format string, args ...any) error {
	beginsSection := regexp.MustCompile(`^\[?\s*["']?` + regexp.QuoteMeta(section) + `["']?\s*[\].=]`)
	setsKey := assignmentOf(key)
	sectionRow := 0
	for row := 1; row <= len(f.lines); row++ {
		line := f.at(row)
		switch {
		case sectionRow == 0:
			if beginsSection.MatchString(line.Text) {
				sectionRow = row
			}
		case strings.HasPrefix(line.Text, "["):
			return f.at(sectionRow).Errorf(format, args...)
		case setsKey.MatchString(line.Text):
			return line.Errorf(format, args...)
		}
	}
	return f.at(max(sectionRow, 1)).Errorf(format, args...)
}

// assignmentOf matches a line that gives a key its value.
func assignmentOf(key string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)^["']?` + regexp.QuoteMeta(key) + `["']?\s*=`)
}
