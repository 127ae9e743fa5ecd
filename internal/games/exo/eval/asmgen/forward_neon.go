package main

import (
	"fmt"
	"math"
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

// The vector registers of the forward pass. A layer takes over those of the sums and the pool.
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
	inputsAt // of the current column
	sumsAt   // likewise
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

// The kernel's locals are the input of a layer, the context, and each column's sums.
const (
	contextLocal = vectorSize
	sumsLocal    = contextLocal + vectorSize
	localsSize   = sumsLocal + exo.Columns*vectorSize
)

func generateForwardNEON(file *neon.File) {
	f := neonForward{file}
	f.Kernel("forwardNEON", "n p inputs out", localsSize, func() {
		f.Param(networkAt, "n")
		f.Param(stacksAt, "p")
		f.Param(inputsAt, "inputs")
		f.Param(outputAt, "out")
		f.Line("MOVBU %d(%v), %v", unsafe.Offsetof(position.Plies), stacksAt, headAt)
		f.Line("AND $1, %v", headAt)
		f.element(headAt, headAt, int(unsafe.Sizeof(head)), unsafe.Offsetof(network.Heads))
		f.Line("ADD $%d, %v", unsafe.Offsetof(position.Stacks), stacksAt)
		f.Zero(floor)

		f.eachColumn("first", func() {
			f.sumEmbeddings()
			f.StoreNext(sums, neonVectors, sumsAt)
			f.activate()
			f.Line("ADD $%d, %v", exo.Stride, inputsAt)
		})
		f.storeContext()
		f.Line("ADD $%d, %v, %v", unsafe.Offsetof(head.Policy), headAt, address)
		f.LoadNext(policyWeights, neonVectors, address)
		f.eachColumn("second", func() {
			f.addContext()
			f.activate()
			f.storePolicy()
		})
		f.storeScore()
	})
}

func (f neonForward) local(r neon.R, offset int) {
	f.Locals(r)
	f.Line("ADD $%d, %v", offset, r)
}

// eachColumn runs a body that adds to the pool, and then makes that the next layer's input.
func (f neonForward) eachColumn(label string, body func()) {
	f.Constant(ceiling, int16(eval.Ceiling))
	for i := range neon.V(neonVectors) {
		f.Zero(pool + i)
	}
	f.local(sumsAt, sumsLocal)
	f.Line("MOVD ZR, %v", column)
	f.Label(label)
	body()
	f.Line("ADD $1, %v", column)
	f.Line("CMP $%d, %v", exo.Columns, column)
	f.Line("BLT %s", label)
	f.Locals(address)
	f.StoreNext(pool, neonVectors, address)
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
	f.Line("ADD %v, %v, %v", row, inputsAt, number)
	for side := range 2 {
		for _, input := range cellInputs {
			f.Line("MOVBU %d(%v), %v", input.offset+side*len(eval.CellClasses{}[0]), number, address)
			if first := side*eval.CellValues + input.firstEmbedding; first > 0 {
				f.Line("ADD $%d, %v", first, address)
			}
			f.Line("ADD %v<<%d, %v, %v", address, vectorShift, cellAt, address)
			f.addToSums()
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

// addToSums adds the vector at the address.
func (f neonForward) addToSums() {
	for i := range neon.V(neonVectors) {
		if i%4 == 0 {
			f.LoadNext(loaded, 4, address)
		}
		f.Do(neon.Add16, sums+i, sums+i, loaded+i%4)
	}
}

func (f neonForward) addContext() {
	f.Comment("The column's sums in the context.")
	f.LoadNext(sums, neonVectors, sumsAt)
	f.local(address, contextLocal)
	f.addToSums()
}

// activate turns the sums into activations, and adds them to the pool.
func (f neonForward) activate() {
	f.Comment("The activations and the pool.")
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
	}
}

func (f neonForward) storePolicy() {
	f.Zero(total)
	for i := range neon.V(neonVectors) {
		f.Do(neon.AddLowProducts16, total, sums+i, policyWeights+i)
		f.Do(neon.AddHighProducts16, total, sums+i, policyWeights+i)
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

// layer runs the layer at an offset in the head on so many pairs of inputs, and drops so many bits of its units.
// They are left in the first registers of the sums.
func (f neonForward) layer(name string, offset uintptr, pairs, shift int) {
	f.Comment("The layer " + name + ". A unit has two lanes, for the two inputs of a pair.")
	pairAt, pairsLeft := cellAt, row
	for i := range neon.V(2 * hiddenVectors) {
		f.Zero(sums + i)
	}
	f.Locals(pairAt)
	f.Line("ADD $%d, %v, %v", offset+unsafe.Offsetof(head.Hidden.Weights), headAt, address)
	f.Line("MOVD $%d, %v", pairs, pairsLeft)
	f.Repeat(name, pairsLeft, func() {
		f.Line("VLD1R.P 4(%v), [%v.S4]", pairAt, temporary)
		for j := range neon.V(hiddenVectors) {
			if j%4 == 0 {
				f.LoadNext(loaded, 4, address)
			}
			f.Do(neon.AddLowProducts16, sums+2*j, temporary, loaded+j%4)
			f.Do(neon.AddHighProducts16, sums+2*j+1, temporary, loaded+j%4)
		}
	})
	shifts := ceiling
	f.Constant(shifts, int32(-shift))
	for j := range neon.V(hiddenVectors) {
		units := sums + j
		f.Do(neon.AddNeighbours32, units, sums+2*j, sums+2*j+1)
		f.Load(temporary, headAt, int(offset+unsafe.Offsetof(head.Hidden.Biases))+int(j)*neon.Bytes)
		f.Do(neon.Add32, units, units, temporary)
		f.Do(neon.Shift32, units, units, shifts)
	}
}

// storeUnits clips a layer's units from least up to what fits in 16 bits, and stores them in the locals.
func (f neonForward) storeUnits(least int32, local int) {
	f.Constant(temporary, least)
	f.Constant(ceiling, int32(math.MaxInt16))
	for j := range neon.V(hiddenVectors) {
		f.Do(neon.Max32, sums+j, sums+j, temporary)
		f.Do(neon.Min32, sums+j, sums+j, ceiling)
	}
	for j := range neon.V(hiddenVectors / 2) {
		f.Line("VUZP1 %v.H8, %v.H8, %v.H8", sums+2*j+1, sums+2*j, sums+j)
	}
	f.local(address, local)
	f.StoreNext(sums, hiddenVectors/2, address)
}

func (f neonForward) storeContext() {
	f.layer("summary", unsafe.Offsetof(head.Summary), len(head.Summary.Weights), eval.HiddenShift)
	f.storeUnits(0, 0)
	for part := range head.Context {
		f.layer(fmt.Sprint("context", part), contextOffset(part), len(head.Context[0].Weights), eval.ContextShift)
		f.storeUnits(math.MinInt16, contextLocal+part*2*eval.Hidden)
	}
}

func (f neonForward) storeScore() {
	f.layer("hidden", unsafe.Offsetof(head.Hidden), len(head.Hidden.Weights), eval.HiddenShift)
	f.Comment("The output layer.")
	f.Zero(total)
	for j := range hiddenVectors {
		units := sums + neon.V(j)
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
