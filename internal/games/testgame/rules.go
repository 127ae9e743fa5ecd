package testgame

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"turnir/internal/game"
)

const (
	highest  = 100
	moveTime = 5 * time.Second
)

// Rules implement [game.Rules].
type Rules struct {
	game.BaseRules
	Numbers int `json:"numbers"`

	secret int // of a game that is played again
}

// Allowance implements [game.Rules].
func (r *Rules) Allowance() game.Allowance { return game.Allowance{Move: moveTime, Memory: r.Memory} }

// Slots implements [game.Rules].
func (r *Rules) Slots() int { return r.Numbers }

// Values implements [game.Rules].
func (r *Rules) Values([]game.Input) game.Values {
	return game.Values{Row: game.Row{"numbers": strconv.Itoa(r.Numbers)}}
}

// Trials implements [game.Rules].
func (r *Rules) Trials(game.Allowance) []game.Trial {
	return []game.Trial{{What: "a whole game", Fixture: game.Fixture{Rules: r, Slot: 1, Seed: game.PracticeSeed}}}
}

// Practice implements [game.Rules].
func (r *Rules) Practice(told game.Allowance) []game.Trial { return r.Trials(told) }

// PublicGame implements [game.Rules].
func (r *Rules) PublicGame(seed game.Seed, slot int) (game.Fixture, bool) {
	return game.Fixture{Rules: r, Slot: slot, Seed: seed}, true
}

func secretOf(seed game.Seed, slot int) int {
	return 1 + seed.Rand(fmt.Sprint("secret/", slot)).Below(highest)
}

// Audit implements [game.Rules].
func (*Rules) Audit(played game.Record, seed game.Seed, _ game.Input) error {
	if record := played.(*Record); record.Secret != secretOf(seed, record.Slot) {
		return errors.New("its number is not the contest's")
	}
	return nil
}

// Script implements [game.Rules].
func (r *Rules) Script(_ context.Context, played game.Record, _ int, _ []game.Input) (game.Script, error) {
	record := played.(*Record)
	rules := *r
	rules.secret = record.Secret
	script := game.Script{Fixture: game.Fixture{Rules: &rules, ID: record.ID, Slot: record.Slot}, MustAsk: true}
	for i, guess := range record.Guesses {
		script.Turns = append(script.Turns, game.Turn{Answer: game.Line("guess", guess), Move: i + 1})
	}
	return script, nil
}

// Play implements [game.Rules].
func (r *Rules) Play(ctx context.Context, f game.Fixture) (game.Record, error) {
	limits := game.Limits{StartUp: game.StartUp, Move: moveTime, Memory: r.Memory}
	player, err := f.Bots[0].Start(ctx, game.Terms{Game: Name, Limits: limits, Rand: f.Seed.Rand("luck")})
	if err != nil {
		return nil, err
	}
	record := &Record{
		Header: game.NewHeader(Name), ID: f.ID, Slot: f.Slot, Bot: f.Bots[0].Label(),
		Secret: cmp.Or(r.secret, secretOf(f.Seed, f.Slot)), Verdict: game.OK,
	}
	fault, err := game.Blame(takeGuesses(player, record))
	record.Log = player.End(game.Ending{Reason: "the game is over", Void: err != nil}).Log
	if err != nil {
		return nil, err
	}
	record.Score = len(record.Guesses)
	if fault != nil {
		record.Score, record.Verdict, record.Detail = highest, fault.Verdict, fault.Detail
	}
	return record, nil
}

func takeGuesses(player game.Player, record *Record) error {
	if err := player.Greet(); err != nil {
		return err
	}
	for range highest {
		answer, err := player.Ask(game.Line("turn", int(moveTime.Milliseconds()), highest))
		if err != nil {
			return err
		}
		var guess [1]int
		if verb, rest := game.Verb(answer); verb != "guess" || !game.Numbers(rest, guess[:]) {
			return game.Unexpected("", answer, "guess N")
		}
		record.Guesses = append(record.Guesses, guess[0])
		switch {
		case guess[0] < record.Secret:
			player.Tell("higher")
		case guess[0] > record.Secret:
			player.Tell("lower")
		default:
			return player.Audit()
		}
	}
	return game.Faultf(game.Illegal, "It has guessed a number twice.")
}
