package eval

import (
	"gonum.org/v1/gonum/stat/combin"

	"turnir/internal/games/mines/odds"
)

// A Kind is the part that a cell still has in the game.
type Kind uint8

const (
	inactive Kind = iota // it can tell nothing more, and the network ignores it
	unknown
	safe // closed, proved safe, and with unknown neighbours
	clue // open, and with unknown neighbours
)

func kindOf(square odds.Square) Kind {
	switch {
	case square.State == odds.Unknown:
		return unknown
	case square.Unknowns == 0 || square.State < odds.Safe || square.State == odds.Mined:
		return inactive
	case square.State == odds.Safe:
		return safe
	}
	return clue
}

// Traits are a cell's local features: what the clues within two steps say of it, beyond its odds.
// A clue's cells are its unknown neighbours. The names of the fields are stored in checkpoints.
type Traits struct {
	Kind   Kind
	Around uint8 // the number of unknown neighbours

	// For a clue.
	Need          uint8 // the mines among its cells
	Splitters     uint8 // other unknown cells that touch some of its cells but not all
	SafeSplitters uint8 // closed safe cells that do so

	// For a closed cell.
	Clues    uint8 // the clues that touch it
	Tightest uint8 // the fewest cells that one of those clues has
	Free     uint8 // its unknown neighbours, less those whose sum a clue gives
	Beyond   uint8 // the fewest of the free ones that lie outside any one clue
	Forced   bool  // a clue puts a mine among its neighbours
	// Lead is roughly the chance that its count, with the best single clue, proves some cell safe.
	// Leads is the sum of that chance over all the clues.
	Lead, Leads float32
}

// extremes[inside][outside][need] is for a clue whose cells are in two groups. It has the
// chance that the inside group holds the fewest of the clue's mines that it can, and the most.
var extremes = func() (table [9][9][9]struct{ fewest, most float32 }) {
	for inside := range 9 {
		for outside := range 9 - inside {
			for need := range inside + outside + 1 {
				entry := &table[inside][outside][need]
				entry.fewest = hypergeometric(inside, outside, need, max(need-outside, 0))
				entry.most = hypergeometric(inside, outside, need, min(need, inside))
			}
		}
	}
	return table
}()

// hypergeometric returns the chance that exactly k of some mines are in the inside group of cells.
func hypergeometric(inside, outside, mines, k int) float32 {
	ways := combin.Binomial(inside, k) * combin.Binomial(outside, mines-k)
	return float32(ways) / float32(combin.Binomial(inside+outside, mines))
}

// An extractor computes traits.
type extractor struct {
	offsets [64]odds.Spot // from a window's centre to each of its bits
	// By a number of cells, the chance that they are all safe, and all mines.
	allSafe, allMined [9]float32
}

func (x *extractor) prepare(stride odds.Spot, density float32) {
	for bit := range x.offsets {
		dy, dx := bit/8-centre/8, bit%8-centre%8
		x.offsets[bit] = odds.Spot(dy)*stride + odds.Spot(dx)
	}
	x.allSafe[0], x.allMined[0] = 1, 1
	for n := range 8 {
		x.allSafe[n+1] = x.allSafe[n] * (1 - density)
		x.allMined[n+1] = x.allMined[n] * density
	}
}

func (x *extractor) traits(grid []odds.Square, s odds.Spot) Traits {
	t := Traits{Kind: kindOf(grid[s]), Around: uint8(grid[s].Unknowns.Count())}
	switch t.Kind {
	case inactive:
		return Traits{}
	case clue:
		x.describeClue(&t, grid, s)
	default:
		x.describeClosed(&t, grid, s)
	}
	return t
}

// splittersOf returns the cells that touch some of a clue's cells but not all, and are not among them.
func splittersOf(clue odds.Square) window { return splitterWindows[clue.Unknowns] }

var splitterWindows = func() (windows [256]window) {
	for set := range windows {
		cells := around(centre, odds.NeighbourSet(set))
		touchSome, touchAll := window(0), ^window(0)
		for w := cells; w != 0; w = w.rest() {
			touching := around(w.first(), allNeighbours)
			touchSome |= touching
			touchAll &= touching
		}
		windows[set] = touchSome &^ touchAll &^ cells
	}
	return windows
}()

func (x *extractor) describeClue(t *Traits, grid []odds.Square, s odds.Spot) {
	t.Need = uint8(grid[s].Need)
	var splitters [8]uint8 // by state
	for w := splittersOf(grid[s]); w != 0; w = w.rest() {
		state := grid[s+x.offsets[w.first()]].State
		splitters[state&7]++
	}
	t.Splitters = splitters[odds.Unknown]
	t.SafeSplitters = splitters[odds.Safe]
}

// describeClosed describes what opening a cell could tell, if it is safe.
func (x *extractor) describeClosed(t *Traits, grid []odds.Square, s odds.Spot) {
	squareAt := func(bit int) *odds.Square { return &grid[s+x.offsets[bit]] }
	// otherCellsOf returns the cells of the clue at a bit, without this one.
	otherCellsOf := func(bit int) window { return around(bit, squareAt(bit).Unknowns) &^ (1 << centre) }

	if t.Kind == unknown && grid[s].Clues != 0 {
		t.Clues = uint8(grid[s].Clues.Count())
		t.Tightest = 8
		for w := around(centre, grid[s].Clues); w != 0; w = w.rest() {
			t.Tightest = min(t.Tightest, uint8(squareAt(w.first()).Unknowns.Count()))
		}
	}

	neighbours := around(centre, grid[s].Unknowns)
	var clues window // those that touch the neighbours
	for w := neighbours; w != 0; w = w.rest() {
		clues |= around(w.first(), squareAt(w.first()).Clues)
	}
	// A clue whose cells are all among the neighbours gives their sum already.
	free := neighbours
	for w := clues; w != 0; w = w.rest() {
		cells := otherCellsOf(w.first())
		if cells&^neighbours == 0 {
			free &^= cells
			clues &^= 1 << w.first()
			t.Forced = true
		}
	}
	t.Free = uint8(free.count())
	t.Beyond = t.Free
	if free == 0 {
		return
	}
	if clues == 0 {
		t.Lead = x.allSafe[t.Free]
		return
	}

	// Each other clue overlaps the neighbours in part. The least count that the cell can show proves
	// the neighbours beyond the clue safe, and the greatest proves the clue's outside cells safe.
	for w := clues; w != 0; w = w.rest() {
		cells := otherCellsOf(w.first())
		need := int(squareAt(w.first()).Need)
		inside := (cells & neighbours).count()
		outside := (cells &^ neighbours).count()
		beyond := (free &^ cells).count()
		t.Beyond = min(t.Beyond, uint8(beyond))
		t.Forced = t.Forced || need > outside
		var lead float32
		if beyond > 0 || need <= outside {
			lead = extremes[inside][outside][need].fewest * x.allSafe[beyond]
		}
		if need <= inside {
			lead += extremes[inside][outside][need].most * x.allMined[beyond]
		}
		t.Lead = max(t.Lead, lead)
		t.Leads += lead
	}
}
