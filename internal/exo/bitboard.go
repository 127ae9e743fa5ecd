package exo

import "math/bits"

// A Bitboard is a set of cells. Each column takes 11 bits from the bottom up,
// and the top one stays clear, so that no line runs on into the next column.
//
//	10 21 32 43 54 65 76 87 98 109   always clear
//	 9 20 31 42 53 64 75 86 97 108   row 10
//	 :                          :
//	 1 12 23 34 45 56 67 78 89 100
//	 0 11 22 33 44 55 66 77 88  99   row 1
type Bitboard struct {
	Lo, Hi uint64
}

const stride = Rows + 1

// Cell returns the set of one cell.
func Cell(c Column, r Row) Bitboard {
	i := uint(c)*stride + uint(r)
	return Bitboard{1 << i, 1 << (i - 64)} // a shift by 64 or more gives 0
}

// And returns the cells in both sets.
func (b Bitboard) And(o Bitboard) Bitboard { return Bitboard{b.Lo & o.Lo, b.Hi & o.Hi} }

// Or returns the cells in either set.
func (b Bitboard) Or(o Bitboard) Bitboard { return Bitboard{b.Lo | o.Lo, b.Hi | o.Hi} }

// Without returns the cells of b that are not in o.
func (b Bitboard) Without(o Bitboard) Bitboard { return Bitboard{b.Lo &^ o.Lo, b.Hi &^ o.Hi} }

// Empty reports whether the set has no cells.
func (b Bitboard) Empty() bool { return b.Lo|b.Hi == 0 }

// Meets reports whether the sets share a cell.
func (b Bitboard) Meets(o Bitboard) bool { return !b.And(o).Empty() }

// Count returns the number of cells.
func (b Bitboard) Count() int { return bits.OnesCount64(b.Lo) + bits.OnesCount64(b.Hi) }

// Up moves every cell one row up. The top row lands on the bits between columns.
func (b Bitboard) Up() Bitboard { return b.shiftLeft(1) }

// Down moves every cell one row down. The bottom row lands on those bits too.
func (b Bitboard) Down() Bitboard { return b.shiftRight(1) }

// Add adds the sets as numbers. A carry runs up a column and stops on the clear
// bit above it, which finds the lowest gap in all ten columns at once.
func (b Bitboard) Add(o Bitboard) Bitboard {
	lo, carry := bits.Add64(b.Lo, o.Lo, 0)
	return Bitboard{lo, b.Hi + o.Hi + carry}
}

// FirstColumn returns the leftmost column that has a cell of a non-empty set.
func (b Bitboard) FirstColumn() Column {
	if b.Lo != 0 {
		return Column(bits.TrailingZeros64(b.Lo) / stride)
	}
	return Column((64 + bits.TrailingZeros64(b.Hi)) / stride)
}

func (b Bitboard) shiftLeft(n uint) Bitboard  { return Bitboard{b.Lo << n, b.Hi<<n | b.Lo>>(64-n)} }
func (b Bitboard) shiftRight(n uint) Bitboard { return Bitboard{b.Lo>>n | b.Hi<<(64-n), b.Hi >> n} }

// fives returns the cells of b that are in a line of five or more.
func (b Bitboard) fives() (cells Bitboard) {
	for _, step := range [...]uint{1, stride - 1, stride, stride + 1} {
		two := b.And(b.shiftRight(step))
		four := two.And(two.shiftRight(2 * step))
		five := four.And(b.shiftRight(4 * step))
		if five.Empty() {
			continue
		}
		for range InARow {
			cells, five = cells.Or(five), five.shiftLeft(step)
		}
	}
	return cells
}
