package mines

import (
	"fmt"

	"turnir/internal/game"
	"turnir/internal/text"
)

func (v Variant) rulesFor(told game.Allowance) *Rules {
	return &Rules{BaseRules: game.BaseRules{Game: Name, Memory: told.Memory}, Variant: v, CPU: game.ToMillis(told.CPU)}
}

// Trials implements [game.Rules]. One field is wide and one is tall, so that swapped coordinates leave one of them.
func (r *Rules) Trials(told game.Allowance) []game.Trial {
	var trials []game.Trial
	for _, set := range []FieldSet{{8, 3, 4, 1}, {3, 8, 4, 1}, {9, 9, 10, 1}, {6, 5, 20, 1}} {
		shape := r.shapeOf(set)
		trials = append(trials, game.Trial{
			What:    fmt.Sprintf("a field %d wide and %d high, with %d mines", shape.Width, shape.Height, shape.Mines),
			Fixture: game.Fixture{Rules: r.Variant.rulesFor(told), Input: Generate(shape, "1", 1)},
		})
	}
	return trials
}

// Practice implements [game.Rules].
func (r *Rules) Practice(told game.Allowance) []game.Trial {
	var games []game.Trial
	for i, input := range r.PracticeInputs() {
		field := input.(*Field)
		games = append(games, game.Trial{
			What: fmt.Sprintf("field %d, %dx%d with %s",
				i+1, field.Width, field.Height, text.Count(field.Mines, "mine")),
			Fixture: game.Fixture{Rules: r.Variant.rulesFor(told), Slot: i + 1, Input: field},
		})
	}
	return games
}

// PracticeInputs implements [game.InputRules].
func (r *Rules) PracticeInputs() []game.Input {
	const count = 4
	fields := make([]game.Input, count)
	for i := range fields {
		fields[i] = r.publicField(game.PracticeSeed, i+1)
	}
	return fields
}

// PublicGame implements [game.Rules].
func (r *Rules) PublicGame(seed game.Seed, slot int) (game.Fixture, bool) {
	return game.Fixture{Rules: r, Slot: slot, Input: r.publicField(seed, slot), Seed: seed}, true
}

// publicField takes the contest's shapes in turn.
func (r *Rules) publicField(seed game.Seed, number int) *Field {
	var shapes []Shape
	for _, set := range r.Fields {
		if set.Seeded() {
			shapes = append(shapes, r.shapeOf(set))
		}
	}
	if shapes == nil { // even the size of a hand-made field is secret
		shapes = []Shape{{Width: 16, Height: 16, Mines: 40, Variant: r.Variant}}
	}
	return Generate(shapes[(number-1)%len(shapes)], seed, number)
}
