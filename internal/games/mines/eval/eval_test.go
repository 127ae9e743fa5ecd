package eval

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/matrix"
	"turnir/internal/games/mines/odds"
	"turnir/internal/testkit"
)

// openCells opens some cells of a field. It returns the board, with its certain cells marked, and its odds.
func openCells(t *testing.T, field *mines.Field, density float64, open func(x, y int) bool) (*odds.Board, *odds.Odds) {
	t.Helper()
	b := odds.NewBoard(field.Shape)
	b.UseDensity(density)
	for c := range mines.Cell(field.Cells()) {
		if open(field.XY(c)) {
			b.Open(b.Spot(c), field.Reveal(c))
		}
	}
	chances, err := (&odds.Counter{Budget: 1 << 22}).Count(b)
	if err != nil {
		t.Fatal(err)
	}
	b.MarkCertain(chances)
	return b, chances
}

// evaluateAnew evaluates a board with a new evaluator.
func evaluateAnew(b *odds.Board, chances *odds.Odds) (*Evaluator, float64) {
	e := new(Evaluator)
	e.Reset(Trained(mines.Contest))
	return e, e.Evaluate(b, chances)
}

func TestAnEstimateDoesNotDependOnThePositionsBeforeIt(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var reused Evaluator
	reused.Reset(Trained(mines.Contest))
	for _, shape := range []mines.Shape{
		{Width: 16, Height: 12, Mines: 55},
		{Width: 1, Height: 60, Mines: 20},
		{Width: 12, Height: 16, Mines: 40},
	} {
		field := mines.Generate(shape, "1", 1)
		open := map[[2]int]bool{}
		for step := range 60 {
			// Cells close again too, as they do when a search turns to another line.
			at := [2]int{rng.IntN(shape.Width), rng.IntN(shape.Height/2) + step%2}
			open[at] = !open[at]
			density := 0.3
			if step >= 40 {
				density = 0 // the last steps use the total of mines
			}
			b, chances := openCells(t, field, density, func(x, y int) bool { return open[[2]int{x, y}] })
			got := reused.Evaluate(b, chances)
			_, want := evaluateAnew(b, chances)
			if math.Abs(got-want) > 2e-3 {
				t.Fatalf("%v, step %d: got %v, want %v as from a new evaluator", shape, step, got, want)
			}
		}
	}
}

func TestARememberedEstimateIsThatOfItsOwnPosition(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	var e Evaluator
	e.Reset(Trained(mines.Contest))
	// So few cells are in play that positions come again, on other fields too.
	seen := map[uint64]bool{}
	const tries = 1500
	for try := range tries {
		shape := mines.Shape{Width: 7 + try%2, Height: 8 - try%2, Mines: 16 + rng.IntN(2)}
		density := []float64{0, 0.25, 0.3}[rng.IntN(3)]
		opened := 1 + rng.IntN(3)
		field := mines.Generate(shape, "6", try)
		b, chances := openCells(t, field, density, func(x, y int) bool { return x+2*y < opened })
		seen[keyOf(b)] = true
		_, want := evaluateAnew(b, chances)
		if got := e.Estimate(b, chances); math.Abs(got-want) > 2e-3 {
			t.Fatalf("try %d: got %v, want %v as from a new evaluator", try, got, want)
		}
	}
	if len(seen) > tries/2 {
		t.Errorf("%d of %d positions were new, want at most half", len(seen), tries)
	}
}

func TestAMirroredPositionGetsTheSameEstimate(t *testing.T) {
	field := mines.Generate(mines.Shape{Width: 11, Height: 8, Mines: 28}, "2", 1)
	var text strings.Builder
	for x := range field.Width {
		for _, row := range field.Rows() {
			text.WriteByte(row[x])
		}
		text.WriteByte('\n')
	}
	mirrored := testkit.Must(mines.Contest.ReadFields("mirrored", strings.NewReader(text.String())))[0]
	open := func(x, y int) bool { return (3*x+y)%7 == 0 && x < 6 }
	_, want := evaluateAnew(openCells(t, field, 0, open))
	_, got := evaluateAnew(openCells(t, mirrored, 0, func(x, y int) bool { return open(y, x) }))
	if want < 0.5 {
		t.Fatalf("the estimate is %v, want at least 0.5 for a useful test", want)
	}
	if math.Abs(got-want) > 1e-4 {
		t.Errorf("the mirrored position gets %v, want %v", got, want)
	}
}

func TestFixedPointHardlyChangesAnEstimate(t *testing.T) {
	for _, variant := range []mines.Variant{mines.Contest, mines.Classic} {
		for mineCount := 15; mineCount < 90; mineCount += 5 {
			field := mines.Generate(mines.Shape{Width: 10, Height: 10, Mines: mineCount}, "5", 1)
			b, chances := openCells(t, field, 0, func(x, y int) bool { return x+y < 5 && x != 2 })
			var rounded Evaluator
			rounded.Reset(Trained(variant))
			unrounded := Evaluator{network: Trained(variant)}
			got, want := rounded.Evaluate(b, chances), unrounded.Evaluate(b, chances)
			if math.Abs(got-want) > 0.002*(1+want) {
				t.Errorf("%v, %d mines: got %v, want %v as in floating point", variant, mineCount, got, want)
			}
		}
	}
}

func TestTheGradientAgreesWithFiniteDifferences(t *testing.T) {
	field := mines.Generate(mines.Shape{Width: 7, Height: 6, Mines: 13}, "3", 1)
	e, value := evaluateAnew(openCells(t, field, 0, func(x, y int) bool { return x+y < 3 }))
	sample := e.Sample()
	for i, s := range sample.Spots {
		if sample.Cells[i].Kind == unknown && i%5 == 0 {
			sample.Guesses = append(sample.Guesses, s)
		}
	}
	// The errors stay in the quadratic part of the loss.
	sample.Value = value + valueDelta/2
	sample.Costs = e.Rate(nil, sample.Guesses)
	sample.Costs[0] += costDelta / 2
	learn := func(n *Network) *Learner {
		l := new(Learner)
		l.Reset(n)
		l.Learn(sample)
		return l
	}
	for m, gradient := range &learn(Trained(mines.Contest)).Gradient {
		var squares float64
		for i := range gradient {
			squares += float64(matrix.Dot(&gradient[i], &gradient[i]))
		}
		got := math.Sqrt(squares)
		// lossAt returns the loss after moving this matrix some distance along its gradient.
		lossAt := func(distance float64) float64 {
			moved := *Trained(mines.Contest)
			for i := range gradient {
				moved[m][i].AddScaled(&gradient[i], float32(distance/got))
			}
			loss := learn(&moved).Loss
			return (loss.Value + costWeight*loss.Cost) / 2
		}
		const step = 1e-3
		want := (lossAt(step) - lossAt(-step)) / (2 * step)
		relativeError := math.Abs(want/got - 1)
		if math.IsNaN(relativeError) || relativeError >= 0.03 {
			t.Errorf("matrix %d: the gradient has the length %v, want %v, the slope of the loss", m, got, want)
		}
	}
}

func TestALearnerCarriesNothingOverFromOneSampleToTheNext(t *testing.T) {
	var samples []*Sample
	for _, shape := range []mines.Shape{
		{Width: 9, Height: 9, Mines: 30}, {Width: 5, Height: 6, Mines: 11}, {Width: 20, Height: 9, Mines: 60},
	} {
		e, _ := evaluateAnew(openCells(t, mines.Generate(shape, "4", 1), 0, func(x, y int) bool { return x+y < 3 }))
		samples = append(samples, e.Sample())
	}
	var reused Learner
	for _, sample := range slices.Concat(samples, samples) {
		var fresh Learner
		for _, l := range []*Learner{&fresh, &reused} {
			l.Reset(Trained(mines.Contest))
			l.Learn(sample)
		}
		for m := range fresh.Gradient {
			for i := range fresh.Gradient[m] {
				for j, want := range fresh.Gradient[m][i] {
					if got := reused.Gradient[m][i][j]; abs(got-want) > 1e-5 {
						t.Fatalf("%d spots: [%d][%d][%d] has the gradient %v, want %v", sample.Size, m, i, j, got, want)
					}
				}
			}
		}
	}
}

func TestWeightsOfAnotherSizeAreRefused(t *testing.T) {
	data := testkit.Must(Trained(mines.Contest).MarshalBinary())
	var n Network
	if err := n.UnmarshalBinary(data); err != nil {
		t.Fatal(err)
	}
	if n != *Trained(mines.Contest) {
		t.Error("got other weights back, want those that were written")
	}
	if err := n.UnmarshalBinary(append(data, 0)); err == nil {
		t.Error("a byte too many gives no error, want one")
	}
}
