package solve

import (
	"fmt"
	"math/bits"
	"slices"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// Cells are numbered as in [exo.Bitboard], with a clear bit above each column.
const bitCount = 128

// bit returns the set of one cell. A shift by 64 or more gives 0, so the cell lands in only one word.
func bit(cell int) exo.Bitboard { return exo.Bitboard{Lo: 1 << uint(cell), Hi: 1 << uint(cell-64)} }

// popFirst returns the lowest cell of a set that is not empty, and the set without it.
func popFirst(b exo.Bitboard) (cell int, rest exo.Bitboard) {
	if b.Lo != 0 {
		return bits.TrailingZeros64(b.Lo), exo.Bitboard{Lo: b.Lo & (b.Lo - 1), Hi: b.Hi}
	}
	// The remainder tells the compiler that the cell is a valid index.
	return (64 + bits.TrailingZeros64(b.Hi)) % bitCount, exo.Bitboard{Hi: b.Hi & (b.Hi - 1)}
}

// A board has the pieces themselves. It checks the caller's moves; the search works on a [position].
type board struct {
	Rules
	lines  []exo.Bitboard  // the sets of cells that win
	pieces [2]exo.Bitboard // the mover's and the opponent's
	won    bool            // by the opponent
	// forNetwork is the same position, if the rules are those of E-XO.
	forNetwork eval.Position
}

func (r Rules) cell(column, row int) int { return column*(r.Height+1) + row }

func (r Rules) allLines() (lines []exo.Bitboard) {
	for _, step := range []struct{ x, y int }{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		for column := range r.Width - step.x*(r.InARow-1) {
			for row := range r.Height {
				lastRow := row + step.y*(r.InARow-1)
				if lastRow < 0 || lastRow >= r.Height {
					continue
				}
				var line exo.Bitboard
				for i := range r.InARow {
					line = line.Or(bit(r.cell(column+i*step.x, row+i*step.y)))
				}
				lines = append(lines, line)
			}
		}
	}
	return lines
}

func (r Rules) emptyBoard() board { return board{Rules: r, lines: r.allLines()} }

func (b *board) filled() exo.Bitboard { return b.pieces[mover].Or(b.pieces[opponent]) }

// after returns a copy of the board with the moves played. They are columns counted from 1.
func (b board) after(moves []int) (*board, error) {
	for i, column := range moves {
		filled := b.filled()
		switch {
		case b.won:
			return nil, fmt.Errorf("move %d: the game is already over", i+1)
		case column < 1 || column > b.Width:
			return nil, fmt.Errorf("move %d: there is no column %d; columns are counted from 1 to %d",
				i+1, column, b.Width)
		case filled.Meets(bit(b.cell(column-1, b.Height-1))):
			return nil, fmt.Errorf("move %d: column %d is full", i+1, column)
		}
		// Adding the bottom cell carries up to the column's lowest empty one.
		bottom := bit(b.cell(column-1, 0))
		played := filled.Add(bottom).Without(filled)
		ours := b.pieces[mover].Or(played)
		b.won = slices.ContainsFunc(b.lines, func(line exo.Bitboard) bool { return line.Without(ours).Empty() })
		b.pieces = [2]exo.Bitboard{mover: b.pieces[opponent], opponent: ours}
		if b.Rules == ExoRules {
			b.forNetwork.Play(exo.Column(column - 1))
		}
	}
	return &b, nil
}

// dropDeadLines removes the lines that neither side can complete.
func (b *board) dropDeadLines() {
	b.lines = slices.DeleteFunc(b.lines, func(line exo.Bitboard) bool {
		return line.Meets(b.pieces[mover]) && line.Meets(b.pieces[opponent])
	})
}
