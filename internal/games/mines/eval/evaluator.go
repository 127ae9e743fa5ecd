package eval

import (
	"math"

	"turnir/internal/games/mines/matrix"
	"turnir/internal/games/mines/odds"
	"turnir/internal/games/mines/scratch"
)

// stale is how far a cell's odds may drift before its vector is made anew.
const stale = 5e-4

// block is how many spots are summed at a time.
const block = 16

// An Evaluator runs a network. It keeps the vectors of the position before, and
// makes anew only those that the difference can reach.
type Evaluator struct {
	network *Network

	seen     []odds.Square
	stride   odds.Spot
	surveyor surveyor
	climate  GlobalFeatures
	cells    []Cell // by spot
	totals   matrix.Row
	entropy  float64 // of all the cells, each taken alone
	safe     int
	latest   Chance // neighbours often share one, and its logarithms are dear

	// By spot, and zero where the cell is spent: the vectors after each hop, and
	// what they add to the sum.
	vectors [hops + 1][]matrix.Row
	pooled  []matrix.Row
	blocks  []matrix.Row
	unsound []bool // blocks to sum again

	wave    wave
	changed []odds.Spot
	passes  [layers]pass
	out     []matrix.Row
	zeros   []matrix.Row
	sum     matrix.Row
	summary [1]matrix.Row // what the last head gives
}

// A pass is one run of a layer. Learning needs to look back at it.
type pass struct{ own, other, raw []matrix.Row }

func (p *pass) resize(n int) {
	p.own, p.other, p.raw = scratch.Resize(p.own, n), scratch.Resize(p.other, n), scratch.Resize(p.raw, n)
}

// Reset makes the evaluator use a network, and forget the position before.
func (e *Evaluator) Reset(n *Network) { e.network, e.seen = n, e.seen[:0] }

// Use is like [Evaluator.Reset], but does nothing if the network is in use already.
func (e *Evaluator) Use(n *Network) {
	if e.network != n {
		e.Reset(n)
	}
}

func (e *Evaluator) clear(spots int, stride odds.Spot) {
	e.seen, e.stride, e.climate, e.entropy, e.safe = scratch.Zeroed(e.seen, spots), stride, GlobalFeatures{Density: -1}, 0, 0
	blocks := (spots + block - 1) / block
	e.cells, e.pooled = scratch.Zeroed(e.cells, spots), scratch.Zeroed(e.pooled, blocks*block)
	e.blocks, e.unsound, e.zeros = scratch.Zeroed(e.blocks, blocks), scratch.Zeroed(e.unsound, blocks), scratch.Resize(e.zeros, spots)
	for i := range e.vectors {
		e.vectors[i] = scratch.Zeroed(e.vectors[i], spots)
	}
	e.wave.clear(spots, stride)
}

// Evaluate returns the mines still to be hit on a board that has absorbed its odds.
func (e *Evaluator) Evaluate(b *odds.Board, chances *odds.Odds) float64 {
	if chances.MinRisk == 0 {
		return 0
	}
	if len(e.seen) != len(b.Grid()) || e.stride != b.Stride() {
		e.clear(len(b.Grid()), b.Stride())
	}
	e.observe(b, chances)
	e.total(b, chances)
	return e.think()
}

// observe updates the cells, and lists those that have changed.
func (e *Evaluator) observe(b *odds.Board, chances *odds.Odds) {
	grid, climate := b.Grid(), climateOf(b, chances)
	all := climate != e.climate
	if all {
		e.climate = climate
		e.surveyor.prepare(e.stride, climate.Density)
	}
	e.changed = e.changed[:0]
	seen := e.seen[:len(grid)]
	for i, square := range grid {
		if s := odds.Spot(i); square != seen[i] || all {
			seen[i] = square
			if kind := kindOf(square); kind != spent || e.cells[s].Kind != spent {
				e.wave.add(s, kind != spent)
			}
		}
	}
	if !all {
		// Traits depend on the squares up to two steps away.
		e.wave.spread()
		e.wave.spread()
	}
	for _, reached := range [...][]odds.Spot{e.wave.spent, e.wave.live} {
		for _, s := range reached {
			cell := &e.cells[s]
			if traits := e.surveyor.traits(grid, s); traits != cell.Traits || all {
				e.safe += int(flag(traits.Kind == safe) - flag(cell.Kind == safe))
				cell.Traits = traits
				e.setChance(s, chances.Mine(s))
			}
		}
	}
	e.wave.recede()
	if all {
		return
	}
	for s, p := range chances.Frontier {
		if drift := float32(p) - e.cells[s].Mine; (drift > stale || drift < -stale) && e.cells[s].Kind == unknown {
			e.setChance(s, p)
		}
	}
}

func (e *Evaluator) setChance(s odds.Spot, p float64) {
	cell := &e.cells[s]
	e.changed = append(e.changed, s)
	e.entropy -= float64(cell.entropy())
	if cell.Kind != unknown {
		cell.Chance = Chance{}
		return
	}
	if float32(p) != e.latest.Mine {
		e.latest = chanceOf(p)
	}
	cell.Chance = e.latest
	e.entropy += float64(cell.entropy())
}

// total describes the position as a whole.
func (e *Evaluator) total(b *odds.Board, chances *odds.Odds) {
	stuck, risk := flag(e.safe == 0), float32(chances.MinRisk)
	e.totals = matrix.Row{
		stuck, 4 * risk * stuck, 4 * risk, 2 * scarcity[min(e.safe, 255)], 4 * (e.climate.Density - 0.3),
		e.climate.Tight, e.climate.Late, flag(e.climate.Late > 0), flag(b.Interior() == 0),
		softLog(float32(b.Interior())) / 3, softLog(float32(b.Unknown())) / 3, 4 * e.climate.Interior,
	}
	if !chances.Exact {
		return
	}
	// How much the clues tie the cells together is what their odds alone cannot show.
	ties, entropy := float32(max(e.entropy-chances.Entropy, 0)), float32(max(chances.Entropy, 0))
	copy(e.totals[12:], []float32{ties / 16, softLog(ties), softLog(entropy) / 2, 2 / (1 + entropy)})
}

func softLog(x float32) float32 { return float32(math.Log(1 + float64(x))) }

// think makes anew the vectors that the changed cells can reach, and returns the estimate.
func (e *Evaluator) think() float64 {
	for _, s := range e.changed {
		e.wave.add(s, e.cells[s].Kind != spent)
	}
	for _, s := range e.wave.spent {
		for i := range e.vectors {
			e.vectors[i][s] = matrix.Row{}
		}
		e.pooled[s], e.unsound[s/block] = matrix.Row{}, true
	}
	p := &e.passes[embed]
	p.resize(len(e.wave.live))
	for i, s := range e.wave.live {
		e.cells[s].encode(&p.own[i], e.climate)
	}
	matrix.Scatter(e.vectors[0], e.wave.live, e.run(embed, p.own))
	for hop := range hops {
		e.wave.spread()
		l := firstHop + layer(hop)
		matrix.Scatter(e.vectors[hop+1], e.wave.live, e.run(l, e.gather(l, e.vectors[hop], e.wave.live)))
	}
	p = &e.passes[pool]
	p.resize(len(e.wave.live))
	p.own, e.out = e.out, p.own
	matrix.Scatter(e.pooled, e.wave.live, e.run(pool, e.zeros))
	for _, s := range e.wave.live {
		e.unsound[s/block] = true
	}
	e.wave.recede()
	return e.conclude()
}

// gather gives a layer the vectors at and around some spots, and returns the former.
func (e *Evaluator) gather(l layer, grid []matrix.Row, spots []odds.Spot) []matrix.Row {
	p := &e.passes[l]
	p.resize(len(spots))
	matrix.Gather(p.own, p.other, grid, spots, int(e.stride))
	return p.own
}

// run applies a layer to the inputs in its pass, and adds the result to base.
func (e *Evaluator) run(l layer, base []matrix.Row) []matrix.Row {
	p := &e.passes[l]
	matrix.Affine(p.raw, e.network.bias(l), p.own, e.network.own(l))
	if l >= firstHop {
		matrix.AddProduct(p.raw, p.other, e.network.other(l))
	}
	e.out = scratch.Resize(e.out, len(p.raw))
	matrix.Rectify(e.out, base, p.raw)
	return e.out
}

// conclude sums the cells, and runs the head.
func (e *Evaluator) conclude() float64 {
	for i, unsound := range e.unsound {
		if unsound {
			e.blocks[i], e.unsound[i] = matrix.Row{}, false
			e.blocks[i].AddAll(e.pooled[i*block:][:block])
		}
	}
	e.sum = matrix.Row{}
	e.sum.AddAll(e.blocks)
	for i, x := range e.sum {
		e.summary[0][i] = softLog(x) * logScale
	}
	for l := firstHead; l < layers; l++ {
		p := &e.passes[l]
		p.resize(1)
		p.own[0], p.other[0] = e.summary[0], e.totals
		e.summary[0] = e.run(l, p.own)[0]
	}
	n := e.network
	return float64(sumScale*matrix.Dot(&e.sum, n.sumReadout()) + headScale*matrix.Dot(&e.summary[0], n.headReadout()))
}

const logScale = 0.5

// Rate appends what guessing each of some unknown cells would cost, up to a
// constant, in the position last evaluated.
func (e *Evaluator) Rate(costs []float64, spots []odds.Spot) []float64 {
	e.gather(rate, e.vectors[hops], spots)
	rows := e.run(rate, e.zeros)
	for i, s := range spots {
		costs = append(costs, float64(e.cells[s].Mine+rateScale*matrix.Dot(&rows[i], e.network.rateReadout())))
	}
	return costs
}
