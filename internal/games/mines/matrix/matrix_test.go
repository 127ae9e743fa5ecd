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

func fixedAffine(out []Row, bias *Row, in, second []Row, matrices ...*Matrix) {
	var f FixedMatrix
	f.Set(matrices...)
	f.Affine(out, bias, in, second, make([]FixedRow, len(out)))
}

var operations = map[string]func(operands){
	"Affine":      func(o operands) { Affine(o.out, &o.grid[0], o.a, o.m) },
	"AddProduct":  func(o operands) { AddProduct(o.out, o.a, o.m) },
	"FixedAffine": func(o operands) { fixedAffine(o.out, &o.grid[0], o.a, nil, o.m) },
	"FixedAffineOfTwo": func(o operands) {
		var transposed Matrix
		transposed.Transpose(o.m)
		for i := range o.a {
			o.a[i][i], o.b[i][i] = 1000, -1000 // these saturate
		}
		fixedAffine(o.out, &o.grid[0], o.a, o.b, o.m, &transposed)
	},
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
	if got, want := digest.Sum32(), uint32(0x3b48e1e3); got != want {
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

func TestFixedPointIsNearFloatingPoint(t *testing.T) {
	other := (*Matrix)(randomRows(rand.New(rand.NewPCG(1, 1)), Width))
	got := run(func(o operands) { fixedAffine(o.out, &o.grid[0], o.a, o.b, o.m, other) }, 5)
	want := run(func(o operands) {
		Affine(o.out, &o.grid[0], o.a, o.m)
		AddProduct(o.out, o.b, other)
	}, 5)
	for i := range want {
		for j := range want[i] {
			if math.Abs(float64(got[i][j]-want[i][j])) > 0.015 {
				t.Fatalf("at [%d][%d]: got %v, want %v", i, j, got[i][j], want[i][j])
			}
		}
	}
}

func BenchmarkLayer(b *testing.B) {
	const n = 64
	rng := rand.New(rand.NewPCG(1, 1))
	out, in, second := randomRows(rng, n), randomRows(rng, n), randomRows(rng, n)
	m, other := (*Matrix)(randomRows(rng, Width)), (*Matrix)(randomRows(rng, Width))
	b.Run("float", func(b *testing.B) {
		for b.Loop() {
			Affine(out, &in[0], in, m)
			AddProduct(out, second, other)
		}
	})
	b.Run("fixed", func(b *testing.B) {
		var f FixedMatrix
		f.Set(m, other)
		rounded := make([]FixedRow, n)
		for b.Loop() {
			f.Affine(out, &in[0], in, second, rounded)
		}
	})
}

func TestAPlaceOffTheGridPanics(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("gathering a place with a neighbour off the grid returned, want a panic")
		}
	}()
	Gather(make([]Row, 1), make([]Row, 1), make([]Row, 9), []int32{5}, 3)
}
