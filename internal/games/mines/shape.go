// Package mines is Minesweeper in which a mine does not end the game: its
// rules, its notation, its referee and the bot's side of its protocol.
//
// A [Field] is the hidden truth and a [Position] is what the player has seen
// of it. Players are only ever given a Position.
package mines

import (
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// Name is the game's name in the protocol and in records.
const Name = "mines"

// MaxCells is the size of the largest field that the rules allow.
const MaxCells = 1000

// A Cell is a place on a field, numbered in reading order from 0.
type Cell int

// A Shape is all that a player is told when a game starts.
type Shape struct {
	Width, Height, Mines int
}

// ParseSize reads a size such as "30x16", as a shape with no mines.
func ParseSize(s string) (Shape, error) {
	w, h, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(s), "x")
	width, errW := strconv.Atoi(w)
	height, errH := strconv.Atoi(h)
	if errW != nil || errH != nil {
		return Shape{}, errors.New("write WIDTHxHEIGHT, such as 30x16")
	}
	shape := Shape{Width: width, Height: height}
	return shape, shape.Check()
}

// Check returns an error if the rules allow no field of this shape.
func (s Shape) Check() error {
	switch {
	case s.Width < 1 || s.Height < 1:
		return fmt.Errorf("a %dx%d field has no cells; make the width and the height at least 1", s.Width, s.Height)
	case s.Width > MaxCells || s.Height > MaxCells || s.Cells() > MaxCells:
		return fmt.Errorf("a %dx%d field is too large; the rules allow %d cells, such as 40x25",
			s.Width, s.Height, MaxCells)
	}
	corners := min(s.Width, 2) * min(s.Height, 2)
	if room := s.Cells() - corners; s.Mines < 0 || s.Mines > room {
		return fmt.Errorf("a %dx%d field cannot have %d mines; its corners are safe, so choose 0 to %d",
			s.Width, s.Height, s.Mines, room)
	}
	return nil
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

// IsCorner reports whether c is one of the cells that never hold a mine. In a
// single row or column these are the two ends.
func (s Shape) IsCorner(c Cell) bool {
	x, y := s.XY(c)
	return (x == 0 || x == s.Width-1) && (y == 0 || y == s.Height-1)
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
