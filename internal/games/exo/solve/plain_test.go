package solve

import (
	"math/rand/v2"
	"slices"
)

// A plainBoard is the oracle. It is solved by minimax, with no shortcut but a cache.
type plainBoard struct {
	Rules
	cells []byte // by column, from the bottom: 0, or 1 or 2 for a side
	cache map[string]Value
}

func newPlainBoard(r Rules) *plainBoard {
	return &plainBoard{Rules: r, cells: make([]byte, r.Width*r.Height), cache: map[string]Value{}}
}

func sideToMove(moves []int) byte { return byte(1 + len(moves)%2) }

func (p *plainBoard) at(column, row int) byte {
	if column < 0 || column >= p.Width || row < 0 || row >= p.Height {
		return 0
	}
	return p.cells[column*p.Height+row]
}

// drop returns the cell that it filled, or -1 if the column is full.
func (p *plainBoard) drop(column int, side byte) (cell int, wins bool) {
	bottom := column * p.Height
	row := slices.Index(p.cells[bottom:bottom+p.Height], 0)
	if row < 0 {
		return -1, false
	}
	p.cells[bottom+row] = side
	for _, step := range []struct{ x, y int }{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		run := 1
		for _, sign := range []int{1, -1} {
			for i := sign; p.at(column+i*step.x, row+i*step.y) == side; i += sign {
				run++
			}
		}
		if run >= p.InARow {
			wins = true
		}
	}
	return bottom + row, wins
}

func (p *plainBoard) value(side byte) Value {
	if v, ok := p.cache[string(p.cells)]; ok {
		return v
	}
	if !slices.Contains(p.cells, 0) {
		return Draw
	}
	best := Loss
	for column := 0; column < p.Width && best < Win; column++ {
		cell, wins := p.drop(column, side)
		if cell < 0 {
			continue
		}
		if wins {
			best = Win
		} else {
			best = max(best, -p.value(3-side))
		}
		p.cells[cell] = 0
	}
	p.cache[string(p.cells)] = best
	return best
}

// fillRandomly plays moves that do not win until so many cells are empty. It gives up if every move wins.
func (p *plainBoard) fillRandomly(rng *rand.Rand, empties int) (moves []int, ok bool) {
	for tries := 0; len(p.cells)-len(moves) > empties; tries++ {
		if tries > 2000 {
			return nil, false
		}
		column := rng.IntN(p.Width)
		if len(moves) > 0 && rng.IntN(2) == 0 {
			column = moves[len(moves)-1] - 1 // repeating a column leaves others with many empty cells
		}
		cell, wins := p.drop(column, sideToMove(moves))
		if wins {
			p.cells[cell] = 0
		} else if cell >= 0 {
			moves = append(moves, column+1)
		}
	}
	return moves, true
}

// playAll makes legal moves, and reports whether the game goes on.
func (p *plainBoard) playAll(moves []int) bool {
	for i, column := range moves {
		if _, wins := p.drop(column-1, sideToMove(moves[:i])); wins {
			return false
		}
	}
	return true
}
