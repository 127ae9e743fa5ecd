package mines_test

import (
	"os"
	"strings"
	"testing"

	"turnir/internal/game"
	"turnir/internal/games/mines"
)

// The golden fields come from a separate implementation of the method in the
// docs. Published results depend on them: never regenerate this file.
func TestASeedGivesTheSameFieldsForEver(t *testing.T) {
	var got []string
	for _, tc := range []struct {
		width, height, mines int
		seed                 game.Seed
		number               int
	}{
		{30, 16, 99, "1", 1},
		{30, 16, 99, "1", 2},
		{9, 1, 3, "0", 1},
		{1, 6, 2, "7", 1000},
		{8, 5, 20, "340282366920938463463374607431768211455", 3},
	} {
		shape := mines.Shape{Width: tc.width, Height: tc.height, Mines: tc.mines}
		got = append(got, mines.Generate(shape, tc.seed, tc.number).String())
	}
	want, err := os.ReadFile("testdata/seeded.txt")
	if err != nil || strings.Join(got, "\n") != string(want) {
		t.Errorf("got the fields\n%s\nwant (%v)\n%s", strings.Join(got, "\n"), err, want)
	}
}

// If a field said anything about the next, or some placement were favoured, the
// pairs of a first and a second field would not be uniform.
func TestFieldsAreUniformAndIndependent(t *testing.T) {
	const kinds, each = 10 * 10, 200 // a 3x3 field has 10 placements of 2 mines
	shape := mines.Shape{Width: 3, Height: 3, Mines: 2}
	seen := map[string]float64{}
	for i := range kinds * each {
		seed := game.Seed(game.Line("", i)[1:])
		seen[mines.Generate(shape, seed, 1).String()+mines.Generate(shape, seed, 2).String()]++
	}
	var chiSquared float64
	for _, n := range seen {
		chiSquared += (n - each) * (n - each) / each
	}
	const oneInAThousand = 148.2 // for 99 degrees of freedom
	if len(seen) != kinds || chiSquared > oneInAThousand {
		t.Errorf("got %d kinds of pair with chi-squared %.1f, want %d with at most %v",
			len(seen), chiSquared, kinds, oneInAThousand)
	}
}

func TestOnlyTheCornersAreSafeInAFullField(t *testing.T) {
	for shape, want := range map[mines.Shape]string{
		{Width: 4, Height: 3, Mines: 8}: ".**. **** .**.",
		{Width: 5, Height: 1, Mines: 3}: ".***.",
		{Width: 1, Height: 4, Mines: 2}: ". * * .",
		{Width: 1, Height: 1}:           ".",
	} {
		if got := strings.Join(mines.Generate(shape, "1", 1).Rows(), " "); got != want || shape.Check() != nil {
			t.Errorf("%v is %q, %v; want %q", shape, got, shape.Check(), want)
		}
		shape.Mines++
		if shape.Check() == nil {
			t.Errorf("%v: got no error, want too many mines refused", shape)
		}
	}
}

func TestAGame(t *testing.T) {
	g := mines.NewGame(readFields(t, ".**..\n")[0])
	for _, step := range []struct {
		x    int
		want string
	}{{4, "....0"}, {1, ".b..0"}, {0, "1b..0"}, {3, "1b.10"}} {
		if g.Over() {
			t.Fatalf("got a finished game before cell %d, want it to go on", step.x)
		}
		if _, err := g.Open(step.x, 0); err != nil || g.Position.String() != "5 1 2\n"+step.want+"\n" {
			t.Fatalf("opening %d gives %v%v, want %s", step.x, g.Position, err, step.want)
		}
		if _, err := g.Open(step.x, 0); err == nil {
			t.Errorf("opening cell %d twice: got no error, want one", step.x)
		}
	}
	if !g.Over() || g.Hits != 1 {
		t.Errorf("over = %v and hits = %d, want true and 1", g.Over(), g.Hits)
	}
}
