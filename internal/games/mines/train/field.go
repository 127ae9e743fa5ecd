package train

import (
	"math"
	"math/rand/v2"

	"turnir/internal/game"
	"turnir/internal/games/mines"
)

// largeField is the fewest cells of a large field.
const largeField = 260

// randomField draws a field of any shape and density. Most are small, since those teach
// the most for their time, and most are near the densities at which play is hard.
func randomField(rng *rand.Rand) (field *mines.Field, density float64) {
	cells := logUniform(rng, 36, 200)
	if rng.IntN(5) == 0 {
		cells = logUniform(rng, largeField, mines.MaxCells)
	}
	aspectRatio := 1 + 1.5*rng.Float64()
	height := max(3, int(math.Sqrt(cells/aspectRatio)+0.5))
	// Narrow fields play quite differently, and those of one row most of all.
	if rng.IntN(7) == 0 {
		height = max(1, rng.IntN(5)-1)
	}
	shape := mines.Shape{Width: int(cells) / height, Height: height}

	// The sparser fields have fewer guesses, so it takes more of them to learn as much.
	density = 0.17 + 0.28*math.Pow(rng.Float64(), 1.5)
	if rng.IntN(15) == 0 && cells < 200 {
		density = 0.05 + 0.85*rng.Float64()
	}
	return scatter(rng, shape, 4, density), density
}

// randomUsualField is like randomField, for the rules in which a mine ends the game. It has been spared for
// the best first move. The fields are larger and sparser, since few dense ones can be won.
func randomUsualField(rng *rand.Rand) (field *mines.Field, density float64) {
	cells := logUniform(rng, 50, 200)
	if rng.IntN(4) == 0 {
		cells = logUniform(rng, largeField, 700)
	}
	height := int(math.Sqrt(cells/(1+1.5*rng.Float64())) + 0.5)
	shape := mines.Shape{Width: int(cells) / height, Height: height, Variant: mines.Classic}
	if rng.IntN(3) == 0 {
		shape.Variant = mines.Modern
	}
	density = 0.13 + 0.09*(rng.Float64()+rng.Float64())
	first := shape.BestFirst()
	return scatter(rng, shape, len(shape.Spared(first)), density).Sparing(first, 0), density
}

// scatter mines each cell but a few independently, as density mode assumes.
func scatter(rng *rand.Rand, shape mines.Shape, safeCells int, density float64) *mines.Field {
	for range shape.Cells() - safeCells {
		if rng.Float64() < density {
			shape.Mines++
		}
	}
	return mines.Generate(shape, game.Seed("training"), rng.Int())
}

func logUniform(rng *rand.Rand, least, most float64) float64 {
	return least * math.Pow(most/least, rng.Float64())
}
