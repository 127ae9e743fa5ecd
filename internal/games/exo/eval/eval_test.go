package eval

import (
	"math/rand/v2"
	"slices"
	"testing"

	"turnir/internal/games/exo"
)

// randomPositions returns the positions of random games in which nobody takes a win, and their mirror images.
func randomPositions(games int) (positions, mirrored []Position) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range games {
		var b exo.Board
		var p, mirror Position
		for {
			positions = append(positions, p)
			mirrored = append(mirrored, mirror)
			wins := func(c exo.Column) bool { return b.Wins(b.Turn(), c) }
			quiet := slices.DeleteFunc(slices.Collect(b.Legal()), wins)
			if len(quiet) == 0 {
				break
			}
			c := quiet[rng.IntN(len(quiet))]
			b.Play(c)
			p.Play(c)
			mirror.Play(c.Mirror())
		}
	}
	return positions, mirrored
}

// randomNetwork returns a network whose weights are as large as they can be if no column's sum is to overflow.
// It also returns the bytes from which the network was read.
func randomNetwork(t *testing.T) (*Network, []byte) {
	t.Helper()
	data := make([]byte, len(weights))
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	for i := 1; i < len(data); i += 2 {
		data[i] = byte(int8(data[i]) / 26) // the high byte of a weight, of which a column adds up to 21
	}
	n := new(Network)
	if err := n.UnmarshalBinary(data); err != nil {
		t.Fatal(err)
	}
	return n, data
}

func TestWeightsSurviveARoundTrip(t *testing.T) {
	n, want := randomNetwork(t)
	got, err := n.MarshalBinary()
	if err != nil || len(got) != len(want) {
		t.Fatalf("MarshalBinary() = %d bytes, %v; want %d bytes", len(got), err, len(want))
	}
	for i := range want {
		if got[i] != want[i] {
			t.Fatalf("byte %d is %#x, want %#x", i, got[i], want[i])
		}
	}
}

func TestTheKernelsEqualTheirPlainTwins(t *testing.T) {
	if !usesAssembly() {
		// Not testkit.Skip, which fails in CI: nothing that could be installed is missing.
		t.Skip("no assembly is in use, so this would compare plain Go with itself")
	}
	positions, _ := randomPositions(30)
	random, _ := randomNetwork(t)
	for _, n := range []*Network{Trained(), random} {
		for _, p := range positions {
			var gotClasses, wantClasses CellClasses
			p.Classify(&gotClasses)
			classifyPlain(&p, &wantClasses)
			if gotClasses != wantClasses {
				t.Fatalf("the classes of %+v are\n%v, want\n%v", p, gotClasses, wantClasses)
			}

			var got, want Output
			n.Evaluate(&p, &got)
			forwardPlain(n, &p, &wantClasses, &want)
			if got != want {
				t.Fatalf("the output for %+v is %v, want %v", p, got, want)
			}
		}
	}
}

func TestAMirrorImageGetsTheMirroredOutput(t *testing.T) {
	positions, mirrored := randomPositions(10)
	for i := range positions {
		var got, want Output
		Trained().Evaluate(&mirrored[i], &got)
		Trained().Evaluate(&positions[i], &want)
		slices.Reverse(want.Policy[:])
		if got != want {
			t.Fatalf("the output for the mirror image of %+v is %v, want %v", positions[i], got, want)
		}
	}
}

func TestClasses(t *testing.T) {
	var p Position
	for _, c := range []exo.Column{2, 2, 3, 3, 4, 4, 5} {
		p.Play(c)
	}
	var classes CellClasses
	p.Classify(&classes)
	for _, tc := range []struct {
		side        exo.Side
		column, row int
		want        Class
	}{
		{exo.A, 1, 0, Threat},
		{exo.A, 7, 0, ClassOf(RowGrade(2, false), 0, DiagonalGrade(3, 2))},
		{exo.B, 1, 1, ClassOf(RowGrade(2, true), DiagonalGrade(2, 3), 0)},
		{exo.B, 0, 0, ClassOf(0, DiagonalGrade(2, 3), 0)},
		{exo.B, 1, 0, ClassOf(0, DiagonalGrade(1, 3), 0)},
	} {
		if got := classes[tc.side][tc.column*exo.Stride+tc.row]; got != tc.want {
			t.Errorf("%v's class of column %d, row %d is %d, want %d", tc.side, tc.column, tc.row, got, tc.want)
		}
	}
}

func BenchmarkEvaluate(b *testing.B) {
	positions, _ := randomPositions(1)
	n := Trained()
	var out Output
	for i := 0; b.Loop(); i++ {
		n.Evaluate(&positions[i/16%len(positions)], &out)
	}
}
