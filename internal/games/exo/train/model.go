package train

import (
	"math"
	"math/rand/v2"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// The network has a term for each class at each place, and most of those are seen too seldom to
// be learned alone. So each is learned as a sum of factors that it shares with others.
//
// All weights are rows of one table. The factors come first, and then the heads.
const (
	cellTerms = eval.Depths * exo.Rows * 2 * eval.Classes
	terms     = cellTerms + eval.Files*eval.Stacks
)

func cellTerm(depth, row int, side exo.Side, class eval.Class) uint16 {
	return uint16(((depth*exo.Rows+row)*2+int(side))*eval.Classes + int(class))
}

func stackTerm(file int, stack eval.Stack) uint16 {
	return uint16(cellTerms + file*eval.Stacks + int(stack))
}

// factorsOf lists each term's factors. A term that cannot occur has none.
var factorsOf, factorCount = func() (factors [terms][]uint16, count int) {
	numbers := map[[5]int]uint16{}
	factor := func(key ...int) uint16 {
		k := [5]int(append(key, 0, 0, 0, 0))
		if _, ok := numbers[k]; !ok {
			numbers[k] = uint16(len(numbers))
		}
		return numbers[k]
	}
	const ofClass, ofClassNearby, ofRow, ofDiagonal, ofStack, ofHeight = 0, 1, 2, 3, 4, 5
	for row := range exo.Rows {
		for depth := range min(row+1, eval.Depths) {
			for side := range 2 {
				define := func(along, high, low int) {
					class := eval.ClassOf(along, high, low)
					factors[cellTerm(depth, row, exo.Side(side), class)] = []uint16{
						factor(ofClass, side, int(class), row%2), factor(ofClassNearby, side, int(class), row%2, depth),
						factor(ofRow, side, along, row, depth),
						factor(ofDiagonal, side, high, row, depth), factor(ofDiagonal, side, low, row, depth),
					}
				}
				define(eval.RowGrades, 0, 0)
				for along := range eval.RowGrades {
					for high := range eval.DiagonalGrades {
						for low := range high + 1 {
							define(along, high, low)
						}
					}
				}
			}
		}
	}
	for file := range eval.Files {
		for stack := range eval.Stack(eval.Stacks) {
			factors[stackTerm(file, stack)] = []uint16{factor(ofStack, int(stack)), factor(ofHeight, file, int(stack.Height()))}
		}
	}
	return factors, len(numbers)
}()

// The rows of a head. Those before policyRow are the weights of its hidden units.
const (
	policyRow = eval.Hidden + iota
	biasRow
	outputRow // with the tempo after the last unit
	headRows
)

// A table holds a model's weights, or something about each of them.
type table []vector

func newTable() table { return make(table, factorCount+2*headRows) }

func (t table) head(turn exo.Side) *[headRows]vector {
	return (*[headRows]vector)(t[factorCount+int(turn)*headRows:])
}

func randomWeights(rng *rand.Rand) table {
	t := newTable()
	for row := range t {
		spread := float32(0.04)
		if row >= factorCount {
			spread = 0.1
		}
		for i := range t[row] {
			t[row][i] = (2*rng.Float32() - 1) * spread
		}
	}
	return t
}

// expand sets a range of the terms to the sums of their factors.
func (t table) expand(sums []vector, from, to int) {
	for term := from; term < to; term++ {
		if factors := factorsOf[term]; factors != nil {
			gather(&sums[term], t, factors)
		}
	}
}

// network rounds the weights to the fixed point that the champion computes in.
func (s *student) network() *eval.Network {
	n, sums := new(eval.Network), make([]vector, terms)
	s.Weights.expand(sums, 0, terms)
	for depth := range n.Cells {
		for row := range n.Cells[depth] {
			for side := range exo.Side(2) {
				for class := range eval.Class(eval.Classes) {
					n.Cells[depth][row][side][class] = sums[cellTerm(depth, row, side, class)].fixed(eval.CellShift)
				}
			}
		}
	}
	for file := range n.Stacks {
		for stack := range eval.Stack(eval.Stacks) {
			n.Stacks[file][stack] = sums[stackTerm(file, stack)].fixed(eval.CellShift)
		}
	}
	for turn := range exo.Side(2) {
		from, head := s.Weights.head(turn), &n.Heads[turn]
		head.Policy, head.Tempo = from[policyRow].fixed(eval.OutputShift), fixed(from[outputRow][eval.Hidden], eval.JudgementShift+eval.OutputShift)
		for unit := range eval.Hidden {
			for i, weight := range from[unit].fixed(eval.HiddenShift) {
				head.Weights[i/2][unit][i%2] = weight
			}
			head.Biases[unit] = fixed(from[biasRow][unit]-dot(&s.Centre, &from[unit]), eval.JudgementShift+eval.HiddenShift)
			head.Outputs[unit] = fixed(from[outputRow][unit], eval.OutputShift)
		}
	}
	return n
}

func fixed(x float32, shift int) int32 {
	return int32(math.RoundToEven(float64(x) * float64(int(1)<<shift)))
}

func (v *vector) fixed(shift int) (result eval.Vector) {
	for i, x := range v {
		result[i] = int16(fixed(x, shift))
	}
	return result
}
