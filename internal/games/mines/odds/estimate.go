package odds

const (
	estimateRounds = 40
	// minChance keeps an estimate from claiming a certainty, and keeps its ratios finite.
	minChance = 1e-6
)

// An estimator does loopy belief propagation: clues and cells tell each other the odds that all
// their other neighbours imply, until these converge. That would be exact if the clues formed no
// loops, and takes time in proportion to their number. A ratio here is chance/(1-chance).
type estimator struct {
	*frontier
	// prior is the ratio that all cells share. It is adjusted so that the chances add up to the total of mines.
	prior float64
	// messages[i][j] is the ratio that the jth clue of box i gives each of the box's cells.
	messages [][8]float64
}

// estimate returns the chance of a mine in the interior and in a cell of each box.
func estimate(f *frontier, b *Board) (interior float64, chances []float64) {
	trueRatio := toRatio(clampChance(float64(b.minesLeft) / float64(b.unknown)))
	e := estimator{frontier: f, prior: trueRatio, messages: make([][8]float64, len(f.boxes))}
	for i := range e.messages {
		e.messages[i] = [8]float64{1, 1, 1, 1, 1, 1, 1, 1}
	}
	chances = make([]float64, len(f.boxes))
	for range estimateRounds {
		for c := range f.clues {
			e.updateMessages(int16(c))
		}
		interior = toChance(e.prior)
		expectedMines := float64(b.interior) * interior
		for i := range chances {
			chances[i] = toChance(e.belief(int16(i)))
			expectedMines += chances[i] * float64(f.boxes[i].cells.n)
		}
		expectedRatio := toRatio(clampChance(expectedMines / float64(b.unknown)))
		e.prior = toRatio(toChance(e.prior * trueRatio / expectedRatio))
	}
	return interior, chances
}

// belief returns the ratio of a box's cells, given all its clues.
func (e *estimator) belief(box int16) float64 {
	ratio := e.prior
	for _, message := range e.messages[box][:e.boxes[box].clues.n] {
		ratio *= message
	}
	return ratio
}

// updateMessages updates the messages from clue c to each of its boxes.
func (e *estimator) updateMessages(c int16) {
	clue := &e.clues[c]
	var messages [8]*float64
	var without [8]float64 // each box's chance of a mine without this clue
	for i, box := range clue.boxes.all() {
		for j, other := range e.boxes[box].clues.all() {
			if other == c {
				messages[i] = &e.messages[box][j]
			}
		}
		without[i] = toChance(e.belief(box) / *messages[i])
	}
	for i := range clue.boxes.all() {
		// Set one cell of box i aside. others[k] is the chance of k mines in the clue's other cells.
		others := [9]float64{1}
		for j, box := range clue.boxes.all() {
			cells := e.boxes[box].cells.n
			if i == j {
				cells--
			}
			for range cells {
				for k := clue.need; k > 0; k-- {
					others[k] = others[k]*(1-without[j]) + others[k-1]*without[j]
				}
				others[0] *= 1 - without[j]
			}
		}
		// Damping: moving only half the way keeps the messages from oscillating.
		oldChance := toChance(*messages[i])
		newChance := toChance(others[clue.need-1] / others[clue.need])
		*messages[i] = toRatio((oldChance + newChance) / 2)
	}
}

func clampChance(chance float64) float64 { return min(max(chance, minChance), 1-minChance) }
func toChance(ratio float64) float64     { return clampChance(ratio / (1 + ratio)) }
func toRatio(chance float64) float64     { return chance / (1 - chance) }
