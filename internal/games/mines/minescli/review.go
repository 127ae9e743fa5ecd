package minescli

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"turnir/internal/cli/play"
	"turnir/internal/cli/view"
	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/analysis"
	"turnir/internal/standings"
	"turnir/internal/text"
)

// reviewThink is what a match's review spends on each guess.
const reviewThink = 10 * time.Millisecond

// A matchReview says what each bot's score is made of. It implements [play.Review].
type matchReview struct {
	splits map[string]analysis.Split
	match  *play.Match
	// worst is the guess with the most needless risk, in the game worstIn.
	worst   analysis.Gamble
	worstIn *mines.Record
}

func (r *matchReview) MarshalJSON() ([]byte, error) { return json.Marshal(r.splits) }

func (r *matchReview) Study(ctx context.Context, played game.Record) (add func(), _ error) {
	record := played.(*mines.Record)
	review, err := analysis.ReviewGame(ctx, record, reviewThink, func(int, int) {})
	return func() {
		sum := r.splits[record.Bot]
		sum.Add(review.Split)
		r.splits[record.Bot] = sum
		if worst := worstGamble(review); worst.Needless > r.worst.Needless {
			r.worst, r.worstIn = worst, record
		}
	}, err
}

// worstGamble returns the guess with the most needless risk, or the zero value if none had any.
func worstGamble(review *analysis.Review) (worst analysis.Gamble) {
	for _, g := range review.Gambles {
		if g.Needless > worst.Needless {
			worst = g
		}
	}
	return worst
}

// Show prints the parts for a mean field.
func (r *matchReview) Show(s *view.Screen, ranking standings.Ranking) {
	var rows [][]string
	for _, row := range ranking.Standings.([]standings.SoloRow) {
		split := r.splits[row.Bot]
		games := float64(max(row.Games, 1))
		rows = append(rows, []string{
			text.Printable(row.Bot),
			fmt.Sprintf("%.3f", split.Unavoidable/games), fmt.Sprintf("%.3f", split.Needless/games),
			fmt.Sprintf("%+.3f", split.Luck/games), fmt.Sprintf("%.3f", float64(split.Forfeit)/games),
		})
	}
	s.Line("\nWhat the score of a field is made of:")
	s.Table([]string{"Bot", "Unavoidable risk", "Needless risk", "Luck", "Not finishing"}, rows, 0)
	s.Line("%s", view.Faint.Render(splitLegend))
	if r.worstIn != nil {
		s.Line("\nThe most needless risk, %.2f, was taken by %s with move %d of game %d.",
			r.worst.Needless, text.Printable(r.worstIn.Bot), r.worst.Move, r.worstIn.ID)
		s.Line("  %s", r.match.RerunCommand(r.worstIn, 0, r.worst.Move))
	}
}
