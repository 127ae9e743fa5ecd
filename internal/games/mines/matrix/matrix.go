// Package matrix is the arithmetic of the Mines network, in which every vector
// has the same width. Each operation has an AVX2 kernel and a plain twin.
package matrix

import "unsafe"

// Width is the number of channels, a multiple of 8.
const Width = 32

// A Row is one vector.
type Row [Width]float32

// A Matrix turns a row into a row: it has a row for each channel that comes in.
type Matrix [Width]Row

// Transpose sets m to the transpose of another matrix.
func (m *Matrix) Transpose(of *Matrix) {
	for i := range m {
		for j := range m[i] {
			m[i][j] = of[j][i]
		}
	}
}

// Dot returns the inner product of two rows.
func Dot(a, b *Row) float32 {
	var even, odd float32
	for i := 0; i < Width; i += 2 {
		even += a[i] * b[i]
		odd += a[i+1] * b[i+1]
	}
	return even + odd
}

// AddScaled adds factor times another row.
func (r *Row) AddScaled(other *Row, factor float32) {
	for i := range r {
		r[i] += factor * other[i]
	}
}

// Affine sets each row of out to bias + in×m.
func Affine(out []Row, bias *Row, in []Row, m *Matrix) {
	if len(out) > 0 {
		product(&out[0], bias, 0, &in[:len(out)][0][0], Width, 1, &m[0], len(out), Width)
	}
}

// AddProduct adds in×m to out.
func AddProduct(out, in []Row, m *Matrix) {
	if len(out) > 0 {
		product(&out[0], &out[0], 1, &in[:len(out)][0][0], Width, 1, &m[0], len(out), Width)
	}
}

// AddOuter adds the transpose of a, times b, to m.
func (m *Matrix) AddOuter(a, b []Row) {
	if len(a) > 0 {
		product(&m[0], &m[0], 1, &a[0][0], 1, Width, &b[:len(a)][0], Width, len(a))
	}
}

// Rectify sets out to base plus a smooth ramp of x, whose slope is x clamped
// between 0 and 1.
func Rectify(out, base, x []Row) {
	if len(out) > 0 {
		rectify(&out[0], &base[:len(out)][0], &x[:len(out)][0], len(out))
	}
}

// Gate sets out to slope times the slope of [Rectify] at x.
func Gate(out, slope, x []Row) {
	if len(out) > 0 {
		gate(&out[0], &slope[:len(out)][0], &x[:len(out)][0], len(out))
	}
}

// Add sets out to a + b.
func Add(out, a, b []Row) {
	if len(out) > 0 {
		add(&out[0], &a[:len(out)][0], &b[:len(out)][0], len(out))
	}
}

// AddAll adds all the rows to r.
func (r *Row) AddAll(rows []Row) {
	if len(rows) > 0 {
		sum(r, &rows[0], len(rows))
	}
}

// A Reach is the neighbours over which a channel is summed.
type Reach struct{ Sides, Corners bool }

// ReachOf returns the reach of the eight channels from first on. Half of all the
// channels see every neighbour, and the rest tell sides from corners.
func ReachOf(first int) Reach {
	return Reach{Sides: first != Width-8, Corners: first != Width-16}
}

// NeighbourWeight scales a sum over neighbours to about the size of its terms.
const NeighbourWeight = 0.25

// Gather picks rows out of a grid with the given stride. For each place, own is
// its row and around is the sum over its neighbours, which must be in the grid.
func Gather[P ~int32](own, around, grid []Row, places []P, stride int) {
	if len(places) > 0 {
		gather(&own[:len(places)][0], &around[:len(places)][0], &grid[0], checked(places, len(grid), stride+1), len(places), stride)
	}
}

// Scatter puts each row at its place in a grid.
func Scatter[P ~int32](grid []Row, places []P, rows []Row) {
	if len(places) > 0 {
		scatter(&grid[0], checked(places, len(grid), 0), &rows[:len(places)][0], len(places))
	}
}

// checked makes the bounds checks that the kernels cannot.
func checked[P ~int32](places []P, size, margin int) *int32 {
	for _, p := range places {
		if uint(int(p)-margin) >= uint(size-2*margin) {
			panic("a place is off the grid")
		}
	}
	return (*int32)(unsafe.Pointer(&places[0]))
}
