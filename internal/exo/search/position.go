package search

import (
	"math/bits"

	"turnir/internal/exo"
)

var (
	bottomRow, oddRows, allCells exo.Bitboard
	columnCells                  [exo.Columns]exo.Bitboard
)

func init() {
	for c := range exo.Column(exo.Columns) {
		bottomRow = bottomRow.Or(exo.Cell(c, 0))
		for r := range exo.Row(exo.Rows) {
			columnCells[c] = columnCells[c].Or(exo.Cell(c, r))
			if r%2 == 0 { // odd as people count
				oddRows = oddRows.Or(exo.Cell(c, r))
			}
		}
		allCells = allCells.Or(columnCells[c])
	}
}

// A position is a board with what the search needs of it kept up to date.
type position struct {
	*tables
	frame
	lines   [lineCount + 1]int32 // indexes in patterns
	heights [exo.Columns]exo.Row
	plies   int
}

// A frame is the part of a position that is cheaper to copy than to undo.
type frame struct {
	mover    exo.Bitboard // the pieces of the side to move
	occupied exo.Bitboard
	threats  [2]exo.Bitboard // by side: the empty cells that would make five
	score    int             // the sum of the lines' patterns
}

func newPosition(moves exo.Moves) position {
	p := position{tables: sharedTables()}
	p.lines = p.empty
	for _, c := range moves {
		p.play(c)
	}
	return p
}

func (p *position) turn() exo.Side { return exo.Side(p.plies & 1) }
func (p *position) empties() int   { return exo.Cells - p.plies }

// playable returns the lowest empty cell of each column.
func (p *position) playable() exo.Bitboard { return p.occupied.Add(bottomRow).And(allCells) }

// play makes a move that does not win; the search never needs to.
func (p *position) play(c exo.Column) {
	side, cell := p.turn(), exo.Cell(c, p.heights[c])
	for _, x := range &p.crossings[c][p.heights[c]] {
		before := p.lines[x.line]
		after := before + x.digit<<side
		p.lines[x.line] = after
		was, is := &p.patterns[before], &p.patterns[after]
		p.score += int(is.score - was.score)
		for fresh := is.threats[side] &^ was.threats[side]; fresh != 0; fresh &= fresh - 1 {
			p.threats[side] = p.threats[side].Or(p.cells[x.line][bits.TrailingZeros16(fresh)])
		}
	}
	// A threat needs four pieces and its own cell, so only filling that ends it.
	p.threats[side.Other()] = p.threats[side.Other()].Without(cell)
	p.mover = p.occupied.Without(p.mover)
	p.occupied = p.occupied.Or(cell)
	p.heights[c]++
	p.plies++
}

// undo takes back the move in c that was made from the frame before.
func (p *position) undo(c exo.Column, before *frame) {
	p.plies--
	p.heights[c]--
	for _, x := range &p.crossings[c][p.heights[c]] {
		p.lines[x.line] -= x.digit << p.turn()
	}
	p.frame = *before
}

// gain returns how much a move in c improves the lines for the side to move.
func (p *position) gain(c exo.Column) (gain int) {
	side := p.turn()
	for _, x := range &p.crossings[c][p.heights[c]] {
		line := p.lines[x.line]
		gain += int(p.patterns[line+x.digit<<side].score - p.patterns[line].score)
	}
	return forSide(side, gain)
}

// wins returns the moves that make five.
func (p *position) wins() exo.Bitboard { return p.playable().And(p.threats[p.turn()]) }

// safeMoves returns the moves after which the opponent cannot win at once: a
// block if one is due, and never the cell under a threat.
func (p *position) safeMoves() (moves exo.Bitboard, forced bool) {
	moves, theirs := p.playable(), p.threats[p.turn().Other()]
	if blocks := moves.And(theirs); !blocks.Empty() {
		if blocks.Count() > 1 {
			return exo.Bitboard{}, true
		}
		moves, forced = blocks, true
	}
	return moves.Without(theirs.Down()), forced
}

// key hashes the position. The sum is unique: in each column it is the mover's
// pieces plus a run of ones as tall as the column.
func (p *position) key() uint64 {
	sum := p.mover.Add(p.occupied)
	hi, lo := bits.Mul64(sum.Lo^0x9E3779B97F4A7C15, 0xD6E8FEB86659FD93)
	hi, lo = bits.Mul64(hi^lo^sum.Hi, 0xA0761D6478BD642F)
	return hi ^ lo
}

func forSide(s exo.Side, scoreForA int) int { return scoreForA * (1 - 2*int(s)) }
