package external

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"turnir/internal/game"
)

var errNoCase = errors.New("its case is not among those at hand; name the folder that has it with --cases")

// Script implements [game.Rules]. Only the referee knows whose each answer was, so it is given them all first.
func (r *Rules) Script(ctx context.Context, played game.Record, _ int, given []game.Input) (game.Script, error) {
	recorded, sheet := played.(record).course(), played.Scoresheet()
	rules := *r
	rules.recordedSeed = &recorded.Seed
	s := game.Script{Fixture: game.Fixture{Rules: &rules, ID: sheet.ID, Slot: sheet.Slot}, MustAsk: true}
	if recorded.Case != "" {
		cases := slices.Concat(given, r.game.public)
		i := slices.IndexFunc(cases, func(c game.Input) bool { return caseHash(c) == recorded.Case })
		if i < 0 {
			return s, errNoCase
		}
		s.Fixture.Input = cases[i]
	}
	bots := &scriptedTable{answers: recorded.Answers}
	again, err := r.game.conduct(ctx, r, recorded.Seed, s.Fixture.Input, bots)
	if err != nil {
		return s, err
	}
	isOther := len(again.Answers) < len(recorded.Answers) || sheet.Verdict == game.OK && again.Digest != recorded.Digest
	if isOther {
		return s, fmt.Errorf("the referee in %s does not repeat it; "+
			"use the version of the game that played it, and give its settings with --set", r.game.path)
	}
	var turnsOf [game.MaxSeats]int
	for i, seat := range bots.seats {
		turn := game.Turn{Seat: seat, Answer: recorded.Answers[i], Move: i + 1}
		if len(again.Frames) > 1 {
			turn.Move = again.steps[seat][turnsOf[seat]]
		}
		turnsOf[seat]++
		s.Turns = append(s.Turns, turn)
	}
	return s, nil
}
