package search

import (
	"math/rand/v2"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// A Position is a board with what the search needs of it. A move makes a new one.
type Position struct {
	eval.Position
	threats [2]exo.Bitboard // by side: the empty cells that would make five
	hashes  [2]uint64       // of the board, and of its mirror image
}

var pieceHashes = func() (hashes [2][exo.Columns][exo.Rows]uint64) {
	rng := rand.NewPCG(1, 1)
	for i := range 2 * exo.Cells {
		hashes[i/exo.Cells][i/exo.Rows%exo.Columns][i%exo.Rows] = rng.Uint64()
	}
	return hashes
}()

// NewPosition returns the position after moves, of which none wins.
func NewPosition(moves exo.Moves) (p Position) {
	for _, c := range moves {
		p.play(c)
	}
	return p
}

// play makes a move that does not win; the search never needs to.
func (p *Position) play(c exo.Column) {
	side, row := p.Turn(), p.Stacks[c].Height()
	p.hashes[0] ^= pieceHashes[side][c][row]
	p.hashes[1] ^= pieceHashes[side][c.Mirror()][row]
	p.Play(c)
	empty := exo.AllCells.Without(p.occupied())
	p.threats[side] = p.Pieces[side].Completions().And(empty)
	p.threats[side.Other()] = p.threats[side.Other()].And(empty)
}

// key is the same for a position and its mirror image, and says which of the two this is.
func (p *Position) key() (key uint64, mirrored bool) {
	return min(p.hashes[0], p.hashes[1]), p.hashes[1] < p.hashes[0]
}

func (p *Position) occupied() exo.Bitboard { return p.Pieces[exo.A].Or(p.Pieces[exo.B]) }

// playable returns the lowest empty cell of each column.
func (p *Position) playable() exo.Bitboard { return p.occupied().Add(exo.BottomRow).And(exo.AllCells) }

// wins returns the moves that make five.
func (p *Position) wins() exo.Bitboard { return p.playable().And(p.threats[p.Turn()]) }

// SafeMoves returns the moves after which the opponent cannot win at once: a
// block if one is due, and never the cell under a threat.
func (p *Position) SafeMoves() exo.Bitboard {
	moves, theirs := p.playable(), p.threats[p.Turn().Other()]
	if blocks := moves.And(theirs); blocks.Count() > 1 {
		return exo.Bitboard{}
	} else if !blocks.Empty() {
		moves = blocks
	}
	return moves.Without(theirs.Down())
}
