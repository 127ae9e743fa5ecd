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

// Only the layout of these is used.
var (
	network  eval.Network
	head     eval.Head
	position eval.Position
	opinion  eval.Opinion
)

const (
	vectorSize      = int(unsafe.Sizeof(eval.Vector{}))
	vectorRegisters = vectorSize / lanes
	rowSize         = int(unsafe.Sizeof(network.Cells[0][0]))
	depthSize       = int(unsafe.Sizeof(network.Cells[0]))
)

var vectorShift = operand.U8(bits.TrailingZeros(uint(vectorSize)))

// A weigher has the kernel's arguments, and the head for the side to move.
type weigher struct {
	network, position, survey, opinion, head operand.Mem
}

func weigh() {
	asm.TEXT("weighAVX2", asm.NOSPLIT, "func(n, p, s, o *byte)")
	w := weigher{network: pointer("n"), position: pointer("p"), survey: pointer("s"), opinion: pointer("o")}
	turn := asm.GP64()
	asm.MOVBQZX(field(w.position, unsafe.Offsetof(position.Plies)), turn)
	asm.ANDQ(operand.U8(1), turn)
	asm.IMUL3Q(operand.U32(unsafe.Sizeof(head)), turn, turn)
	asm.LEAQ(field(w.network, unsafe.Offsetof(network.Heads)).Idx(turn, 1), turn)
	w.head = operand.Mem{Base: turn}

	none, ceiling := zero(), load(repeated("ceiling", eval.Ceiling&0xFF, eval.Ceiling>>8))
	var pool [vectorRegisters]reg.VecVirtual
	for i := range pool {
		pool[i] = zero()
	}
	for c := range exo.Columns {
		asm.Commentf("Column %d.", c+1)
		policy := zero()
		for i, x := range w.judge(c) {
			asm.VPMINSW(ceiling, apply(asm.VPMAXSW, none, x), x)
			// The product is rounded to its top 17 bits.
			asm.VPMULHRSW(apply(asm.VPSLLW, operand.U8(15-2*eval.CellShift+eval.JudgementShift), x), x, x)
			if i < 2*eval.Summed/lanes {
				asm.VPADDW(x, pool[i], pool[i])
			} else {
				asm.VPMAXSW(x, pool[i], pool[i])
			}
			asm.VPADDD(apply(asm.VPMADDWD, field(w.head, unsafe.Offsetof(head.Policy)).Offset(i*lanes), x), policy, policy)
		}
		storeScore(total(policy), field(w.opinion, unsafe.Offsetof(opinion.Policy)).Offset(4*c))
	}
	inputs := asm.AllocLocal(vectorSize)
	for i, x := range pool {
		asm.VMOVDQU(x, inputs.Offset(i*lanes))
	}
	w.conclude(inputs, none)
	asm.VZEROUPPER()
	asm.RET()
}

func field(structure operand.Mem, offset uintptr) operand.Mem { return structure.Offset(int(offset)) }

// judge adds up the terms of a column.
func (w *weigher) judge(c int) (judgement [vectorRegisters]reg.VecVirtual) {
	row, term := asm.GP64(), asm.GP64()
	asm.MOVBQZX(field(w.position, unsafe.Offsetof(position.Stacks)).Offset(c), row)
	asm.IMUL3Q(operand.U32(vectorSize), row, term)
	stacks := field(w.network, unsafe.Offsetof(network.Stacks)).Offset(eval.File(exo.Column(c)) * eval.Stacks * vectorSize)
	for i := range judgement {
		judgement[i] = load(stacks.Idx(term, 1).Offset(i * lanes))
	}
	asm.SHRQ(operand.U8(3), row)

	// The terms move on by a row and a depth for each cell, but never past those of the last depth.
	terms, deepest := asm.GP64(), asm.GP64()
	asm.IMUL3Q(operand.U32(rowSize), row, terms)
	asm.LEAQ(field(w.network, unsafe.Offsetof(network.Cells)).Idx(terms, 1), terms)
	asm.LEAQ(operand.Mem{Base: terms, Disp: (eval.Depths - 1) * depthSize}, deepest)
	loop, done := fmt.Sprint("cell", c), fmt.Sprint("judged", c)
	asm.SUBQ(operand.U8(exo.Rows), row)
	asm.JZ(operand.LabelRef(done))
	asm.Label(loop)
	for side := range 2 {
		asm.MOVBQZX(w.survey.Idx(row, 1).Offset(side*len(eval.Survey{}[0])+c*exo.Stride+exo.Rows), term)
		asm.SHLQ(vectorShift, term)
		asm.ADDQ(terms, term)
		for i, x := range judgement {
			asm.VPADDW(operand.Mem{Base: term, Disp: side*rowSize/2 + i*lanes}, x, x)
		}
	}
	asm.ADDQ(operand.U32(rowSize+depthSize), terms)
	asm.ADDQ(operand.U32(rowSize), deepest)
	asm.CMPQ(terms, deepest)
	asm.CMOVQHI(deepest, terms)
	asm.INCQ(row)
	asm.JNZ(operand.LabelRef(loop))
	asm.Label(done)
	return judgement
}

// conclude runs the hidden layer and the output.
func (w *weigher) conclude(inputs operand.Mem, none reg.VecVirtual) {
	asm.Comment("The head.")
	var hidden [4 * eval.Hidden / lanes]reg.VecVirtual
	for j := range hidden {
		hidden[j] = load(field(w.head, unsafe.Offsetof(head.Biases)).Offset(j * lanes))
	}
	weights, pair := asm.GP64(), asm.GP64()
	asm.LEAQ(field(w.head, unsafe.Offsetof(head.Weights)), weights)
	asm.MOVQ(operand.I32(-len(head.Weights)), pair)
	asm.Label("pair")
	x := asm.YMM()
	asm.VPBROADCASTD(inputs.Offset(vectorSize).Idx(pair, 4), x)
	for j, h := range hidden {
		asm.VPADDD(apply(asm.VPMADDWD, operand.Mem{Base: weights, Disp: j * lanes}, x), h, h)
	}
	asm.ADDQ(operand.U32(len(hidden)*lanes), weights)
	asm.INCQ(pair)
	asm.JNZ(operand.LabelRef("pair"))

	score := asm.YMM()
	asm.VMOVD(field(w.head, unsafe.Offsetof(head.Tempo)), score.AsX())
	for j, h := range hidden {
		asm.VPMAXSD(none, apply(asm.VPSRAD, operand.U8(eval.HiddenShift), h), h)
		asm.VPADDD(apply(asm.VPMULLD, field(w.head, unsafe.Offsetof(head.Outputs)).Offset(j*lanes), h), score, score)
	}
	storeScore(total(score), field(w.opinion, unsafe.Offsetof(opinion.Score)))
}

// total returns a register that begins with the sum of the eight numbers in y.
func total(y reg.VecVirtual) reg.Register {
	sum, half := asm.XMM(), asm.XMM()
	asm.VEXTRACTI128(operand.U8(1), y, half)
	asm.VPADDD(y.AsX(), half, sum)
	for _, order := range []operand.U8{0b01_00_11_10, 0b10_11_00_01} {
		asm.VPSHUFD(order, sum, half)
		asm.VPADDD(half, sum, sum)
	}
	return sum
}

func storeScore(x reg.Register, address operand.Mem) {
	asm.VPSRAD(operand.U8(eval.ScoreShift), x, x)
	asm.VMOVD(x, address)
}
