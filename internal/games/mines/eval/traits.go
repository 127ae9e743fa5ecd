package eval

import (
	"math"
	"math/bits"

	"gonum.org/v1/gonum/stat/combin"

	"turnir/internal/games/mines/matrix"
	"turnir/internal/games/mines/odds"
)

// A Kind is the part that a cell still has in the game.
type Kind uint8

const (
	spent Kind = iota // it can tell nothing more
	unknown
	safe // and closed, with unknown neighbours
	clue
)

func kindOf(square odds.Square) Kind {
	switch {
	case square.State == odds.Unknown:
		return unknown
	case square.Unknowns == 0 || square.State < odds.Safe || square.State == odds.Mined:
		return spent
	case square.State == odds.Safe:
		return safe
	}
	return clue
}

// Traits are what the clues within two steps say of a cell, beyond its odds.
type Traits struct {
	Kind   Kind
	Around uint8 // unknown neighbours

	// Of a clue: its mines, and the unknown and the safe cells that could tell its cells apart.
	Need, Splitters, SafeSplitters uint8

	// Of a closed cell: the clues that touch it, and the fewest cells that one of them has.
	Clues, Tightest uint8
	// Free is its neighbours, less those whose sum a clue gives. Beyond is the
	// fewest of them that lie beyond some one clue.
	Free, Beyond uint8
	// Forced is whether a clue puts a mine among its neighbours.
	Forced bool
	// Lead is roughly the chance that its count and the best one clue prove a cell
	// safe. Leads is the sum over all clues.
	Lead, Leads float32
}

// A window is a set of the cells near one cell, as a board of 8 by 8 bits.
type window uint64

const centre = 3*8 + 3

var (
	// steps lead from a bit of a window to its neighbours.
	steps = [8]int{-9, -8, -7, -1, 1, 7, 8, 9}
	// rings has a set of neighbours as a window, as if around bit 9.
	rings = func() (rings [256]window) {
		for sides := range rings {
			for side, step := range steps {
				rings[sides] |= window(sides>>side&1) << (9 + step)
			}
		}
		return rings
	}()
	// extremes[inside][outside][need] is the chance that the inside cells of a
	// clue hold the fewest of its mines that they can, and the most.
	extremes = func() (extremes [9][9][9]struct{ fewest, most float32 }) {
		for inside := range 9 {
			for outside := range 9 - inside {
				for need := range inside + outside + 1 {
					chance := func(k int) float32 {
						return float32(combin.Binomial(inside, k)*combin.Binomial(outside, need-k)) / float32(combin.Binomial(inside+outside, need))
					}
					e := &extremes[inside][outside][need]
					e.fewest, e.most = chance(max(need-outside, 0)), chance(min(need, inside))
				}
			}
		}
		return extremes
	}()
)

func ring(at int, sides odds.NeighbourSet) window { return rings[sides] << ((at - 9) & 63) }
func (w window) count() int                       { return bits.OnesCount64(uint64(w)) }
func (w window) first() int                       { return bits.TrailingZeros64(uint64(w)) & 63 }

// A surveyor reads traits off a board.
type surveyor struct {
	offsets [64]odds.Spot // by bit of a window
	// The chance that so many cells are all safe, and all mines.
	allSafe, allMined [9]float32
}

func (v *surveyor) prepare(stride odds.Spot, density float32) {
	for bit := range v.offsets {
		v.offsets[bit] = odds.Spot(bit/8-centre/8)*stride + odds.Spot(bit%8-centre%8)
	}
	v.allSafe[0], v.allMined[0] = 1, 1
	for n := range 8 {
		v.allSafe[n+1], v.allMined[n+1] = v.allSafe[n]*(1-density), v.allMined[n]*density
	}
}

func (v *surveyor) traits(grid []odds.Square, s odds.Spot) Traits {
	t := Traits{Kind: kindOf(grid[s]), Around: uint8(grid[s].Unknowns.Count())}
	switch t.Kind {
	case spent:
		return Traits{}
	case clue:
		v.surveyClue(&t, grid, s)
	default:
		v.surveyClosed(&t, grid, s)
	}
	return t
}

func (v *surveyor) surveyClue(t *Traits, grid []odds.Square, s odds.Spot) {
	t.Need = uint8(grid[s].Need)
	cells := ring(centre, grid[s].Unknowns)
	seeSome, seeAll := window(0), ^window(0)
	for rest := cells; rest != 0; rest &= rest - 1 {
		seeSome |= ring(rest.first(), 0xFF)
		seeAll &= ring(rest.first(), 0xFF)
	}
	var found [8]uint8 // by state
	for rest := seeSome &^ seeAll &^ cells; rest != 0; rest &= rest - 1 {
		found[grid[s+v.offsets[rest.first()]].State&7]++
	}
	t.Splitters, t.SafeSplitters = found[odds.Unknown], found[odds.Safe]
}

// surveyClosed supposes that the cell is opened and is safe.
func (v *surveyor) surveyClosed(t *Traits, grid []odds.Square, s odds.Spot) {
	if t.Kind == unknown && grid[s].Clues != 0 {
		t.Clues, t.Tightest = uint8(grid[s].Clues.Count()), 8
		for rest := ring(centre, grid[s].Clues); rest != 0; rest &= rest - 1 {
			t.Tightest = min(t.Tightest, uint8(grid[s+v.offsets[rest.first()]].Unknowns.Count()))
		}
	}
	neighbours := ring(centre, grid[s].Unknowns)
	var clues window
	for rest := neighbours; rest != 0; rest &= rest - 1 {
		clues |= ring(rest.first(), grid[s+v.offsets[rest.first()]].Clues)
	}
	cellsOf := func(at int) window { return ring(at, grid[s+v.offsets[at]].Unknowns) &^ (1 << centre) }
	free := neighbours
	for rest := clues; rest != 0; rest &= rest - 1 {
		if cells := cellsOf(rest.first()); cells&^neighbours == 0 {
			free &^= cells
			clues &^= rest & -rest
			t.Forced = true
		}
	}
	t.Free = uint8(free.count())
	t.Beyond = t.Free
	if free == 0 {
		return
	}
	for rest := clues; rest != 0; rest &= rest - 1 {
		cells, need := cellsOf(rest.first()), int(grid[s+v.offsets[rest.first()]].Need)
		inside, outside, beyond := (cells & neighbours).count(), (cells &^ neighbours).count(), (free &^ cells).count()
		t.Beyond, t.Forced = min(t.Beyond, uint8(beyond)), t.Forced || need > outside
		var lead float32
		if beyond > 0 || need <= outside {
			lead = extremes[inside][outside][need].fewest * v.allSafe[beyond]
		}
		if need <= inside {
			lead += extremes[inside][outside][need].most * v.allMined[beyond]
		}
		t.Lead, t.Leads = max(t.Lead, lead), t.Leads+lead
	}
	if clues == 0 {
		t.Lead = v.allSafe[t.Free]
	}
}

// A Chance is a cell's odds of a mine, and how surprising each outcome would be.
type Chance struct{ Mine, IfMine, IfSafe float32 }

func chanceOf(p float64) Chance {
	p = min(max(p, 1e-6), 1-1e-6)
	return Chance{float32(p), float32(-math.Log(p)), float32(-math.Log(1 - p))}
}

func (c Chance) entropy() float32 { return c.Mine*c.IfMine + (1-c.Mine)*c.IfSafe }

// A Cell is all that the network is told of one cell.
type Cell struct {
	Traits
	Chance
}

// A GlobalFeatures is what the network is told at every cell alike.
type GlobalFeatures struct {
	Density, Interior float32
	// These are 0 on a loose board. Otherwise they grow to 1 as the interior and
	// the unknown cells run out, and the total of mines tells more.
	Tight, Late float32
}

func climateOf(b *odds.Board, chances *odds.Odds) GlobalFeatures {
	if b.Density() != 0 {
		return GlobalFeatures{Density: float32(b.Density()), Interior: float32(b.Density())}
	}
	return GlobalFeatures{
		Density: float32(b.MinesLeft()) / float32(b.Unknown()), Interior: float32(chances.Interior),
		Tight: 4 / float32(4+b.Interior()), Late: 16 / float32(16+b.Unknown()),
	}
}

// scarcity[n] is 1 for none, and falls towards 0.
var scarcity = func() (scarcity [256]float32) {
	for n := range scarcity {
		scarcity[n] = 1 / float32(1+n)
	}
	return scarcity
}()

func flag(b bool) float32 {
	if b {
		return 1
	}
	return 0
}

func (c *Cell) encode(row *matrix.Row, climate GlobalFeatures) {
	*row = matrix.Row{4 * (climate.Density - 0.3), climate.Tight, climate.Late, flag(climate.Late > 0), float32(c.Around) / 4, 2 * scarcity[c.Around]}
	switch c.Kind {
	case clue:
		*(*[7]float32)(row[6:]) = [...]float32{
			1, 2 * float32(c.Need) / float32(c.Around), flag(c.Around == 2), float32(min(c.Need, c.Around-c.Need)) / 2,
			2 * scarcity[c.Splitters], flag(c.Splitters+c.SafeSplitters == 0), 1 - scarcity[c.SafeSplitters],
		}
		return
	case safe:
		*(*[3]float32)(row[13:]) = [...]float32{1, 2 * c.Lead, flag(c.Free == 0)}
	default:
		*(*[10]float32)(row[16:]) = [...]float32{
			1, 4 * (c.Mine - 0.3), 4 * (c.entropy() - 0.5), min(c.IfMine, 4) - 1, min(c.IfSafe, 3), 4 * max(0.25-c.Mine, 0),
			flag(c.Clues == 0), float32(c.Clues) / 3, flag(c.Clues > 0) * 3 * scarcity[c.Tightest], 2 * c.Lead * (1 - c.Mine),
		}
	}
	*(*[6]float32)(row[26:]) = [...]float32{
		float32(c.Free) / 4, flag(c.Free == 0), 2 * scarcity[c.Beyond], flag(c.Forced), c.Lead, min(c.Leads, 3),
	}
}
