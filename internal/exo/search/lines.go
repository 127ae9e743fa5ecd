package search

import (
	"math/bits"
	"sync"

	"turnir/internal/exo"
)

// The board is seen as its 42 lines that are long enough to hold a five: 10
// rows, 10 columns and 22 diagonals. A line's contents are a number in base 3,
// with a digit for each cell: 0 empty, 1 A's, 2 B's. A move changes one digit in
// each of up to four lines, and a table says what every possible line is worth.
const (
	lineCount = 42
	noLine    = lineCount // stands in for a diagonal that is too short
)

// A pattern is what is known about one line with given contents.
type pattern struct {
	score int16 // for A
	// threats has, for each side, a bit for each cell that would make five.
	threats [2]uint16
}

// A crossing is one of the lines through a cell.
type crossing struct {
	line  uint8
	digit int32 // the place value of the cell in that line
}

type tables struct {
	crossings [exo.Columns][exo.Rows][4]crossing
	cells     [lineCount][exo.Columns]exo.Bitboard // along each line
	empty     [lineCount + 1]int32                 // the index in patterns of each line when empty
	patterns  []pattern
}

// windowWorth is the score of five cells in a line that hold so many pieces of
// one side and none of the other. Threats, which have four, are scored again by
// where they lie.
var windowWorth = [exo.InARow + 1]int16{0, 2, 7, 20, 36, 0}

// columnWorth replaces it in a column, where the opponent can always block at once.
var columnWorth = [exo.InARow + 1]int16{0, 1, 2, 4, 0, 0}

var sharedTables = sync.OnceValue(func() *tables {
	t := &tables{patterns: make([]pattern, 1, 150_000)} // pattern 0 is that of noLine
	type kind struct {
		length   int
		isColumn bool
	}
	firstPattern := map[kind]int32{}
	var line uint8
	for direction, step := range [4][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		for c := range exo.Columns {
			for r := range exo.Rows {
				if onBoard(c-step[0], r-step[1]) {
					continue // a line is laid out from its first cell
				}
				length := 0
				for onBoard(c+length*step[0], r+length*step[1]) {
					length++
				}
				for i, digit := 0, int32(1); i < length; i, digit = i+1, 3*digit {
					x, y := c+i*step[0], r+i*step[1]
					t.crossings[x][y][direction] = crossing{line: noLine}
					if length >= exo.InARow {
						t.crossings[x][y][direction] = crossing{line, digit}
						t.cells[line][i] = exo.Cell(exo.Column(x), exo.Row(y))
					}
				}
				if length < exo.InARow {
					continue
				}
				k := kind{length, step[0] == 0}
				if firstPattern[k] == 0 {
					firstPattern[k] = int32(len(t.patterns))
					t.addPatterns(k.length, k.isColumn)
				}
				t.empty[line] = firstPattern[k]
				line++
			}
		}
	}
	return t
})

func onBoard(c, r int) bool { return 0 <= c && c < exo.Columns && 0 <= r && r < exo.Rows }

// addPatterns adds every line of a length, in the order of their numbers.
func (t *tables) addPatterns(length int, isColumn bool) {
	worth := &windowWorth
	if isColumn {
		worth = &columnWorth
	}
	var add func(cell int, a, b uint16)
	add = func(cell int, a, b uint16) {
		if cell >= 0 {
			add(cell-1, a, b)
			add(cell-1, a|1<<cell, b)
			add(cell-1, a, b|1<<cell)
			return
		}
		var p pattern
		for window := uint16(1<<exo.InARow - 1); window < 1<<length; window <<= 1 {
			side, own, sign := exo.A, a&window, int16(1)
			if own == 0 {
				side, own, sign = exo.B, b&window, -1
			} else if b&window != 0 {
				continue
			}
			p.score += sign * worth[bits.OnesCount16(own)]
			if bits.OnesCount16(own) == exo.InARow-1 {
				p.threats[side] |= window &^ own
			}
		}
		t.patterns = append(t.patterns, p)
	}
	add(length-1, 0, 0)
}
