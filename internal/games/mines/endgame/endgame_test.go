package endgame

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/brute"
	"turnir/internal/games/mines/odds"
	"turnir/internal/testkit"
)

const ampleBudget = 1 << 22

func never() bool { return false }

// findRegions returns a new solver, the board of a position, and its regions.
func findRegions(p *mines.Position) (*Solver, *odds.Board, []Region) {
	b := odds.FromPosition(p)
	counter := odds.Counter{Budget: ampleBudget}
	chances := testkit.Must(counter.Count(b))
	b.MarkCertain(chances)
	s := &Solver{Counter: odds.Counter{Budget: ampleBudget}}
	return s, b, s.Regions(b, chances)
}

func position(text string) *mines.Position {
	return testkit.Must(mines.Contest.ReadPosition("test", strings.NewReader(text)))
}

func TestEveryMoveCostsWhatBruteForceSays(t *testing.T) {
	var divided, costly int
	testkit.Check(t, 700, func(t *rapid.T) {
		field, rng := brute.Field(t, 18)
		p := brute.Reveal(field, func(c mines.Cell) bool { return field.IsSafeCorner(c) || rng.IntN(6) == 0 })
		layouts := brute.Layouts(p)
		if len(layouts) > 60 {
			return
		}
		s, b, regions := findRegions(p)
		oracle := brute.Solver{Shape: p.Shape}
		want := float64(oracle.Hits(layouts)) / float64(len(layouts))
		var total float64
		for _, region := range regions {
			moves := testkit.Must(s.Moves(b, region, never))
			total += moves[0].Cost
			for _, m := range moves {
				after := float64(oracle.HitsAfter(layouts, b.Cell(m.Spot))) / float64(len(layouts))
				loss, wantLoss := m.Cost-moves[0].Cost, after-want
				if math.Abs(loss-wantLoss) > 1e-9 {
					t.Fatalf("%vcell %d loses %v, want %v", p, b.Cell(m.Spot), loss, wantLoss)
				}
			}
			if _, hasSafe := b.NextSafe(); hasSafe {
				continue
			}
			best := testkit.Must(s.Best(b, region, never))
			if best.Cost != moves[0].Cost || oracle.HitsAfter(layouts, b.Cell(best.Spot)) != oracle.Hits(layouts) {
				t.Fatalf("%vthe best move is %v, want one as good as %v", p, best, moves[0])
			}
		}
		if math.Abs(total-want) > 1e-9 {
			t.Fatalf("%vcosts %v, want %v", p, total, want)
		}
		if len(regions) > 1 {
			divided++
		}
		if want > 1 {
			costly++
		}
	})
	if divided < 5 || costly < 20 {
		t.Errorf("%d positions had several regions and %d cost over a mine, want at least 5 and 20", divided, costly)
	}
}

// The totals were proven by an independent exhaustive search.
func TestWholeBoardsCostTheProvenOptimum(t *testing.T) {
	for shape, want := range map[mines.Shape]int{
		{Width: 4, Height: 3, Mines: 3}: 1,
		{Width: 4, Height: 4, Mines: 6}: 460,
		{Width: 5, Height: 4, Mines: 6}: 2529,
		{Width: 5, Height: 4, Mines: 8}: 8642,
	} {
		s, b, regions := findRegions(mines.NewPosition(shape))
		layouts := testkit.Must(s.prepare(b, regions[0], never))
		corner := &s.probes[0]
		got := s.solveMove(new(s.newClass(layouts)), corner, 0, math.MaxInt)
		if got != want {
			t.Errorf("%v: %d mines are hit over all fields, want %v", shape, got, want)
		}
	}
}

func TestAPocketIsARegionOnlyIfItsMinesAreFixed(t *testing.T) {
	for text, want := range map[string][]float64{
		"12 1 5\n..1.FF......": {2, 10},
		// The pocket holds one mine on average, but may hold none or two.
		"8 1 4\n...FF...": {6},
	} {
		var got []float64
		_, _, regions := findRegions(position(text))
		for _, region := range regions {
			got = append(got, region.Layouts)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: the regions have %v layouts, want %v", text, got, want)
		}
	}
}

func TestASolverGivesUpWhenTold(t *testing.T) {
	s, b, regions := findRegions(position("6 5 9\n1....1\n......\n......\n......\n1....1"))
	var asked int
	_, err := s.Best(b, regions[0], func() bool {
		asked++
		return asked > 2
	})
	if !errors.Is(err, ErrTooLarge) || asked != 3 {
		t.Errorf("got %v after asking %d times, want %v after 3", err, asked, ErrTooLarge)
	}
}

func TestWhereAMineEndsTheGameEveryMoveWinsAsOftenAsBruteForceSays(t *testing.T) {
	var divided, risky int
	testkit.Check(t, 700, func(t *rapid.T) {
		field, rng := brute.Field(t, 16)
		field.Variant = mines.Classic
		p := brute.Reveal(field, func(c mines.Cell) bool { return !field.IsMine(c) && rng.IntN(3) == 0 })
		layouts := brute.Layouts(p)
		if len(layouts) > 100 {
			return
		}
		s, b, regions := findRegions(p)
		oracle := brute.Solver{Shape: p.Shape}
		want := float64(oracle.Hits(layouts)) / float64(len(layouts))
		var total float64
		for _, region := range regions {
			total += testkit.Must(s.Moves(b, region, never))[0].Cost
		}
		for _, region := range regions {
			moves := testkit.Must(s.Moves(b, region, never))
			for _, m := range moves {
				got := p.Variant.Hits(total - moves[0].Cost + m.Cost)
				after := float64(oracle.HitsAfter(layouts, b.Cell(m.Spot))) / float64(len(layouts))
				if math.Abs(got-after) > 1e-9 {
					t.Fatalf("%vcell %d loses with the chance %v, want %v", p, b.Cell(m.Spot), got, after)
				}
			}
		}
		if got := p.Variant.Hits(total); math.Abs(got-want) > 1e-9 {
			t.Fatalf("%vis lost with the chance %v, want %v", p, got, want)
		}
		if len(regions) > 1 {
			divided++
		}
		if want > 0.5 {
			risky++
		}
	})
	if divided < 3 || risky < 20 {
		t.Errorf("only %d positions had several regions, and %d were mostly lost", divided, risky)
	}
}
