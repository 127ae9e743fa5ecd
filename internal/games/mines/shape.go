// Package mines is Minesweeper in which a mine does not end the game: its
// rules, its notation, its referee and the bot's side of its protocol. The
// usual rules, under which a mine does end the game, are a [Variant].
//
// A [Field] is the hidden truth and a [Position] is what the player has seen
// of it. Players are only ever given a Position.
package mines

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// Name is the game's name in the protocol and in records.
const Name = "mines"

// MaxCells is the size of the largest field that the rules allow.
const MaxCells = 1000

// MaxAnalysed is the size of the largest position that can be analysed.
const MaxAnalysed = 100 * 100

// A Cell is a place on a field, numbered in reading order from 0.
type Cell int

// A Shape is all that a player is told when a game starts.
type Shape struct {
	Width, Height, Mines int
	Variant              Variant
}

// ParseSize reads a size such as "30x16", as a shape with no mines.
func ParseSize(s string) (Shape, error) { return ParseSizeUpTo(s, MaxCells) }

// ParseSizeUpTo is like [ParseSize], with another limit on the cells.
func ParseSizeUpTo(s string, maxCells int) (Shape, error) {
	w, h, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(s), "x")
	width, errW := strconv.Atoi(w)
	height, errH := strconv.Atoi(h)
	if errW != nil || errH != nil {
		return Shape{}, errors.New("write WIDTHxHEIGHT, such as 30x16")
	}
	shape := Shape{Width: width, Height: height}
	return shape, shape.CheckUpTo(maxCells)
}

// Check returns an error if the rules allow no field of this shape.
func (s Shape) Check() error { return s.CheckUpTo(MaxCells) }

// CheckUpTo is like [Shape.Check], for [MaxCells] or [MaxAnalysed].
func (s Shape) CheckUpTo(maxCells int) error {
	isTooLarge := s.Width > MaxCells || s.Height > MaxCells || s.Cells() > maxCells
	switch {
	case s.Width < 1 || s.Height < 1:
		return fmt.Errorf("a %dx%d field has no cells; make the width and the height at least 1", s.Width, s.Height)
	case isTooLarge && maxCells == MaxAnalysed:
		return fmt.Errorf("a %dx%d field is too large; the analysis takes %d cells, such as 100x100, and %d in a line",
			s.Width, s.Height, MaxAnalysed, MaxCells)
	case isTooLarge:
		return fmt.Errorf("a %dx%d field is too large; the rules allow %d cells, such as 40x25",
			s.Width, s.Height, MaxCells)
	}
	safe, why := s.alwaysSafe()
	if room := s.Cells() - safe; s.Mines < 0 || s.Mines > room {
		return fmt.Errorf("a %dx%d field cannot have %d mines; %s, so choose 0 to %d",
			s.Width, s.Height, s.Mines, why, room)
	}
	return nil
}

// alwaysSafe returns the most cells that the rules may keep free of mines, and the rule that does.
func (s Shape) alwaysSafe() (cells int, rule string) {
	switch s.Variant {
	case Classic:
		return 1, "the first cell opened is safe"
	case Modern:
		return min(s.Width, 3) * min(s.Height, 3), "the first cell opened and its neighbours are safe"
	}
	return min(s.Width, 2) * min(s.Height, 2), "its corners are safe"
}

func (s Shape) String() string { return fmt.Sprintf("%dx%d-%d", s.Width, s.Height, s.Mines) }

// Cells returns the number of cells.
func (s Shape) Cells() int { return s.Width * s.Height }

// Contains reports whether (x, y) is on the field.
func (s Shape) Contains(x, y int) bool { return 0 <= x && x < s.Width && 0 <= y && y < s.Height }

// At returns the cell at (x, y).
func (s Shape) At(x, y int) Cell { return Cell(y*s.Width + x) }

// XY returns the coordinates of c.
func (s Shape) XY(c Cell) (x, y int) { return int(c) % s.Width, int(c) / s.Width }

// IsSafeCorner reports whether c is one of the cells that never hold a mine under the contest's rules. In a
// single row or column these are the two ends.
func (s Shape) IsSafeCorner(c Cell) bool {
	x, y := s.XY(c)
	return s.Variant == Contest && (x == 0 || x == s.Width-1) && (y == 0 || y == s.Height-1)
}

// Neighbours yields the up to eight cells around c, in reading order.
func (s Shape) Neighbours(c Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		cx, cy := s.XY(c)
		for y := max(cy-1, 0); y <= min(cy+1, s.Height-1); y++ {
			for x := max(cx-1, 0); x <= min(cx+1, s.Width-1); x++ {
				if n := s.At(x, y); n != c && !yield(n) {
					return
				}
			}
		}
	}
}

// Spared returns the cells that are safe because one is opened first.
func (s Shape) Spared(first Cell) []Cell {
	switch s.Variant {
	case Classic:
		return []Cell{first}
	case Modern:
		return slices.AppendSeq([]Cell{first}, s.Neighbours(first))
	}
	return nil
}

// BestFirst returns the cell to begin with. A corner is the likeliest to show 0. Where any first cell
// shows 0, one a little way in opens the most, and leaves few coin tosses along the edges.
func (s Shape) BestFirst() Cell {
	if s.Variant != Modern {
		return 0
	}
	const largeField = 400
	inset := 2
	if s.Cells() >= largeField {
		inset = 3
	}
	return s.At(min(inset, (s.Width-1)/2), min(inset, (s.Height-1)/2))
}
