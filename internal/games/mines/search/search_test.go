package search

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/brute"
	"turnir/internal/games/mines/eval"
	"turnir/internal/games/mines/odds"
	"turnir/internal/testkit"
)

func newTree(budget int) *Tree {
	tree := &Tree{Style: Tuned}
	tree.Expander.Counter.Budget = budget
	tree.Expander.Evaluator.Reset(eval.Trained(mines.Contest))
	return tree
}

func never() bool { return false }

// countPosition returns the board of a position, with its certain cells marked, and its odds.
func countPosition(p *mines.Position) (*odds.Board, *odds.Odds) {
	b := odds.FromPosition(p)
	chances := testkit.Must((&odds.Counter{Budget: 1 << 22}).Count(b))
	b.MarkCertain(chances)
	return b, chances
}

// A tree that is grown to its end holds no estimate, so its value is that of real play.
func TestAFullTreeIsAllButPerfect(t *testing.T) {
	tree := newTree(1 << 20)
	var searched, perfect int
	testkit.Check(t, 300, func(t *rapid.T) {
		field, rng := brute.Field(t, 16)
		p := brute.Reveal(field, func(c mines.Cell) bool { return field.IsSafeCorner(c) || rng.IntN(5) == 0 })
		layouts := brute.Layouts(p)
		if len(layouts) < 3 || len(layouts) > 9 {
			return
		}
		tree.Reset(countPosition(p))
		tree.GrowUntil(never)
		searched++
		oracle := brute.Solver{Shape: p.Shape}
		want := float64(oracle.Hits(layouts)) / float64(len(layouts))
		if tree.Value() < want-1e-5 {
			t.Fatalf("%vhas the value %v, want at least perfect play's %v", p, tree.Value(), want)
		}
		if tree.Value() < want+1e-5 {
			perfect++
		}
	})
	if searched < 30 || perfect < searched*95/100 {
		t.Errorf("%d of %d values were perfect, want 95%% of at least 30", perfect, searched)
	}
}

func TestDensityModeGivesNearlyTheTrueOutcomes(t *testing.T) {
	field := mines.Generate(mines.Shape{Width: 20, Height: 20, Mines: 140}, "1", 1)
	b, chances := countPosition(brute.Reveal(field, func(c mines.Cell) bool { return c < 3 || c == 42 }))
	spot := b.Spot(63)
	expander := &newTree(1 << 20).Expander
	want, _, _ := expander.TryMove(b, chances.LogWeight, spot, chances.Mine(spot))
	want = slices.Clone(want)

	b.UseDensity(chances.Interior)
	densityOdds, _, _ := expander.Evaluate(b)
	got, _, _ := expander.TryMove(b, densityOdds.LogWeight, spot, densityOdds.Mine(spot))
	if len(want) < 8 || len(got) != len(want) {
		t.Fatalf("got %d outcomes, want the %d of the exact board, and at least 8", len(got), len(want))
	}
	for i := range want {
		if got[i].Clue != want[i].Clue || math.Abs(got[i].Chance-want[i].Chance) > 0.003 {
			t.Errorf("got %+v, want about %+v", got[i], want[i])
		}
	}
}

func TestATreeThatCannotCountStillGuesses(t *testing.T) {
	field := mines.Generate(mines.Shape{Width: 9, Height: 9, Mines: 30}, "1", 2)
	b := odds.NewBoard(field.Shape)
	for s, ok := b.NextSafe(); ok; s, ok = b.NextSafe() {
		b.Open(s, field.Reveal(b.Cell(s)))
	}
	tree := newTree(0)
	tree.Reset(b, testkit.Must((&odds.Counter{}).CountOrEstimate(b)))
	tree.GrowUntil(never)
	if guesses := tree.Guesses(); len(guesses) != 1 || b.Grid()[guesses[0].Spot].State != odds.Unknown {
		t.Errorf("the guesses are %+v, want one unknown cell", guesses)
	}
}

func TestAFocusKeepsTheGuessesInTheLargestCluster(t *testing.T) {
	// The open column between two of mines cuts the field into a small part and a large one.
	const layout = `
...*.*...*..
.*.*.*.*..*.
...*.*..*.*.
*..*.*.*..*.
...*.*..*...`
	field := testkit.Must(mines.Contest.ReadFields("wall", strings.NewReader(layout)))[0]
	b, chances := countPosition(brute.Reveal(field, func(c mines.Cell) bool {
		x, _ := field.XY(c)
		return x == 4 || field.IsSafeCorner(c)
	}))
	for focus, want := range map[int]bool{0: true, 5: false, 70: true} {
		tree := newTree(1 << 20)
		tree.Style.Focus = focus
		tree.Reset(b, chances)
		got := slices.ContainsFunc(tree.branchesOf(&tree.root), func(move branch) bool {
			x, _ := field.XY(b.Cell(move.spot))
			return x < 4
		})
		if got != want {
			t.Errorf("with a focus of %d, a guess in the small cluster is searched: %v, want %v", focus, got, want)
		}
	}
}

func TestItemsOfAPoolStayWhereTheyWerePut(t *testing.T) {
	var p pool[int]
	for range 2 {
		p.reset()
		var firsts []int32
		var kept [][]int
		for n := range 256 {
			firsts = append(firsts, p.add(slices.Repeat([]int{n}, n)))
			kept = append(kept, p.slice(firsts[n], uint8(n)))
		}
		for n, first := range firsts {
			want := slices.Repeat([]int{n}, n)
			if got := p.slice(first, uint8(n)); !slices.Equal(got, want) || !slices.Equal(kept[n], want) {
				t.Fatalf("got %v now and %v from before, want %v", got, kept[n], want)
			}
		}
	}
}
