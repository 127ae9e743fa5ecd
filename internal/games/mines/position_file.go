package mines

import (
	"fmt"
	"io"
	"iter"
	"strings"

	"turnir/internal/textfile"
)

// ReadPosition reads a position file. It checks each square against its
// neighbours, but not that some one field fits them all. A position that
// JSMinesweeper has saved is read under [Variant.Usual].
func (v Variant) ReadPosition(file string, r io.Reader) (*Position, error) {
	var p *Position
	reader := gridReader{forPositions: true}
	for g, err := range reader.grids(file, r) {
		if err != nil {
			return nil, err
		}
		if p != nil {
			return nil, g.first.Errorf("the position has ended above this line; " +
				"keep one position in a file, with as many rows as its header says")
		}
		p, err = g.position(v)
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

// ReadPositions is like [Variant.ReadPosition] for a file of several. It yields each as soon as an
// empty line or a header follows it, and goes on after one that is wrong.
func (v Variant) ReadPositions(file string, r io.Reader) iter.Seq2[NumberedPosition, error] {
	return func(yield func(NumberedPosition, error) bool) {
		isEmpty := true
		reader := gridReader{forPositions: true}
		for g, err := range reader.grids(file, r) {
			isEmpty = false
			var p NumberedPosition
			if err == nil {
				p.Line = g.first
				p.Position, err = g.position(v)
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

// foreignSquares turns JSMinesweeper's hidden cells and exploded mines into ours.
var foreignSquares = strings.NewReplacer("H", string(Closed), "?", string(Flagged))

func (g *grid) position(v Variant) (*Position, error) {
	if g.header == nil {
		return nil, g.first.Errorf("the header is missing; begin with WIDTH HEIGHT MINES, such as 30 16 99")
	}
	if g.isForeign {
		v = v.Usual()
		for y := range g.rows {
			g.rows[y].Text = foreignSquares.Replace(g.rows[y].Text)
		}
	}
	shape, err := g.shape(v, MaxAnalysed)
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
	if p.Squares[c].isMine() && p.IsSafeCorner(c) {
		return fmt.Errorf("is a corner, and corners are always safe under the contest's rules; replace the %c, or %s",
			p.Squares[c], UsualRulesHint)
	}
	clue, open := p.Squares[c].Clue()
	if !open {
		return nil
	}
	var least, most, corners int
	for n := range p.Neighbours(c) {
		switch {
		case p.Squares[n].isMine():
			least++
			most++
		case p.Squares[n] == Closed && p.IsSafeCorner(n):
			corners++
		case p.Squares[n] == Closed:
			most++
		}
	}
	if most < clue.Count && clue.Count <= most+corners {
		return fmt.Errorf("shows %d, which needs a mine in a corner, and corners are always safe under the "+
			"contest's rules; correct it, or %s", clue.Count, UsualRulesHint)
	}
	if clue.Count < least || clue.Count > most {
		return fmt.Errorf("shows %d, but its neighbours hold from %d to %d mines; correct it or them",
			clue.Count, least, most)
	}
	return nil
}
