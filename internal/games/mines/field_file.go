package mines

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"turnir/internal/text"
)

// maxInFile is how many fields are held in memory, at up to 200 bytes each.
const maxInFile = 1_000_000

// ReadFields reads a field file, which holds at least one field, or an MBF board.
func (v Variant) ReadFields(file string, r io.Reader) ([]*Field, error) {
	if IsMBF(file) {
		f, err := v.ReadMBF(file, r, MaxCells)
		if err != nil {
			return nil, err
		}
		return []*Field{f}, nil
	}
	var fields []*Field
	var reader gridReader
	for g, err := range reader.grids(file, r) {
		if err != nil {
			return nil, err
		}
		f, err := g.field(v)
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

func (g *grid) field(v Variant) (*Field, error) {
	for _, row := range g.rows {
		if rest := strings.TrimLeft(row.Text, ".*"); rest != "" {
			symbol, _ := utf8.DecodeRuneInString(rest)
			return nil, row.Errorf("%q is not a cell; use . for a safe cell and * for a mine, "+
				"below an optional header WIDTH HEIGHT MINES", symbol)
		}
	}
	shape, err := g.shape(v, MaxCells)
	if err != nil {
		return nil, err
	}
	f := emptyField(shape)
	f.Mines = 0
	for y, row := range g.rows {
		for x, symbol := range row.Text {
			if symbol != '*' {
				continue
			}
			if shape.IsSafeCorner(shape.At(x, y)) {
				return nil, row.Errorf("%w", errMinedCorner(x, y))
			}
			f.lay(shape.At(x, y))
			f.Mines++
		}
	}
	if g.header != nil && f.Mines != shape.Mines {
		return nil, g.first.Errorf("the header says %s, but the rows hold %d; correct the header or leave it out",
			text.Count(shape.Mines, "mine"), f.Mines)
	}
	// Without a header, the number of mines was not known until now.
	if err := f.Check(); err != nil {
		return nil, g.first.Errorf("%w", err)
	}
	return f, nil
}

// UsualRulesHint ends an error that the corner rule has caused.
const UsualRulesHint = "for ordinary Minesweeper, choose --rules classic"

func errMinedCorner(x, y int) error {
	return fmt.Errorf("the corner (%d, %d) holds a mine, but corners are always safe under the contest's rules; "+
		"move or remove the mine, or %s", x, y, UsualRulesHint)
}
