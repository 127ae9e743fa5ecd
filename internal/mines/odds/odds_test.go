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
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"turnir/internal/mines"
	"turnir/internal/mines/odds"
	"turnir/internal/testkit"
)

const ample = 1 << 24

// oddsByTryingEveryLayout is the oracle: it shares nothing with the counter.
func oddsByTryingEveryLayout(p *mines.Position) (chances []float64, layouts float64) {
	chances = make([]float64, p.Cells())
	for layout := range uint(1) << p.Cells() {
		if bits.OnesCount(layout) == p.Mines && fits(p, layout) {
			layouts++
			for c := range chances {
				chances[c] += float64(layout >> c & 1)
			}
		}
	}
	for c := range chances {
		chances[c] /= layouts
	}
	return chances, layouts
}

func fits(p *mines.Position, layout uint) bool {
	mined := func(x, y int) int {
		if x < 0 || y < 0 || x >= p.Width || y >= p.Height {
			return 0
		}
		return int(layout >> (y*p.Width + x) & 1)
	}
	if mined(0, 0)+mined(p.Width-1, 0)+mined(0, p.Height-1)+mined(p.Width-1, p.Height-1) > 0 {
		return false
	}
	for c, square := range p.Squares {
		x, y := c%p.Width, c/p.Width
		around := -mined(x, y)
		for i := range 9 {
			around += mined(x+i%3-1, y+i/3-1)
		}
		shown := mines.Square("0a"[mined(x, y)]) + mines.Square(around)
		if square != '.' && square != shown && (square != 'F' || mined(x, y) == 0) {
			return false
		}
	}
	return true
}

func smallPosition(t *rapid.T) *mines.Position {
	shape := mines.Shape{Width: rapid.IntRange(1, 8).Draw(t, "width")}
	shape.Height = rapid.IntRange(1, min(8, 18/shape.Width)).Draw(t, "height")
	room := shape.Cells() - min(shape.Width, 2)*min(shape.Height, 2)
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	shape.Mines = rng.IntN(room + 1)
	field := mines.Generate(shape, "1", rng.IntN(1<<30))
	p := reveal(field, func(mines.Cell) bool { return rng.IntN(4) == 0 })
	switch c := mines.Cell(rng.IntN(shape.Cells())); rng.IntN(6) {
	case 0: // most often a lie
		p.Squares[c] = mines.Clue{Mine: rng.IntN(4) == 0, Count: rng.IntN(4)}.Square()
	case 1:
		p.Squares[c] = mines.Flagged
	}
	return p
}

func reveal(field *mines.Field, open func(mines.Cell) bool) *mines.Position {
	p := mines.NewPosition(field.Shape)
	for c := range mines.Cell(field.Cells()) {
		if open(c) {
			p.Squares[c] = field.Reveal(c).Square()
		}
	}
	return p
}

func TestOddsEqualBruteForce(t *testing.T) {
	counter := odds.Counter{Budget: ample}
	testkit.Check(t, 1500, func(t *rapid.T) {
		p := smallPosition(t)
		want, layouts := oddsByTryingEveryLayout(p)
		got, err := counter.Odds(odds.FromPosition(p))
		if layouts == 0 {
			if !errors.Is(err, odds.ErrImpossible) {
				t.Fatalf("%vis impossible, but the error is %v", p, err)
			}
			return
		}
		if err != nil || !got.Exact || math.Abs(got.Layouts/layouts-1) > 1e-12 {
			t.Fatalf("%vgives %+v, %v; want %v layouts", p, got, err, layouts)
		}
		for c, chance := range got.Mine {
			if certain := want[c] == 0 || want[c] == 1; math.Abs(chance-want[c]) > 1e-12 || certain && chance != want[c] {
				t.Fatalf("%vcell %d has odds %v, want %v", p, c, chance, want[c])
			}
		}
	})
}

func TestTheLargestCountDoesNotOverflow(t *testing.T) {
	for _, shape := range []mines.Shape{{Width: 40, Height: 25, Mines: 498}, {Width: 1, Height: 1000, Mines: 499}} {
		got, err := (&odds.Counter{Budget: ample}).Odds(odds.NewBoard(shape))
		if err != nil {
			t.Fatal(err)
		}
		want, _ := new(big.Int).Binomial(int64(2*shape.Mines), int64(shape.Mines)).Float64()
		if math.Abs(got.Layouts/want-1) > 1e-10 || math.Abs(got.Mine[1]-0.5) > 1e-12 {
			t.Errorf("%v has %g layouts and odds %v, want %g and 0.5", shape, got.Layouts, got.Mine[1], want)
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
		p := reveal(field, func(mines.Cell) bool { return rng.Float64() < share })
		got, err := counter.Odds(odds.FromPosition(p))
		if err != nil {
			t.Fatalf("%v%v", p, err)
		}
		var total float64
		for c, chance := range got.Mine {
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
		board := odds.FromPosition(reveal(field, func(mines.Cell) bool { return rng.IntN(5) == 0 }))
		exact, _ := (&odds.Counter{Budget: ample}).Odds(board)
		rough, _ := (&odds.Counter{}).Odds(board)
		if !exact.Exact || rough.Exact {
			t.Fatalf("exact = %v with a budget and %v without", exact.Exact, rough.Exact)
		}
		for c := range exact.Mine {
			if board.Unknown(mines.Cell(c)) {
				gap += math.Abs(exact.Mine[c] - rough.Mine[c])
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
	got, err := (&odds.Counter{Budget: ample}).Odds(odds.FromPosition(p))
	if err != nil || got.Layouts != 1 || got.Mine[1] != 1 || got.Mine[3] != 1 || got.Mine[4] != 0 {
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
		got, err := (&odds.Counter{Budget: ample}).Odds(odds.FromPosition(p))
		if err != nil {
			t.Fatal(err)
		}
		words := strings.Fields(string(expected))
		for c, chance := range got.Mine {
			if want, _ := strconv.ParseFloat(words[c], 64); math.Abs(chance-want) > 1e-8 {
				t.Errorf("%s: cell %d has odds %v, want %v", path, c, chance, want)
			}
		}
	}
}
