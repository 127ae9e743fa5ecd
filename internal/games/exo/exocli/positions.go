package exocli

import (
	"io"
	"iter"
	"strings"

	"turnir/internal/textfile"
)

// positionLines yields the lines of a file that begin with MOVES.
func positionLines(name string, in io.Reader) iter.Seq2[textfile.Line, error] {
	return func(yield func(textfile.Line, error) bool) {
		for line, err := range textfile.Lines(name, in) {
			if (err != nil || hasPosition(line)) && !yield(line, err) {
				return
			}
		}
	}
}

func hasPosition(line textfile.Line) bool {
	if line.Text == "" || textfile.IsComment(line.Text) {
		return false
	}
	return line.Number > 1 || !textfile.IsTitle(movesOn(line))
}

// movesOn returns the first word of a line. The rest is the user's, such as an expected value.
func movesOn(line textfile.Line) string { return strings.Fields(line.Text)[0] }
