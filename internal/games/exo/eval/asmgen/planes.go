package main

import (
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// The classifying kernels work on planes, which have a byte for each bit of a bitboard. Adding a plane
// to itself, shifted by one to four steps, counts what every five in one direction lacks.
const (
	// blocked marks a cell that no five can use. Its top bit survives a saturating sum, and
	// makes a table look-up give 0.
	blocked = 0x80
	// otherRow is what an empty cell adds to a diagonal if it is not on the side's own rows.
	otherRow = 4
	// threat stands for eval.Threat while a class is added up, since it survives a saturating sum.
	threat = 0xFF
)

// steps are the distances between neighbours in a row, a rising diagonal and a falling one.
var steps = [...]int{exo.Stride, exo.Stride + 1, exo.Stride - 1}

var boardPlane = planeByRow(func(int) byte { return 0xFF })

// planeByRow returns a plane with a value for each cell, by its row.
func planeByRow(value func(row int) byte) []byte {
	plane := make([]byte, len(eval.CellClasses{}[0]))
	for cell := range exo.Columns * exo.Stride {
		if row := cell % exo.Stride; row < exo.Rows {
			plane[cell] = value(row)
		}
	}
	return plane
}

// diagonalWeights returns what each cell, while it is empty, adds to the count of a side's diagonal.
func diagonalWeights(side exo.Side) []byte {
	return planeByRow(func(row int) byte {
		if row%2 == int(side) {
			return 1
		}
		return otherRow
	})
}

// The grades of a five, by its count. That of a row is, for now, its pieces plus one.
var (
	rowGrades      = lookUpTable(func(lacking int) int { return max(exo.InARow+1-lacking, 0) })
	diagonalGrades = lookUpTable(func(sum int) int { return max(eval.DiagonalGrade(sum%otherRow, sum/otherRow), 0) })
)

// A class is a sum of three parts: for the row, for the better diagonal, and the grade of the worse one.
var (
	// The index is twice the best of rowGrades, plus 1 if several fives have that grade.
	rowParts = lookUpTable(func(index int) int {
		lacking := exo.InARow + 1 - index/2
		if lacking < 1 || lacking > exo.InARow {
			return 0
		}
		several := index%2 == 1
		return classPart(eval.ClassOf(eval.RowGrade(lacking, several), 0, 0))
	})
	highParts = lookUpTable(func(grade int) int {
		return classPart(eval.ClassOf(0, min(grade, eval.DiagonalGrades), 0))
	})
)

// lookUpTable returns the 16 values that one instruction can choose from.
func lookUpTable(value func(index int) int) (table []byte) {
	for i := range 16 {
		table = append(table, byte(value(i)))
	}
	return table
}

// classPart returns a class as a term of a saturating sum.
func classPart(class eval.Class) int {
	if class == eval.Threat {
		return threat
	}
	return int(class)
}

// A cell's level is 0 if it is filled, and otherwise one more than the empty cells below it. That is its
// number in rowNumbers less the height of the column that columnPlane names, but not below 0.
var (
	rowNumbers  = planeByRow(func(row int) byte { return byte(row + 1) })
	columnPlane = func() []byte {
		plane := make([]byte, len(rowNumbers))
		for cell := range plane {
			plane[cell] = byte(cell / exo.Stride)
		}
		return plane
	}()
	costOfLevel = lookUpTable(func(level int) int {
		return min(level, 1) * (eval.CellCost + min(level-1, eval.MaxCostlyDepth))
	})
	emptyOfLevel = lookUpTable(func(level int) int { return min(level, 1) * 0xFF })
	// rowProspects has the part of a prospect that the row's nearness gives.
	rowProspects = lookUpTable(func(nearness int) int { return int(eval.ProspectOf(nearness, 0)) })
)
