package eval

import "turnir/internal/games/exo"

// A Class is what an empty cell means to one side. It grades the best five that the side can
// still make through the cell along the row, and along each of the two diagonals.
type Class uint8

// The numbers of grades, from 0 for no five at all. A five that lacks only the cell itself has
// the next number, and makes the cell a Threat whatever else goes through it.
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

// RowGrade grades a row by the fewest cells that a five lacks, and by whether several lack that few.
func RowGrade(lacking int, several bool) int {
	if several {
		return [...]int{1: RowGrades, 6, 4, 2, 1}[lacking]
	}
	return [...]int{1: RowGrades, 5, 3, 2, 1}[lacking]
}

// DiagonalGrade grades a five by the cells that it lacks on its side's own rows, and on the others.
// If the columns fill up move for move, A gets the odd rows and B the even ones.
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

// A Survey has each side's class of each empty cell, numbered as in [exo.Bitboard]. The rest is 0.
type Survey [2][128]Class

// A five is five cells in a line that is not a column.
type five struct {
	set       exo.Bitboard
	cells     [exo.InARow]uint8
	direction int // 0 for a row
}

var fives = func() (all []five) {
	for direction, rise := range [...]int{0, 1, -1} {
		for c := range exo.Columns - exo.InARow + 1 {
			for r := range exo.Rows {
				if last := r + rise*(exo.InARow-1); last < 0 || last >= exo.Rows {
					continue
				}
				f := five{direction: direction}
				for i := range f.cells {
					f.set = f.set.Or(exo.Cell(exo.Column(c+i), exo.Row(r+i*rise)))
					f.cells[i] = uint8((c+i)*exo.Stride + r + i*rise)
				}
				all = append(all, f)
			}
		}
	}
	return all
}()

// surveyPlain is what [Position.Survey] does, without vector instructions.
func surveyPlain(p *Position, s *Survey) {
	*s = Survey{}
	for side, ownRows := range [...]exo.Bitboard{exo.OddRows, exo.OddRows.Up()} {
		var grades [len(s[side])][3]uint8
		for i := range fives {
			f := &fives[i]
			if f.set.Meets(p.Pieces[1-side]) {
				continue
			}
			lacking := f.set.Without(p.Pieces[side])
			var grade, paired uint8 // for this five alone, and with another like it
			if n, own := lacking.Count(), lacking.And(ownRows).Count(); f.direction == 0 {
				grade, paired = uint8(RowGrade(n, false)), uint8(RowGrade(n, true))
			} else {
				grade = uint8(DiagonalGrade(own, n-own))
			}
			for _, cell := range f.cells {
				best := &grades[cell][f.direction]
				if *best == grade {
					*best = max(grade, paired)
				}
				*best = max(*best, grade)
			}
		}
		for c, stack := range p.Stacks {
			for cell := c*exo.Stride + int(stack.Height()); cell < c*exo.Stride+exo.Rows; cell++ {
				s[side][cell] = ClassOf(int(grades[cell][0]), int(grades[cell][1]), int(grades[cell][2]))
			}
		}
	}
}
