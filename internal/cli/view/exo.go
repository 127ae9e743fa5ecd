package view

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"turnir/internal/games/exo"
)

var pieceStyles = [2]lipgloss.Style{exo.A: strong.Foreground(lipgloss.BrightRed), exo.B: strong.Foreground(lipgloss.BrightBlue)}

// Piece returns the letter that stands for a side's pieces.
func Piece(s exo.Side) string { return pieceStyles[s].Render("XO"[s : s+1]) }

// ExoBoard prints the board after moves. Brackets mark the last move, or the
// line that won.
func (s *Screen) ExoBoard(moves exo.Moves) {
	b := moves.Board()
	marked := b.WinningLine()
	if len(moves) > 0 {
		last := moves[len(moves)-1]
		marked = marked.Or(exo.Cell(last, b.Height(last)-1))
	}
	for r := exo.Rows - 1; r >= 0; r-- {
		var row strings.Builder
		for c := range exo.Column(exo.Columns) {
			cell, piece, frame := exo.Cell(c, exo.Row(r)), faint.Render("."), " %s "
			for _, side := range []exo.Side{exo.A, exo.B} {
				if b.Pieces(side).Meets(cell) {
					piece = Piece(side)
				}
			}
			if marked.Meets(cell) {
				frame = "[%s]"
			}
			fmt.Fprintf(&row, frame, piece)
		}
		s.Line("%s", strings.TrimRight(row.String(), " "))
	}
	s.Line("%s", faint.Render(" 1  2  3  4  5  6  7  8  9 10"))
}
