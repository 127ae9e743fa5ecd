package mines

import (
	"strings"
	"unicode/utf8"

	"turnir/internal/text"
	"turnir/internal/textfile"
)

// A grid is a field or a position as a file has it, before its symbols are read.
type grid struct {
	first  textfile.Line // the header, or else the first row
	header *Shape
	rows   []textfile.Line // with the spaces between symbols taken out
	// isPrinted is set for a board as a replay prints it: with rulers, with hidden mines, and among other text.
	isPrinted bool
	// isForeign is set for a position as JSMinesweeper saves it.
	isForeign bool
}

// RulerMark begins the ruler above a printed board.
const RulerMark = `y\x`

// addPrinted takes in a row of a printed board, which begins with its number.
func (g *grid) addPrinted(line textfile.Line) {
	_, symbols, _ := strings.Cut(line.Text, " ")
	line.Text = strings.NewReplacer(" ", "", "*", string(Closed)).Replace(symbols)
	g.rows = append(g.rows, line)
}

// complete reports whether an empty line ends the grid. Below a header it does
// not until all the rows have come.
func (g *grid) complete() bool { return g.header == nil || len(g.rows) >= g.header.Height }

// shape checks that the rows make a rectangle, the one that the header names.
func (g *grid) shape(v Variant, maxCells int) (Shape, error) {
	s, source := Shape{Height: len(g.rows)}, "the header says"
	if g.header != nil {
		s = *g.header
	} else {
		s.Width, source = utf8.RuneCountInString(g.first.Text), "the first row has"
	}
	s.Variant = v
	if err := s.CheckUpTo(maxCells); err != nil {
		return s, g.first.Errorf("%w", err)
	}
	for _, row := range g.rows {
		if n := utf8.RuneCountInString(row.Text); n != s.Width {
			return s, row.Errorf("the row %s has %s, but %s %d; make every row the same width",
				text.Quote(row.Text), text.Count(n, "cell"), source, s.Width)
		}
	}
	if len(g.rows) != s.Height {
		return s, g.first.Errorf(
			"the header says %s, but there are %d; correct the header (WIDTH HEIGHT MINES) or the rows",
			text.Count(s.Height, "row"), len(g.rows))
	}
	return s, nil
}
