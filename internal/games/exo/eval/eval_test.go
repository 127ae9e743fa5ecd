package eval

import (
	"bytes"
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
func randomNetwork(t *testing.T) *Network {
	t.Helper()
	data := make([]byte, len(weights))
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	for i := 1; i < len(data); i += 2 {
		data[i] = byte(int8(data[i]) / 52) // the high byte of a weight, of which a column adds up to 41
	}
	n := new(Network)
	if err := n.UnmarshalBinary(data); err != nil {
		t.Fatal(err)
	}
	return n
}

func TestWeightsSurviveARoundTrip(t *testing.T) {
	got, err := Trained().MarshalBinary()
	if err != nil || !bytes.Equal(got, weights) {
		t.Fatalf("MarshalBinary() = %d bytes, %v; want the %d that were read", len(got), err, len(weights))
	}
}

func TestTheKernelsEqualTheirPlainTwins(t *testing.T) {
	if !usesAssembly() {
		// Not testkit.Skip, which fails in CI: nothing that could be installed is missing.
		t.Skip("no assembly is in use, so this would compare plain Go with itself")
	}
	positions, _ := randomPositions(30)
	random := randomNetwork(t)
	for _, n := range []*Network{Trained(), random} {
		for _, p := range positions {
			var gotInputs, wantInputs Inputs
			p.Describe(&gotInputs)
			classifyPlain(&p, &wantInputs.Classes)
			prospectPlain(&p, &[2]exo.Bitboard{p.usable(exo.A), p.usable(exo.B)}, &wantInputs.Prospects)
			if gotInputs != wantInputs {
				t.Fatalf("the inputs of %+v are\n%v, want\n%v", p, gotInputs, wantInputs)
			}

			var got, want Output
			n.Evaluate(&p, &got)
			forwardPlain(n, &p, &wantInputs, &want)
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
	p.classify(&classes)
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

func TestProspects(t *testing.T) {
	var p Position
	for _, c := range []exo.Column{2, 2, 3, 3, 4, 4, 9} {
		p.Play(c)
	}
	var inputs Inputs
	p.Describe(&inputs)
	for _, tc := range []struct {
		side        exo.Side
		column, row int
		want        Prospect
	}{
		{exo.A, 1, 0, ProspectOf(8, 0)}, // it lacks two cells that can be played
		{exo.B, 1, 1, ProspectOf(7, 0)}, // each of its two has an empty cell below
		{exo.A, 7, 0, ProspectOf(4, 0)}, // it lacks three that can be played
		{exo.B, 1, 0, 0},
	} {
		if got := inputs.Prospects[tc.side][tc.column*exo.Stride+tc.row]; got != tc.want {
			t.Errorf("%v's prospect of column %d, row %d is %d, want %d", tc.side, tc.column, tc.row, got, tc.want)
		}
	}
}

func TestAThreatCastsAShadow(t *testing.T) {
	// B's own rows are 1, 3 and so on, counted from 0.
	p := Position{Threats: [2]exo.Bitboard{exo.B: exo.Cell(0, 5).Or(exo.Cell(0, 7)).Or(exo.Cell(5, 2))}}
	want := exo.Cell(5, 3)
	for row := exo.Row(6); row < exo.Rows; row++ {
		want = want.Or(exo.Cell(0, row))
	}
	if got := exo.AllCells.Without(p.usable(exo.A)); got != want {
		t.Errorf("A cannot use %x, want %x", got, want)
	}
	if got := p.usable(exo.B); got != exo.AllCells {
		t.Errorf("B can use %x, want all cells", got)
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
