// Package brute is an oracle for tests. It solves tiny positions by trying
// everything, and shares no code with the player. A layout has a bit for each
// cell, set on a mine.
package brute

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"

	"pgregory.net/rapid"

	"turnir/internal/games/mines"
)

// Field draws a field of at most so many cells, and a source of further choices.
func Field(t *rapid.T, cells int) (*mines.Field, *rand.Rand) {
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), rapid.Uint64().Draw(t, "stream")))
	shape := mines.Shape{Width: 1 + rng.IntN(cells/2)}
	shape.Height = max(1, cells/shape.Width-rng.IntN(2))
	shape.Mines = rng.IntN(shape.Cells() - min(shape.Width, 2)*min(shape.Height, 2) + 1)
	return mines.Generate(shape, "1", rng.IntN(1<<30)), rng
}

// Reveal returns a field with some of its cells open.
func Reveal(field *mines.Field, open func(mines.Cell) bool) *mines.Position {
	p := mines.NewPosition(field.Shape)
	for c := range mines.Cell(field.Cells()) {
		if open(c) {
			p.Squares[c] = field.Reveal(c).Square()
		}
	}
	return p
}

// shows returns the square that a cell would show in a layout.
func shows(shape mines.Shape, layout uint, c int) mines.Square {
	x, y := c%shape.Width, c/shape.Width
	shown := "0a"[layout>>c&1]
	for i := range 9 {
		if nx, ny := x+i%3-1, y+i/3-1; i != 4 && 0 <= nx && nx < shape.Width && 0 <= ny && ny < shape.Height {
			shown += byte(layout >> (ny*shape.Width + nx) & 1)
		}
	}
	return mines.Square(shown)
}

// Layouts returns the layouts that fit a position, in ascending order.
func Layouts(p *mines.Position) []uint {
	return fitting(p, func(layout uint) bool { return bits.OnesCount(layout) == p.Mines })
}

// LayoutsOfAnyTotal is like [Layouts], but with any number of mines.
func LayoutsOfAnyTotal(p *mines.Position) []uint { return fitting(p, func(uint) bool { return true }) }

func fitting(p *mines.Position, keep func(uint) bool) (layouts []uint) {
	last := p.Cells() - 1
	allowed := (uint(1)<<p.Cells() - 1) &^ (1 | 1<<(p.Width-1) | 1<<(last-p.Width+1) | 1<<last)
	for layout, more := uint(0), true; more; layout, more = (layout-allowed)&allowed, layout != allowed {
		fits := keep(layout)
		for c := 0; fits && c <= last; c++ {
			square := p.Squares[c]
			fits = square == '.' || square == shows(p.Shape, layout, c) || square == 'F' && layout>>c&1 == 1
		}
		if fits {
			layouts = append(layouts, layout)
		}
	}
	return layouts
}

// A Solver finds the fewest mines that can be hit, summed over some layouts.
type Solver struct {
	Shape mines.Shape
	known map[string]int
}

// Hits is for the best play.
func (s *Solver) Hits(layouts []uint) int {
	key := fmt.Sprint(layouts)
	if hits, ok := s.known[key]; ok || len(layouts) == 1 {
		return hits
	}
	least := math.MaxInt
	for c := range s.Shape.Cells() {
		// A cell that shows the same in every layout is open, or might as well be.
		if parts := outcomes(s.Shape, layouts, c); len(parts) > 1 {
			least = min(least, s.sum(parts))
		}
	}
	if s.known == nil {
		s.known = map[string]int{}
	}
	s.known[key] = least
	return least
}

// HitsAfter is for the best play that begins with a given cell.
func (s *Solver) HitsAfter(layouts []uint, c mines.Cell) int {
	return s.sum(outcomes(s.Shape, layouts, int(c)))
}

func outcomes(shape mines.Shape, layouts []uint, c int) map[mines.Square][]uint {
	outcomes := map[mines.Square][]uint{}
	for _, layout := range layouts {
		shown := shows(shape, layout, c)
		outcomes[shown] = append(outcomes[shown], layout)
	}
	return outcomes
}

func (s *Solver) sum(outcomes map[mines.Square][]uint) (hits int) {
	for shown, layouts := range outcomes {
		if hits += s.Hits(layouts); shown >= 'a' {
			hits += len(layouts)
		}
	}
	return hits
}
