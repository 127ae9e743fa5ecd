// Asmgen writes the AVX2 and NEON kernels of package matrix.
package main

import (
	"log"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

func main() {
	asm.ConstraintExpr("!purego")
	product()
	round()
	fixedProduct()
	zero := asm.ConstData("zero", operand.F32(0))
	one := asm.ConstData("one", operand.F32(1))
	half := asm.ConstData("half", operand.F32(0.5))
	elementwise("rectify", "residual", "x", rectify, zero, one, half)
	elementwise("rectifyBackward", "grad", "x", rectifyBackward, zero, one)
	elementwise("add", "a", "b", add)
	sum()
	gather()
	scatter()
	asm.Generate()

	if err := generateNEON().Save("kernels_arm64.s"); err != nil {
		log.Fatal(err)
	}
}
