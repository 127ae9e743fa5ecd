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
	cellFeatureCount = eval.Depths * exo.Rows * 2 * eval.CellValues
	featureCount     = cellFeatureCount + eval.EdgeDistances*eval.StackValues
)

// cellFeature takes the index of a cell's embedding: a class, or a prospect after all classes.
func cellFeature(depth, row int, side exo.Side, value int) uint16 {
	return uint16(((depth*exo.Rows+row)*2+int(side))*eval.CellValues + value)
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
	nearDepthFactor  struct{ side, direction, nearness, rowParity, depth int }
	nearRowFactor    struct{ side, direction, nearness, row int }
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
					factors[cellFeature(depth, row, exo.Side(side), int(class))] = []uint16{
						numbers.number(classFactor{side, int(class), row % 2}),
						numbers.number(classDepthFactor{side, int(class), row % 2, depth}),
						numbers.number(rowFactor{side, g.row, row, depth}),
						numbers.number(diagonalFactor{side, g.high, row, depth}),
						numbers.number(diagonalFactor{side, g.low, row, depth}),
					}
				}
				for prospect := 1; prospect < eval.Prospects; prospect++ {
					feature := cellFeature(depth, row, exo.Side(side), eval.Classes+prospect)
					for direction, nearness := range [...]int{prospect / eval.Nearnesses, prospect % eval.Nearnesses} {
						factors[feature] = append(factors[feature],
							numbers.number(nearDepthFactor{side, direction, nearness, row % 2, depth}),
							numbers.number(nearRowFactor{side, direction, nearness, row}))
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

// appendFeatures appends those of one column.
func appendFeatures(features []uint16, p *eval.Position, inputs *eval.Inputs, c exo.Column) []uint16 {
	features = append(features, stackFeature(eval.EdgeDistance(c), p.Stacks[c]))
	height := int(p.Stacks[c].Height())
	for row := height; row < exo.Rows; row++ {
		depth := min(row-height, eval.Depths-1)
		cell := int(c)*exo.Stride + row
		for side := range exo.Side(2) {
			features = append(features, cellFeature(depth, row, side, int(inputs.Classes[side][cell])))
			if prospect := inputs.Prospects[side][cell]; prospect != 0 {
				features = append(features, cellFeature(depth, row, side, eval.Classes+int(prospect)))
			}
		}
	}
	return features
}
