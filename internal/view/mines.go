package view

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"turnir/internal/mines"
	"turnir/internal/mines/sweeper"
)

// NoCell marks no cell of a board.
const NoCell = mines.Cell(-1)

var (
	countColours = [9]color.Color{
		lipgloss.BrightBlack, lipgloss.BrightBlue, lipgloss.Green, lipgloss.BrightRed, lipgloss.Magenta,
		lipgloss.Red, lipgloss.Cyan, lipgloss.Yellow, lipgloss.Yellow,
	}
	steppedOn = strong.Foreground(lipgloss.BrightWhite).Background(lipgloss.Red)
)

func squareStyle(square mines.Square) lipgloss.Style {
	switch clue, open := square.Clue(); {
	case clue.Mine:
		return steppedOn
	case open:
		return plain.Foreground(countColours[clue.Count])
	case square == mines.Flagged:
		return warning
	}
	return faint
}

// grid prints cells of a width, between rulers that give x and y.
func (s *Screen) grid(shape mines.Shape, width int, cell func(mines.Cell) string) {
	var ruler strings.Builder
	for x := range shape.Width {
		label := strconv.Itoa(x)
		if len(label) >= width && x%5 != 0 { // they would run together
			label = ""
		}
		fmt.Fprintf(&ruler, "%*s", (x+1)*width-ruler.Len(), label)
	}
	s.Line("    %s", faint.Render(strings.TrimRight(ruler.String(), " ")))
	for y := range shape.Height {
		var row strings.Builder
		for x := range shape.Width {
			row.WriteString(cell(shape.At(x, y)))
		}
		s.Line("%s%s", faint.Render(fmt.Sprintf("%3d ", y)), row.String())
	}
}

// MinesBoard prints a position with the field's hidden mines, and marks a cell.
func (s *Screen) MinesBoard(p *mines.Position, field *mines.Field, marked mines.Cell) {
	s.grid(p.Shape, 2, func(c mines.Cell) string {
		square := p.Squares[c]
		style := squareStyle(square).Reverse(c == marked)
		if square == mines.Closed && field.IsMine(c) {
			square = '*'
		}
		return " " + style.Render(string(square))
	})
}

// MinesOdds prints the chance of a mine in each closed cell, as a heat map.
func (s *Screen) MinesOdds(p *mines.Position, a sweeper.Analysis) {
	heat := lipgloss.Blend1D(101, lipgloss.Color("#8fd694"), lipgloss.Color("#f7e08a"), lipgloss.Color("#f0a04b"), lipgloss.Color("#e0605a"))
	width := 4
	if s.colourful() {
		width = 3 // the background tells odds from counts
	}
	s.grid(p.Shape, width, func(c mines.Cell) string {
		if square := p.Squares[c]; square != mines.Closed {
			return strings.Repeat(" ", width-1) + squareStyle(square).Render(string(square))
		}
		percent := min(max(int(100*a.Mine[c]+0.5), 1), 99) // only a certainty looks like one
		label := strconv.Itoa(percent) + "%"[:width-3]
		switch a.Mine[c] {
		case 0:
			percent, label = 0, "ok"
		case 1:
			percent, label = 100, "*"
		}
		style := plain.Foreground(lipgloss.Color("#000000")).Background(heat[percent])
		if c == a.Best && !a.Over {
			style = strong.Foreground(lipgloss.Color("#ffffff")).Background(lipgloss.Color("#1f5fbf"))
		}
		return style.Render(fmt.Sprintf("%*s", width, label))
	})
	s.Line("\nClosed cells show the chance of a mine in percent; ok is surely safe and * surely a mine.")
}
