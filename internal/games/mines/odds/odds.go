package odds

// Odds are the chances of a board's cells.
type Odds struct {
	// Exact is false if counting passed its budget, and the chances are estimates.
	Exact bool
	// Layouts is the number of layouts that fit, if Exact and the board is not loose.
	Layouts float64
	// LogWeight is the logarithm of how likely the clues were, up to a constant, if
	// Exact. What a further clue takes from it gives that clue's chance.
	LogWeight float64
	// Entropy is how much is still unknown, in nats, if Exact.
	Entropy float64
	// Interior is the chance of a mine in a cell that no clue touches.
	Interior float64
	// Safe and Mined are the certain cells that the board itself has as unknown.
	Safe, Mined []Spot
	// Risk is the least chance of a mine among the uncertain cells, or 0 if
	// there are none.
	MinRisk float64

	grid     []Square
	frontier []float64 // by spot
	touched  []Spot    // the cells of the frontier
}

// Mine returns the chance of a mine at a spot. It is exactly 0 or 1 only where
// that is certain.
func (o *Odds) Mine(s Spot) float64 {
	switch square := o.grid[s]; {
	case square.State == Unknown && square.Clues != 0:
		return o.frontier[s]
	case square.State == Unknown:
		return o.Interior
	case square.State&^Opened == Mined:
		return 1
	}
	return 0
}

// Frontier yields the cells that clues touch, with their chances.
func (o *Odds) Frontier(yield func(Spot, float64) bool) {
	for _, s := range o.touched {
		if !yield(s, o.frontier[s]) {
			return
		}
	}
}

// toChanceOf turns weights into a chance, and never rounds that to a certainty.
func toChanceOf(mined, safe float64) float64 {
	const nearlyOne = 1 - 0x1p-53
	chance := mined / (mined + safe)
	if safe > 0 && chance == 1 {
		return nearlyOne
	}
	return chance
}

func (o *Odds) setInterior(b *Board, chance float64) {
	if b.interior == 0 {
		return
	}
	o.Interior = chance
	if o.noteRisk(chance); chance == 0 || chance == 1 {
		for s, square := range b.grid {
			if square.State == Unknown && square.Clues == 0 {
				o.noteCertain(Spot(s), chance)
			}
		}
	}
}

func (o *Odds) setBox(box *layer) {
	o.noteRisk(box.chance)
	for _, s := range box.cells.all() {
		o.frontier[s], o.touched = box.chance, append(o.touched, Spot(s))
		if box.chance == 0 || box.chance == 1 {
			o.noteCertain(Spot(s), box.chance)
		}
	}
}

func (o *Odds) noteRisk(chance float64) {
	if 0 < chance && chance < 1 && (o.MinRisk == 0 || chance < o.MinRisk) {
		o.MinRisk = chance
	}
}

func (o *Odds) noteCertain(s Spot, chance float64) {
	if chance == 0 {
		o.Safe = append(o.Safe, s)
	} else {
		o.Mined = append(o.Mined, s)
	}
}
