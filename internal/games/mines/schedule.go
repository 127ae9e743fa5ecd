package mines

import (
	"iter"

	"turnir/internal/game"
)

// Seeded yields a seed's first n fields of a shape.
func Seeded(shape Shape, seed game.Seed, n int) iter.Seq[*Field] {
	return func(yield func(*Field) bool) {
		for i := range n {
			if !yield(Generate(shape, seed, i+1)) {
				return
			}
		}
	}
}

// Schedule yields every bot's game on the first field, then on the second, and
// so on.
func Schedule(fields iter.Seq[*Field], bots []game.Bot, conditions Conditions) iter.Seq[Fixture] {
	return func(yield func(Fixture) bool) {
		f := Fixture{Conditions: conditions}
		for f.Field = range fields {
			f.FieldNumber++
			for _, f.Bot = range bots {
				if f.ID++; !yield(f) {
					return
				}
			}
		}
	}
}
