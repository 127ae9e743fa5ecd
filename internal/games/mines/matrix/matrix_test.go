package matrix

import (
	"math"
	"math/rand/v2"
	"testing"
)

func randomRows(rng *rand.Rand, n int) []Row {
	rows := make([]Row, n)
	for i := range rows {
		for j := range rows[i] {
			rows[i][j] = float32(rng.NormFloat64())
		}
	}
	return rows
}

// everything runs each operation on n rows, with a row to spare that none may touch.
func everything(n int) (results [][]Row) {
	rng := rand.New(rand.NewPCG(uint64(n), 0))
	const stride = 5
	a, b, m, grid := randomRows(rng, n), randomRows(rng, n), (*Matrix)(randomRows(rng, Width)), randomRows(rng, 6*stride)
	var places []int32
	for _, p := range rng.Perm(len(grid) - 2*stride - 2)[:n] {
		places = append(places, int32(p+stride+1))
	}
	for _, operation := range []func(out []Row){
		func(out []Row) { Affine(out, &grid[0], a, m) },
		func(out []Row) { AddProduct(out, a, m) },
		func(out []Row) { Rectify(out, a, b) },
		func(out []Row) { Gate(out, a, b) },
		func(out []Row) { Add(out, a, b) },
		func([]Row) { grid[0].AddAll(a) },
		func([]Row) { m.AddOuter(a, b) },
		func(out []Row) { Gather(a, out, grid, places, stride) },
		func([]Row) { Scatter(grid, places, b) },
	} {
		out := randomRows(rng, n+1)
		operation(out[:n])
		results = append(results, out)
	}
	return append(results, a, m[:], grid)
}

func TestTheKernelsAgreeWithTheirPlainTwins(t *testing.T) {
	var fast [][][]Row
	for n := range 9 {
		fast = append(fast, everything(n))
	}
	p, r, g, a, s, ga, sc := product, rectify, gate, add, sum, gather, scatter
	defer func() { product, rectify, gate, add, sum, gather, scatter = p, r, g, a, s, ga, sc }()
	product, rectify, gate, add, sum, gather, scatter = productPlain, rectifyPlain, gatePlain, addPlain, sumPlain, gatherPlain, scatterPlain
	for n := range fast {
		for result, rows := range everything(n) {
			for i := range rows {
				for j, want := range rows[i] {
					if got := fast[n][result][i][j]; math.Abs(float64(got-want)) > 1e-4 {
						t.Fatalf("%d rows, result %d, at %d, %d: got %v, want %v", n, result, i, j, got, want)
					}
				}
			}
		}
	}
}

func TestAPlaceOffTheGridPanics(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("the last row was gathered, though it has no neighbours below")
		}
	}()
	Gather(make([]Row, 1), make([]Row, 1), make([]Row, 9), []int32{5}, 3)
}
