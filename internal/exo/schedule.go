package exo

import (
	"iter"

	"turnir/internal/game"
)

// Schedule yields a double round-robin: in each round, every pair plays twice,
// once with each colour. The rounds take the openings in turn, or start from
// the empty board if there are none.
func Schedule(bots []game.Bot, rounds int, openings []Moves, conditions Conditions) iter.Seq[Fixture] {
	return func(yield func(Fixture) bool) {
		f := Fixture{Conditions: conditions}
		for round := range rounds {
			if f.Round = round + 1; len(openings) > 0 {
				f.Opening = openings[round%len(openings)]
			}
			for i, first := range bots {
				for _, second := range bots[i+1:] {
					for _, f.Bots = range [][2]game.Bot{{first, second}, {second, first}} {
						if f.ID++; !yield(f) {
							return
						}
					}
				}
			}
		}
	}
}

// RandomOpenings returns every four-move opening once, in the seed's order.
// Drawing without replacement keeps deterministic bots from repeating a game.
func RandomOpenings(seed game.Seed) []Moves {
	const n = Columns
	openings := make([]Moves, n*n*n*n)
	for i := range openings {
		openings[i] = Moves{Column(i / (n * n * n)), Column(i / (n * n) % n), Column(i / n % n), Column(i % n)}
	}
	return game.Choose(seed.Stream("openings"), openings, len(openings))
}
