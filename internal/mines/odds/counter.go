package odds

import (
	"errors"
	"math"
	"slices"

	"turnir/internal/mines"
)

// ErrImpossible means that no layout fits the clues and the number of mines.
var ErrImpossible = errors.New("no placement of the mines fits all the clues")

var errOverBudget = errors.New("counting would take too long")

// Odds are the chances of a board's cells.
type Odds struct {
	// Mine is the chance of a mine in each cell. It is exactly 0 or 1 only
	// where that is certain.
	Mine []float64
	// Exact is false if counting passed its budget, and Mine is an estimate.
	Exact bool
	// Layouts is the number of layouts that fit, if Exact.
	Layouts float64
	// Safe and Mined are the certain cells that the board itself has as unknown.
	Safe, Mined []mines.Cell
	// Risk is the least chance of a mine among the uncertain cells, or 0 if
	// there are none.
	Risk float64
}

// A Counter computes odds, and keeps its memory from one board to the next.
type Counter struct {
	// Budget bounds a count. A unit is about 8 bytes and a few nanoseconds.
	Budget int

	frontier   frontier
	sweep      sweep
	components []component
	// before[i] is the number of layouts of the components before i together,
	// by their mines above the least possible.
	before      [][]float64
	worth, next []float64
	odds        Odds
}

// Odds returns the odds of b, which hold until the next call. Past the budget
// it estimates them, and may then miss that the clues contradict each other.
func (c *Counter) Odds(b *Board) (*Odds, error) {
	odds, err := c.count(b)
	if errors.Is(err, errOverBudget) {
		c.frontier.gather(b)
		interior, chances := estimate(&c.frontier, b)
		c.start(b, interior, 1-interior)
		for i, chance := range chances {
			c.setBox(b, &c.frontier.boxes[i], chance, 1-chance)
		}
		return &c.odds, nil
	}
	return odds, err
}

// Exact is like [Counter.Odds], but gives nil for an impossible board, and
// reports false instead of estimating.
func (c *Counter) Exact(b *Board) (odds *Odds, withinBudget bool) {
	odds, err := c.count(b)
	return odds, !errors.Is(err, errOverBudget)
}

func (c *Counter) count(b *Board) (*Odds, error) {
	if b.broken || b.minesLeft < 0 || b.minesLeft > b.unknown {
		return nil, ErrImpossible
	}
	f, s := &c.frontier, &c.sweep
	f.gather(b)
	s.reset()
	c.components = c.components[:0]
	for i := range f.clues {
		if !f.clues[i].reached {
			component, err := s.forward(f, f.component(int32(i)), c.Budget)
			if err != nil {
				return nil, err
			}
			c.components = append(c.components, component)
		}
	}

	// The interior, which no clue touches, takes the mines that are left over.
	together, least := c.multiply()
	interior := b.unknown - f.cells
	c.worth = binomials(c.worth, interior, b.minesLeft-least, len(together))
	var layouts, mined, safe float64
	for extra, ways := range together {
		through, left := ways*c.worth[extra], b.minesLeft-least-extra
		layouts += through
		mined += through * float64(left)
		safe += through * float64(interior-left)
	}
	if layouts == 0 {
		return nil, ErrImpossible
	}
	c.start(b, mined, safe)
	c.odds.Exact, c.odds.Layouts = true, layouts

	// From the last component to the first, c.worth is the number of ways to
	// fill the interior and all the later components, by the mines used before.
	s.worth = zeroed(s.worth, len(s.ways))
	for i, component := range slices.Backward(c.components) {
		final := &s.states[component.final]
		for k := range final.of(s.worth) {
			final.of(s.worth)[k] = dot(c.before[i], c.worth[k:])
		}
		s.backward(f, component, func(box *box, mined, safe float64) { c.setBox(b, box, mined, safe) })
		c.next = resize(c.next, len(c.before[i]))
		for used := range c.next {
			c.next[used] = dot(final.of(s.ways), c.worth[used:])
		}
		c.worth, c.next = c.next, c.worth
	}
	return &c.odds, nil
}

// multiply fills c.before. It returns the layouts of all the components
// together, and the least number of mines that they hold.
func (c *Counter) multiply() (together []float64, least int) {
	for len(c.before) <= len(c.components) {
		c.before = append(c.before, []float64{1})
	}
	for i, component := range c.components {
		final := &c.sweep.states[component.final]
		ways := final.of(c.sweep.ways)
		c.before[i+1] = zeroed(c.before[i+1], len(c.before[i])+len(ways)-1)
		for k, w := range ways {
			addScaled(c.before[i+1][k:], c.before[i], w)
		}
		least += int(final.least)
	}
	return c.before[len(c.components)], least
}

// binomials returns C(n, top), C(n, top-1) and so on, count of them, in row.
func binomials(row []float64, n, top, count int) []float64 {
	row = zeroed(row, count)
	for k, value := 0, 1.0; k <= min(top, n); k++ {
		if top-k < count {
			row[top-k] = value
		}
		value *= float64(n-k) / float64(k+1)
	}
	return row
}

// start begins the odds with the settled cells and the interior, given the
// weights for and against a mine there.
func (c *Counter) start(b *Board, mined, safe float64) {
	o := &c.odds
	*o = Odds{Mine: resize(o.Mine, b.shape.Cells()), Safe: o.Safe[:0], Mined: o.Mined[:0]}
	var interior float64
	if b.unknown > c.frontier.cells {
		interior = o.weigh(mined, safe)
	}
	chances := [...]float64{outside: 0, unknown: interior, mine: 1}
	for y := range b.shape.Height {
		first := b.spotAt(0, y)
		row := o.Mine[y*b.shape.Width:][:b.shape.Width]
		for x, square := range b.grid[first:][:len(row)] {
			row[x] = chances[square.is&3]
			if (interior == 0 || interior == 1) && square.is == unknown && !c.frontier.boxed[int(first)+x] {
				o.set(b.shape.At(x, y), interior)
			}
		}
	}
}

func (c *Counter) setBox(b *Board, box *box, mined, safe float64) {
	chance := c.odds.weigh(mined, safe)
	for _, s := range box.cells.all() {
		c.odds.set(b.cellOf(s), chance)
	}
}

// weigh turns weights into a chance, and never rounds that to a certainty.
func (o *Odds) weigh(mined, safe float64) float64 {
	chance := mined / (mined + safe)
	if mined > 0 && safe > 0 {
		chance = min(chance, math.Nextafter(1, 0))
		if o.Risk == 0 || chance < o.Risk {
			o.Risk = chance
		}
	}
	return chance
}

func (o *Odds) set(c mines.Cell, chance float64) {
	o.Mine[c] = chance
	switch chance {
	case 0:
		o.Safe = append(o.Safe, c)
	case 1:
		o.Mined = append(o.Mined, c)
	}
}
