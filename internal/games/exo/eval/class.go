package eval

// A Class is the network's first input for one empty cell and one side. It combines the grades of the best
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

// CellClasses are by side and by the cell's bit.
type CellClasses [2][128]Class
