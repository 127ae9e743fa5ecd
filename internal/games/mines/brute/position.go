package brute

import (
	"math/rand/v2"

	"pgregory.net/rapid"

	"turnir/internal/games/mines"
)

// Field draws a field of at most maxCells cells, and a generator for the test's further choices.
func Field(t *rapid.T, maxCells int) (*mines.Field, *rand.Rand) {
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), rapid.Uint64().Draw(t, "stream")))
	var shape mines.Shape
	shape.Width = 1 + rng.IntN(maxCells/2)
	shape.Height = max(1, maxCells/shape.Width-rng.IntN(2))
	corners := min(shape.Width, 2) * min(shape.Height, 2)
	shape.Mines = rng.IntN(shape.Cells() - corners + 1)
	return mines.Generate(shape, "1", rng.IntN(1<<30)), rng
}

// Reveal returns the position in which some of a field's cells are open.
func Reveal(field *mines.Field, isOpen func(mines.Cell) bool) *mines.Position {
	p := mines.NewPosition(field.Shape)
	for c := range mines.Cell(field.Cells()) {
		if isOpen(c) {
			p.Squares[c] = field.Reveal(c).Square()
		}
	}
	return p
}
