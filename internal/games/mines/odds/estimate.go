package odds

const (
	estimateRounds = 40
	// doubt keeps an estimate from claiming a certainty, and its ratios finite.
	doubt = 1e-6
)

// estimate returns the chance of a mine in the interior and in a cell of each
// box, by belief propagation: clues and cells tell each other the odds that all
// their other neighbours imply, until these settle. That would be exact if the
// clues formed no loops, and takes time in proportion to their number.
//
// The total of mines enters as prior odds that all cells share, steered so that
// the chances add up to it.
func estimate(f *frontier, b *Board) (interior float64, chances []float64) {
	// says[i][j] is the odds ratio that the jth clue of box i gives each of its cells.
	says := make([][8]float64, len(f.boxes))
	for i := range says {
		says[i] = [8]float64{1, 1, 1, 1, 1, 1, 1, 1}
	}
	wanted := hedge(float64(b.minesLeft) / float64(b.unknown))
	prior := toRatio(wanted)
	belief := func(box int16) float64 {
		ratio := prior
		for _, r := range says[box][:f.boxes[box].clues.n] {
			ratio *= r
		}
		return ratio
	}
	chances = make([]float64, len(f.boxes))
	for range estimateRounds {
		for c := range f.clues {
			f.propagate(int16(c), says, belief)
		}
		expected := float64(b.interior) * toChance(prior)
		for i := range chances {
			chances[i] = toChance(belief(int16(i)))
			expected += chances[i] * float64(f.boxes[i].cells.n)
		}
		interior = toChance(prior)
		prior = toRatio(hedge(toChance(prior * toRatio(wanted) / toRatio(hedge(expected/float64(b.unknown))))))
	}
	return interior, chances
}

// propagate updates what clue c says to each of its boxes.
func (f *frontier) propagate(c int16, says [][8]float64, belief func(box int16) float64) {
	clue := &f.clues[c]
	var said [8]*float64
	var otherwise [8]float64 // each box's chance of a mine without this clue
	for i, box := range clue.boxes.all() {
		for j, other := range f.boxes[box].clues.all() {
			if other == c {
				said[i] = &says[box][j]
			}
		}
		otherwise[i] = toChance(belief(box) / *said[i])
	}
	for i := range clue.boxes.all() {
		rest := [9]float64{1} // the chance of each number of mines in the clue's other cells
		for j, box := range clue.boxes.all() {
			cells := f.boxes[box].cells.n
			if i == j {
				cells--
			}
			for range cells {
				for k := clue.need; k > 0; k-- {
					rest[k] = rest[k]*(1-otherwise[j]) + rest[k-1]*otherwise[j]
				}
				rest[0] *= 1 - otherwise[j]
			}
		}
		// Moving only half the way keeps the messages from oscillating.
		*said[i] = toRatio((toChance(*said[i]) + toChance(rest[clue.need-1]/rest[clue.need])) / 2)
	}
}

func hedge(chance float64) float64   { return min(max(chance, doubt), 1-doubt) }
func toChance(ratio float64) float64 { return hedge(ratio / (1 + ratio)) }
func toRatio(chance float64) float64 { return chance / (1 - chance) }
