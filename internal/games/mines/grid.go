package mines

import (
	"io"
	"iter"
	"regexp"
	"strconv"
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

// parseHeader reads "WIDTH HEIGHT MINES".
func parseHeader(cells []string) *Shape {
	var n [3]int
	if len(cells) != len(n) {
		return nil
	}
	for i, cell := range cells {
		number, err := strconv.Atoi(cell)
		if err != nil {
			return nil
		}
		n[i] = number
	}
	return &Shape{Width: n[0], Height: n[1], Mines: n[2]}
}

// foreignHeader is JSMinesweeper's, such as "30x16x99".
var foreignHeader = regexp.MustCompile(`^\d+x\d+x\d+$`)

// readGrids splits a file into grids. Digits can be cells of a position, so
// with digitRows three numbers are a row wherever the header still wants one.
func readGrids(file string, r io.Reader, digitRows bool) iter.Seq2[*grid, error] {
	return func(yield func(*grid, error) bool) {
		var g *grid
		isAmongText := false
		for line, err := range textfile.Lines(file, r) {
			if err != nil {
				yield(nil, err)
				return
			}
			isForeign := digitRows && foreignHeader.MatchString(line.Text)
			if isForeign {
				line.Text = strings.ReplaceAll(line.Text, "x", " ")
			}
			if textfile.IsComment(line.Text) || g == nil && isTitle(line.Text) {
				continue
			}
			cells := textfile.Cells(line.Text)
			header := parseHeader(cells)
			switch {
			case digitRows && g != nil && g.rows == nil && strings.HasPrefix(line.Text, RulerMark):
				g.isPrinted, isAmongText = true, true
				continue
			case g != nil && g.isPrinted && !g.complete():
				g.addPrinted(line)
				if g.complete() {
					if !yield(g, nil) {
						return
					}
					g = nil
				}
				continue
			case g == nil && header == nil && isAmongText:
				continue
			}
			if digitRows && g != nil && !g.complete() {
				header = nil
			}
			endsGrid := g != nil && (header != nil || len(cells) == 0 && g.complete())
			if endsGrid {
				if !yield(g, nil) {
					return
				}
				g = nil
			}
			if header != nil {
				g = &grid{first: line, header: header, isForeign: isForeign}
			} else if len(cells) > 0 {
				// A word processor turns three dots into an ellipsis.
				line.Text = strings.ReplaceAll(strings.Join(cells, ""), "…", "...")
				if g == nil {
					g = &grid{first: line}
				}
				g.rows = append(g.rows, line)
				if len(g.rows) > MaxCells {
					yield(nil, g.first.Errorf("more than %d rows follow, and the rules allow that many cells; "+
						"put an empty line between fields", MaxCells))
					return
				}
			}
		}
		if g != nil {
			yield(g, nil)
		}
	}
}

// isTitle reports whether a line is a title to skip. A line of which a quarter or more is cells is
// not, so that a first row with a typo, such as "..xyz*", is reported.
func isTitle(s string) bool {
	cells := strings.Count(s, ".") + strings.Count(s, "*")
	return textfile.IsTitle(s) && 4*cells < len(s)
}
