// Package brute is an oracle for tests. It solves tiny positions by trying
// everything, and shares no code with the player. A layout has a bit for each
// cell, set on a mine.
package brute

import (
	"math/bits"

	"turnir/internal/games/mines"
)

func isMine(layout uint, c mines.Cell) bool { return layout>>c&1 == 1 }

// clueAt returns what a cell would show in a layout.
func clueAt(shape mines.Shape, layout uint, c mines.Cell) mines.Clue {
	clue := mines.Clue{Mine: isMine(layout, c)}
	cx, cy := int(c)%shape.Width, int(c)/shape.Width
	for y := max(cy-1, 0); y <= min(cy+1, shape.Height-1); y++ {
		for x := max(cx-1, 0); x <= min(cx+1, shape.Width-1); x++ {
			neighbour := mines.Cell(y*shape.Width + x)
			if neighbour != c && isMine(layout, neighbour) {
				clue.Count++
			}
		}
	}
	return clue
}

// groupByClue groups layouts by what a cell shows in them.
func groupByClue(shape mines.Shape, layouts []uint, c mines.Cell) map[mines.Clue][]uint {
	groups := map[mines.Clue][]uint{}
	for _, layout := range layouts {
		clue := clueAt(shape, layout, c)
		groups[clue] = append(groups[clue], layout)
	}
	return groups
}

// Layouts returns the layouts that fit a position, in ascending order.
func Layouts(p *mines.Position) []uint {
	return filterLayouts(p.Shape, func(layout uint) bool {
		return bits.OnesCount(layout) == p.Mines && fits(p, layout)
	})
}

// LayoutsOfAnyTotal is like [Layouts], but with any number of mines.
func LayoutsOfAnyTotal(p *mines.Position) []uint {
	return filterLayouts(p.Shape, func(layout uint) bool { return fits(p, layout) })
}

// filterLayouts tries every layout that the rules allow.
func filterLayouts(shape mines.Shape, keep func(layout uint) bool) (layouts []uint) {
	last := shape.Cells() - 1
	corners := uint(1) | 1<<(shape.Width-1) | 1<<(last-shape.Width+1) | 1<<last
	if shape.Variant != mines.Contest {
		corners = 0
	}
	for layout := range uint(1) << shape.Cells() {
		if layout&corners == 0 && keep(layout) {
			layouts = append(layouts, layout)
		}
	}
	return layouts
}

// fits reports whether a layout agrees with every square of a position.
func fits(p *mines.Position, layout uint) bool {
	for i, square := range p.Squares {
		c := mines.Cell(i)
		switch square {
		case mines.Closed:
		case mines.Flagged:
			if !isMine(layout, c) {
				return false
			}
		default:
			if square != clueAt(p.Shape, layout, c).Square() {
				return false
			}
		}
	}
	return true
}
