package main

import (
	"unsafe"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
	"turnir/internal/neon"
)

const (
	neonVectors    = vectorSize / neon.Bytes // registers for an eval.Vector
	neonSumVectors = 2 * eval.SumPooled / neon.Bytes
	hiddenVectors  = 4 * eval.Hidden / neon.Bytes
)

// The vector registers of the forward pass. The hidden layer takes over those of the sums and the pool.
const (
	sums          neon.V = 0
	pool                 = sums + neon.V(neonVectors)
	policyWeights        = pool + neon.V(neonVectors)
	loaded               = policyWeights + neon.V(neonVectors) // four of them
	floor                = loaded + 4
	ceiling              = floor + 1
	total                = ceiling + 1
	temporary            = total + 1
)

// Its general registers.
const (
	networkAt neon.R = iota
	stacksAt
	classesAt // of the current column
	outputAt
	headAt
	column
	row
	cellAt
	deepestAt
	address
	number
)

type neonForward struct{ *neon.File }

func generateForwardNEON(file *neon.File) {
	f := neonForward{file}
	f.Kernel("forwardNEON", "n p classes out", vectorSize, func() {
		f.Param(networkAt, "n")
		f.Param(stacksAt, "p")
		f.Param(classesAt, "classes")
		f.Param(outputAt, "out")
		f.Line("MOVBU %d(%v), %v", unsafe.Offsetof(position.Plies), stacksAt, headAt)
		f.Line("AND $1, %v", headAt)
		f.element(headAt, headAt, int(unsafe.Sizeof(head)), unsafe.Offsetof(network.Heads))
		f.Line("ADD $%d, %v", unsafe.Offsetof(position.Stacks), stacksAt)

		f.Line("ADD $%d, %v, %v", unsafe.Offsetof(head.Policy), headAt, address)
		f.LoadNext(policyWeights, neonVectors, address)
		f.Zero(floor)
		f.Constant(ceiling, int16(eval.Ceiling))
		for i := range neon.V(neonVectors) {
			f.Zero(pool + i)
		}
		f.Line("MOVD ZR, %v", column)
		f.Label("column")
		f.sumEmbeddings()
		f.activate()
		f.Line("ADD $%d, %v", exo.Stride, classesAt)
		f.Line("ADD $1, %v", column)
		f.Line("CMP $%d, %v", exo.Columns, column)
		f.Line("BLT column")
		f.runHead()
	})
}

// element points result to an element of the array that lies at an offset in the network.
func (f neonForward) element(result, index neon.R, size int, offset uintptr) {
	f.Line("MOVD $%d, %v", size, number)
	f.Line("MADD %v, %v, %v, %v", number, networkAt, index, result)
	f.Line("ADD $%d, %v", offset, result)
}

func (f neonForward) sumEmbeddings() {
	f.Comment("The embedding of the stack, by the distance from the edge.")
	f.Line("MOVD $%d, %v", exo.Columns-1, address)
	f.Line("SUB %v, %v", column, address)
	f.Line("CMP %v, %v", address, column)
	f.Line("CSEL LT, %v, %v, %v", column, address, address)
	f.element(address, address, eval.StackValues*vectorSize, unsafe.Offsetof(network.Stacks))
	f.Line("MOVBU (%v)(%v), %v", stacksAt, column, row) // the whole Stack, for now
	f.Line("ADD %v<<%d, %v", row, vectorShift, address)
	f.LoadNext(sums, neonVectors, address)
	f.Line("LSR $3, %v", row) // the Stack's height

	f.Comment("Those of the empty cells. Each moves on by a row and a depth, but never past the last depth.")
	f.element(cellAt, row, rowSize, unsafe.Offsetof(network.Cells))
	f.Line("ADD $%d, %v, %v", (eval.Depths-1)*depthSize, cellAt, deepestAt)
	f.Line("B test")
	f.Label("cell")
	f.Line("ADD %v, %v, %v", row, classesAt, number)
	for side := range 2 {
		f.Line("MOVBU %d(%v), %v", side*len(eval.CellClasses{}[0]), number, address)
		f.Line("ADD %v<<%d, %v, %v", address, vectorShift, cellAt, address)
		if side == 1 {
			f.Line("ADD $%d, %v", rowSize/2, address)
		}
		for i := range neon.V(neonVectors) {
			if i%4 == 0 {
				f.LoadNext(loaded, 4, address)
			}
			f.Do(neon.Add16, sums+i, sums+i, loaded+i%4)
		}
	}
	f.Line("ADD $%d, %v", rowSize+depthSize, cellAt)
	f.Line("ADD $%d, %v", rowSize, deepestAt)
	f.Line("CMP %v, %v", deepestAt, cellAt)
	f.Line("CSEL HI, %v, %v, %v", deepestAt, cellAt, cellAt)
	f.Line("ADD $1, %v", row)
	f.Label("test")
	f.Line("CMP $%d, %v", exo.Rows, row)
	f.Line("BLT cell")
}

func (f neonForward) activate() {
	f.Comment("The activations, the pool and the policy.")
	f.Zero(total)
	for i := range neon.V(neonVectors) {
		x := sums + i
		f.Do(neon.Max16, x, x, floor)
		f.Do(neon.Min16, x, x, ceiling)
		// The product loses 15 bits. That is too many, so one factor is scaled up.
		f.Line("VSHL $%d, %v.H8, %v.H8", 15-2*eval.EmbeddingShift+eval.ActivationShift, x, temporary)
		f.Do(neon.MultiplyHigh16, x, x, temporary)
		if i < neonSumVectors {
			f.Do(neon.Add16, pool+i, pool+i, x)
		} else {
			f.Do(neon.Max16, pool+i, pool+i, x)
		}
		f.Do(neon.AddLowProducts16, total, x, policyWeights+i)
		f.Do(neon.AddHighProducts16, total, x, policyWeights+i)
	}
	f.sumTotal()
	f.Line("ASRW $%d, %v", eval.ScoreShift, number)
	f.Line("ADD %v<<2, %v, %v", column, outputAt, address)
	f.Line("MOVW %v, %d(%v)", number, unsafe.Offsetof(output.Policy), address)
}

// sumTotal sets number to the sum of the lanes of total.
func (f neonForward) sumTotal() {
	f.Line("VADDV %v.S4, %v", total, total)
	f.Line("VMOV %v.S[0], %v", total, number)
}

func (f neonForward) runHead() {
	f.Comment("The hidden layer. A unit has two lanes, for the two inputs of a pair.")
	const halves = 2 * hiddenVectors
	inputsAt, pairs := cellAt, row
	f.Locals(address)
	f.StoreNext(pool, neonVectors, address)
	for i := range neon.V(halves) {
		f.Zero(sums + i)
	}
	f.Locals(inputsAt)
	f.Line("ADD $%d, %v, %v", unsafe.Offsetof(head.HiddenWeights), headAt, address)
	f.Line("MOVD $%d, %v", len(head.HiddenWeights), pairs)
	f.Repeat("pair", pairs, func() {
		f.Line("VLD1R.P 4(%v), [%v.S4]", inputsAt, temporary)
		for j := range neon.V(hiddenVectors) {
			if j%4 == 0 {
				f.LoadNext(loaded, 4, address)
			}
			f.Do(neon.AddLowProducts16, sums+2*j, temporary, loaded+j%4)
			f.Do(neon.AddHighProducts16, sums+2*j+1, temporary, loaded+j%4)
		}
	})

	f.Comment("The output layer.")
	shift := ceiling
	f.Constant(shift, int32(-eval.HiddenShift))
	f.Zero(total)
	for j := range hiddenVectors {
		units := sums + 2*neon.V(j)
		f.Do(neon.AddNeighbours32, units, units, units+1)
		f.Load(temporary, headAt, int(unsafe.Offsetof(head.HiddenBiases))+j*neon.Bytes)
		f.Do(neon.Add32, units, units, temporary)
		f.Do(neon.Shift32, units, units, shift)
		f.Do(neon.Max32, units, units, floor)
		f.Load(temporary, headAt, int(unsafe.Offsetof(head.OutputWeights))+j*neon.Bytes)
		f.Do(neon.AddProduct32, total, units, temporary)
	}
	f.sumTotal()
	f.Line("MOVW %d(%v), %v", unsafe.Offsetof(head.OutputBias), headAt, address)
	f.Line("ADDW %v, %v", address, number)
	f.Line("ASRW $%d, %v", eval.ScoreShift, number)
	f.Line("MOVW %v, %d(%v)", number, unsafe.Offsetof(output.Score), outputAt)
}
