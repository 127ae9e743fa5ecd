// Asmgen writes the AVX2 and NEON kernels of package eval.
package main

import (
	"bytes"
	"encoding/binary"
	"log"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"turnir/internal/games/exo/eval"
	"turnir/internal/neon"
)

// lanes is the number of bytes in a register.
const lanes = 32

// Only the layout of these is used.
var (
	network  eval.Network
	head     eval.Head
	position eval.Position
	inputs   eval.Inputs
	output   eval.Output
)

func main() {
	asm.ConstraintExpr("!purego")
	generateClassify()
	generateProspect()
	generateForward()
	asm.Generate()

	var arm neon.File
	generateClassifyNEON(&arm)
	generateProspectNEON(&arm)
	generateForwardNEON(&arm)
	if err := arm.Save("kernels_arm64.s"); err != nil {
		log.Fatal(err)
	}
}

var constants = map[string]operand.Mem{}

// constant puts bytes into the program's data, once for each name.
func constant(name string, data []byte) operand.Mem {
	if address, ok := constants[name]; ok {
		return address
	}
	address := asm.GLOBL(name, asm.RODATA|asm.NOPTR)
	constants[name] = address
	for i := 0; i < len(data); i += 8 {
		asm.DATA(i, operand.U64(binary.LittleEndian.Uint64(data[i:])))
	}
	return address
}

// repeated returns a constant that fills a register with a pattern.
func repeated(name string, pattern ...byte) operand.Mem {
	return constant(name, bytes.Repeat(pattern, lanes/len(pattern)))
}

// pointer loads the kernel's argument of that name, and returns what it points to.
func pointer(name string) operand.Mem {
	return operand.Mem{Base: asm.Load(asm.Param(name), asm.GP64())}
}

func field(structure operand.Mem, offset uintptr) operand.Mem { return structure.Offset(int(offset)) }

func load(address operand.Mem) reg.VecVirtual {
	y := asm.YMM()
	asm.VMOVDQU(address, y)
	return y
}

func zero() reg.VecVirtual {
	y := asm.YMM()
	asm.VPXOR(y, y, y)
	return y
}

// apply returns a new register with the result of an instruction on a and b.
func apply(instruction func(...operand.Op), a, b operand.Op) reg.VecVirtual {
	y := asm.YMM()
	instruction(a, b, y)
	return y
}

func and(a, b operand.Op) reg.VecVirtual {
	y := asm.YMM()
	asm.VPAND(a, b, y)
	return y
}

func or(a, b operand.Op) reg.VecVirtual {
	y := asm.YMM()
	asm.VPOR(a, b, y)
	return y
}

// andNot returns a new register with the bits of a that are not in b.
func andNot(a, b operand.Op) reg.VecVirtual {
	y := asm.YMM()
	asm.VPANDN(a, b, y)
	return y
}
