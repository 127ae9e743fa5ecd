package mines

import (
	"fmt"
	"io"
	"iter"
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
func (g *grid) shape() (Shape, error) {
	s, source := Shape{Height: len(g.rows)}, "the header says"
	if g.header != nil {
		s = *g.header
	} else {
		s.Width, source = utf8.RuneCountInString(g.first.Text), "the first row has"
	}
	if err := s.Check(); err != nil {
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
	return &Shape{n[0], n[1], n[2]}
}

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
				g = &grid{first: line, header: header}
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

// maxInFile is how many fields are held in memory, at 160 bytes each.
const maxInFile = 1_000_000

// ReadFields reads a field file, which holds at least one field.
func ReadFields(file string, r io.Reader) ([]*Field, error) {
	var fields []*Field
	for g, err := range readGrids(file, r, false) {
		if err != nil {
			return nil, err
		}
		f, err := g.field()
		if err != nil {
			return nil, err
		}
		fields = append(fields, f)
		if len(fields) > maxInFile {
			return nil, g.first.Errorf("a file may have %d fields; split it, or let a seed make them", maxInFile)
		}
	}
	if len(fields) == 0 {
		return nil, fmt.Errorf("%s: there is no field in it; "+
			"draw rows of . (safe) and * (mine), or make some with `turnir mines gen`", file)
	}
	return fields, nil
}

func (g *grid) field() (*Field, error) {
	for _, row := range g.rows {
		if rest := strings.TrimLeft(row.Text, ".*"); rest != "" {
			symbol, _ := utf8.DecodeRuneInString(rest)
			return nil, row.Errorf("%q is not a cell; use . for a safe cell and * for a mine, "+
				"below an optional header WIDTH HEIGHT MINES", symbol)
		}
	}
	shape, err := g.shape()
	if err != nil {
		return nil, err
	}
	f := &Field{Shape: shape}
	f.Mines = 0
	for y, row := range g.rows {
		for x, symbol := range row.Text {
			if symbol != '*' {
				continue
			}
			if shape.IsCorner(shape.At(x, y)) {
				return nil, row.Errorf("the corner (%d, %d) holds a mine, but corners are always safe; "+
					"move or remove the mine", x, y)
			}
			f.lay(shape.At(x, y))
			f.Mines++
		}
	}
	if g.header != nil && f.Mines != shape.Mines {
		return nil, g.first.Errorf("the header says %s, but the rows hold %d; correct the header or leave it out",
			text.Count(shape.Mines, "mine"), f.Mines)
	}
	return f, nil
}

// ReadPosition reads a position file. It checks each square against its
// neighbours, but not that some one field fits them all.
func ReadPosition(file string, r io.Reader) (*Position, error) {
	var p *Position
	for g, err := range readGrids(file, r, true) {
		if err != nil {
			return nil, err
		}
		if p != nil {
			return nil, g.first.Errorf("the position has ended above this line; " +
				"keep one position in a file, with as many rows as its header says")
		}
		p, err = g.position()
		if err != nil {
			return nil, err
		}
	}
	if p == nil {
		return nil, errNoPosition(file)
	}
	return p, nil
}

// A NumberedPosition is one of a file's.
type NumberedPosition struct {
	*Position
	Line textfile.Line // its header
}

// ReadPositions is like [ReadPosition] for a file of several. It yields each as soon as an
// empty line or a header follows it, and goes on after one that is wrong.
func ReadPositions(file string, r io.Reader) iter.Seq2[NumberedPosition, error] {
	return func(yield func(NumberedPosition, error) bool) {
		isEmpty := true
		for g, err := range readGrids(file, r, true) {
			isEmpty = false
			var p NumberedPosition
			if err == nil {
				p.Line = g.first
				p.Position, err = g.position()
			}
			if !yield(p, err) {
				return
			}
		}
		if isEmpty {
			yield(NumberedPosition{}, errNoPosition(file))
		}
	}
}

func errNoPosition(file string) error {
	return fmt.Errorf("%s: there is no position in it; write WIDTH HEIGHT MINES and then the rows", file)
}

func (g *grid) position() (*Position, error) {
	if g.header == nil {
		return nil, g.first.Errorf("the header is missing; begin with WIDTH HEIGHT MINES, such as 30 16 99")
	}
	shape, err := g.shape()
	if err != nil {
		return nil, err
	}
	p := NewPosition(shape)
	for y, row := range g.rows {
		for x, symbol := range row.Text {
			if !strings.ContainsRune(".F012345678abcdefghi", symbol) {
				return nil, row.Errorf("%q is not a square; use . for closed, 0 to 8 for open, "+
					"a to i for a stepped-on mine showing 0 to 8, and F for a known mine", symbol)
			}
			p.Squares[shape.At(x, y)] = Square(symbol)
		}
	}
	for c := range Cell(shape.Cells()) {
		if err := p.checkSquare(c); err != nil {
			x, y := shape.XY(c)
			return nil, g.rows[y].Errorf("(%d, %d) %w", x, y, err)
		}
	}
	return p, nil
}

func (s Square) isMine() bool {
	clue, _ := s.Clue()
	return clue.Mine || s == Flagged
}

func (p *Position) checkSquare(c Cell) error {
	if p.Squares[c].isMine() && p.IsCorner(c) {
		return fmt.Errorf("is a corner, and corners are always safe; replace the %c", p.Squares[c])
	}
	clue, open := p.Squares[c].Clue()
	if !open {
		return nil
	}
	var least, most int
	for n := range p.Neighbours(c) {
		if p.Squares[n].isMine() {
			least++
			most++
		} else if p.Squares[n] == Closed && !p.IsCorner(n) {
			most++
		}
	}
	if clue.Count < least || clue.Count > most {
		return fmt.Errorf("shows %d, but its neighbours hold from %d to %d mines; correct it or them",
			clue.Count, least, most)
	}
	return nil
}
