// Asmgen writes the AVX2 kernels of package eval.
package main

import (
	"bytes"
	"encoding/binary"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// lanes is the number of bytes in a register.
const lanes = 32

func main() {
	asm.ConstraintExpr("!purego")
	survey()
	weigh()
	asm.Generate()
}

// constant puts bytes into the program's data.
func constant(name string, data []byte) operand.Mem {
	address := asm.GLOBL(name, asm.RODATA|asm.NOPTR)
	for i := 0; i < len(data); i += 8 {
		asm.DATA(i, operand.U64(binary.LittleEndian.Uint64(data[i:])))
	}
	return address
}

// repeated is a constant that fills a register with a pattern.
func repeated(name string, pattern ...byte) operand.Mem {
	return constant(name, bytes.Repeat(pattern, lanes/len(pattern)))
}

func pointer(name string) operand.Mem {
	return operand.Mem{Base: asm.Load(asm.Param(name), asm.GP64())}
}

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

// plain adapts an instruction that has only one form.
func plain(instruction func(a, b, result operand.Op)) func(...operand.Op) {
	return func(ops ...operand.Op) { instruction(ops[0], ops[1], ops[2]) }
}
