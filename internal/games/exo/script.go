package exo

import (
	"context"

	"turnir/internal/game"
)

// Script implements [game.Rules]. The moves that are kept become the opening.
func (r *Rules) Script(_ context.Context, played game.Record, from int, _ []game.Input) (game.Script, error) {
	record := played.(*Record)
	kept := record.Opening
	if from > 0 {
		kept = from - 1
	}
	kept = min(max(kept, 0), len(record.Moves))
	rules := &Rules{BaseRules: r.BaseRules, Rounds: 1, MoveTime: r.MoveTime, Grace: r.Grace}
	if kept > 0 {
		rules.Openings = []Moves{record.Moves[:kept]}
	}
	script := game.Script{Fixture: game.Fixture{Rules: rules, ID: record.ID, Slot: max(record.Round, 1)}, Start: kept}
	for i, column := range record.Moves {
		answer := game.Line("drop", column.Number())
		script.Turns = append(script.Turns, game.Turn{Seat: i % 2, Answer: answer, Move: i + 1})
	}
	return script, nil
}
