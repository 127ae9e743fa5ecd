package solve

import (
	"fmt"
	"math/bits"
	"slices"

	"turnir/internal/games/exo"
)

// Cells are numbered as in [exo.Bitboard], with a clear bit above each column.
const bitCount = 128

func bit(cell int) exo.Bitboard { return exo.Bitboard{Lo: 1 << uint(cell), Hi: 1 << uint(cell-64)} }

// first returns the lowest cell of a set that is not empty, and the set without it.
func first(b exo.Bitboard) (cell int, rest exo.Bitboard) {
	if b.Lo != 0 {
		return bits.TrailingZeros64(b.Lo), exo.Bitboard{Lo: b.Lo & (b.Lo - 1), Hi: b.Hi}
	}
	return (64 + bits.TrailingZeros64(b.Hi)) % bitCount, exo.Bitboard{Hi: b.Hi & (b.Hi - 1)}
}

// A board is a position as people see it.
type board struct {
	Rules
	lines  []exo.Bitboard
	stones [2]exo.Bitboard // the mover's, and the other side's
	won    bool            // by the other side
}

func (r Rules) cell(column, row int) int { return column*(r.Height+1) + row }

func (r Rules) allLines() (lines []exo.Bitboard) {
	for _, step := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		for column := range r.Width - step[0]*(r.InARow-1) {
			for row := range r.Height {
				if last := row + step[1]*(r.InARow-1); last < 0 || last >= r.Height {
					continue
				}
				var line exo.Bitboard
				for i := range r.InARow {
					line = line.Or(bit(r.cell(column+i*step[0], row+i*step[1])))
				}
				lines = append(lines, line)
			}
		}
	}
	return lines
}

func (r Rules) emptyBoard() board { return board{Rules: r, lines: r.allLines()} }

func (b *board) filled() exo.Bitboard { return b.stones[0].Or(b.stones[1]) }

func (b board) after(moves []int) (*board, error) {
	for i, column := range moves {
		switch {
		case b.won:
			return nil, fmt.Errorf("move %d: the game is already over", i+1)
		case column < 1 || column > b.Width:
			return nil, fmt.Errorf("move %d: there is no column %d; columns are counted from 1 to %d", i+1, column, b.Width)
		case b.filled().Meets(bit(b.cell(column-1, b.Height-1))):
			return nil, fmt.Errorf("move %d: column %d is full", i+1, column)
		}
		moved := b.stones[mover].Or(b.filled().Add(bit(b.cell(column-1, 0))).Without(b.filled()))
		b.stones = [2]exo.Bitboard{b.stones[waiter], moved}
		b.won = slices.ContainsFunc(b.lines, func(line exo.Bitboard) bool { return line.Without(moved).Empty() })
	}
	return &b, nil
}

// dropDeadLines keeps only those that somebody can still complete.
func (b *board) dropDeadLines() {
	b.lines = slices.DeleteFunc(b.lines, func(line exo.Bitboard) bool { return line.Meets(b.stones[0]) && line.Meets(b.stones[1]) })
}
