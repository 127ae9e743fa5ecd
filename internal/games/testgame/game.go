// Package testgame is a game that exists only in the tests, and is the least that a game can be:
// a player finds a secret number, and scores the guesses that it needs.
//
//	> turn MILLIS HIGHEST
//	< guess N
//	> higher          or lower, until the guess is right
package testgame

import (
	"context"
	"encoding/json"
	"io/fs"

	"turnir/internal/game"
)

// Name is the game's name.
const Name = "guess"

// Game implements [game.Game].
type Game struct{}

// Info implements [game.Game].
func (Game) Info() game.Info {
	return game.Info{
		Name: Name, Title: "Guess", Tagline: "find a secret number in few tries",
		Seats: 1, Slot: "number", MaxSlots: 1000,
		Score: game.Scoring{Title: "Turns taken", Verb: "took", Unit: "turn"},
	}
}

// Settings implements [game.Game].
func (Game) Settings() []game.Setting {
	return []game.Setting{{
		Key: "numbers", Kind: game.Number, Least: 1, Default: "3",
		Label: "Numbers", Comment: "How many everybody must find.", Usage: "hide `N` numbers",
	}}
}

// Configure implements [game.Game].
func (Game) Configure(v game.Values) (game.Config, error) {
	rules := &Rules{BaseRules: game.BaseRules{Game: Name, Memory: v.Memory}, Numbers: v.Number("numbers")}
	if err := v.CheckCount(rules.Numbers); err != nil {
		return game.Config{}, &game.SettingError{Key: "numbers", Err: err}
	}
	return game.Config{Rules: rules}, nil
}

// ReadRules implements [game.Game].
func (Game) ReadRules(encoded []byte) (game.Rules, error) {
	rules := new(Rules)
	return rules, json.Unmarshal(encoded, rules)
}

// NewRecord implements [game.Game].
func (Game) NewRecord() game.Record { return new(Record) }

// BuiltIns implements [game.Game].
func (Game) BuiltIns() map[string]game.BuiltIn {
	return map[string]game.BuiltIn{
		game.Greedy: func(game.Effort, *game.Rand) game.Responder {
			return &guesser{pick: func(choices int) int { return choices / 2 }}
		},
		game.Random: func(_ game.Effort, rng *game.Rand) game.Responder { return &guesser{pick: rng.Below} },
	}
}

// Kits implements [game.Game].
func (Game) Kits() game.Kits { return game.Kits{} }

// Assets implements [game.Game].
func (Game) Assets() fs.FS { return nil }

// A guesser picks among the numbers that are still possible.
type guesser struct {
	pick            func(choices int) int
	low, high, last int
}

func (g *guesser) Respond(_ context.Context, line string, say func(string)) error {
	switch verb, _ := game.Verb(line); verb {
	case "hello":
		g.low, g.high = 1, highest
		say("name Guesser")
	case "higher":
		g.low = g.last + 1
	case "lower":
		g.high = g.last - 1
	case "turn":
		g.last = g.low + g.pick(g.high-g.low+1)
		say(game.Line("guess", g.last))
	}
	return nil
}
