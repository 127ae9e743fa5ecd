package mines

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"turnir/internal/game"
)

// A Field is a placement of mines that the rules allow.
type Field struct {
	Shape
	mined []uint64
}

// emptyField returns a field whose mines are yet to be laid.
func emptyField(shape Shape) *Field {
	return &Field{Shape: shape, mined: make([]uint64, (shape.Cells()+63)/64)}
}

// Generate returns a seed's field of the given shape and number, counted from
// 1. It is uniform over all placements, and the same in every release.
func Generate(shape Shape, seed game.Seed, number int) *Field {
	places := make([]Cell, 0, MaxCells)
	for y := range shape.Height {
		for x := range shape.Width {
			// Only the first and the last row can have a corner.
			if c := shape.At(x, y); 0 < y && y < shape.Height-1 || !shape.IsSafeCorner(c) {
				places = append(places, c)
			}
		}
	}
	f := emptyField(shape)
	stream := seed.Rand(fmt.Sprintf("field/%v/%d", shape, number))
	for _, c := range game.Choose(stream, places, shape.Mines) {
		f.lay(c)
	}
	return f
}

// Seeded yields a seed's first n fields of a shape.
func Seeded(shape Shape, seed game.Seed, n int) iter.Seq[*Field] {
	return func(yield func(*Field) bool) {
		for i := range n {
			if !yield(Generate(shape, seed, i+1)) {
				return
			}
		}
	}
}

// Sparing returns the field on which a game is played that begins at a cell: each mine that the rules
// forbid there has moved to a random free cell. The result is as uniform as the field was. The chance
// comes from the field and its number alone, so that a file of fields plays as their seed does.
func (f *Field) Sparing(first Cell, number int) *Field {
	spared := f.Spared(first)
	if !slices.ContainsFunc(spared, f.IsMine) {
		return f
	}
	moved := emptyField(f.Shape)
	var free []Cell
	displaced := 0
	for c := range Cell(f.Cells()) {
		switch isSpared := slices.Contains(spared, c); {
		case f.IsMine(c) && isSpared:
			displaced++
		case f.IsMine(c):
			moved.lay(c)
		case !isSpared:
			free = append(free, c)
		}
	}
	stream := game.Seed(strconv.Itoa(number)).Rand("moved/" + strings.Join(f.Rows(), "/"))
	for _, c := range game.Choose(stream, free, displaced) {
		moved.lay(c)
	}
	return moved
}

func (f *Field) lay(c Cell) { f.mined[c>>6] |= 1 << (c & 63) }

// IsMine reports whether c holds a mine.
func (f *Field) IsMine(c Cell) bool { return f.mined[c>>6]>>(c&63)&1 != 0 }

// Reveal returns what a player learns by opening c.
func (f *Field) Reveal(c Cell) Clue {
	clue := Clue{Mine: f.IsMine(c)}
	for n := range f.Neighbours(c) {
		if f.IsMine(n) {
			clue.Count++
		}
	}
	return clue
}

// Rows draws the field with '*' for a mine and '.' for a safe cell.
func (f *Field) Rows() []string {
	return f.draw(func(c Cell) byte {
		if f.IsMine(c) {
			return '*'
		}
		return '.'
	})
}

// String returns the field as a field file has it.
func (f *Field) String() string { return f.withHeader(f.Rows()) }

func (s Shape) draw(symbol func(Cell) byte) []string {
	cells := make([]byte, s.Cells())
	for c := range cells {
		cells[c] = symbol(Cell(c))
	}
	all, rows := string(cells), make([]string, s.Height)
	for y := range rows {
		rows[y] = all[y*s.Width : (y+1)*s.Width]
	}
	return rows
}

func (s Shape) withHeader(rows []string) string {
	return fmt.Sprintf("%d %d %d\n%s\n", s.Width, s.Height, s.Mines, strings.Join(rows, "\n"))
}
