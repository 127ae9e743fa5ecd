package eval

import "turnir/internal/games/mines/odds"

// Tosses are the chances that a cell is part of a coin toss: some cells whose mines could trade places, because every
// cell that would tell the two layouts apart is a mine or off the field. Such a cell is called a splitter. Most
// mines on a sparse field are hit in tosses. The network cannot find them alone, as its sums have no directions.
// The names of the fields are stored in checkpoints.
type Tosses struct {
	// For an unknown cell, the expected number of tosses that it is in: with the cell beside it, and in a block
	// of two by two. Linked also counts pairs that a clue splits, which are tosses if the clue's other cells are.
	Pair, Linked, Block float32
	// Unsplit is for a clue: the chance that no closed safe cell splits its cells.
	Unsplit float32
}

// maxTossDrift is how far a chance in [Tosses] may drift before the cell's vector is recomputed.
const maxTossDrift = 2e-4

func (t Tosses) isNear(other Tosses) bool {
	drift := abs(t.Pair-other.Pair) + abs(t.Linked-other.Linked)
	drift += abs(t.Block-other.Block) + abs(t.Unsplit-other.Unsplit)
	return drift < maxTossDrift
}

// A silence is the chance that a cell which touches an unknown one will never show a count for free.
type silence struct {
	strict  float32 // 0 for a clue
	lenient float32 // 1 for a clue, which will show nothing new
}

var silent = silence{1, 1}

func silenceOf(c *Cell) silence {
	switch c.Kind {
	case inactive:
		return silent
	case clue:
		return silence{0, 1}
	}
	return silence{c.Mine, c.Mine}
}

func (a silence) and(b silence) silence { return silence{a.strict * b.strict, a.lenient * b.lenient} }

// tosses returns those of an active cell. They depend on the cells up to two steps away.
func (e *Evaluator) tosses(grid []odds.Square, s odds.Spot) (t Tosses) {
	switch e.cells[s].Kind {
	case clue:
		t.Unsplit = 1
		for w := splittersOf(grid[s]); w != 0; w = w.rest() {
			t.Unsplit *= e.silences[s+e.extractor.offsets[w.first()]].lenient
		}
	case unknown:
		e.addPair(&t, grid, s, 1, e.stride)
		e.addPair(&t, grid, s, -1, e.stride)
		e.addPair(&t, grid, s, e.stride, 1)
		e.addPair(&t, grid, s, -e.stride, 1)
		e.addBlock(&t, s, 1, e.stride)
		e.addBlock(&t, s, -1, e.stride)
		e.addBlock(&t, s, 1, -e.stride)
		e.addBlock(&t, s, -1, -e.stride)
	}
	return t
}

// negligibleToss is the chance below which a toss is left out, as most are.
const negligibleToss = 3e-4

// addPair adds the toss between a cell and the one a step along. Its splitters are three cells at each end.
func (e *Evaluator) addPair(t *Tosses, grid []odds.Square, s, along, across odds.Spot) {
	other := s + along
	if grid[other].State != odds.Unknown {
		return
	}
	end := func(middle odds.Spot) silence {
		return e.silences[middle-across].and(e.silences[middle]).and(e.silences[middle+across])
	}
	unsplit := end(s - along).and(end(other + along))
	if unsplit.lenient < negligibleToss {
		return
	}
	p, q := e.cells[s].Mine, e.cells[other].Mine
	oneMine := p + q - 2*p*q
	for _, beside := range [...]odds.Spot{s - across, s + across, other - across, other + across} {
		if square := grid[beside]; square.State >= odds.Opened {
			if square.Need == 1 {
				oneMine = p + q // they cannot both be mines
			} else if int(square.Need) == square.Unknowns.Count()-1 {
				oneMine = 2 - p - q // they cannot both be safe
			}
		}
	}
	t.Pair += oneMine * unsplit.strict
	t.Linked += oneMine * unsplit.lenient
}

// addBlock adds the toss between the two diagonals of a block. Its splitters are the four cells off its corners.
func (e *Evaluator) addBlock(t *Tosses, s, along, across odds.Spot) {
	opposite := s + along + across
	a, b, c, d := &e.cells[s], &e.cells[s+along], &e.cells[s+across], &e.cells[opposite]
	if b.Kind != unknown || c.Kind != unknown || d.Kind != unknown {
		return
	}
	unsplit := e.silences[s-along-across].strict * e.silences[opposite+along+across].strict
	unsplit *= e.silences[s+2*along-across].strict * e.silences[s-along+2*across].strict
	oneDiagonal := a.Mine*d.Mine*(1-b.Mine)*(1-c.Mine) + b.Mine*c.Mine*(1-a.Mine)*(1-d.Mine)
	t.Block += oneDiagonal * unsplit
}
