package eval

import (
	"math"

	"turnir/internal/games/mines/matrix"
	"turnir/internal/games/mines/odds"
)

// This file turns a position into the network's inputs. The offsets and factors only bring each input
// to a size of about 1, but the trained weights depend on them. The names of fields are stored in checkpoints.

// A Cell is all that the network is told of one cell.
type Cell struct {
	Traits
	Chance
	Tosses
	Group
}

// A Group is what a frontier cell's component is like.
type Group struct {
	// Smallness is 1 over the square root of its layouts. So it hardly changes for a large one,
	// and neither do the fields that are multiples of it.
	Smallness float32
	Share     float32 // the smallness for each of its cells
	Fixed     float32 // the smallness, if its number of mines is fixed
	BoxCells  uint8   // see [odds.Group]
}

func newGroup(g odds.Group) Group {
	group := Group{BoxCells: g.BoxCells}
	const large = 9 // nats
	if g.Entropy < large && g.Cells > 0 {
		group.Smallness = float32(math.Exp(-float64(g.Entropy) / 2))
		group.Share = group.Smallness / float32(g.Cells)
		group.Fixed = group.Smallness * oneIf(g.FixedMines)
	}
	return group
}

// maxGroupDrift is how far the numbers of a [Group] may drift before the cell's vector is recomputed.
const maxGroupDrift = 2e-3

func (g Group) isNear(other Group) bool {
	drift := abs(g.Smallness-other.Smallness) + abs(g.Share-other.Share) + abs(g.Fixed-other.Fixed)
	return drift < maxGroupDrift && g.BoxCells == other.BoxCells
}

// A Chance is a cell's chance of a mine, and the surprisal of each outcome, in nats.
type Chance struct{ Mine, IfMine, IfSafe float32 }

func newChance(p float64) Chance {
	p = min(max(p, 1e-6), 1-1e-6)
	return Chance{Mine: float32(p), IfMine: float32(-math.Log(p)), IfSafe: float32(-math.Log(1 - p))}
}

func (c Chance) entropy() float32 { return c.Mine*c.IfMine + (1-c.Mine)*c.IfSafe }

// Totals are the inputs that describe a position as a whole.
type Totals [16]float32

// GlobalFeatures are the inputs that are the same at every cell.
type GlobalFeatures struct {
	Density  float32 // of mines among the unknown cells
	Interior float32 // the chance of a mine in a cell that no clue touches
	// Tight grows to 1 as the interior runs out, and Late as the unknown cells do. The total
	// of mines then tells more. Both are 0 in density mode.
	Tight, Late float32
	// These are 0 in density mode too. Outside it every move changes every cell, so they cost no time.
	FewLayouts, FewMines, FewSafe float32 // each grows to 1 as those run out
	MinRisk                       float32
}

func globalFeatures(b *odds.Board, chances *odds.Odds) GlobalFeatures {
	if b.Density() != 0 {
		return GlobalFeatures{Density: float32(b.Density()), Interior: float32(b.Density())}
	}
	global := GlobalFeatures{
		Density:  float32(b.MinesLeft()) / float32(b.Unknown()),
		Interior: float32(chances.Interior),
		Tight:    4 / float32(4+b.Interior()),
		Late:     16 / float32(16+b.Unknown()),
		FewMines: 4 / float32(4+b.MinesLeft()),
		FewSafe:  4 / float32(4+b.Unknown()-b.MinesLeft()),
		MinRisk:  float32(chances.MinRisk),
	}
	if chances.Exact {
		global.FewLayouts = 4 / float32(4+max(chances.Entropy, 0))
	}
	return global
}

// scarcity[n] is 1/(1+n).
var scarcity = func() (table [256]float32) {
	for n := range table {
		table[n] = 1 / float32(1+n)
	}
	return table
}()

func oneIf(b bool) float32 {
	if b {
		return 1
	}
	return 0
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func log1p(x float32) float32 { return float32(math.Log(1 + float64(x))) }

// encode sets row to the input of an active cell. The channels that do not apply to its kind are 0.
func (c *Cell) encode(row *matrix.Row, global GlobalFeatures) {
	*row = matrix.Row{}
	row[0] = 4 * (global.Density - 0.3)
	row[1] = global.Tight
	row[2] = global.Late
	row[3] = oneIf(global.Late > 0)
	row[4] = float32(c.Around) / 4
	row[5] = 2 * scarcity[c.Around]

	switch c.Kind {
	case clue:
		row[6] = 1
		row[7] = 2 * float32(c.Need) / float32(c.Around)
		row[8] = oneIf(c.Around == 2)
		row[9] = float32(min(c.Need, c.Around-c.Need)) / 2
		row[10] = 2 * scarcity[c.Splitters]
		row[11] = oneIf(c.Splitters+c.SafeSplitters == 0)
		row[12] = 1 - scarcity[c.SafeSplitters]
		return
	case safe:
		row[13] = 1
		row[14] = 2 * c.Lead
		row[15] = oneIf(c.Free == 0)
	case unknown:
		row[16] = 1
		row[17] = 4 * (c.Mine - 0.3)
		row[18] = 4 * (c.entropy() - 0.5)
		row[19] = min(c.IfMine, 4) - 1
		row[20] = min(c.IfSafe, 3)
		row[21] = 4 * max(0.25-c.Mine, 0)
		row[22] = oneIf(c.Clues == 0)
		row[23] = float32(c.Clues) / 3
		row[24] = oneIf(c.Clues > 0) * 3 * scarcity[c.Tightest]
		row[25] = 2 * c.Lead * (1 - c.Mine)
	}

	// For both kinds of closed cell.
	row[26] = float32(c.Free) / 4
	row[27] = oneIf(c.Free == 0)
	row[28] = 2 * scarcity[c.Beyond]
	row[29] = oneIf(c.Forced)
	row[30] = c.Lead
	row[31] = min(c.Leads, 3)
}

// encodeWider sets row to the second input of an active cell: what depends on the odds of other cells.
func (c *Cell) encodeWider(row *matrix.Row, global GlobalFeatures) {
	*row = matrix.Row{}
	// The roots magnify small chances. The offset keeps them from magnifying drift too.
	root := func(x float32) float32 { return 3 * (sqrt(x+0.0025) - 0.05) }
	row[0] = 3 * c.Pair
	row[1] = root(c.Pair)
	row[2] = 2 * c.Linked
	row[3] = root(c.Linked)
	row[4] = 8 * c.Block
	row[5] = 2 * root(c.Block)
	row[6] = 2 * c.Unsplit
	row[7] = root(c.Unsplit)
	row[8] = 2 * c.Smallness
	row[9] = 3 * c.Smallness * c.Smallness
	row[10] = 6 * c.Share
	row[11] = 2 * c.Fixed
	row[12] = oneIf(c.BoxCells == 1)
	row[13] = oneIf(c.BoxCells == 2)
	row[14] = float32(c.BoxCells) / 3
	row[15] = 2 * global.FewLayouts
	row[16] = 2 * global.FewMines
	row[17] = 2 * global.FewSafe
	row[18] = 4 * global.MinRisk
	if c.Kind == unknown && global.MinRisk > 0 {
		row[19] = max(1-8*(c.Mine-global.MinRisk), 0) // how near it is to being the safest
	}
}

// encodeTotals sets e.totals, the head's second input, which describes the position as a whole.
func (e *Evaluator) encodeTotals(b *odds.Board, chances *odds.Odds) {
	mustGuess := oneIf(e.safeCells == 0)
	risk := float32(chances.MinRisk)
	row := &e.totals
	*row = Totals{}
	row[0] = mustGuess
	row[1] = 4 * risk * mustGuess
	row[2] = 4 * risk
	row[3] = 2 * scarcity[min(e.safeCells, 255)]
	row[4] = 4 * (e.global.Density - 0.3)
	row[5] = e.global.Tight
	row[6] = e.global.Late
	row[7] = oneIf(e.global.Late > 0)
	row[8] = oneIf(b.Interior() == 0)
	row[9] = log1p(float32(b.Interior())) / 3
	row[10] = log1p(float32(b.Unknown())) / 3
	row[11] = 4 * e.global.Interior
	if !chances.Exact {
		return
	}
	// The total correlation is how much the cells depend on each other, which their odds alone cannot show.
	correlation := float32(max(e.entropy-chances.Entropy, 0))
	entropy := float32(max(chances.Entropy, 0))
	row[12] = correlation / 16
	row[13] = log1p(correlation)
	row[14] = log1p(entropy) / 2
	row[15] = 2 / (1 + entropy)
}
