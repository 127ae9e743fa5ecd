package solve

import (
	"math/bits"

	"turnir/internal/games/exo"
)

// The two sides, as a position lists them.
const (
	mover = iota
	waiter
)

// A position holds only what can still affect the result.
type position[S lineSet] struct {
	// threats are the empty cells that would complete a side's line.
	threats [2]exo.Bitboard
	// open are the lines that a side could complete, but not through one of its own
	// threats, where it would have won already.
	open [2]S
	// filled has all of a column in which no line is left. Its empty cells are moves that
	// change nothing, and two of those cancel: whoever gains from the position answers
	// the one with the other. So all that remains of them is whether one is spare.
	filled exo.Bitboard
	spare  bool
	// twoShort and threeShort are the lines with that many empty cells.
	twoShort, threeShort S
}

// pass stands for the spare move. It is a bit above a column on every board, or past them all.
const pass = bitCount - 1

func (g *geometry[S]) setUp(b *board) (p position[S]) {
	p.filled = b.filled()
	for i, line := range g.lines {
		empty, w, flag := line.Without(p.filled), i/64, uint64(1)<<(i%64)
		for side := range 2 {
			switch {
			case line.Meets(b.stones[1-side]):
			case empty.Count() == 1:
				p.threats[side] = p.threats[side].Or(empty)
			default:
				p.open[side][w] |= flag
			}
		}
		if empty.Count() == 2 {
			p.twoShort[w] |= flag
		} else if empty.Count() == 3 {
			p.threeShort[w] |= flag
		}
	}
	for side := range 2 {
		g.subsume(&p, side, p.threats[side])
	}
	g.closeColumns(&p)
	return p
}

// play sets next to the position after a move that does not win.
func (g *geometry[S]) play(p, next *position[S], cell int) {
	next.threats[mover], next.threats[waiter] = p.threats[waiter].Without(bit(cell)), p.threats[mover]
	next.filled, next.spare = p.filled.Or(bit(cell).And(g.all)), p.spare && cell != pass
	var fresh exo.Bitboard
	hit := &g.cells[cell].through
	for w := range len(*hit) {
		through, ours := (*hit)[w], p.open[mover][w]
		// A line of the mover's alone stays the mover's. An untouched one stays open only for it.
		next.open[mover][w], next.open[waiter][w] = p.open[waiter][w]&^through, ours
		two, three := p.twoShort[w], p.threeShort[w]
		next.twoShort[w], next.threeShort[w] = two&^through|three&through, three&^through
		for word := ours & through & two; word != 0; word &= word - 1 {
			fresh = fresh.Or(g.line(w, word))
		}
		for word := ours & through &^ (two | three); word != 0; word &= word - 1 {
			if g.line(w, word).Without(next.filled).Count() == 3 {
				next.threeShort[w] |= word & -word
			}
		}
	}
	if fresh = fresh.Without(next.filled); !fresh.Empty() {
		next.threats[waiter] = next.threats[waiter].Or(fresh)
		g.subsume(next, waiter, fresh)
	}
	g.closeColumns(next)
}

// subsume drops what a side's new threats make pointless. A game cannot go on above a
// cell that wins for both sides, nor above two threats of one side on top of each other.
func (g *geometry[S]) subsume(p *position[S], side int, fresh exo.Bitboard) {
	for cell := 0; !fresh.Empty(); {
		cell, fresh = first(fresh)
		for w := range len(p.open[side]) {
			p.open[side][w] &^= g.cells[cell].through[w]
		}
	}
	own := p.threats[side]
	for cell, ends := 0, own.And(p.threats[1-side].Or(own.Up())); !ends.Empty(); {
		cell, ends = first(ends)
		for s := range 2 {
			p.threats[s] = p.threats[s].Without(g.cells[cell+1].column)
			for w := range len(p.open[s]) {
				p.open[s][w] &^= g.cells[cell].upward[w]
			}
		}
	}
}

func (g *geometry[S]) closeColumns(p *position[S]) {
	threats := p.threats[0].Or(p.threats[1])
	for cell, bases := 0, g.playable(p.filled); !bases.Empty(); {
		cell, bases = first(bases)
		c := &g.cells[cell]
		var used uint64
		for w := range len(c.upward) {
			used |= c.upward[w] & (p.open[0][w] | p.open[1][w])
		}
		if used == 0 && !c.column.Meets(threats) {
			p.filled, p.spare = p.filled.Or(c.column), p.spare != (c.parity == 0)
		}
	}
}

// safeMoves returns the cells after which the other side cannot win at once, and whether
// the mover has to block.
func (g *geometry[S]) safeMoves(p *position[S]) (moves exo.Bitboard, forced bool) {
	moves, theirs := g.playable(p.filled), p.threats[waiter]
	if blocks := moves.And(theirs); !blocks.Empty() {
		if blocks.Count() > 1 {
			return exo.Bitboard{}, true
		}
		return blocks.Without(theirs.Down()), true
	}
	if moves = moves.Without(theirs.Down()); p.spare {
		moves = moves.Or(bit(pass))
	}
	return moves, false
}

// A key is two independent hashes of a position: one finds its place in the table, and the
// other is kept there. Together they make a false match far rarer than a fault of the memory.
type key struct{ place, check uint64 }

func (p *position[S]) key() key {
	k := key{0x243F6A8885A308D3, 0x13198A2E03707344}
	if p.spare {
		k.place++
	}
	k = k.mix(p.filled.Lo, p.filled.Hi).mix(p.threats[0].Lo, p.threats[0].Hi).mix(p.threats[1].Lo, p.threats[1].Hi)
	for w := range len(p.open[0]) {
		k = k.mix(p.open[0][w], p.open[1][w])
	}
	return k.mix(0, 0)
}

func (k key) mix(a, b uint64) key {
	hi1, lo1 := bits.Mul64(k.place^a, 0x9E3779B97F4A7C15)
	hi2, lo2 := bits.Mul64(k.check^b, 0xD6E8FEB86659FD93)
	return key{lo1 ^ hi2, lo2 + hi1}
}
