package train

import (
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// A feature is the number of one of the network's embeddings: first those of the cells, then those of the stacks.
//
// Most features are seen too seldom to be learned alone, so they are factorised: each embedding is learned
// as a sum of factors that it shares with similar features.
const (
	cellFeatureCount = eval.Depths * exo.Rows * 2 * eval.Classes
	featureCount     = cellFeatureCount + eval.EdgeDistances*eval.StackValues
)

func cellFeature(depth, row int, side exo.Side, class eval.Class) uint16 {
	return uint16(((depth*exo.Rows+row)*2+int(side))*eval.Classes + int(class))
}

func stackFeature(edgeDistance int, stack eval.Stack) uint16 {
	return uint16(cellFeatureCount + edgeDistance*eval.StackValues + int(stack))
}

// factorsOf lists each feature's factors, as rows of a [table]. A feature that cannot occur has none.
var factorsOf, factorCount = factorize()

// The kinds of factor. Each is shared by all features that agree in these properties.
type (
	classFactor      struct{ side, class, rowParity int }
	classDepthFactor struct{ side, class, rowParity, depth int }
	rowFactor        struct{ side, grade, row, depth int }
	diagonalFactor   struct{ side, grade, row, depth int }
	stackFactor      struct{ stack int }
	heightFactor     struct{ edgeDistance, height int }
)

// factorNumbers numbers the factors in the order of their first use. The trained weights depend on that order.
type factorNumbers map[any]uint16

func (f factorNumbers) number(factor any) uint16 {
	if _, ok := f[factor]; !ok {
		f[factor] = uint16(len(f))
	}
	return f[factor]
}

// The grades of a cell's row, and of its better and its worse diagonal.
type grades struct{ row, high, low int }

// gradesOfEachClass returns one set of grades for each class, beginning with the threat.
func gradesOfEachClass() []grades {
	all := []grades{{row: eval.RowGrades}}
	for row := range eval.RowGrades {
		for high := range eval.DiagonalGrades {
			for low := range high + 1 {
				all = append(all, grades{row, high, low})
			}
		}
	}
	return all
}

func factorize() (factors [featureCount][]uint16, count int) {
	numbers := factorNumbers{}
	allGrades := gradesOfEachClass()
	for row := range exo.Rows {
		for depth := range min(row+1, eval.Depths) {
			for side := range 2 {
				for _, g := range allGrades {
					class := eval.ClassOf(g.row, g.high, g.low)
					factors[cellFeature(depth, row, exo.Side(side), class)] = []uint16{
						numbers.number(classFactor{side, int(class), row % 2}),
						numbers.number(classDepthFactor{side, int(class), row % 2, depth}),
						numbers.number(rowFactor{side, g.row, row, depth}),
						numbers.number(diagonalFactor{side, g.high, row, depth}),
						numbers.number(diagonalFactor{side, g.low, row, depth}),
					}
				}
			}
		}
	}
	for distance := range eval.EdgeDistances {
		for stack := range eval.Stack(eval.StackValues) {
			factors[stackFeature(distance, stack)] = []uint16{
				numbers.number(stackFactor{int(stack)}),
				numbers.number(heightFactor{distance, int(stack.Height())}),
			}
		}
	}
	return factors, len(numbers)
}
