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
	// Each cell but the corners is mined independently, as density mode assumes.
	for range shape.Cells() - 4 {
		if rng.Float64() < density {
			shape.Mines++
		}
	}
	return mines.Generate(shape, game.Seed("training"), rng.Int()), density
}

func logUniform(rng *rand.Rand, least, most float64) float64 {
	return least * math.Pow(most/least, rng.Float64())
}
