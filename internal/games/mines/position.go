package mines

import (
	"fmt"
	"slices"
)

// A Clue is what opening a cell tells.
type Clue struct {
	Mine  bool
	Count int // mines among the neighbours; given on a mine too
}

// A Square is what the player sees on one cell, as a position file writes it:
// '.' closed, 'F' a known mine, '0' to '8' open, and 'a' to 'i' a stepped-on
// mine that shows 0 to 8.
type Square byte

// The squares that are not open.
const (
	Closed  Square = '.'
	Flagged Square = 'F'
)

// Square returns the open square that shows c.
func (c Clue) Square() Square {
	if c.Mine {
		return 'a' + Square(c.Count)
	}
	return '0' + Square(c.Count)
}

// Clue returns what the square shows, if it is open.
func (s Square) Clue() (clue Clue, open bool) {
	switch {
	case '0' <= s && s <= '8':
		return Clue{Count: int(s - '0')}, true
	case 'a' <= s && s <= 'i':
		return Clue{Mine: true, Count: int(s - 'a')}, true
	}
	return Clue{}, false
}

// A Position is a game as its player sees it.
type Position struct {
	Shape
	Squares []Square // by Cell
}

// NewPosition returns the position in which every cell is closed.
func NewPosition(shape Shape) *Position {
	p := &Position{Shape: shape, Squares: make([]Square, shape.Cells())}
	for c := range p.Squares {
		p.Squares[c] = Closed
	}
	return p
}

// String returns the position as a position file has it.
func (p *Position) String() string {
	rows := p.draw(func(c Cell) byte { return byte(p.Squares[c]) })
	return p.withHeader(rows)
}

// HasBegun reports whether any cell is open.
func (p *Position) HasBegun() bool {
	return slices.ContainsFunc(p.Squares, func(s Square) bool { return s != Closed && s != Flagged })
}

// A Game is a field being played.
type Game struct {
	Position *Position
	Hits     int // mines stepped on
	field    *Field
	safeLeft int
}

// NewGame starts a game on f.
func NewGame(f *Field) *Game {
	return &Game{Position: NewPosition(f.Shape), field: f, safeLeft: f.Cells() - f.Mines}
}

// Over reports whether the last safe cell is open, or a mine has ended the game.
func (g *Game) Over() bool { return g.safeLeft == 0 || g.IsLost() }

// IsLost reports whether a mine has ended the game.
func (g *Game) IsLost() bool { return g.Hits > 0 && g.field.Variant.EndsAtMine() }

func (g *Game) hasBegun() bool { return g.Hits > 0 || g.safeLeft < g.field.Cells()-g.field.Mines }

// Open plays one move. It opens that one cell, even if it shows 0.
func (g *Game) Open(x, y int) (Clue, error) {
	f := g.field
	switch {
	case g.Over():
		return Clue{}, fmt.Errorf("(%d, %d) comes after the end of the game", x, y)
	case !f.Contains(x, y):
		hint := "count from 0"
		if f.Contains(y, x) {
			hint = "are x and y swapped?"
		}
		return Clue{}, fmt.Errorf("(%d, %d) is off the field: x goes from 0 to %d and y from 0 to %d (%s)",
			x, y, f.Width-1, f.Height-1, hint)
	case g.Position.Squares[f.At(x, y)] != Closed:
		return Clue{}, fmt.Errorf("(%d, %d) is already open: remember each cell that you open, mines too", x, y)
	case !g.hasBegun() && slices.ContainsFunc(f.Spared(f.At(x, y)), f.IsMine):
		_, rule := f.alwaysSafe()
		return Clue{}, fmt.Errorf("(%d, %d) cannot begin a game on this layout, since %s", x, y, rule)
	}
	c := f.At(x, y)
	clue := f.Reveal(c)
	g.Position.Squares[c] = clue.Square()
	if clue.Mine {
		g.Hits++
	} else {
		g.safeLeft--
	}
	return clue, nil
}
