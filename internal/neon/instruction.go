package neon

// An Instruction works on the lanes of two registers. Go's assembler lacks most of those that the
// kernels need, so they are written as words, in the encodings of Arm's reference manual for A64.
type Instruction struct {
	name string
	word uint32
}

// The lanes of a register, as the size field of an instruction.
const (
	lanes8  = 0 << 22
	lanes16 = 1 << 22
	lanes32 = 2 << 22
)

// The instructions on whole registers and on bytes. A comparison gives -1 for true.
var (
	And                 = Instruction{"and.16b", 0x4E201C00}
	AndNot              = Instruction{"bic.16b", 0x4E601C00}
	Or                  = Instruction{"orr.16b", 0x4EA01C00}
	Xor                 = Instruction{"eor.16b", 0x6E201C00}
	LookUp              = Instruction{"tbl.16b", 0x4E000000} // the second's bytes in the first; 0 if they are past it
	Add8                = Instruction{"add.16b", 0x4E208400 | lanes8}
	Subtract8           = Instruction{"sub.16b", 0x6E208400 | lanes8}
	AddSaturating8      = Instruction{"uqadd.16b", 0x6E200C00 | lanes8}
	SubtractSaturating8 = Instruction{"uqsub.16b", 0x6E202C00 | lanes8}
	MaxUnsigned8        = Instruction{"umax.16b", 0x6E206400 | lanes8}
	MinUnsigned8        = Instruction{"umin.16b", 0x6E206C00 | lanes8}
	Equal8              = Instruction{"cmeq.16b", 0x6E208C00 | lanes8}
	Greater8            = Instruction{"cmgt.16b", 0x4E203400 | lanes8}
	ShareBits8          = Instruction{"cmtst.16b", 0x4E208C00 | lanes8}
)

// The instructions on signed numbers of 16 and 32 bits.
var (
	Add16 = Instruction{"add.8h", 0x4E208400 | lanes16}
	Max16 = Instruction{"smax.8h", 0x4E206400 | lanes16}
	Min16 = Instruction{"smin.8h", 0x4E206C00 | lanes16}
	// MultiplyHigh16 drops 15 bits of the product, with rounding.
	MultiplyHigh16 = Instruction{"sqrdmulh.8h", 0x6E20B400 | lanes16}
	// These two add the 32-bit products of the first four lanes, and of the last four.
	AddLowProducts16  = Instruction{"smlal.4s", 0x0E208000 | lanes16}
	AddHighProducts16 = Instruction{"smlal2.4s", 0x4E208000 | lanes16}

	Add32           = Instruction{"add.4s", 0x4E208400 | lanes32}
	AddNeighbours32 = Instruction{"addp.4s", 0x4E20BC00 | lanes32}
	Max32           = Instruction{"smax.4s", 0x4E206400 | lanes32}
	Min32           = Instruction{"smin.4s", 0x4E206C00 | lanes32}
	AddProduct32    = Instruction{"mla.4s", 0x4E209400 | lanes32}
	// Shift32 shifts left by the second's lanes, or right if they are negative.
	Shift32 = Instruction{"sshl.4s", 0x4E204400 | lanes32}
)

// The instructions on float32. The last two round only once.
var (
	AddFloat             = Instruction{"fadd.4s", 0x4E20D400}
	MultiplyFloat        = Instruction{"fmul.4s", 0x6E20DC00}
	MaxFloat             = Instruction{"fmax.4s", 0x4E20F400}
	MinFloat             = Instruction{"fmin.4s", 0x4EA0F400}
	AddProductFloat      = Instruction{"fmla.4s", 0x4E20CC00}
	SubtractProductFloat = Instruction{"fmls.4s", 0x4EA0CC00}
)

// A Conversion is an instruction on the lanes of one register.
type Conversion Instruction

// The conversions.
var (
	// ToInt32 rounds to the nearest, and a tie to even.
	ToInt32 = Conversion{"fcvtns.4s", 0x4E21A800}
	ToFloat = Conversion{"scvtf.4s", 0x4E21D800}
	// These two saturate 32 bits to 16: into the first four lanes, and then into the last four.
	NarrowLow16  = Conversion{"sqxtn.4h", 0x0E214800 | lanes16}
	NarrowHigh16 = Conversion{"sqxtn2.8h", 0x4E214800 | lanes16}
)
