package exocli

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"turnir/internal/cli/view"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/analysis"
	"turnir/internal/games/exo/solve"
	"turnir/internal/sandbox/cores"
	"turnir/internal/text"
)

// Draw returns a record as a terminal shows it.
func Draw(record game.Record) view.Replay { return &replay{Record: record.(*exo.Record)} }

// A replay implements [view.Replay] and [play.Reviewable].
type replay struct {
	*exo.Record
	Found *analysis.Review `json:"review,omitempty"`
}

func (r *replay) Length() int { return len(r.Moves) }

func (r *replay) Show(s *view.Screen, moves int) {
	s.Heading("Game %d: %s (X) against %s (O)", r.ID, r.player(exo.A), r.player(exo.B))
	showBoard(s, r.Moves[:moves])
	var played string
	if moves > 0 {
		mover := exo.Side((moves - 1) % 2)
		played = fmt.Sprintf(": %s in column %d", pieceOf(mover), r.Moves[moves-1].Number())
		if moves <= r.Opening {
			played += ", from the opening"
		}
	}
	s.Line("Move %d of %d%s.", moves, r.Length(), played)
	if board := r.Moves[:moves].Board(); !board.Over() {
		s.Line("%s", view.Faint.Render(fmt.Sprint("To study it: turnir exo analyze ", r.Moves[:moves])))
	}
	if moves == r.Length() {
		s.Ending(r.Scoresheet())
	}
}

func (r *replay) player(side exo.Side) string { return text.Printable(r.Label(side)) }

func (r *replay) ListMoves(s *view.Screen) { s.Line("Moves: %v", r.Moves) }

func (r *replay) Review(ctx context.Context, think time.Duration, progress func(done, total int)) error {
	found, err := analysis.ReviewGame(ctx, r.Record, analysis.Limits{Time: think, Jobs: cores.Threads()}, progress)
	r.Found = &found
	return err
}

// ShowReview prints the moves that have a grade, and explains the one that lost.
func (r *replay) ShowReview(s *view.Screen) {
	var rows [][]string
	for _, j := range r.Found.Moves {
		if j.Grade != "" {
			rows = append(rows, []string{
				strconv.Itoa(j.Number), r.player(j.Side()), fmt.Sprint(j.Column, j.Grade.Mark()), string(j.Grade),
				j.Best.String(), j.Played.String(), columns(j.Held),
			})
		}
	}
	s.Line("")
	if rows == nil {
		s.Line("The review finds no mistake.")
		if moves := r.Found.Moves; len(moves) > 0 && moves[0].Best.Value != solve.Draw {
			first := moves[0]
			s.Line("Before move %d, %s already stood at: %v.", first.Number, r.player(first.Side()), first.Best)
		}
		return
	}
	s.Table([]string{"Move", "Player", "Column", "Grade", "Before", "After", "Better"}, rows, 1, 3, 6)
	s.Line("%s", view.Faint.Render("A word is proven. A number is an estimate for the player. "+scoreHelp))
	if worst, _ := r.Found.Worst(); worst.Number == r.Found.Losing {
		r.showLosingMove(s, worst)
	}
}

func (r *replay) showLosingMove(s *view.Screen, j analysis.Judgement) {
	s.Line("")
	loser := j.Side()
	s.Heading("Move %d lost the game for %s (%s): column %d.", j.Number, r.player(loser), pieceOf(loser), j.Column)
	showBoard(s, r.Moves[:j.Number])
	switch better := j.Held[0]; {
	case !better.Proven:
		s.Line("After it the loss is proven. Column %d is not known to lose: it is estimated at %v, with the line %v.",
			better.Column, better.Outlook, better.Moves)
	case better.Value == solve.Win:
		s.Line("Column %d would have won, with the line %v.", better.Column, better.Moves)
	default:
		s.Line("Column %d would have held, with the line %v.", better.Column, better.Moves)
	}
	s.Line("To study it: turnir exo analyze %v --think 10s", r.Moves[:j.Number-1])
}

func (r *replay) WorstMove() (move, seat int) {
	worst, _ := r.Found.Worst()
	return worst.Number, int(worst.Side())
}

func columns(lines []analysis.Line) string {
	var numbers []string
	for _, line := range lines {
		numbers = append(numbers, strconv.Itoa(line.Column))
	}
	return strings.Join(numbers, ", ")
}
