package mines

import (
	"io"
	"iter"
	"regexp"
	"strconv"
	"strings"

	"turnir/internal/textfile"
)

// A gridReader splits the lines of a file into grids.
type gridReader struct {
	// forPositions allows for what only a file of positions has: rows of digits, and printed or foreign boards.
	forPositions bool

	current *grid // nil between grids
	// isAmongText is set once a printed board has come. From then on only a header begins a grid.
	isAmongText bool
}

// grids yields those of a file.
func (r *gridReader) grids(file string, in io.Reader) iter.Seq2[*grid, error] {
	return func(yield func(*grid, error) bool) {
		for line, err := range textfile.Lines(file, in) {
			if err != nil {
				yield(nil, err)
				return
			}
			ended := r.add(line)
			if ended != nil && !yield(ended, nil) {
				return
			}
			if r.current != nil && len(r.current.rows) > MaxCells {
				yield(nil, r.current.first.Errorf("more than %d rows follow, and the rules allow that many cells; "+
					"put an empty line between fields", MaxCells))
				return
			}
		}
		if r.current != nil {
			yield(r.current, nil)
		}
	}
}

// add takes in a line, and returns the grid that it ends, if any.
func (r *gridReader) add(line textfile.Line) (ended *grid) {
	isForeign := r.forPositions && foreignHeader.MatchString(line.Text)
	if isForeign {
		line.Text = strings.ReplaceAll(line.Text, "x", " ")
	}
	cells := textfile.Cells(line.Text)
	header := parseHeader(cells)
	g := r.current
	wantsRow := g != nil && !g.complete()
	if wantsRow && r.forPositions {
		header = nil // three numbers can be a row of a position
	}

	switch {
	case textfile.IsComment(line.Text) || g == nil && isTitle(line.Text):
	case r.forPositions && g != nil && g.rows == nil && strings.HasPrefix(line.Text, RulerMark):
		g.isPrinted = true
		r.isAmongText = true
	case wantsRow && g.isPrinted:
		g.addPrinted(line)
		if g.complete() {
			r.current = nil
			return g
		}
	case header != nil:
		r.current = &grid{first: line, header: header, isForeign: isForeign}
		return g
	case len(cells) == 0:
		if !wantsRow {
			r.current = nil
			return g
		}
	case g != nil || !r.isAmongText:
		r.addRow(line, cells)
	}
	return nil
}

// addRow adds a row to the current grid, or begins a grid with it.
func (r *gridReader) addRow(line textfile.Line, cells []string) {
	// A word processor turns three dots into an ellipsis.
	line.Text = strings.ReplaceAll(strings.Join(cells, ""), "…", "...")
	if r.current == nil {
		r.current = &grid{first: line}
	}
	r.current.rows = append(r.current.rows, line)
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

// isTitle reports whether a line is a title to skip. A line of which a quarter or more is cells is
// not, so that a first row with a typo, such as "..xyz*", is reported.
func isTitle(s string) bool {
	cells := strings.Count(s, ".") + strings.Count(s, "*")
	return textfile.IsTitle(s) && 4*cells < len(s)
}
