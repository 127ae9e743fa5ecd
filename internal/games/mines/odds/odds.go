// Package odds computes the chance that each cell of a Mines position holds a
// mine, by counting all the layouts that fit the clues.
//
// A [Board] makes the deductions that need one clue only. A [Counter] does the
// rest. The unknown cells next to clues are the frontier, and the others are the
// interior. The counter splits the frontier into components that share no clue,
// counts the layouts of each by its number of mines, and combines those counts
// with the interior's through the total of mines.
//
// Counts are float64. Each one, partial sums too, counts layouts of at most
// 1,000 cells, so it lies between 1 and 2^1000 or is exactly 0. Nothing can
// overflow or underflow, and as nothing is subtracted, a count of 0 is a proof.
// With more unknown cells than that, the components are combined by their logarithms.
package odds

// Odds are the chances of a mine in a board's cells.
type Odds struct {
	// Exact is false if counting passed its budget, and the chances are estimates.
	Exact bool
	// Layouts is the number of layouts that fit. It is set if Exact, except in density mode.
	// With over 1,000 unknown cells it may be infinite.
	Layouts float64
	// LogWeight is the logarithm of the probability of the clues, up to a constant. It is set if Exact.
	// The chance of a further clue is exp(LogWeight after it - LogWeight before it).
	LogWeight float64
	// Entropy is how much is still unknown, in nats. It is set if Exact.
	Entropy float64
	// Interior is the chance of a mine in a cell that no clue touches.
	Interior float64
	// Safe and Mined are the cells that the count proved, and that the board still has as unknown.
	Safe, Mined []Spot
	// MinRisk is the least chance of a mine among the uncertain cells, or 0 if there are none.
	MinRisk float64

	grid     []Square
	frontier []Spot
	chances  []float64 // by spot, for the frontier only
	groups   []Group   // likewise
}

// A Group describes the component and the box of a frontier cell. It is all zeros if the odds are estimates.
type Group struct {
	Entropy    float32 // of the component, in nats
	Cells      int16   // in the component
	BoxCells   uint8   // the cells that touch the same clues as this one, itself included
	FixedMines bool    // the component is expected to hold a whole number of mines, so most likely it always does
}

// Group returns the group of a frontier cell.
func (o *Odds) Group(s Spot) Group { return o.groups[s] }

// Mine returns the chance of a mine at a spot. It is exactly 0 or 1 only where that is certain.
func (o *Odds) Mine(s Spot) float64 {
	square := o.grid[s]
	switch {
	case square.State == Unknown && square.Clues != 0:
		return o.chances[s]
	case square.State == Unknown:
		return o.Interior
	case square.State&^Opened == Mined:
		return 1
	}
	return 0
}

// Frontier yields the unknown cells that clues touch, with their chances.
func (o *Odds) Frontier(yield func(Spot, float64) bool) {
	for _, s := range o.frontier {
		if !yield(s, o.chances[s]) {
			return
		}
	}
}

// chanceFromWeights returns mined/(mined+safe), but never rounds it up to a certainty.
func chanceFromWeights(mined, safe float64) float64 {
	const nearlyOne = 1 - 0x1p-53
	chance := mined / (mined + safe)
	if safe > 0 && chance == 1 {
		return nearlyOne
	}
	return chance
}

func isCertain(chance float64) bool { return chance == 0 || chance == 1 }

func (o *Odds) setInterior(b *Board, chance float64) {
	if b.interior == 0 {
		return
	}
	o.Interior = chance
	o.updateMinRisk(chance)
	if !isCertain(chance) {
		return
	}
	for s, square := range b.grid {
		if square.isInterior() {
			o.addCertain(Spot(s), chance)
		}
	}
}

// setBox gives the same chance and group to all the cells of a box.
func (o *Odds) setBox(cells *shortList, chance float64, group Group) {
	o.updateMinRisk(chance)
	for _, s := range cells.all() {
		o.chances[s] = chance
		o.groups[s] = group
		o.frontier = append(o.frontier, Spot(s))
		if isCertain(chance) {
			o.addCertain(Spot(s), chance)
		}
	}
}

func (o *Odds) updateMinRisk(chance float64) {
	if 0 < chance && chance < 1 && (o.MinRisk == 0 || chance < o.MinRisk) {
		o.MinRisk = chance
	}
}

func (o *Odds) addCertain(s Spot, chance float64) {
	if chance == 0 {
		o.Safe = append(o.Safe, s)
	} else {
		o.Mined = append(o.Mined, s)
	}
}
