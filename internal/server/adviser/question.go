// Package adviser lets the site's visitors use the champions. The work is done in
// helper processes that yield to every game, so that it gets only the time that no
// game wants, and so that a position which takes too long can simply be killed.
package adviser

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"time"

	"turnir/internal/bot"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	exoanalysis "turnir/internal/games/exo/analysis"
	"turnir/internal/games/exo/engine"
	"turnir/internal/games/mines"
	minesanalysis "turnir/internal/games/mines/analysis"
	"turnir/internal/games/mines/sweeper"
	"turnir/internal/text"
)

// A Question is one piece of work. Its kind says which of the rest it needs.
type Question struct {
	Kind  string `json:"kind"`
	Level int    `json:"level"` // of play, counted from 1

	Moves   exo.Moves   `json:"moves"`
	Opening int         `json:"opening"`
	Result  exo.Outcome `json:"result"`

	Board string   `json:"board"` // a Mines position or field, as a file has it
	Cells [][2]int `json:"cells"` // the moves on that field
	Score int      `json:"score"`
}

// The budgets. No question may ask for more.
const (
	analysisTime = 600 * time.Millisecond
	reviewTime   = 3 * time.Second
)

// exoMove is the kind whose answer must vary.
const exoMove = "exo-move"

func (q Question) answer(ctx context.Context) (any, error) {
	switch q.Kind {
	case exoMove:
		return q.playExo(ctx)
	case "exo-analysis":
		return q.analyzeExo(ctx), nil
	case "exo-review":
		return q.reviewExo(ctx)
	case "mines-odds", "mines-analysis":
		return q.analyzeMines(ctx)
	case "mines-game":
		return q.playMines(ctx)
	case "mines-review":
		return q.reviewMines(ctx)
	}
	return nil, fmt.Errorf("there is no kind of question %s", text.Quote(q.Kind))
}

// A handicap makes the champion beatable: it looks only so deep, and misjudges each column by about noise.
type handicap struct {
	depth int
	noise float64
}

// The levels of E-XO are the handicaps, and then the champion itself at these times.
var (
	handicaps  = []handicap{{1, 400}, {2, 120}, {4, 30}}
	exoTimes   = []time.Duration{20 * time.Millisecond, engine.DefaultThink}
	minesTimes = []time.Duration{10 * time.Millisecond, 100 * time.Millisecond, sweeper.DefaultThink}
)

func (q Question) level(levels int) int { return min(max(q.Level, 1), levels) - 1 }

func (q Question) playExo(ctx context.Context) (column int, err error) {
	level := q.level(len(handicaps) + len(exoTimes))
	if board := q.Moves.Board(); board.Over() {
		return 0, fmt.Errorf("the game %v is over", q.Moves)
	} else if level < len(handicaps) {
		return handicaps[level].choose(ctx, q.Moves), nil
	}
	err = engine.Champion(exoTimes[level-len(handicaps)], nil).Respond(ctx, exo.TurnLine(exo.DefaultMoveTime, q.Moves), func(line string) {
		_, _ = fmt.Sscanf(line, "drop %d", &column) // its other lines are remarks
	})
	return column, err
}

func (h handicap) choose(ctx context.Context, moves exo.Moves) (column int) {
	// A proven result counts as only so much, so that the lowest levels can overlook one.
	const sure = 1200
	best := math.Inf(-1)
	for _, line := range exoanalysis.Analyze(ctx, moves, exoanalysis.Limits{Time: 50 * time.Millisecond, Depth: h.depth}, nil).Lines {
		if line.Within == 1 && line.Score > 0 {
			return line.Column
		}
		if seen := min(max(float64(line.Score), -sure), sure) + h.noise*rand.NormFloat64(); seen > best {
			column, best = line.Column, seen
		}
	}
	return column
}

// An outlook is as a page shows it, for the side that moves.
type outlook struct {
	Text   string  `json:"text"`
	Chance float64 `json:"chance"`
}

func outlookOf(o exoanalysis.Outlook) outlook { return outlook{o.String(), o.Score.Chance()} }

type line struct {
	Column int       `json:"column"`
	Moves  exo.Moves `json:"line"`
	outlook
}

func linesOf(found []exoanalysis.Line) []line {
	lines := make([]line, len(found))
	for i, l := range found {
		lines[i] = line{l.Column, l.Moves, outlookOf(l.Outlook)}
	}
	return lines
}

func (q Question) analyzeExo(ctx context.Context) any {
	var result exoanalysis.Result
	if board := q.Moves.Board(); !board.Over() {
		result = exoanalysis.Analyze(ctx, q.Moves, exoanalysis.Limits{Time: analysisTime}, nil)
	}
	return map[string]any{"depth": result.Depth, "lines": linesOf(result.Lines)}
}

func (q Question) reviewExo(ctx context.Context) (any, error) {
	record := &exo.Record{Result: exo.Result{Moves: q.Moves, Outcome: q.Result}, Opening: q.Opening}
	limits := exoanalysis.Limits{Time: reviewTime / time.Duration(max(len(q.Moves), 30))}
	review, err := exoanalysis.ReviewGame(ctx, record, limits, func(int, int) {})
	if review.Losing == 0 && err == nil {
		q.blameWorst(ctx, &review)
	}
	moves := []any{}
	for _, j := range review.Moves {
		moves = append(moves, map[string]any{"move": j.Number, "best": outlookOf(j.Best), "played": outlookOf(j.Played), "held": linesOf(j.Held)})
	}
	return map[string]any{"moves": moves, "losing": review.Losing}, err
}

// blameWorst is for a loser who was behind from the start: it finds the move that gave most away.
func (q Question) blameWorst(ctx context.Context, review *exoanalysis.Review) {
	var worst *exoanalysis.Judgement
	most := 0.1 // of a point; less is within the error of an estimate
	for i, j := range review.Moves {
		if lost := j.Best.Score.Chance() - j.Played.Score.Chance(); lost > most && q.Result.Points(j.Side().Other()) == 1 {
			worst, most = &review.Moves[i], lost
		}
	}
	if worst == nil {
		return
	}
	best := exoanalysis.Analyze(ctx, q.Moves[:worst.Number-1], exoanalysis.Limits{Time: analysisTime / 3}, nil).Lines[0]
	if best.Column != worst.Column {
		review.Losing, worst.Held, worst.Best = worst.Number, []exoanalysis.Line{best}, best.Outlook
	}
}

func (q Question) analyzeMines(ctx context.Context) (any, error) {
	p, err := mines.ReadPosition("the position", strings.NewReader(q.Board))
	if err != nil {
		return nil, err
	} else if q.Kind == "mines-odds" {
		return minesanalysis.Glance(p)
	}
	return minesanalysis.Analyze(ctx, p, analysisTime)
}

func (q Question) field() (*mines.Field, error) {
	fields, err := mines.ReadFields("the field", strings.NewReader(q.Board))
	if err != nil {
		return nil, err
	}
	return fields[0], nil
}

func (q Question) playMines(ctx context.Context) (any, error) {
	field, err := q.field()
	if err != nil {
		return nil, err
	}
	champion := bot.BuiltIn("champion", func(time.Duration, *game.Rand) game.Responder {
		return sweeper.Champion(minesTimes[q.level(len(minesTimes))], nil)
	})
	r, err := mines.Fixture{Field: field, Bot: champion, Conditions: mines.Conditions{CPU: mines.DefaultCPU}}.Play(ctx)
	if err != nil {
		return nil, err
	}
	return map[string]any{"cells": r.Moves, "score": r.Score}, nil
}

func (q Question) reviewMines(ctx context.Context) (any, error) {
	field, err := q.field()
	if err != nil {
		return nil, err
	}
	record := &mines.Record{Layout: field.Rows(), Moves: q.Cells, Result: mines.Result{Score: q.Score}}
	// About one guess in four hits a mine.
	guesses := 4 * min(max(q.Score, 8), mines.MaxCells)
	return minesanalysis.ReviewGame(ctx, record, reviewTime/time.Duration(guesses), func(int, int) {})
}
