package matrix

import (
	"encoding/binary"
	"hash/crc32"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func randomRows(rng *rand.Rand, n int) []Row {
	rows := make([]Row, n)
	for i := range rows {
		for j := range rows[i] {
			rows[i][j] = 4*rng.Float32() - 2
		}
	}
	return rows
}

// operands are random inputs for any operation on n rows.
type operands struct {
	out, a, b, grid []Row
	m               *Matrix
	places          []int32
}

const testStride = 5

// run applies an operation to the operands for n rows, which are always the same. It returns every
// row that the operation could reach, among them one after the end of out, which it must not touch.
func run(operation func(operands), n int) []Row {
	rng := rand.New(rand.NewPCG(uint64(n), 0))
	outAndGuard := randomRows(rng, n+1)
	o := operands{
		out:  outAndGuard[:n],
		a:    randomRows(rng, n),
		b:    randomRows(rng, n),
		grid: randomRows(rng, 6*testStride),
		m:    (*Matrix)(randomRows(rng, Width)),
	}
	const margin = testStride + 1
	for _, p := range rng.Perm(len(o.grid) - 2*margin)[:n] {
		o.places = append(o.places, int32(margin+p))
	}
	operation(o)
	return slices.Concat(outAndGuard, o.a, o.b, o.grid, o.m[:])
}

var operations = map[string]func(operands){
	"Affine":          func(o operands) { Affine(o.out, &o.grid[0], o.a, o.m) },
	"AddProduct":      func(o operands) { AddProduct(o.out, o.a, o.m) },
	"Rectify":         func(o operands) { Rectify(o.out, o.a, o.b) },
	"RectifyBackward": func(o operands) { RectifyBackward(o.out, o.a, o.b) },
	"Add":             func(o operands) { Add(o.out, o.a, o.b) },
	"AddAll":          func(o operands) { o.grid[0].AddAll(o.a) },
	"AddOuter":        func(o operands) { o.m.AddOuter(o.a, o.b) },
	"Gather":          func(o operands) { Gather(o.a, o.out, o.grid, o.places, testStride) },
	"Scatter":         func(o operands) { Scatter(o.grid, o.places, o.b) },
}

func needAssembly(t *testing.T) {
	if !usingAssembly {
		t.Skip("the plain kernels are the only ones here: the others need NEON, or AVX2 and FMA, and no purego tag")
	}
}

// So a champion with a fixed effort gets the same numbers from its network on both kinds of machine.
func TestAVX2AndNEONGiveTheSameBits(t *testing.T) {
	needAssembly(t)
	digest := crc32.NewIEEE()
	for _, name := range slices.Sorted(maps.Keys(operations)) {
		if err := binary.Write(digest, binary.LittleEndian, run(operations[name], 7)); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := digest.Sum32(), uint32(0xdeb0f4c0); got != want {
		t.Errorf("got the checksum %#x, want %#x", got, want)
	}
}

func TestTheKernelsAgreeWithTheirPlainTwins(t *testing.T) {
	needAssembly(t)
	assembly := kernels
	defer func() { kernels = assembly }()
	for name, operation := range operations {
		for n := range 9 {
			kernels = assembly
			got := run(operation, n)
			kernels = plainKernels
			want := run(operation, n)
			for i := range want {
				for j := range want[i] {
					if math.Abs(float64(got[i][j]-want[i][j])) > 1e-4 {
						t.Fatalf("%s of %d rows, at [%d][%d]: got %v, want %v", name, n, i, j, got[i][j], want[i][j])
					}
				}
			}
		}
	}
}

func TestAPlaceOffTheGridPanics(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("gathering a place with a neighbour off the grid returned, want a panic")
		}
	}()
	Gather(make([]Row, 1), make([]Row, 1), make([]Row, 9), []int32{5}, 3)
}
