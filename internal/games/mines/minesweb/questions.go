package minesweb

import (
	"context"
	"strings"
	"time"

	"turnir/internal/bot"
	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/analysis"
	"turnir/internal/games/mines/sweeper"
	"turnir/internal/server/adviser"
)

// Questions returns what the pages ask the champion.
func Questions() map[string]adviser.Kind {
	return map[string]adviser.Kind{
		"mines-odds":     {New: func() adviser.Question { return new(oddsQuestion) }},
		"mines-analysis": {New: func() adviser.Question { return new(analysisQuestion) }},
		"mines-game":     {New: func() adviser.Question { return new(gameQuestion) }},
		"mines-review":   {New: func() adviser.Question { return new(reviewQuestion) }},
	}
}

// A board is a position or a field, as a file has it.
type board struct {
	Board   string        `json:"board"`
	Variant mines.Variant `json:"rules"`
}

func (b board) position() (*mines.Position, error) {
	return b.Variant.ReadPosition("the position", strings.NewReader(b.Board))
}

type oddsQuestion struct{ board }

func (q oddsQuestion) Answer(context.Context) (any, error) {
	position, err := q.position()
	if err != nil {
		return nil, err
	}
	return analysis.Glance(position)
}

type analysisQuestion struct{ board }

func (q analysisQuestion) Answer(ctx context.Context) (any, error) {
	position, err := q.position()
	if err != nil {
		return nil, err
	}
	return analysis.Analyze(ctx, position, adviser.AnalysisTime)
}

// A gameQuestion asks for the champion's game on a field.
type gameQuestion struct {
	board
	Level int `json:"level"`
}

func (q gameQuestion) Answer(ctx context.Context) (any, error) {
	field, err := readField(q.Variant, q.Board)
	if err != nil {
		return nil, err
	}
	champion := bot.BuiltInAt(game.Champion, sweeper.Champion, adviser.Level(q.Level, sweeper.Levels))
	record, err := mines.Referee{Field: field, Bot: champion, CPU: mines.DefaultCPU}.Play(ctx)
	if err != nil {
		return nil, err
	}
	return map[string]any{"cells": record.Moves, "score": record.Score, "layout": record.Layout}, nil
}

type reviewQuestion struct {
	board
	Cells [][2]int `json:"cells"` // the moves
	Score int      `json:"score"`
}

func (q reviewQuestion) Answer(ctx context.Context) (any, error) {
	field, err := readField(q.Variant, q.Board)
	if err != nil {
		return nil, err
	}
	record := &mines.Record{
		Variant: q.Variant, Layout: field.Rows(), Moves: q.Cells, Result: mines.Result{Score: q.Score},
	}
	// About one guess in four hits a mine.
	guesses := 4 * min(max(q.Score, 8), mines.MaxCells)
	return analysis.ReviewGame(ctx, record, adviser.ReviewTime/time.Duration(guesses), func(int, int) {})
}
