package exo

import (
	"context"
	"fmt"
	"slices"

	"turnir/internal/game"
	"turnir/internal/refusal"
)

// MaxRounds is the most that a contest may have.
const MaxRounds = 10_000

// Rules are those of one contest or match. They implement [game.Rules].
type Rules struct {
	game.BaseRules
	Rounds         int         `json:"rounds,omitempty"`
	MoveTime       game.Millis `json:"move_time_ms,omitempty"` // zero for no clock
	Grace          game.Millis `json:"grace_ms,omitempty"`
	Openings       []Moves     `json:"openings,omitempty"`
	RandomOpenings bool        `json:"random_openings,omitempty"`

	drawn drawnOpenings
}

// Allowance implements [game.Rules].
func (r *Rules) Allowance() game.Allowance {
	if r.MoveTime == 0 {
		return game.Allowance{Memory: r.Memory}
	}
	return game.Allowance{Move: r.MoveTime.Duration(), Grace: r.Grace.Duration(), Memory: r.Memory}
}

// Slots returns the number of rounds.
func (r *Rules) Slots() int { return r.Rounds }

// Play implements [game.Rules].
func (r *Rules) Play(ctx context.Context, f game.Fixture) (game.Record, error) {
	record, err := Referee{
		ID: f.ID, Round: f.Slot, Bots: f.Bots, Opening: r.opening(f.Seed, f.Slot),
		Conditions: Conditions{
			MoveTime: r.MoveTime.Duration(), Grace: r.Grace.Duration(), Memory: r.Memory, Seed: f.Seed,
		},
	}.Play(ctx)
	if err != nil {
		return nil, err
	}
	return record, nil
}

// Audit implements [game.Rules].
func (r *Rules) Audit(record game.Record, seed game.Seed, _ game.Input) error {
	if r.RandomOpenings && seed == "" {
		return nil
	}
	played := record.(*Record)
	opening := r.opening(seed, played.Round)
	start := played.Moves[:min(len(played.Moves), len(opening))]
	if played.Opening != len(opening) || !slices.Equal(start, opening) {
		return fmt.Errorf("it does not begin with its round's opening, %v", opening)
	}
	return nil
}

var errCallers = refusal.New("a SOAP player can only start from the empty board, so it cannot play with openings")

// AdmitCallers implements [game.ServiceRules]. The service has no way to tell a caller an opening.
func (r *Rules) AdmitCallers() error {
	if r.RandomOpenings || r.Openings != nil {
		return errCallers
	}
	return nil
}

// opening returns a round's opening. The rounds take the openings in turn, or start
// from the empty board if there are none.
func (r *Rules) opening(seed game.Seed, round int) Moves {
	openings := r.Openings
	if r.RandomOpenings {
		openings = r.drawn.atLeast(seed, round)
	}
	if len(openings) == 0 {
		return nil
	}
	return openings[(round-1)%len(openings)]
}
