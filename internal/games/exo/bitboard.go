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

// Stride is the distance in bits from a cell to its neighbour on the right.
const Stride = Rows + 1

// Sets of whole rows. People count rows from 1, so the bottom one is odd.
var (
	BottomRow = cellsOfRows(0)
	OddRows   = cellsOfRows(0, 2, 4, 6, 8)
	AllCells  = OddRows.Or(OddRows.Up())
)

func cellsOfRows(rows ...Row) (cells Bitboard) {
	for c := range Column(Columns) {
		for _, r := range rows {
			cells = cells.Or(Cell(c, r))
		}
	}
	return cells
}

// Cell returns the set of one cell.
func Cell(c Column, r Row) Bitboard {
	i := uint(c)*Stride + uint(r)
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

// Down moves every cell one row down. The bottom row lands on the bits between columns.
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
		return Column(bits.TrailingZeros64(b.Lo) / Stride)
	}
	return Column((64 + bits.TrailingZeros64(b.Hi)) / Stride)
}

// WithoutFirst returns the set without its lowest bit.
func (b Bitboard) WithoutFirst() Bitboard {
	if b.Lo != 0 {
		return Bitboard{b.Lo & (b.Lo - 1), b.Hi}
	}
	return Bitboard{0, b.Hi & (b.Hi - 1)}
}

// shiftLeft shifts by 1 to 63 bits. The masks let the compiler drop its check for a longer shift,
// and -n&63 is 64-n.
func (b Bitboard) shiftLeft(n uint) Bitboard {
	return Bitboard{b.Lo << (n & 63), b.Hi<<(n&63) | b.Lo>>(-n&63)}
}

// shiftRight is the opposite of shiftLeft.
func (b Bitboard) shiftRight(n uint) Bitboard {
	return Bitboard{b.Lo>>(n&63) | b.Hi<<(-n&63), b.Hi >> (n & 63)}
}

// Completions returns the cells that would make five with b, whether they are empty or not.
// The result can also have bits that lie outside the board.
func (b Bitboard) Completions() Bitboard {
	// A column can only be completed from above.
	pairTops := b.And(b.shiftLeft(1))
	fourTops := pairTops.And(pairTops.shiftLeft(2))
	cells := fourTops.shiftLeft(1)

	// The steps are along a falling diagonal, a row and a rising diagonal. leftN has the cells with
	// N pieces in a line directly to their left, and rightN those with N to their right.
	for step := uint(Stride - 1); step <= Stride+1; step++ {
		left1, right1 := b.shiftLeft(step), b.shiftRight(step)
		left2, right2 := left1.And(left1.shiftLeft(step)), right1.And(right1.shiftRight(step))
		left3, right3 := left2.And(left2.shiftLeft(step)), right2.And(right2.shiftRight(step))
		cells = cells.Or(left2.And(right2))
		cells = cells.Or(left3.And(right1.Or(left3.shiftLeft(step))))   // 3 and 1, or 4 to the left
		cells = cells.Or(right3.And(left1.Or(right3.shiftRight(step)))) // 1 and 3, or 4 to the right
	}
	return cells
}

// Fives returns the cells of b that are in a line of five or more.
func (b Bitboard) Fives() (cells Bitboard) {
	for _, step := range [...]uint{1, Stride - 1, Stride, Stride + 1} {
		// These are the cells at which a run of two, four and five begins.
		two := b.And(b.shiftRight(step))
		four := two.And(two.shiftRight(2 * step))
		five := four.And(b.shiftRight(4 * step))
		if five.Empty() {
			continue
		}
		for range InARow {
			cells = cells.Or(five)
			five = five.shiftLeft(step)
		}
	}
	return cells
}

// CountCrossingFives returns how many lines of five lie within b, in rows and on diagonals.
func (b Bitboard) CountCrossingFives() (count int) {
	for step := uint(Stride - 1); step <= Stride+1; step++ {
		two := b.And(b.shiftRight(step))
		four := two.And(two.shiftRight(2 * step))
		count += four.And(b.shiftRight(4 * step)).Count()
	}
	return count
}
