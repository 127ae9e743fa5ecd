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

// ShowReview prints the moves that changed the result, and explains the one that lost.
func (r *replay) ShowReview(s *view.Screen) {
	var rows [][]string
	var losing *analysis.Judgement
	for _, j := range r.Found.Moves {
		if j.Held == nil {
			continue
		}
		mark := "?"
		if j.Number == r.Found.Losing {
			losing, mark = &j, "??"
		}
		rows = append(rows, []string{
			strconv.Itoa(j.Number), r.player(j.Side()), fmt.Sprint(j.Column, mark),
			j.Best.String(), j.Played.String(), columns(j.Held),
		})
	}
	s.Line("")
	if rows == nil {
		s.Line("The review finds no move that changed the result.")
	} else {
		s.Heading("Moves that changed the result")
		s.Table([]string{"Move", "Player", "Column", "Before", "After", "Would have held"}, rows, 1, 5)
		s.Line("%s", view.Faint.Render("A word is proven. A number is an estimate for the player. "+scoreHelp))
	}
	if losing != nil {
		r.showLosingMove(s, losing)
	} else if moves := r.Found.Moves; rows == nil && len(moves) > 0 && moves[0].Best.Value != solve.Draw {
		s.Line("Before move %d, %s already stood at: %v.", moves[0].Number, r.player(moves[0].Side()), moves[0].Best)
	}
}

func (r *replay) showLosingMove(s *view.Screen, j *analysis.Judgement) {
	surely := "probably "
	if j.Played.Proven && j.Held[0].Proven {
		surely = ""
	}
	s.Line("")
	s.Heading("Move %d %slost the game for %s (%s): column %d.",
		j.Number, surely, r.player(j.Side()), pieceOf(j.Side()), j.Column)
	showBoard(s, r.Moves[:j.Number])
	kept := "held"
	if j.Best.Value == solve.Win {
		kept = "won"
	}
	s.Line("Column %d would have %s, with the line %v.", j.Held[0].Column, kept, j.Held[0].Moves)
	for _, later := range r.Found.Moves {
		if !j.Played.Proven && later.Number > j.Number && later.Side() == j.Side() && later.Played.Proven {
			s.Line("The loss is proven from move %d, in column %d.", later.Number, later.Column)
			break
		}
	}
	s.Line("To study it: turnir exo analyze %v --think 10s", r.Moves[:j.Number-1])
}

func columns(lines []analysis.Line) string {
	var numbers []string
	for _, line := range lines {
		numbers = append(numbers, strconv.Itoa(line.Column))
	}
	return strings.Join(numbers, ", ")
}
