package main

import (
	"fmt"
	"math/bits"
	"unsafe"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

const (
	vectorSize      = int(unsafe.Sizeof(eval.Vector{}))
	vectorRegisters = vectorSize / lanes
	sumRegisters    = 2 * eval.SumPooled / lanes // hold the activations that are pooled by their sum
	rowSize         = int(unsafe.Sizeof(network.Cells[0][0]))
	depthSize       = int(unsafe.Sizeof(network.Cells[0]))
)

var vectorShift = operand.U8(bits.TrailingZeros(uint(vectorSize)))

// cellInputs say where a cell's class and its prospect lie in eval.Inputs, and where their embeddings begin.
var cellInputs = [...]struct{ offset, firstEmbedding int }{
	{int(unsafe.Offsetof(inputs.Classes)), 0},
	{int(unsafe.Offsetof(inputs.Prospects)), eval.Classes},
}

// A vector is held in several registers.
type vector [vectorRegisters]reg.VecVirtual

// A forwardPass has the addresses of the kernel's arguments, and of the head for the side to move.
type forwardPass struct {
	network, position, inputs, output, head operand.Mem
	// On the stack: each column's sums, and the input of a layer.
	sums, layerInput operand.Mem
	zeros, ceiling   reg.VecVirtual
}

func generateForward() {
	asm.TEXT("forwardAVX2", 0, "func(n, p, inputs, out *byte)")
	f := forwardPass{
		network:    pointer("n"),
		position:   pointer("p"),
		inputs:     pointer("inputs"),
		output:     pointer("out"),
		sums:       asm.AllocLocal(exo.Columns * vectorSize),
		layerInput: asm.AllocLocal(vectorSize),
		zeros:      zero(),
		ceiling:    load(repeated("ceiling", eval.Ceiling&0xFF, eval.Ceiling>>8)),
	}
	f.selectHead()
	f.firstRound()
	f.secondRound(f.context())
	f.score()
	asm.VZEROUPPER()
	asm.RET()
}

// firstRound stores each column's sums, and makes their pool the next layer's input.
func (f *forwardPass) firstRound() {
	pool := zeroVector()
	for c := range exo.Columns {
		asm.Commentf("Column %d.", c+1)
		for i, x := range f.sumEmbeddings(c) {
			asm.VMOVDQU(x, f.sums.Offset(c*vectorSize+i*lanes))
			f.activate(x, i, pool)
		}
	}
	f.setLayerInput(pool[:])
}

func (f *forwardPass) context() (context vector) {
	asm.Comment("The summary.")
	summary := f.layer("summary", unsafe.Offsetof(head.Summary), len(head.Summary.Weights), eval.HiddenShift)
	for _, x := range summary {
		asm.VPMAXSD(f.zeros, x, x)
	}
	f.setLayerInput(narrow(summary))

	asm.Comment("The context.")
	for part := range head.Context {
		name, pairs := fmt.Sprint("context", part), len(head.Context[part].Weights)
		units := narrow(f.layer(name, contextOffset(part), pairs, eval.ContextShift))
		copy(context[part*len(units):], units)
	}
	return context
}

func contextOffset(part int) uintptr {
	return unsafe.Offsetof(head.Context) + uintptr(part)*unsafe.Sizeof(head.Context[0])
}

// secondRound stores each column's policy, and makes the second pool the next layer's input.
func (f *forwardPass) secondRound(context vector) {
	pool := zeroVector()
	policyWeights := field(f.head, unsafe.Offsetof(head.Policy))
	policyOutput := field(f.output, unsafe.Offsetof(output.Policy))
	for c := range exo.Columns {
		asm.Commentf("Column %d in the context.", c+1)
		policy := zero()
		for i := range context {
			x := apply(asm.VPADDW, f.sums.Offset(c*vectorSize+i*lanes), context[i])
			f.activate(x, i, pool)
			products := apply(asm.VPMADDWD, policyWeights.Offset(i*lanes), x)
			asm.VPADDD(products, policy, policy)
		}
		storeScore(horizontalSum(policy), policyOutput.Offset(4*c))
	}
	f.setLayerInput(pool[:])
}

// activate turns register i of a column's sums into activations, and adds them to the pool.
func (f *forwardPass) activate(x reg.VecVirtual, i int, pool vector) {
	asm.VPMAXSW(f.zeros, x, x)
	asm.VPMINSW(f.ceiling, x, x)
	// VPMULHRSW drops 15 bits of the product, with rounding. That is too many, so one factor is scaled up.
	scaled := apply(asm.VPSLLW, operand.U8(15-2*eval.EmbeddingShift+eval.ActivationShift), x)
	asm.VPMULHRSW(scaled, x, x)
	if i < sumRegisters {
		asm.VPADDW(x, pool[i], pool[i])
	} else {
		asm.VPMAXSW(x, pool[i], pool[i])
	}
}

func zeroVector() (v vector) {
	for i := range v {
		v[i] = zero()
	}
	return v
}

// selectHead sets f.head to the head of the side to move.
func (f *forwardPass) selectHead() {
	address := asm.GP64()
	asm.MOVBQZX(field(f.position, unsafe.Offsetof(position.Plies)), address)
	asm.ANDQ(operand.U8(1), address)
	asm.IMUL3Q(operand.U32(unsafe.Sizeof(head)), address, address)
	asm.LEAQ(field(f.network, unsafe.Offsetof(network.Heads)).Idx(address, 1), address)
	f.head = operand.Mem{Base: address}
}

// sumEmbeddings adds up the embeddings of a column's stack and of its empty cells.
func (f *forwardPass) sumEmbeddings(c int) (sum vector) {
	row, embedding := asm.GP64(), asm.GP64()
	asm.MOVBQZX(field(f.position, unsafe.Offsetof(position.Stacks)).Offset(c), row) // the whole Stack, for now
	asm.IMUL3Q(operand.U32(vectorSize), row, embedding)
	stacks := field(f.network, unsafe.Offsetof(network.Stacks))
	stacks = stacks.Offset(eval.EdgeDistance(exo.Column(c)) * eval.StackValues * vectorSize)
	for i := range sum {
		sum[i] = load(stacks.Idx(embedding, 1).Offset(i * lanes))
	}
	asm.SHRQ(operand.U8(3), row) // the Stack's height

	// cell points to a cell's embeddings. For each cell it moves on by a row and a depth, but never past
	// deepest, which points to those of the same row at the last depth.
	cell, deepest := asm.GP64(), asm.GP64()
	asm.IMUL3Q(operand.U32(rowSize), row, cell)
	asm.LEAQ(field(f.network, unsafe.Offsetof(network.Cells)).Idx(cell, 1), cell)
	asm.LEAQ(operand.Mem{Base: cell, Disp: (eval.Depths - 1) * depthSize}, deepest)

	// From here row is relative to the top of the column, so that it counts up to 0.
	loop, done := fmt.Sprint("cell", c), fmt.Sprint("summed", c)
	asm.SUBQ(operand.U8(exo.Rows), row)
	asm.JZ(operand.LabelRef(done))
	asm.Label(loop)
	for side := range 2 {
		for _, input := range cellInputs {
			columnTop := input.offset + side*len(eval.CellClasses{}[0]) + c*exo.Stride + exo.Rows
			asm.MOVBQZX(f.inputs.Idx(row, 1).Offset(columnTop), embedding)
			asm.SHLQ(vectorShift, embedding)
			asm.ADDQ(cell, embedding)
			for i, x := range sum {
				displacement := side*rowSize/2 + input.firstEmbedding*vectorSize + i*lanes
				asm.VPADDW(operand.Mem{Base: embedding, Disp: displacement}, x, x)
			}
		}
	}
	asm.ADDQ(operand.U32(rowSize+depthSize), cell)
	asm.ADDQ(operand.U32(rowSize), deepest)
	asm.CMPQ(cell, deepest)
	asm.CMOVQHI(deepest, cell)
	asm.INCQ(row)
	asm.JNZ(operand.LabelRef(loop))
	asm.Label(done)
	return sum
}

func (f *forwardPass) setLayerInput(registers []reg.VecVirtual) {
	for i, x := range registers {
		asm.VMOVDQU(x, f.layerInput.Offset(i*lanes))
	}
}

// layer runs the layer at an offset in the head on so many pairs of inputs, and drops so many bits of its units.
func (f *forwardPass) layer(name string, offset uintptr, pairs int, shift uint8) []reg.VecVirtual {
	units := make([]reg.VecVirtual, 4*eval.Hidden/lanes)
	for j := range units {
		units[j] = load(field(f.head, offset+unsafe.Offsetof(head.Hidden.Biases)).Offset(j * lanes))
	}
	weights, pair := asm.GP64(), asm.GP64()
	asm.LEAQ(field(f.head, offset+unsafe.Offsetof(head.Hidden.Weights)), weights)
	asm.MOVQ(operand.I32(-pairs), pair) // counts up to 0
	asm.Label(name)
	x := asm.YMM()
	asm.VPBROADCASTD(f.layerInput.Offset(4*pairs).Idx(pair, 4), x)
	for j, h := range units {
		products := apply(asm.VPMADDWD, operand.Mem{Base: weights, Disp: j * lanes}, x)
		asm.VPADDD(products, h, h)
	}
	asm.ADDQ(operand.U32(len(units)*lanes), weights)
	asm.INCQ(pair)
	asm.JNZ(operand.LabelRef(name))
	for _, h := range units {
		asm.VPSRAD(operand.U8(shift), h, h)
	}
	return units
}

// narrow turns numbers of 32 bits into those of 16, with saturation.
func narrow(wide []reg.VecVirtual) (narrowed []reg.VecVirtual) {
	const inOrder = operand.U8(0b11_01_10_00) // packing interleaves the halves of its registers
	for i := 0; i < len(wide); i += 2 {
		packed := apply(asm.VPACKSSDW, wide[i+1], wide[i])
		asm.VPERMQ(inOrder, packed, packed)
		narrowed = append(narrowed, packed)
	}
	return narrowed
}

// score runs the hidden layer and the output layer.
func (f *forwardPass) score() {
	asm.Comment("The score.")
	hidden := f.layer("hidden", unsafe.Offsetof(head.Hidden), len(head.Hidden.Weights), eval.HiddenShift)
	score := asm.YMM()
	asm.VMOVD(field(f.head, unsafe.Offsetof(head.OutputBias)), score.AsX())
	outputWeights := field(f.head, unsafe.Offsetof(head.OutputWeights))
	for j, h := range hidden {
		asm.VPMAXSD(f.zeros, h, h)
		products := apply(asm.VPMULLD, outputWeights.Offset(j*lanes), h)
		asm.VPADDD(products, score, score)
	}
	storeScore(horizontalSum(score), field(f.output, unsafe.Offsetof(output.Score)))
}

// horizontalSum returns a register that begins with the sum of the eight numbers in y.
func horizontalSum(y reg.VecVirtual) reg.Register {
	const swapPairs, swapNeighbours = 0b01_00_11_10, 0b10_11_00_01
	sum, half := asm.XMM(), asm.XMM()
	asm.VEXTRACTI128(operand.U8(1), y, half)
	asm.VPADDD(y.AsX(), half, sum)
	for _, order := range []operand.U8{swapPairs, swapNeighbours} {
		asm.VPSHUFD(order, sum, half)
		asm.VPADDD(half, sum, sum)
	}
	return sum
}

func storeScore(x reg.Register, address operand.Mem) {
	asm.VPSRAD(operand.U8(eval.ScoreShift), x, x)
	asm.VMOVD(x, address)
}
