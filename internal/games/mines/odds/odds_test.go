package odds_test

import (
	"bytes"
	"errors"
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

	"gonum.org/v1/gonum/stat/distuv"
	"pgregory.net/rapid"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/brute"
	"turnir/internal/games/mines/odds"
	"turnir/internal/testkit"
)

const ample = 1 << 24

func byCell(shape mines.Shape, o *odds.Odds) []float64 {
	b, chances := odds.NewBoard(shape), make([]float64, shape.Cells())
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

// smallPosition is now and then impossible.
func smallPosition(t *rapid.T) *mines.Position {
	field, rng := brute.Field(t, 18)
	return tamper(brute.Reveal(field, func(mines.Cell) bool { return rng.IntN(4) == 0 }), rng)
}

func tamper(p *mines.Position, rng *rand.Rand) *mines.Position {
	switch c := mines.Cell(rng.IntN(p.Cells())); rng.IntN(6) {
	case 0: // most often a lie
		p.Squares[c] = mines.Clue{Mine: rng.IntN(4) == 0, Count: rng.IntN(4)}.Square()
	case 1:
		p.Squares[c] = mines.Flagged
	}
	return p
}

// checkCount holds a count to brute force. With a density, the total of mines is free.
func checkCount(t *rapid.T, counter *odds.Counter, p *mines.Position, density float64) {
	layouts, weight := brute.Layouts(p), func(uint) float64 { return 1 }
	if density != 0 {
		layouts = brute.LayoutsOfAnyTotal(p)
		weight = func(layout uint) float64 {
			return math.Pow(density, float64(bits.OnesCount(layout))) * math.Pow(1-density, float64(p.Cells()-bits.OnesCount(layout)))
		}
	}
	b := odds.FromPosition(p)
	b.UseDensity(density)
	got, err := counter.Count(b)
	if len(layouts) == 0 {
		if !errors.Is(err, odds.ErrImpossible) {
			t.Fatalf("%vis impossible, but the error is %v", p, err)
		}
		return
	}
	want, total, entropy := weigh(p.Cells(), layouts, weight)
	if err != nil || math.Abs(got.LogWeight-math.Log(total)) > 1e-9 || math.Abs(got.Entropy-entropy) > 1e-9 || density == 0 && got.Layouts != total {
		t.Fatalf("%vgives %+v, %v; want the weight %v and the entropy %v", p, got, err, total, entropy)
	}
	for c, chance := range byCell(p.Shape, got) {
		if certain := want[c] == 0 || want[c] == 1; math.Abs(chance-want[c]) > 1e-12 || certain && chance != want[c] {
			t.Fatalf("%vcell %d has odds %v, want %v", p, c, chance, want[c])
		}
	}
}

func TestOddsEqualBruteForce(t *testing.T) {
	counter := odds.Counter{Budget: ample}
	testkit.Check(t, 1000, func(t *rapid.T) { checkCount(t, &counter, smallPosition(t), 0) })
}

// Clues come and go on one field, so that components split, merge and return.
func TestACountDoesNotDependOnThoseBeforeIt(t *testing.T) {
	testkit.Check(t, 120, func(t *rapid.T) {
		field, rng := brute.Field(t, 16)
		// The smaller budget makes the cache overflow.
		counter := odds.Counter{Budget: []int{ample, 3000}[rng.IntN(2)]}
		open, density := make([]bool, field.Cells()), 0.3*float64(rng.IntN(2))
		for range 12 {
			open[rng.IntN(len(open))] = rng.IntN(3) > 0
			checkCount(t, &counter, tamper(brute.Reveal(field, func(c mines.Cell) bool { return open[c] }), rng), density)
		}
	})
}

// asLayout adds the mines that a board knows to some others.
func asLayout(b *odds.Board, mined []odds.Spot) (layout uint) {
	for s, square := range b.Grid() {
		if square.State&^odds.Opened == odds.Mined || slices.Contains(mined, odds.Spot(s)) {
			layout |= 1 << b.Cell(odds.Spot(s))
		}
	}
	return layout
}

func TestRanksListEveryLayoutOnce(t *testing.T) {
	counter := odds.Counter{Budget: ample}
	testkit.Check(t, 300, func(t *rapid.T) {
		p := smallPosition(t)
		b := odds.FromPosition(p)
		var got []uint
		if chances, err := counter.Count(b); err == nil {
			for rank := range int(chances.Layouts) {
				got = append(got, asLayout(b, counter.Layout(nil, rank)))
			}
		}
		if slices.Sort(got); !slices.Equal(got, brute.Layouts(p)) {
			t.Fatalf("%vhas the layouts %b, want %b", p, got, brute.Layouts(p))
		}
	})
}

func TestSamplesAreUniform(t *testing.T) {
	counter, rng := odds.Counter{Budget: ample}, rand.New(rand.NewPCG(5, 6))
	testkit.Check(t, 100, func(t *rapid.T) {
		p := smallPosition(t)
		b, layouts := odds.FromPosition(p), brute.Layouts(p)
		if _, err := counter.Count(b); err != nil || len(layouts) < 2 || len(layouts) > 200 {
			return
		}
		const each = 40
		drawn := map[uint]float64{}
		for range each * len(layouts) {
			drawn[asLayout(b, counter.RandomLayout(nil, rng))]++
		}
		var square float64
		for _, layout := range layouts {
			square += (drawn[layout] - each) * (drawn[layout] - each) / each
		}
		if len(drawn) != len(layouts) || (distuv.ChiSquared{K: float64(len(layouts) - 1)}).Survival(square) < 1e-5 {
			t.Fatalf("%vhas %d layouts, and these were drawn: %v", p, len(layouts), drawn)
		}
	})
}

func TestTheLargestCountDoesNotOverflow(t *testing.T) {
	for _, shape := range []mines.Shape{{Width: 40, Height: 25, Mines: 498}, {Width: 1, Height: 1000, Mines: 499}} {
		got, err := (&odds.Counter{Budget: ample}).CountOrEstimate(odds.NewBoard(shape))
		if err != nil {
			t.Fatal(err)
		}
		want, _ := new(big.Int).Binomial(int64(2*shape.Mines), int64(shape.Mines)).Float64()
		if math.Abs(got.Layouts/want-1) > 1e-10 || math.Abs(byCell(shape, got)[1]-0.5) > 1e-12 {
			t.Errorf("%v has %g layouts and odds %v, want %g and 0.5", shape, got.Layouts, byCell(shape, got)[1], want)
		}
	}
}

// Scattered clues make one wide component, which is the worst case for counting.
func TestHardPositionsGetSoundOdds(t *testing.T) {
	counter, estimated := odds.Counter{Budget: 1 << 18}, 0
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
			if isMine := field.IsMine(mines.Cell(c)); !(0 <= chance && chance <= 1) || chance == 0 && isMine || chance == 1 && !isMine {
				t.Fatalf("%vcell %d has odds %v, and mine = %v", p, c, chance, isMine)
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
		t.Errorf("%d of 30 positions were estimated; the test must see both kinds", estimated)
	}
}

func TestTheEstimateIsNearTheCount(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	var gap, cells float64
	for number := range 20 {
		field := mines.Generate(mines.Shape{Width: 12, Height: 12, Mines: 45}, "3", number)
		board := odds.FromPosition(brute.Reveal(field, func(mines.Cell) bool { return rng.IntN(5) == 0 }))
		exact, _ := (&odds.Counter{Budget: ample}).CountOrEstimate(board)
		rough, _ := (&odds.Counter{}).CountOrEstimate(board)
		if !exact.Exact || rough.Exact {
			t.Fatalf("exact = %v with a budget and %v without", exact.Exact, rough.Exact)
		}
		for s, square := range board.Grid() {
			if square.State == odds.Unknown {
				gap += math.Abs(exact.Mine(odds.Spot(s)) - rough.Mine(odds.Spot(s)))
				cells++
			}
		}
	}
	if gap/cells > 0.03 {
		t.Errorf("the estimate is off by %.3f on average", gap/cells)
	}
}

func TestTheCountOnAMineIsAClue(t *testing.T) {
	p, err := mines.ReadPosition("test", strings.NewReader("7 1 3\n..c....\n"))
	if err != nil {
		t.Fatal(err)
	}
	got, err := (&odds.Counter{Budget: ample}).CountOrEstimate(odds.FromPosition(p))
	if err != nil || got.Layouts != 1 || byCell(p.Shape, got)[1] != 1 || byCell(p.Shape, got)[3] != 1 || byCell(p.Shape, got)[4] != 0 {
		t.Errorf("got %+v, %v; want mines on both sides and none elsewhere", got, err)
	}
}

// The expected odds come from an independent counter.
func TestOddsOfLargePositions(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	if len(paths) == 0 {
		t.Fatal("no positions")
	}
	for _, path := range paths {
		position, errP := os.ReadFile(path)
		expected, errE := os.ReadFile(strings.TrimSuffix(path, "txt") + "odds")
		p, err := mines.ReadPosition(path, bytes.NewReader(position))
		if err := errors.Join(errP, errE, err); err != nil {
			t.Fatal(err)
		}
		got, err := (&odds.Counter{Budget: ample}).CountOrEstimate(odds.FromPosition(p))
		if err != nil {
			t.Fatal(err)
		}
		words := strings.Fields(string(expected))
		for c, chance := range byCell(p.Shape, got) {
			if want, _ := strconv.ParseFloat(words[c], 64); math.Abs(chance-want) > 1e-8 {
				t.Errorf("%s: cell %d has odds %v, want %v", path, c, chance, want)
			}
		}
	}
}
