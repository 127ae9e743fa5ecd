package minescli

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"turnir/internal/cli/view"
	"turnir/internal/games/mines"
)

// noCell marks no cell of a board.
const noCell = mines.Cell(-1)

var (
	countColours = [9]color.Color{
		lipgloss.BrightBlack, lipgloss.BrightBlue, lipgloss.Green, lipgloss.BrightRed, lipgloss.Magenta,
		lipgloss.Red, lipgloss.Cyan, lipgloss.Yellow, lipgloss.Yellow,
	}
	steppedOn = view.Strong.Foreground(lipgloss.BrightWhite).Background(lipgloss.Red)
)

func squareStyle(square mines.Square) lipgloss.Style {
	switch clue, open := square.Clue(); {
	case clue.Mine:
		return steppedOn
	case open:
		return view.Plain.Foreground(countColours[clue.Count])
	case square == mines.Flagged:
		return view.Warning
	}
	return view.Faint
}

// showGrid prints cells of a width, between rulers that give x and y.
func showGrid(s *view.Screen, shape mines.Shape, width int, cell func(mines.Cell) string) {
	var ruler strings.Builder
	for x := range shape.Width {
		label := strconv.Itoa(x)
		next := strconv.Itoa(min(x+1, shape.Width-1))
		if len(next) >= width && x%5 != 0 { // they would run together
			label = ""
		}
		fmt.Fprintf(&ruler, "%*s", (x+1)*width-ruler.Len(), label)
	}
	s.Line("%s", view.Faint.Render(mines.RulerMark+" "+strings.TrimRight(ruler.String(), " ")))
	for y := range shape.Height {
		var row strings.Builder
		for x := range shape.Width {
			row.WriteString(cell(shape.At(x, y)))
		}
		s.Line("%s%s", view.Faint.Render(fmt.Sprintf("%3d ", y)), row.String())
	}
}

// showBoard prints a position with the field's hidden mines, and marks a cell. It can be read as a position.
func showBoard(s *view.Screen, p *mines.Position, field *mines.Field, marked mines.Cell) {
	s.Line("%s", view.Faint.Render(fmt.Sprint(p.Width, p.Height, p.Mines)))
	showGrid(s, p.Shape, 2, func(c mines.Cell) string {
		square := p.Squares[c]
		style := squareStyle(square).Reverse(c == marked)
		if square == mines.Closed && field.IsMine(c) {
			square = '*'
		}
		return " " + style.Render(string(square))
	})
}
