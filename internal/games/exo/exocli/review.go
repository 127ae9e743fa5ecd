package exocli

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"turnir/internal/cli/play"
	"turnir/internal/cli/view"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/analysis"
	"turnir/internal/standings"
	"turnir/internal/text"
)

const (
	// reviewThink is what a match's review spends on each move.
	reviewThink = 10 * time.Millisecond
	// lossesListed is how many of each bot's losing moves it shows.
	lossesListed = 3
)

// A matchReview implements [play.Review].
type matchReview struct {
	Bots map[string]*accuracy `json:"bots"`

	match *play.Match
}

// An accuracy adds up the judgements of one bot's moves.
type accuracy struct {
	Moves  int                    `json:"moves"`
	Cost   float64                `json:"cost"`
	Grades map[analysis.Grade]int `json:"grades"`
	Losses []loss                 `json:"losing_moves"`
}

// A loss is a move after which a game was provably lost.
type loss struct {
	Game int `json:"game"`
	analysis.Judgement

	record *exo.Record // only of those that are listed
}

func newMatchReview(match *play.Match) *matchReview {
	return &matchReview{Bots: map[string]*accuracy{}, match: match}
}

func (r *matchReview) Study(ctx context.Context, played game.Record) (add func(), _ error) {
	record := played.(*exo.Record)
	review, err := analysis.ReviewGame(ctx, record, analysis.Limits{Time: reviewThink}, func(int, int) {})
	return func() {
		for _, j := range review.Moves {
			r.of(record.Label(j.Side())).add(record, j, j.Number == review.Losing)
		}
	}, err
}

func (r *matchReview) of(label string) *accuracy {
	if r.Bots[label] == nil {
		r.Bots[label] = &accuracy{Grades: map[analysis.Grade]int{}, Losses: []loss{}}
	}
	return r.Bots[label]
}

func (a *accuracy) add(record *exo.Record, j analysis.Judgement, isLosing bool) {
	a.Moves++
	a.Cost += j.Cost()
	if j.Grade != "" {
		a.Grades[j.Grade]++
	}
	if !isLosing {
		return
	}
	lost := loss{Game: record.ID, Judgement: j}
	if len(a.Losses) < lossesListed {
		lost.record = record
	}
	a.Losses = append(a.Losses, lost)
}

func (r *matchReview) Show(s *view.Screen, ranking standings.Ranking) {
	var rows [][]string
	for _, line := range ranking.Lines {
		a := r.of(line.Bot)
		row := []string{text.Printable(line.Bot), strconv.Itoa(a.Moves)}
		for _, grade := range []analysis.Grade{analysis.Inaccuracy, analysis.Mistake, analysis.Blunder} {
			row = append(row, strconv.Itoa(a.Grades[grade]))
		}
		rows = append(rows, append(row, fmt.Sprintf("%.1f%%", 100*a.Cost/float64(max(a.Moves, 1)))))
	}
	s.Line("")
	s.Table([]string{"Bot", "Moves", "Inaccuracies", "Mistakes", "Blunders", "Chances lost a move"}, rows, 0)
	for _, line := range ranking.Lines {
		losses := r.of(line.Bot).Losses
		for _, lost := range losses[:min(len(losses), lossesListed)] {
			s.Line("\n%s lost game %d with move %d, in column %d. Better: %s.",
				text.Printable(line.Bot), lost.Game, lost.Number, lost.Column, columns(lost.Held))
			s.Line("  %s", r.match.RerunCommand(lost.record, int(lost.Side()), lost.Number))
		}
	}
}
