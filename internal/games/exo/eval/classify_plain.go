package eval

import (
	"math/bits"

	"turnir/internal/games/exo"
)

// The fives in each direction. Those in a column are left to [Stack].
var rowFives, risingFives, fallingFives = listFives(0), listFives(1), listFives(-1)

// listFives returns the fives that go up so many rows from one column to the next.
func listFives(rise int) (fives []exo.Bitboard) {
	for firstColumn := range exo.Columns - exo.InARow + 1 {
		for firstRow := range exo.Rows {
			lastRow := firstRow + rise*(exo.InARow-1)
			if lastRow < 0 || lastRow >= exo.Rows {
				continue
			}
			var five exo.Bitboard
			for i := range exo.InARow {
				five = five.Or(exo.Cell(exo.Column(firstColumn+i), exo.Row(firstRow+i*rise)))
			}
			fives = append(fives, five)
		}
	}
	return fives
}

// classifyPlain finds the classes without vector instructions.
func classifyPlain(p *Position, classes *CellClasses) {
	*classes = CellClasses{}
	empty := exo.AllCells.Without(p.Pieces[exo.A]).Without(p.Pieces[exo.B])
	for side := range 2 {
		theirs := p.Pieces[1-side]
		var row, rising, falling cellGrades
		row.gradeRows(empty, theirs)
		rising.gradeDiagonals(risingFives, empty, ownRows[side], theirs)
		falling.gradeDiagonals(fallingFives, empty, ownRows[side], theirs)
		for cell := range exo.Columns * exo.Stride {
			classes[side][cell] = classOfGrades[row[cell]][rising[cell]][falling[cell]]
		}
	}
}

var classOfGrades = func() (table [RowGrades + 1][DiagonalGrades + 1][DiagonalGrades + 1]Class) {
	for row := range table {
		for rising := range table[row] {
			for falling := range table[row][rising] {
				table[row][rising][falling] = ClassOf(row, rising, falling)
			}
		}
	}
	return table
}()

// cellGrades has the grade of each empty cell in one direction, by its bit.
type cellGrades [128]uint8

func (g *cellGrades) gradeRows(empty, theirs exo.Bitboard) {
	// The cells that one five, and several, go through, by the number of cells that they lack.
	var once, twice [exo.InARow + 1]exo.Bitboard
	for _, five := range rowFives {
		if five.Meets(theirs) {
			continue
		}
		lacking := five.And(empty)
		count := lacking.Count()
		twice[count] = twice[count].Or(once[count].And(lacking))
		once[count] = once[count].Or(lacking)
	}
	var byGrade [DiagonalGrades + 1]exo.Bitboard
	for count := 1; count <= exo.InARow; count++ {
		byGrade[RowGrade(count, true)] = twice[count]
		byGrade[RowGrade(count, false)] = once[count]
	}
	g.takeBest(&byGrade)
}

func (g *cellGrades) gradeDiagonals(fives []exo.Bitboard, empty, ownRows, theirs exo.Bitboard) {
	var byGrade [DiagonalGrades + 1]exo.Bitboard
	for _, five := range fives {
		if five.Meets(theirs) {
			continue
		}
		lacking := five.And(empty)
		grade := DiagonalGrade(lacking.And(ownRows).Count(), lacking.Without(ownRows).Count())
		byGrade[grade] = byGrade[grade].Or(lacking)
	}
	g.takeBest(&byGrade)
}

// takeBest gives each cell the highest grade whose set has it.
func (g *cellGrades) takeBest(byGrade *[DiagonalGrades + 1]exo.Bitboard) {
	var graded exo.Bitboard
	for grade := uint8(DiagonalGrades); grade > 0; grade-- {
		cells := byGrade[grade].Without(graded)
		graded = graded.Or(cells)
		for word := cells.Lo; word != 0; word &= word - 1 {
			g[bits.TrailingZeros64(word)] = grade
		}
		for word := cells.Hi; word != 0; word &= word - 1 {
			g[64+bits.TrailingZeros64(word)] = grade
		}
	}
}
