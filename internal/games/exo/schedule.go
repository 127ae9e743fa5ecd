package exo

import (
	"iter"

	"turnir/internal/game"
)

// RoundRobin yields each game's round, counted from 1, and its players by side. In a
// round every pair plays twice, once with each colour.
func RoundRobin[T any](players []T, rounds int) iter.Seq2[int, [2]T] {
	return func(yield func(int, [2]T) bool) {
		for round := 1; round <= rounds; round++ {
			for i, first := range players {
				for _, second := range players[i+1:] {
					if !yield(round, [2]T{first, second}) || !yield(round, [2]T{second, first}) {
						return
					}
				}
			}
		}
	}
}

// OpeningOf returns a round's opening. The rounds take the openings in turn, or start
// from the empty board if there are none.
func OpeningOf(round int, openings []Moves) Moves {
	if len(openings) == 0 {
		return nil
	}
	return openings[(round-1)%len(openings)]
}

// Schedule yields the fixtures of a round-robin.
func Schedule(bots []game.Bot, rounds int, openings []Moves, conditions Conditions) iter.Seq[Fixture] {
	return func(yield func(Fixture) bool) {
		f := Fixture{Conditions: conditions}
		for f.Round, f.Bots = range RoundRobin(bots, rounds) {
			f.Opening = OpeningOf(f.Round, openings)
			if f.ID++; !yield(f) {
				return
			}
		}
	}
}

// RandomOpenings returns the seed's first n of all the four-move openings. Drawing
// without replacement keeps deterministic bots from repeating a game.
func RandomOpenings(seed game.Seed, n int) (openings []Moves) {
	const k = Columns
	numbers := make([]int, k*k*k*k)
	for i := range numbers {
		numbers[i] = i
	}
	for _, i := range game.Choose(seed.Rand("openings"), numbers, min(n, len(numbers))) {
		openings = append(openings, Moves{Column(i / (k * k * k)), Column(i / (k * k) % k), Column(i / k % k), Column(i % k)})
	}
	return openings
}
