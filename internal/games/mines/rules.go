package mines

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"turnir/internal/game"
)

// MaxFields is the most that a contest may have.
const MaxFields = 100_000

// Rules are those of one contest or match. They implement [game.InputRules].
type Rules struct {
	game.BaseRules
	Variant Variant     `json:"rules,omitzero"`
	CPU     game.Millis `json:"cpu_ms,omitempty"`
	Fields  []FieldSet  `json:"fields,omitempty"`
}

// A FieldSet is a number of fields: the seed's of one shape, or with no shape a file's.
type FieldSet struct {
	Width  int `json:"width,omitempty"`
	Height int `json:"height,omitempty"`
	Mines  int `json:"mines,omitempty"`
	Games  int `json:"games"`
}

// SeededSet returns a set of the seed's fields.
func SeededSet(shape Shape, games int) FieldSet {
	return FieldSet{Width: shape.Width, Height: shape.Height, Mines: shape.Mines, Games: games}
}

// Seeded reports whether the fields come from the seed.
func (s FieldSet) Seeded() bool { return s.Width > 0 }

// shapeOf returns the shape of a seeded set's fields.
func (r *Rules) shapeOf(s FieldSet) Shape {
	return Shape{Width: s.Width, Height: s.Height, Mines: s.Mines, Variant: r.Variant}
}

// ReadRules reads and checks rules that were stored as JSON.
func ReadRules(encoded []byte) (*Rules, error) {
	rules := new(Rules)
	if err := json.Unmarshal(encoded, rules); err != nil {
		return nil, err
	}
	for _, set := range rules.Fields {
		if set.Games < 1 || set.Games > MaxFields {
			return nil, fmt.Errorf("a set cannot have %d fields", set.Games)
		}
		if err := rules.shapeOf(set).Check(); err != nil && set.Seeded() {
			return nil, err
		}
	}
	return rules, nil
}

// Allowance implements [game.Rules].
func (r *Rules) Allowance() game.Allowance {
	return game.Allowance{CPU: r.CPU.Duration(), Memory: r.Memory}
}

// Rescore implements [game.ScoringRules].
func (r *Rules) Rescore(scoring *game.Scoring) {
	if r.Variant.EndsAtMine() {
		*scoring = game.Scoring{Title: "Games lost", Verb: "lost", Unit: "game", CountsLosses: true}
	}
}

// Slots returns the number of fields in all.
func (r *Rules) Slots() int {
	fields := 0
	for _, set := range r.Fields {
		fields += set.Games
	}
	return fields
}

// Play implements [game.Rules].
func (r *Rules) Play(ctx context.Context, f game.Fixture) (game.Record, error) {
	record, err := Referee{
		ID: f.ID, FieldNumber: f.Slot, Field: f.Input.(*Field), Bot: f.Bots[0],
		CPU: r.CPU.Duration(), Memory: r.Memory, Seed: f.Seed,
	}.Play(ctx)
	if err != nil {
		return nil, err
	}
	return record, nil
}

// Audit implements [game.Rules].
func (r *Rules) Audit(played game.Record, _ game.Seed, input game.Input) error {
	record, field := played.(*Record), input.(*Field)
	if record.Variant != r.Variant {
		return fmt.Errorf("it was played under the rules %v, and the contest's are %v", record.Variant, r.Variant)
	}
	if len(record.Moves) > 0 && field.Contains(record.Moves[0][0], record.Moves[0][1]) {
		field = field.Sparing(field.At(record.Moves[0][0], record.Moves[0][1]), record.Field)
	}
	if !slices.Equal(record.Layout, field.Rows()) {
		return errors.New("its layout is not the contest's field")
	}
	return nil
}

// Script implements [game.Rules]. A player learns the moves that are kept from their result lines.
func (r *Rules) Script(_ context.Context, played game.Record, _ int, _ []game.Input) (game.Script, error) {
	record := played.(*Record)
	_, field, err := record.Replay(0)
	script := game.Script{Fixture: game.Fixture{Rules: r, ID: record.ID, Slot: record.Field, Input: field}}
	for i, move := range record.Moves {
		script.Turns = append(script.Turns, game.Turn{Answer: game.Line("open", move[0], move[1]), Move: i + 1})
	}
	return script, err
}

// Inputs implements [game.InputRules]. A shape's numbers run on from one set to the next, so that no field comes twice.
func (r *Rules) Inputs(seed game.Seed, given []game.Input) iter.Seq[game.Input] {
	return func(yield func(game.Input) bool) {
		made := map[Shape]int{}
		for _, set := range r.Fields {
			shape := r.shapeOf(set) // all the sets of files share the empty one
			for range set.Games {
				made[shape]++
				var field game.Input
				if set.Seeded() {
					field = Generate(shape, seed, made[shape])
				} else {
					field = given[made[shape]-1]
				}
				if !yield(field) {
					return
				}
			}
		}
	}
}

// Given implements [game.InputRules].
func (r *Rules) Given(all []game.Input) []game.Input {
	var given []game.Input
	for _, set := range r.Fields {
		if !set.Seeded() {
			given = append(given, all[:set.Games]...)
		}
		all = all[set.Games:]
	}
	return given
}

// ReadInputs implements [game.InputRules].
func (r *Rules) ReadInputs(name string, in io.Reader) ([]game.Input, error) {
	fields, err := r.Variant.ReadFields(name, in)
	inputs := make([]game.Input, len(fields))
	for i, field := range fields {
		inputs[i] = field
	}
	return inputs, err
}
