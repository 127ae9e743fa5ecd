package search

import (
	"math"
	"slices"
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
	tree.Expander.Evaluator.Reset(eval.Trained())
	return tree
}

func never() bool { return false }

func count(p *mines.Position) (*odds.Board, *odds.Odds) {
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
		p := brute.Reveal(field, func(c mines.Cell) bool { return field.IsCorner(c) || rng.IntN(5) == 0 })
		layouts := brute.Layouts(p)
		if len(layouts) < 3 || len(layouts) > 9 {
			return
		}
		tree.Reset(count(p))
		tree.GrowUntil(never)
		want := float64((&brute.Solver{Shape: p.Shape}).Hits(layouts)) / float64(len(layouts))
		if searched++; tree.Value() < want-1e-5 {
			t.Fatalf("%vis worth %v, which is better than perfect play's %v", p, tree.Value(), want)
		} else if tree.Value() < want+1e-5 {
			perfect++
		}
	})
	if searched < 30 || perfect < searched*95/100 {
		t.Errorf("%d of %d values were perfect", perfect, searched)
	}
}

func TestALooseBoardGivesNearlyTheTrueOutcomes(t *testing.T) {
	field := mines.Generate(mines.Shape{Width: 20, Height: 20, Mines: 140}, "1", 1)
	b, chances := count(brute.Reveal(field, func(c mines.Cell) bool { return c < 3 || c == 42 }))
	spot, scout := b.Spot(63), &newTree(1<<20).Expander
	exact, _, _ := scout.TryMove(b, chances.LogWeight, spot, chances.Mine(spot))
	exact = slices.Clone(exact)
	b.UseDensity(chances.Interior)
	seen, _, _ := scout.Evaluate(b)
	loose, _, _ := scout.TryMove(b, seen.LogWeight, spot, seen.Mine(spot))
	if len(exact) < 8 || len(loose) != len(exact) {
		t.Fatalf("got %d outcomes, and %d on the loose board", len(exact), len(loose))
	}
	for i, o := range exact {
		if loose[i].Clue != o.Clue || math.Abs(loose[i].Chance-o.Chance) > 0.003 {
			t.Errorf("got %+v, want about %+v", loose[i], o)
		}
	}
}

func TestATreeThatCannotCountStillGuesses(t *testing.T) {
	field := mines.Generate(mines.Shape{Width: 9, Height: 9, Mines: 30}, "1", 2)
	b, tree := odds.NewBoard(field.Shape), newTree(0)
	for s, ok := b.NextSafe(); ok; s, ok = b.NextSafe() {
		b.Open(s, field.Reveal(b.Cell(s)))
	}
	tree.Reset(b, testkit.Must((&odds.Counter{}).CountOrEstimate(b)))
	tree.GrowUntil(never)
	if guesses := tree.Guesses(); len(guesses) != 1 || b.Grid()[guesses[0].Spot].State != odds.Unknown {
		t.Errorf("the guesses are %+v", guesses)
	}
}
