package view

import (
	"fmt"
	"strconv"
	"strings"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/analysis"
	"turnir/internal/games/exo/solve"
	"turnir/internal/text"
)

// ExoAnalysis prints the board after moves, with a score and a line for each column.
func (s *Screen) ExoAnalysis(moves exo.Moves, result analysis.Result) {
	s.ExoBoard(moves)
	s.Line("")
	board := moves.Board()
	if winner, won := board.Winner(); won {
		s.Line("The game is over: %v (%s) has won.", winner, Piece(winner))
		return
	} else if board.Over() {
		s.Line("The game is over: it is a draw.")
		return
	}
	s.Line("%v (%s) to move. Depth %d, %d nodes.\n", board.Turn(), Piece(board.Turn()), result.Depth, result.Nodes)
	var rows [][]string
	for _, line := range result.Lines {
		rows = append(rows, []string{strconv.Itoa(line.Column), line.String(), line.Moves.String()})
	}
	s.table([]string{"Column", "Score", "Expected line"}, rows, 2)
}

// ShowReview prints the moves that changed the result, and explains the one that lost.
func (f *ExoFilm) ShowReview(s *Screen) {
	var rows [][]string
	var losing *analysis.Judgement
	for _, j := range f.Review.Moves {
		if j.Held == nil {
			continue
		}
		mark := "?"
		if j.Number == f.Review.Losing {
			losing, mark = &j, "??"
		}
		rows = append(rows, []string{strconv.Itoa(j.Number), text.Printable(f.Label(j.Side())), fmt.Sprint(j.Column, mark), j.Best.String(), j.Played.String(), columns(j.Held)})
	}
	s.Line("")
	if rows == nil {
		s.Line("The review finds no move that changed the result.")
	} else {
		s.Heading("Moves that changed the result")
		s.table([]string{"Move", "Player", "Column", "Before", "After", "Would have held"}, rows, 1, 5)
		s.Line("%s", faint.Render("A word is proven. A number is an estimate for the player, and +140 is worth three points in four."))
	}
	if losing != nil {
		f.showLosingMove(s, losing)
	} else if moves := f.Review.Moves; rows == nil && len(moves) > 0 && moves[0].Best.Value != solve.Draw {
		s.Line("Before move %d, %s already stood at: %v.", moves[0].Number, text.Printable(f.Label(moves[0].Side())), moves[0].Best)
	}
}

func (f *ExoFilm) showLosingMove(s *Screen, j *analysis.Judgement) {
	surely := "probably "
	if j.Played.Proven && j.Held[0].Proven {
		surely = ""
	}
	s.Line("")
	s.Heading("Move %d %slost the game for %s (%s): column %d.", j.Number, surely, text.Printable(f.Label(j.Side())), Piece(j.Side()), j.Column)
	s.ExoBoard(f.Moves[:j.Number])
	s.Line("Column %d would have %s, with the line %v.", j.Held[0].Column, map[solve.Value]string{solve.Win: "won", solve.Draw: "held"}[j.Best.Value], j.Held[0].Moves)
	for _, later := range f.Review.Moves {
		if !j.Played.Proven && later.Number > j.Number && later.Side() == j.Side() && later.Played.Proven {
			s.Line("The loss is proven from move %d, in column %d.", later.Number, later.Column)
			break
		}
	}
	s.Line("To study it: turnir exo analyze %v --think 10s", f.Moves[:j.Number-1])
}

func columns(lines []analysis.Line) string {
	var numbers []string
	for _, line := range lines {
		numbers = append(numbers, strconv.Itoa(line.Column))
	}
	return strings.Join(numbers, ", ")
}
