package search

import (
	"math/rand/v2"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// A Position is a board with its threats and hashes. The search copies it for each move, and never undoes one.
type Position struct {
	eval.Position
	threats [2]exo.Bitboard // by side: the empty cells that would make five
	hashes  [2]uint64       // of the board, and of its mirror image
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
		p.play(c)
	}
	return p
}

// play makes a move that does not win. The search sees a win in the threats, without playing it.
func (p *Position) play(c exo.Column) {
	side := p.Turn()
	row := p.Stacks[c].Height()
	p.hashes[0] ^= zobristKeys[side][c][row]
	p.hashes[1] ^= zobristKeys[side][c.Mirror()][row]
	p.Play(c)
	if mayThreaten(p.Pieces[side], &reaches[c][row]) {
		p.threats[side] = p.Pieces[side].Completions()
	}
	empty := exo.AllCells.Without(p.occupied())
	p.threats[exo.A] = p.threats[exo.A].And(empty)
	p.threats[exo.B] = p.threats[exo.B].And(empty)
}

// A reach has, for each direction, the cells that share a five with one cell.
type reach [4]exo.Bitboard

var reaches = func() (table [exo.Columns][exo.Rows]reach) {
	for c := range exo.Columns {
		for row := range exo.Rows {
			for direction, step := range [...][2]int{{0, 1}, {1, -1}, {1, 0}, {1, 1}} {
				for i := 1 - exo.InARow; i < exo.InARow; i++ {
					x, y := c+i*step[0], row+i*step[1]
					if 0 <= x && x < exo.Columns && 0 <= y && y < exo.Rows {
						cells := &table[c][row][direction]
						*cells = cells.Or(exo.Cell(exo.Column(x), exo.Row(y)))
					}
				}
			}
		}
	}
	return table
}()

// mayThreaten is false for most moves, which spares the search for threats.
func mayThreaten(pieces exo.Bitboard, r *reach) bool {
	most := 0
	for _, cells := range r {
		most = max(most, pieces.And(cells).Count())
	}
	return most >= exo.InARow-1
}

// key returns the table's key, which a position shares with its mirror image, and whether that is
// the hash of the mirror image.
func (p *Position) key() (key uint64, mirrored bool) {
	return min(p.hashes[0], p.hashes[1]), p.hashes[1] < p.hashes[0]
}

func (p *Position) occupied() exo.Bitboard { return p.Pieces[exo.A].Or(p.Pieces[exo.B]) }

// playable returns the lowest empty cell of each column.
func (p *Position) playable() exo.Bitboard { return p.occupied().Add(exo.BottomRow).And(exo.AllCells) }

// winningMoves returns the moves that make five.
func (p *Position) winningMoves() exo.Bitboard { return p.playable().And(p.threats[p.Turn()]) }

// SafeMoves returns the moves after which the opponent cannot win at once: a
// block if one is needed, and never the cell under an opponent's threat.
func (p *Position) SafeMoves() exo.Bitboard {
	moves := p.playable()
	theirThreats := p.threats[p.Turn().Other()]
	blocks := moves.And(theirThreats)
	if blocks.Count() > 1 {
		return exo.Bitboard{}
	}
	if !blocks.Empty() {
		moves = blocks
	}
	return moves.Without(theirThreats.Down())
}
