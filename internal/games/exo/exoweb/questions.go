package exoweb

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/analysis"
	"turnir/internal/games/exo/engine"
	"turnir/internal/games/exo/solve"
	"turnir/internal/server/adviser"
)

// Questions returns what the pages ask the champion.
func Questions() map[string]adviser.Kind {
	return map[string]adviser.Kind{
		"exo-move":     {New: func() adviser.Question { return new(moveQuestion) }, Varies: true},
		"exo-analysis": {New: func() adviser.Question { return new(analysisQuestion) }},
		"exo-review":   {New: func() adviser.Question { return new(reviewQuestion) }},
	}
}

// A moveQuestion asks for a column at a level of play.
type moveQuestion struct {
	Moves exo.Moves `json:"moves"`
	Level int       `json:"level"`
}

func (q moveQuestion) Answer(ctx context.Context) (any, error) {
	if board := q.Moves.Board(); board.Over() {
		return nil, fmt.Errorf("the game %v is over", q.Moves)
	}
	champion := engine.Champion(adviser.Level(q.Level, engine.Levels), nil)
	return exo.AskColumn(ctx, champion, exo.DefaultMoveTime, q.Moves)
}

// A shownOutlook is as a page shows it, for the side that moves.
type shownOutlook struct {
	Text   string      `json:"text"`
	Chance float64     `json:"chance"`
	Proven bool        `json:"proven"`
	Value  solve.Value `json:"value"`
	Within int         `json:"within"`
}

func showOutlook(o analysis.Outlook) shownOutlook {
	return shownOutlook{o.String(), o.Score.Chance(), o.Proven, o.Value, o.Within}
}

type shownLine struct {
	Column int       `json:"column"`
	Moves  exo.Moves `json:"line"`
	shownOutlook
}

func showLines(found []analysis.Line) []shownLine {
	lines := make([]shownLine, len(found))
	for i, l := range found {
		lines[i] = shownLine{l.Column, l.Moves, showOutlook(l.Outlook)}
	}
	return lines
}

type analysisQuestion struct {
	Moves  exo.Moves `json:"moves"`
	Effort string    `json:"effort"`
}

// otherEfforts let a board show something at once, and then more.
var otherEfforts = map[string]time.Duration{"quick": adviser.AnalysisTime / 6, "deep": adviser.DeepTime}

func (q analysisQuestion) Answer(ctx context.Context) (any, error) {
	limits := analysis.Limits{Time: cmp.Or(otherEfforts[q.Effort], adviser.AnalysisTime)}
	result := analysis.Analyze(ctx, q.Moves, limits, nil)
	return map[string]any{"depth": result.Depth, "lines": showLines(result.Lines), "pairing": result.Pairing}, nil
}

type reviewQuestion struct {
	Moves   exo.Moves   `json:"moves"`
	Opening int         `json:"opening"`
	Result  exo.Outcome `json:"result"`
}

func (q reviewQuestion) Answer(ctx context.Context) (any, error) {
	record := &exo.Record{Result: exo.Result{Moves: q.Moves, Outcome: q.Result}, Opening: q.Opening}
	limits := analysis.Limits{Time: adviser.ReviewTime / time.Duration(max(len(q.Moves), 30))}
	review, err := analysis.ReviewGame(ctx, record, limits, func(int, int) {})
	if err != nil {
		return nil, err
	}
	moves := []any{}
	for _, j := range review.Moves {
		moves = append(moves, map[string]any{
			"move": j.Number, "best": showOutlook(j.Best), "played": showOutlook(j.Played), "held": showLines(j.Held),
			"grade": j.Grade, "mark": j.Grade.Mark(),
		})
	}
	return map[string]any{"moves": moves, "losing": review.Losing}, nil
}
