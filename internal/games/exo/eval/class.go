package eval

import "turnir/internal/games/exo"

// A Class is the network's input for one empty cell and one side. It combines the grades of the best
// fives that the side can still make through the cell: along the row, and along each diagonal.
type Class uint8

// Grades run from 0, for no possible five, to one less than RowGrades or DiagonalGrades. A five that lacks
// only the cell itself gets the next number, and makes the cell a Threat whatever the other grades are.
const (
	RowGrades      = 7
	DiagonalGrades = 8

	diagonalPairs       = DiagonalGrades * (DiagonalGrades + 1) / 2
	Threat        Class = RowGrades * diagonalPairs
	Classes             = int(Threat) + 1
)

// ClassOf combines a cell's grades. The diagonals count as an unordered pair, so that a
// position and its mirror image look the same.
func ClassOf(row, rising, falling int) Class {
	high, low := max(rising, falling), min(rising, falling)
	if row == RowGrades || high == DiagonalGrades {
		return Threat
	}
	return Class(row*diagonalPairs + high*(high+1)/2 + low)
}

// The grades of a row, by the number of cells that its best five lacks.
var (
	gradeOfOneFive      = [...]int{1: RowGrades, 2: 5, 3: 3, 4: 2, 5: 1}
	gradeOfSeveralFives = [...]int{1: RowGrades, 2: 6, 3: 4, 4: 2, 5: 1}
)

// RowGrade grades a row by the fewest cells that a five lacks, and by whether several fives lack that few.
func RowGrade(lacking int, several bool) int {
	if several {
		return gradeOfSeveralFives[lacking]
	}
	return gradeOfOneFive[lacking]
}

// DiagonalGrade grades a five by how many cells it lacks on its side's own rows, and on the other rows.
// A's own rows are the odd ones and B's the even ones: each gets those if the columns fill up move for move.
func DiagonalGrade(own, other int) int {
	switch own + other {
	case 1:
		return DiagonalGrades
	case 2:
		return 5 + own
	case 3:
		return 3 + own/2
	}
	return 6 - own - other
}

// CellClasses has the class of each empty cell, by side and by the cell's bit in an [exo.Bitboard].
// All other elements are 0.
type CellClasses [2][128]Class

// The directions of a five. Columns are left to [Stack].
const (
	alongRow = iota
	risingDiagonal
	fallingDiagonal
	directions
)

// A five is five adjacent cells in a row or a diagonal.
type five struct {
	set       exo.Bitboard
	cells     [exo.InARow]uint8
	direction int
}

var fives = listFives()

func listFives() (all []five) {
	rises := [directions]int{alongRow: 0, risingDiagonal: 1, fallingDiagonal: -1}
	for direction, rise := range rises {
		for firstColumn := range exo.Columns - exo.InARow + 1 {
			for firstRow := range exo.Rows {
				lastRow := firstRow + rise*(exo.InARow-1)
				if lastRow < 0 || lastRow >= exo.Rows {
					continue
				}
				f := five{direction: direction}
				for i := range f.cells {
					column, row := firstColumn+i, firstRow+i*rise
					f.set = f.set.Or(exo.Cell(exo.Column(column), exo.Row(row)))
					f.cells[i] = uint8(column*exo.Stride + row)
				}
				all = append(all, f)
			}
		}
	}
	return all
}

// classifyPlain is [Position.Classify] without vector instructions.
func classifyPlain(p *Position, classes *CellClasses) {
	*classes = CellClasses{}
	for side, ownRows := range [...]exo.Bitboard{exo.OddRows, exo.OddRows.Up()} {
		var grades [len(classes[side])][directions]uint8
		for i := range fives {
			f := &fives[i]
			if f.set.Meets(p.Pieces[1-side]) {
				continue
			}
			empty := f.set.Without(p.Pieces[side])
			lacking := empty.Count()
			var grade uint8
			var pairGrade uint8 // for a cell that already has a five of the same grade
			if f.direction == alongRow {
				grade = uint8(RowGrade(lacking, false))
				pairGrade = uint8(RowGrade(lacking, true))
			} else {
				own := empty.And(ownRows).Count()
				grade = uint8(DiagonalGrade(own, lacking-own))
			}
			for _, cell := range f.cells {
				best := &grades[cell][f.direction]
				if *best == grade {
					*best = max(grade, pairGrade)
				}
				*best = max(*best, grade)
			}
		}
		for c, stack := range p.Stacks {
			bottom := c * exo.Stride
			for cell := bottom + int(stack.Height()); cell < bottom+exo.Rows; cell++ {
				g := &grades[cell]
				classes[side][cell] = ClassOf(int(g[alongRow]), int(g[risingDiagonal]), int(g[fallingDiagonal]))
			}
		}
	}
}
