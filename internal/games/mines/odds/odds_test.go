package odds_test

import (
	"bytes"
	"errors"
	"maps"
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
	"pgregory.net/rapid"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/brute"
	"turnir/internal/games/mines/odds"
	"turnir/internal/testkit"
)

const ampleBudget = 1 << 24

// byCell returns the chance of a mine in each cell.
func byCell(shape mines.Shape, o *odds.Odds) []float64 {
	b := odds.NewBoard(shape)
	chances := make([]float64, shape.Cells())
	for c := range chances {
		chances[c] = o.Mine(b.Spot(mines.Cell(c)))
	}
	return chances
}

// weigh returns the odds of each cell among weighted layouts, their total weight, and their entropy.
func weigh(cells int, layouts []uint, weight func(layout uint) float64) (chances []float64, total, entropy float64) {
	chances = make([]float64, cells)
	for _, layout := range layouts {
		total += weight(layout)
		for c := range chances {
			chances[c] += weight(layout) * float64(layout>>c&1)
		}
	}
	for _, layout := range layouts {
		entropy -= weight(layout) / total * math.Log(weight(layout)/total)
	}
	for c := range chances {
		chances[c] /= total
	}
	return chances, total, entropy
}

// smallPosition draws a position, which is now and then impossible.
func smallPosition(t *rapid.T) *mines.Position {
	field, rng := brute.Field(t, 18)
	p := brute.Reveal(field, func(mines.Cell) bool { return rng.IntN(4) == 0 })
	return tamper(p, rng)
}

// tamper sometimes changes one square of a position.
func tamper(p *mines.Position, rng *rand.Rand) *mines.Position {
	c := rng.IntN(p.Cells())
	switch rng.IntN(6) {
	case 0: // a random clue, which is most often false
		p.Squares[c] = mines.Clue{Mine: rng.IntN(4) == 0, Count: rng.IntN(4)}.Square()
	case 1:
		p.Squares[c] = mines.Flagged
	}
	return p
}

// checkCount compares a count with brute force. If density is not 0, the count is in density mode.
func checkCount(t *rapid.T, counter *odds.Counter, p *mines.Position, density float64) {
	layouts := brute.Layouts(p)
	weight := func(uint) float64 { return 1 }
	if density != 0 {
		layouts = brute.LayoutsOfAnyTotal(p)
		weight = func(layout uint) float64 {
			mined := bits.OnesCount(layout)
			return math.Pow(density, float64(mined)) * math.Pow(1-density, float64(p.Cells()-mined))
		}
	}
	b := odds.FromPosition(p)
	b.UseDensity(density)
	got, err := counter.Count(b)
	if len(layouts) == 0 {
		if !errors.Is(err, odds.ErrImpossible) {
			t.Fatalf("%vgives the error %v, want %v", p, err, odds.ErrImpossible)
		}
		return
	}
	if err != nil {
		t.Fatalf("%vgives the error %v, want none", p, err)
	}
	want, total, entropy := weigh(p.Cells(), layouts, weight)
	if math.Abs(got.LogWeight-math.Log(total)) > 1e-9 {
		t.Fatalf("%vhas the log weight %v, want %v", p, got.LogWeight, math.Log(total))
	}
	if math.Abs(got.Entropy-entropy) > 1e-9 {
		t.Fatalf("%vhas the entropy %v, want %v", p, got.Entropy, entropy)
	}
	if density == 0 && got.Layouts != total {
		t.Fatalf("%vhas %v layouts, want %v", p, got.Layouts, total)
	}
	for c, chance := range byCell(p.Shape, got) {
		certain := want[c] == 0 || want[c] == 1
		if math.Abs(chance-want[c]) > 1e-12 || certain && chance != want[c] {
			t.Fatalf("%vcell %d has odds %v, want %v", p, c, chance, want[c])
		}
	}
}

func TestOddsEqualBruteForce(t *testing.T) {
	counter := odds.Counter{Budget: ampleBudget}
	testkit.Check(t, 1000, func(t *rapid.T) { checkCount(t, &counter, smallPosition(t), 0) })
}

// Clues come and go on one field, so that components split, merge and return.
func TestACountDoesNotDependOnThoseBeforeIt(t *testing.T) {
	testkit.Check(t, 120, func(t *rapid.T) {
		field, rng := brute.Field(t, 16)
		counter := odds.Counter{Budget: ampleBudget}
		if rng.IntN(2) == 1 {
			counter.Budget = 3000 // makes the cache overflow
		}
		var density float64
		if rng.IntN(2) == 1 {
			density = 0.3
		}
		open := make([]bool, field.Cells())
		for range 12 {
			changed := rng.IntN(len(open))
			open[changed] = rng.IntN(3) > 0
			p := brute.Reveal(field, func(c mines.Cell) bool { return open[c] })
			checkCount(t, &counter, tamper(p, rng), density)
		}
	})
}

// asLayout returns the given mines and those that the board knows, as a layout of package brute.
func asLayout(b *odds.Board, mined []odds.Spot) (layout uint) {
	for s, square := range b.Grid() {
		if square.State&^odds.Opened == odds.Mined || slices.Contains(mined, odds.Spot(s)) {
			layout |= 1 << b.Cell(odds.Spot(s))
		}
	}
	return layout
}

func TestRanksListEveryLayoutOnce(t *testing.T) {
	counter := odds.Counter{Budget: ampleBudget}
	testkit.Check(t, 300, func(t *rapid.T) {
		p := smallPosition(t)
		b := odds.FromPosition(p)
		var got []uint
		if chances, err := counter.Count(b); err == nil {
			for rank := range int(chances.Layouts) {
				got = append(got, asLayout(b, counter.Layout(nil, rank)))
			}
		}
		slices.Sort(got)
		if want := brute.Layouts(p); !slices.Equal(got, want) {
			t.Fatalf("%vhas the layouts %b, want %b", p, got, want)
		}
	})
}

func TestRandomLayoutsAreUniform(t *testing.T) {
	counter := odds.Counter{Budget: ampleBudget}
	rng := rand.New(rand.NewPCG(5, 6))
	testkit.Check(t, 100, func(t *rapid.T) {
		p := smallPosition(t)
		b := odds.FromPosition(p)
		layouts := brute.Layouts(p)
		_, err := counter.Count(b)
		if err != nil || len(layouts) < 2 || len(layouts) > 200 {
			return
		}
		const each = 40
		drawn := map[uint]float64{}
		for range each * len(layouts) {
			layout := asLayout(b, counter.RandomLayout(nil, rng))
			drawn[layout]++
		}
		var chiSquared float64
		for _, layout := range layouts {
			chiSquared += (drawn[layout] - each) * (drawn[layout] - each) / each
		}
		pValue := distuv.ChiSquared{K: float64(len(layouts) - 1)}.Survival(chiSquared)
		if len(drawn) != len(layouts) || pValue < 1e-5 {
			t.Fatalf("%vdrew %v, want each of %v about %d times", p, drawn, layouts, each)
		}
	})
}

func TestTheLargestCountDoesNotOverflow(t *testing.T) {
	for _, shape := range []mines.Shape{{Width: 40, Height: 25, Mines: 498}, {Width: 1, Height: 1000, Mines: 499}} {
		counter := odds.Counter{Budget: ampleBudget}
		got, err := counter.CountOrEstimate(odds.NewBoard(shape))
		if err != nil {
			t.Fatal(err)
		}
		want, _ := new(big.Int).Binomial(int64(2*shape.Mines), int64(shape.Mines)).Float64()
		chance := byCell(shape, got)[1]
		if math.Abs(got.Layouts/want-1) > 1e-10 || math.Abs(chance-0.5) > 1e-12 {
			t.Errorf("%v has %g layouts and odds %v, want %g and 0.5", shape, got.Layouts, chance, want)
		}
	}
}

// Scattered clues make one wide component, which is the worst case for counting.
func TestHardPositionsGetSoundOdds(t *testing.T) {
	counter := odds.Counter{Budget: 1 << 18}
	var estimated int
	rng := rand.New(rand.NewPCG(1, 2))
	for number := range 30 {
		field := mines.Generate(mines.Shape{Width: 40, Height: 25, Mines: 10 + 33*number}, "2", number)
		share := 0.05 + 0.4*rng.Float64()
		p := brute.Reveal(field, func(mines.Cell) bool { return rng.Float64() < share })
		got, err := counter.CountOrEstimate(odds.FromPosition(p))
		if err != nil {
			t.Fatalf("%v%v", p, err)
		}
		var total float64
		for c, chance := range byCell(p.Shape, got) {
			isMine := field.IsMine(mines.Cell(c))
			inRange := 0 <= chance && chance <= 1 // false for NaN
			if !inRange || chance == 0 && isMine || chance == 1 && !isMine {
				t.Fatalf("%vcell %d has odds %v, want odds that allow mine = %v", p, c, chance, isMine)
			}
			total += chance
		}
		slack := 1e-8
		if !got.Exact {
			estimated++
			slack = 0.02 * float64(field.Mines)
		}
		if math.Abs(total-float64(field.Mines)) > slack {
			t.Errorf("the odds add up to %v, want %d (exact = %v)", total, field.Mines, got.Exact)
		}
	}
	if estimated == 0 || estimated == 30 {
		t.Errorf("%d of 30 positions were estimated, want some but not all", estimated)
	}
}

func TestTheEstimateIsNearTheCount(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	var gap, cells float64
	for number := range 20 {
		field := mines.Generate(mines.Shape{Width: 12, Height: 12, Mines: 45}, "3", number)
		board := odds.FromPosition(brute.Reveal(field, func(mines.Cell) bool { return rng.IntN(5) == 0 }))
		exact, _ := (&odds.Counter{Budget: ampleBudget}).CountOrEstimate(board)
		rough, _ := (&odds.Counter{}).CountOrEstimate(board)
		if !exact.Exact || rough.Exact {
			t.Fatalf("exact = %v with a budget and %v without, want true and false", exact.Exact, rough.Exact)
		}
		for s, square := range board.Grid() {
			if square.State == odds.Unknown {
				gap += math.Abs(exact.Mine(odds.Spot(s)) - rough.Mine(odds.Spot(s)))
				cells++
			}
		}
	}
	if gap/cells > 0.03 {
		t.Errorf("the estimate is off by %.3f on average, want at most 0.03", gap/cells)
	}
}

func TestTheCountOnAMineIsAClue(t *testing.T) {
	p, err := mines.Contest.ReadPosition("test", strings.NewReader("7 1 3\n..c....\n"))
	if err != nil {
		t.Fatal(err)
	}
	got, err := (&odds.Counter{Budget: ampleBudget}).CountOrEstimate(odds.FromPosition(p))
	if err != nil {
		t.Fatal(err)
	}
	chances := byCell(p.Shape, got)
	if want := []float64{0, 1, 1, 1, 0, 0, 0}; got.Layouts != 1 || !slices.Equal(chances, want) {
		t.Errorf("got %v layouts and the odds %v, want 1 and %v", got.Layouts, chances, want)
	}
}

// The expected odds come from an independent counter.
func TestOddsOfLargePositions(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	if len(paths) == 0 {
		t.Fatal("testdata has no positions, want some")
	}
	for _, path := range paths {
		position := testkit.Must(os.ReadFile(path))
		expected := testkit.Must(os.ReadFile(strings.TrimSuffix(path, "txt") + "odds"))
		p := testkit.Must(mines.Contest.ReadPosition(path, bytes.NewReader(position)))
		got, err := (&odds.Counter{Budget: ampleBudget}).CountOrEstimate(odds.FromPosition(p))
		if err != nil {
			t.Fatal(err)
		}
		words := strings.Fields(string(expected))
		for c, chance := range byCell(p.Shape, got) {
			want := testkit.Must(strconv.ParseFloat(words[c], 64))
			if math.Abs(chance-want) > 1e-8 {
				t.Errorf("%s: cell %d has odds %v, want %v", path, c, chance, want)
			}
		}
	}
}

func TestAGroupHasTheEntropyOfItsOwnCells(t *testing.T) {
	counter := odds.Counter{Budget: ampleBudget}
	var compared int
	testkit.Check(t, 300, func(t *rapid.T) {
		field, rng := brute.Field(t, 18)
		only := mines.Cell(rng.IntN(field.Cells()))
		p := brute.Reveal(field, func(c mines.Cell) bool { return c == only })
		b := odds.FromPosition(p)
		chances := testkit.Must(counter.Count(b))
		var frontier uint
		for spot := range chances.Frontier {
			frontier |= 1 << b.Cell(spot)
		}
		layouts := brute.Layouts(p)
		shares := map[uint]float64{}
		for _, layout := range layouts {
			shares[layout&frontier] += 1 / float64(len(layouts))
		}
		want := stat.Entropy(slices.Collect(maps.Values(shares)))
		for spot := range chances.Frontier {
			compared++
			group := chances.Group(spot)
			if math.Abs(float64(group.Entropy)-want) > 1e-4 || int(group.BoxCells) != bits.OnesCount(frontier) {
				t.Fatalf("%vhas the group %+v, want the entropy %v and one box", p, group, want)
			}
		}
	})
	if compared < 100 {
		t.Errorf("compared %d cells, want at least 100", compared)
	}
}
