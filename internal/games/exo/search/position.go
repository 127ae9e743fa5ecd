package search

import (
	"math/rand/v2"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// A Position is a board with its hashes. The search copies it for each move, and never undoes one.
type Position struct {
	eval.Position
	hashes [2]uint64 // of the board, and of its mirror image
}

// zobristKeys has a random number for each side and cell. A board's hash is the XOR of those of its pieces.
var zobristKeys = newZobristKeys()

func newZobristKeys() (keys [2][exo.Columns][exo.Rows]uint64) {
	rng := rand.NewPCG(1, 1)
	for side := range keys {
		for c := range exo.Columns {
			for row := range exo.Rows {
				keys[side][c][row] = rng.Uint64()
			}
		}
	}
	return keys
}

// NewPosition returns the position after moves, of which none wins.
func NewPosition(moves exo.Moves) (p Position) {
	for _, c := range moves {
		p.Play(c)
	}
	return p
}

// Play makes a move that does not win. The search sees a win in the threats, without playing it.
func (p *Position) Play(c exo.Column) {
	side := p.Turn()
	row := p.Stacks[c].Height()
	p.hashes[0] ^= zobristKeys[side][c][row]
	p.hashes[1] ^= zobristKeys[side][c.Mirror()][row]
	p.Position.Play(c)
}

// Hash returns the board's hash.
func (p *Position) Hash() uint64 { return p.hashes[0] }

// key returns the table's key, which a position shares with its mirror image, and whether that is
// the hash of the mirror image.
func (p *Position) key() (key uint64, mirrored bool) {
	return min(p.hashes[0], p.hashes[1]), p.hashes[1] < p.hashes[0]
}

func (p *Position) occupied() exo.Bitboard { return p.Pieces[exo.A].Or(p.Pieces[exo.B]) }

// Playable returns the lowest empty cell of each column.
func (p *Position) Playable() exo.Bitboard { return p.occupied().Add(exo.BottomRow).And(exo.AllCells) }

// WinningMoves returns the moves that make five.
func (p *Position) WinningMoves() exo.Bitboard { return p.Playable().And(p.Threats[p.Turn()]) }

// Blocks returns the moves that take a cell on which the opponent would make five.
func (p *Position) Blocks() exo.Bitboard { return p.Playable().And(p.Threats[p.Turn().Other()]) }

// SafeMoves returns the moves after which the opponent cannot win at once: a
// block if one is needed, and never the cell under an opponent's threat.
func (p *Position) SafeMoves() exo.Bitboard {
	moves := p.Playable()
	theirThreats := p.Threats[p.Turn().Other()]
	blocks := moves.And(theirThreats)
	if blocks.Count() > 1 {
		return exo.Bitboard{}
	}
	if !blocks.Empty() {
		moves = blocks
	}
	return moves.Without(theirThreats.Down())
}
