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

// A forwardPass has the addresses of the kernel's arguments, and of the head for the side to move.
type forwardPass struct {
	network, position, classes, output, head operand.Mem
}

func generateForward() {
	asm.TEXT("forwardAVX2", asm.NOSPLIT, "func(n, p, classes, out *byte)")
	f := forwardPass{
		network:  pointer("n"),
		position: pointer("p"),
		classes:  pointer("classes"),
		output:   pointer("out"),
	}
	f.selectHead()

	zeros := zero()
	ceiling := load(repeated("ceiling", eval.Ceiling&0xFF, eval.Ceiling>>8))
	var pool [vectorRegisters]reg.VecVirtual
	for i := range pool {
		pool[i] = zero()
	}
	policyWeights := field(f.head, unsafe.Offsetof(head.Policy))
	policyOutput := field(f.output, unsafe.Offsetof(output.Policy))
	for c := range exo.Columns {
		asm.Commentf("Column %d.", c+1)
		policy := zero()
		for i, x := range f.sumEmbeddings(c) {
			positive := apply(asm.VPMAXSW, zeros, x)
			asm.VPMINSW(ceiling, positive, x)
			// VPMULHRSW drops 15 bits of the product, with rounding. That is too many, so one factor is scaled up.
			scaled := apply(asm.VPSLLW, operand.U8(15-2*eval.EmbeddingShift+eval.ActivationShift), x)
			asm.VPMULHRSW(scaled, x, x)
			if i < sumRegisters {
				asm.VPADDW(x, pool[i], pool[i])
			} else {
				asm.VPMAXSW(x, pool[i], pool[i])
			}
			products := apply(asm.VPMADDWD, policyWeights.Offset(i*lanes), x)
			asm.VPADDD(products, policy, policy)
		}
		storeScore(horizontalSum(policy), policyOutput.Offset(4*c))
	}
	inputs := asm.AllocLocal(vectorSize)
	for i, x := range pool {
		asm.VMOVDQU(x, inputs.Offset(i*lanes))
	}
	f.runHead(inputs, zeros)
	asm.VZEROUPPER()
	asm.RET()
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
func (f *forwardPass) sumEmbeddings(c int) (sum [vectorRegisters]reg.VecVirtual) {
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
		columnTop := side*len(eval.CellClasses{}[0]) + c*exo.Stride + exo.Rows
		asm.MOVBQZX(f.classes.Idx(row, 1).Offset(columnTop), embedding)
		asm.SHLQ(vectorShift, embedding)
		asm.ADDQ(cell, embedding)
		for i, x := range sum {
			asm.VPADDW(operand.Mem{Base: embedding, Disp: side*rowSize/2 + i*lanes}, x, x)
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

// runHead runs the hidden layer and the output layer.
func (f *forwardPass) runHead(inputs operand.Mem, zeros reg.VecVirtual) {
	asm.Comment("The head.")
	var hidden [4 * eval.Hidden / lanes]reg.VecVirtual
	for j := range hidden {
		hidden[j] = load(field(f.head, unsafe.Offsetof(head.HiddenBiases)).Offset(j * lanes))
	}
	weights, pair := asm.GP64(), asm.GP64()
	asm.LEAQ(field(f.head, unsafe.Offsetof(head.HiddenWeights)), weights)
	asm.MOVQ(operand.I32(-len(head.HiddenWeights)), pair) // counts up to 0
	asm.Label("pair")
	x := asm.YMM()
	asm.VPBROADCASTD(inputs.Offset(vectorSize).Idx(pair, 4), x)
	for j, h := range hidden {
		products := apply(asm.VPMADDWD, operand.Mem{Base: weights, Disp: j * lanes}, x)
		asm.VPADDD(products, h, h)
	}
	asm.ADDQ(operand.U32(len(hidden)*lanes), weights)
	asm.INCQ(pair)
	asm.JNZ(operand.LabelRef("pair"))

	score := asm.YMM()
	asm.VMOVD(field(f.head, unsafe.Offsetof(head.OutputBias)), score.AsX())
	outputWeights := field(f.head, unsafe.Offsetof(head.OutputWeights))
	for j, h := range hidden {
		scaled := apply(asm.VPSRAD, operand.U8(eval.HiddenShift), h)
		asm.VPMAXSD(zeros, scaled, h)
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
