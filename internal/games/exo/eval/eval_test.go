package eval

import (
	"math/rand/v2"
	"slices"
	"testing"

	"turnir/internal/games/exo"
)

// positions returns those of random games in which nobody takes a win, with their mirror images.
func positions(games int) (all, mirrored []Position) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range games {
		var b exo.Board
		var p, q Position
		for {
			all, mirrored = append(all, p), append(mirrored, q)
			quiet := slices.DeleteFunc(slices.Collect(b.Legal()), func(c exo.Column) bool { return b.Wins(b.Turn(), c) })
			if len(quiet) == 0 {
				break
			}
			c := quiet[rng.IntN(len(quiet))]
			b.Play(c)
			p.Play(c)
			q.Play(c.Mirror())
		}
	}
	return all, mirrored
}

// noise returns a network whose weights take every value, so that its sums overflow too.
func noise(t testing.TB) *Network {
	data := make([]byte, len(weights))
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	n := new(Network)
	if err := n.UnmarshalBinary(data); err != nil {
		t.Fatal(err)
	}
	if again, err := n.MarshalBinary(); err != nil || !slices.Equal(again, data) {
		t.Fatalf("the weights do not come back as they were read: %v", err)
	}
	return n
}

func TestTheKernelsEqualTheirPlainTwins(t *testing.T) {
	all, _ := positions(30)
	for _, n := range []*Network{Trained(), noise(t)} {
		for _, p := range all {
			var got, want Survey
			p.Survey(&got)
			if surveyPlain(&p, &want); got != want {
				t.Fatalf("%+v is surveyed as\n%v, want\n%v", p, got, want)
			}
			var fast, plain Opinion
			n.Evaluate(&p, &fast)
			if weighPlain(n, &p, &want, &plain); fast != plain {
				t.Fatalf("%+v gives %v, want %v", p, fast, plain)
			}
		}
	}
}

func TestAMirrorImageGetsTheMirroredOpinion(t *testing.T) {
	all, mirrored := positions(10)
	for i := range all {
		var o, image Opinion
		Trained().Evaluate(&all[i], &o)
		Trained().Evaluate(&mirrored[i], &image)
		if slices.Reverse(image.Policy[:]); o != image {
			t.Fatalf("%+v gives %v, and its image %v", all[i], o, image)
		}
	}
}

func TestClasses(t *testing.T) {
	var p Position
	for _, c := range []exo.Column{2, 2, 3, 3, 4, 4, 5} {
		p.Play(c)
	}
	var s Survey
	p.Survey(&s)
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
		if got := s[tc.side][tc.column*exo.Stride+tc.row]; got != tc.want {
			t.Errorf("%+v: got %d", tc, got)
		}
	}
}

func BenchmarkEvaluate(b *testing.B) {
	all, _ := positions(1)
	n := Trained()
	var o Opinion
	for i := 0; b.Loop(); i++ {
		n.Evaluate(&all[i/16%len(all)], &o)
	}
}
