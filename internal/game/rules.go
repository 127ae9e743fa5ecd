package game

import (
	"context"
	"fmt"
	"time"

	"turnir/internal/units"
)

// Rules are all that a contest's games depend on, besides the seed and the entries.
// They are public, and are stored and exported as their own JSON, which begins with [BaseRules].
type Rules interface {
	Allowance() Allowance
	// Slots returns the length of the schedule: the number of inputs, or of rounds.
	Slots() int
	// Play referees one game. It returns an error only for a failure of ours; a bot's failure is a verdict.
	Play(context.Context, Fixture) (Record, error)
	// Audit returns an error unless a record began as the contest had set for it. The
	// seed is empty while it is secret, and the input is nil in a game that has none.
	Audit(r Record, seed Seed, input Input) error
	// Script sets a recorded game up to be played again, from a move as a replay counts them, or from
	// its start if that is 0. The inputs are those that the settings have given.
	Script(ctx context.Context, r Record, from int, given []Input) (Script, error)
	// Values returns the settings that would give these rules, as a form shows them.
	Values(given []Input) Values

	// Trials returns short games that bring out a beginner's usual mistakes, and Practice
	// some that show how well a bot plays. In both, the bot is told that it has that allowance.
	Trials(told Allowance) []Trial
	Practice(told Allowance) []Trial
	// PublicGame returns a game with no bots that is like the contest's, and tells nothing of them. A ladder
	// plays these. Slots count from 1 and differ as far as they can. It reports false past the last.
	PublicGame(seed Seed, slot int) (Fixture, bool)
}

// BaseRules are the part that the rules of every game have.
type BaseRules struct {
	Game   string `json:"game"`
	Memory int64  `json:"memory"`
	// GameHash is set if the game is [Portable]. Its name may then be any, even a built-in game's.
	GameHash string `json:"game_hash,omitempty"`
}

// An Allowance is what the rules let a bot use. A time of zero means no limit.
type Allowance struct {
	CPU    time.Duration // for a game
	Move   time.Duration
	Grace  time.Duration // on top of Move, but not announced
	Memory int64
}

// ClockOff is the time that players are told they have for a move when there is no clock.
const ClockOff = time.Hour

// ParseMoveTime reads a time, or "off" as zero.
func ParseMoveTime(s string) (time.Duration, error) {
	if s == "off" {
		return 0, nil
	}
	d, err := units.ParseTime(s)
	if err != nil {
		return 0, fmt.Errorf("%w, or off", err)
	}
	return d, nil
}

// A Fixture is one game to be played.
type Fixture struct {
	Rules    Rules
	ID, Slot int
	Bots     [MaxSeats]Bot // by seat
	Input    Input
	Seed     Seed // the contest's
}

// Pairing returns who plays it.
func (f Fixture) Pairing() Pairing {
	p := Pairing{Slot: f.Slot}
	for seat, b := range f.Bots {
		if b != nil {
			p.Labels[seat] = b.Label()
		}
	}
	return p
}

// Play referees the game.
func (f Fixture) Play(ctx context.Context) (Record, error) { return f.Rules.Play(ctx, f) }

// PracticeSeed is no number, so no contest can have it.
const PracticeSeed Seed = "practice"

// A Trial is a game for one bot that is part of no contest.
type Trial struct {
	What string // describes it to the bot's author
	// Fixture has no bots. The one on trial takes Seat, and the built-in bot Opponent any other.
	// With no opponent, it plays itself.
	Fixture  Fixture
	Seat     int
	Opponent string
}
