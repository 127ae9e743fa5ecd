// Package matrix is the arithmetic of the Mines network, in which every vector has the same width.
// Each operation on many rows has kernels for AVX2 and NEON, and a twin in plain Go.
package matrix

import "unsafe"

// Width is the number of channels, a multiple of 16. The kernels have registers for up to 48.
const Width = 48

// A Row is one vector.
type Row [Width]float32

// A Matrix turns a row into a row: it has a row for each input channel.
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
	var even, odd float32 // two sums, so that the additions can overlap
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

// first returns the address of the first row, for a kernel. It panics unless there are at least n rows.
func first(rows []Row, n int) *Row { return &rows[:n][0] }

// Affine sets each row of out to bias + in×m.
func Affine(out []Row, bias *Row, in []Row, m *Matrix) {
	if n := len(out); n > 0 {
		kernels.product(&out[0], bias, 0, &first(in, n)[0], Width, 1, &m[0], n, Width)
	}
}

// AddProduct adds in×m to out.
func AddProduct(out, in []Row, m *Matrix) {
	if n := len(out); n > 0 {
		kernels.product(&out[0], &out[0], 1, &first(in, n)[0], Width, 1, &m[0], n, Width)
	}
}

// AddOuter adds to m the outer product of each row of a with the same row of b.
func (m *Matrix) AddOuter(a, b []Row) {
	if n := len(a); n > 0 {
		kernels.product(&m[0], &m[0], 1, &a[0][0], 1, Width, first(b, n), Width, n)
	}
}

// Rectify sets out to residual plus a smooth ReLU of x, whose slope is x clamped between 0 and 1.
func Rectify(out, residual, x []Row) {
	if n := len(out); n > 0 {
		kernels.rectify(&out[0], first(residual, n), first(x, n), n)
	}
}

// RectifyBackward sets out to grad times the slope of [Rectify] at x.
func RectifyBackward(out, grad, x []Row) {
	if n := len(out); n > 0 {
		kernels.rectifyBackward(&out[0], first(grad, n), first(x, n), n)
	}
}

// Add sets out to a + b.
func Add(out, a, b []Row) {
	if n := len(out); n > 0 {
		kernels.add(&out[0], first(a, n), first(b, n), n)
	}
}

// AddAll adds all the rows to r.
func (r *Row) AddAll(rows []Row) {
	if n := len(rows); n > 0 {
		kernels.sum(r, &rows[0], n)
	}
}

// A Neighbourhood is the neighbours over which [Gather] sums a channel.
type Neighbourhood struct{ Sides, Corners bool }

// NeighbourhoodOf returns the neighbourhood of a channel. Of every 32, eight sum only the sides
// and eight only the corners, so that the network can tell the two apart.
func NeighbourhoodOf(channel int) Neighbourhood {
	switch channel / 8 % 4 {
	case 2:
		return Neighbourhood{Sides: true}
	case 3:
		return Neighbourhood{Corners: true}
	}
	return Neighbourhood{Sides: true, Corners: true}
}

// NeighbourWeight scales a sum over neighbours to about the size of its terms.
const NeighbourWeight = 0.25

// Gather picks rows out of a grid with the given stride. For each place, own gets
// its row and around gets the sum over its neighbours, which must be in the grid.
func Gather[P ~int32](own, around, grid []Row, places []P, stride int) {
	if n := len(places); n > 0 {
		firstPlace := checkPlaces(places, len(grid), stride+1)
		kernels.gather(first(own, n), first(around, n), &grid[0], firstPlace, n, stride)
	}
}

// Scatter puts each row at its place in a grid.
func Scatter[P ~int32](grid []Row, places []P, rows []Row) {
	if n := len(places); n > 0 {
		firstPlace := checkPlaces(places, len(grid), 0)
		kernels.scatter(&grid[0], firstPlace, first(rows, n), n)
	}
}

// checkPlaces returns the address of the first place, for a kernel. It panics unless
// every place is at least margin from both ends of a grid of the given size.
func checkPlaces[P ~int32](places []P, size, margin int) *int32 {
	for _, p := range places {
		// As unsigned numbers, one comparison checks both ends.
		if uint(int(p)-margin) >= uint(size-2*margin) {
			panic("a place is off the grid")
		}
	}
	return (*int32)(unsafe.Pointer(&places[0]))
}
