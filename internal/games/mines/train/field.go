package train

import (
	"math"
	"math/rand/v2"

	"turnir/internal/game"
	"turnir/internal/games/mines"
)

// randomField draws a field of any shape and density. Most are small, since those teach
// the most for their time, and most are near the densities at which play is hard.
func randomField(rng *rand.Rand) (field *mines.Field, density float64) {
	cells := logUniform(rng, 40, 170)
	if rng.IntN(25) == 0 {
		cells = logUniform(rng, 170, mines.MaxCells)
	}
	aspectRatio := 1 + 1.5*rng.Float64()
	height := max(3, int(math.Sqrt(cells/aspectRatio)+0.5))
	if rng.IntN(40) == 0 {
		height = 1 + rng.IntN(3)
	}
	shape := mines.Shape{Width: int(cells) / height, Height: height}

	density = 0.17 + 0.28*rng.Float64()
	if rng.IntN(10) == 0 && cells < 200 {
		density = 0.05 + 0.85*rng.Float64()
	}
	return scatter(rng, shape, 4, density), density
}

// randomUsualField is like randomField, for the rules in which a mine ends the game. It has been spared for
// the best first move. The fields are larger and sparser, since few dense ones can be won.
func randomUsualField(rng *rand.Rand) (field *mines.Field, density float64) {
	cells := logUniform(rng, 50, 260)
	if rng.IntN(10) == 0 {
		cells = logUniform(rng, 260, 700)
	}
	height := int(math.Sqrt(cells/(1+1.5*rng.Float64())) + 0.5)
	shape := mines.Shape{Width: int(cells) / height, Height: height, Variant: mines.Classic}
	if rng.IntN(3) == 0 {
		shape.Variant = mines.Modern
	}
	density = 0.12 + 0.1*(rng.Float64()+rng.Float64())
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
