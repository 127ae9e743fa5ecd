package minescli

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"turnir/internal/cli/view"
	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/analysis"
	"turnir/internal/text"
)

// Draw returns a record as a terminal shows it.
func Draw(record game.Record) view.Replay { return &replay{Record: record.(*mines.Record)} }

// A replay implements [view.Replay] and [play.Reviewable].
type replay struct {
	*mines.Record
	Found *analysis.Review `json:"review,omitempty"`
}

func (r *replay) Length() int { return len(r.Moves) }

func (r *replay) Show(s *view.Screen, moves int) {
	g, field, _ := r.Replay(moves) // the record has passed its check
	s.Heading("Game %d: %s on field %d, %dx%d with %s",
		r.ID, text.Printable(r.Bot), r.Field, field.Width, field.Height, text.Count(field.Mines, "mine"))
	if r.Variant != mines.Contest {
		s.Line("# The rules are %v, so a mine ends the game.", r.Variant)
	}
	last := noCell
	var opened string
	if moves > 0 {
		x, y := r.Moves[moves-1][0], r.Moves[moves-1][1]
		last = field.At(x, y)
		opened = fmt.Sprintf(": (%d, %d)", x, y)
	}
	showBoard(s, g.Position, field, last)
	s.Line("Move %d of %d%s. Stepped on %s.", moves, r.Length(), opened, text.Count(g.Hits, "mine"))
	if moves == r.Length() {
		s.Ending(r.Scoresheet())
	}
}

// ListMoves puts a star on each move that hit a mine.
func (r *replay) ListMoves(s *view.Screen) {
	_, field, _ := r.Replay(0)
	words := []string{"Moves:"}
	for _, move := range r.Moves {
		word := fmt.Sprintf("%d,%d", move[0], move[1])
		if field.IsMine(field.At(move[0], move[1])) {
			word += "*"
		}
		words = append(words, word)
	}
	s.Line("%s", lipgloss.Wrap(strings.Join(words, " "), 100, ""))
}

func (r *replay) Review(ctx context.Context, think time.Duration, progress func(done, total int)) (err error) {
	r.Found, err = analysis.ReviewGame(ctx, r.Record, think, progress)
	return err
}

// ShowReview prints each guess of the game, and what the score is made of.
func (r *replay) ShowReview(s *view.Screen) {
	found := r.Found
	var rows [][]string
	for _, g := range found.Gambles {
		row := []string{strconv.Itoa(g.Move), g.Cell.String(), percent(g.Odds), "safe", "", ""}
		if g.Hit {
			row[3] = "mine"
		}
		if g.Better != nil {
			row[4] = fmt.Sprintf("%.2f", g.Needless)
			row[5] = fmt.Sprintf("%v at %s", g.Better, percent(g.BetterOdds))
			if g.BetterOdds == 0 {
				row[5] = g.Better.String() + " was surely safe"
			}
		}
		rows = append(rows, row)
	}
	s.Line("")
	if rows == nil {
		s.Line("No move could have hit a mine.")
	} else {
		s.Table([]string{"Move", "Guess", "Odds", "Was", "Needless", "Better"}, rows, 1, 3, 5)
	}
	parts := fmt.Sprintf("%.2f of unavoidable risk, %.2f of needless risk, and %+.2f of luck",
		found.Unavoidable, found.Needless, found.Luck)
	if found.Forfeit > 0 {
		parts = fmt.Sprintf("%d for not finishing, %s", found.Forfeit, parts)
	}
	s.Heading("The score of %d is %s.", r.Score, parts)
	s.Line("%s", view.Faint.Render(splitLegend))
	if !found.Exact {
		s.Line("Some positions had too many layouts to count, so their odds are estimates.")
	}
}

func (r *replay) WorstMove() (move, seat int) { return worstGamble(r.Found).Move, 0 }

const splitLegend = "Risk is the sum of the odds of the guesses. Luck is the mines hit less the risk: below 0 is good."
