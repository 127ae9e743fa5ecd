package exocli

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"turnir/internal/cli/view"
	"turnir/internal/games/exo"
)

var pieceStyles = [2]lipgloss.Style{
	exo.A: view.Strong.Foreground(lipgloss.BrightRed),
	exo.B: view.Strong.Foreground(lipgloss.BrightBlue),
}

// pieceOf returns the letter that stands for a side's pieces.
func pieceOf(s exo.Side) string { return pieceStyles[s].Render("XO"[s : s+1]) }

// showBoard prints the board after moves. Brackets mark the last move, or the
// line that won.
func showBoard(s *view.Screen, moves exo.Moves) {
	b := moves.Board()
	marked := b.WinningLine()
	if len(moves) > 0 {
		last := moves[len(moves)-1]
		marked = marked.Or(exo.Cell(last, b.Height(last)-1))
	}
	for r := exo.Rows - 1; r >= 0; r-- {
		var row strings.Builder
		for c := range exo.Column(exo.Columns) {
			cell := exo.Cell(c, exo.Row(r))
			piece := view.Faint.Render(".")
			frame := " %s "
			for _, side := range []exo.Side{exo.A, exo.B} {
				if b.Pieces(side).Meets(cell) {
					piece = pieceOf(side)
				}
			}
			if marked.Meets(cell) {
				frame = "[%s]"
			}
			fmt.Fprintf(&row, frame, piece)
		}
		s.Line("%s", strings.TrimRight(row.String(), " "))
	}
	s.Line("%s", view.Faint.Render(" 1  2  3  4  5  6  7  8  9 10"))
}
