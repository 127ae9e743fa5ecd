package eval

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/matrix"
	"turnir/internal/games/mines/odds"
	"turnir/internal/testkit"
)

// look opens some cells of a field, and returns the board with its odds absorbed.
func look(t *testing.T, field *mines.Field, density float64, open func(x, y int) bool) (*odds.Board, *odds.Odds) {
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

func fresh(b *odds.Board, chances *odds.Odds) (*Evaluator, float64) {
	e := new(Evaluator)
	e.Reset(Trained())
	return e, e.Evaluate(b, chances)
}

func TestAnEstimateDoesNotDependOnThePositionsBeforeIt(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var reused Evaluator
	reused.Reset(Trained())
	for _, shape := range []mines.Shape{{Width: 16, Height: 12, Mines: 55}, {Width: 1, Height: 60, Mines: 20}, {Width: 12, Height: 16, Mines: 40}} {
		field, open := mines.Generate(shape, "1", 1), map[[2]int]bool{}
		for step := range 60 {
			// Cells close again too, as they do when a search turns to another line.
			at := [2]int{rng.IntN(shape.Width), rng.IntN(shape.Height/2) + step%2}
			open[at] = !open[at]
			b, chances := look(t, field, []float64{0.3, 0.3, 0}[step/20], func(x, y int) bool { return open[[2]int{x, y}] })
			if _, want := fresh(b, chances); math.Abs(reused.Evaluate(b, chances)-want) > 2e-3 {
				t.Fatalf("%v, step %d: got %v, and from nothing %v", shape, step, reused.Evaluate(b, chances), want)
			}
		}
	}
}

func TestAMirroredPositionGetsTheSameEstimate(t *testing.T) {
	field := mines.Generate(mines.Shape{Width: 11, Height: 8, Mines: 28}, "2", 1)
	var turned strings.Builder
	for x := range field.Width {
		for _, row := range field.Rows() {
			turned.WriteByte(row[x])
		}
		turned.WriteByte('\n')
	}
	other := testkit.Must(mines.ReadFields("turned", strings.NewReader(turned.String())))[0]
	open := func(x, y int) bool { return (3*x+y)%7 == 0 && x < 6 }
	_, want := fresh(look(t, field, 0, open))
	if _, got := fresh(look(t, other, 0, func(x, y int) bool { return open(y, x) })); want < 0.5 || math.Abs(got-want) > 1e-4 {
		t.Errorf("got %v and %v", want, got)
	}
}

func TestTheGradientIsTheSlopeOfTheLoss(t *testing.T) {
	e, value := fresh(look(t, mines.Generate(mines.Shape{Width: 7, Height: 6, Mines: 13}, "3", 1), 0, func(x, y int) bool { return x+y < 3 }))
	lesson := e.Sample()
	for i, s := range lesson.Spots {
		if lesson.Cells[i].Kind == unknown && i%5 == 0 {
			lesson.Guesses = append(lesson.Guesses, s)
		}
	}
	// The misses are too small to be outliers.
	lesson.Value, lesson.Costs = value+valueOutlier/2, e.Rate(nil, lesson.Guesses)
	lesson.Costs[0] += costOutlier / 2
	loss := func(n *Network) (*Learner, float64) {
		l := new(Learner)
		l.Reset(n)
		l.Learn(lesson)
		return l, (l.Loss.Value + costWeight*l.Loss.Cost) / 2
	}
	learner, _ := loss(Trained())
	for m, gradient := range &learner.Gradient {
		var square float64
		for i := range gradient {
			square += float64(matrix.Dot(&gradient[i], &gradient[i]))
		}
		const step = 1e-3
		along := func(distance float64) float64 {
			moved := *Trained()
			for i := range gradient {
				moved[m][i].AddScaled(&gradient[i], float32(distance/math.Sqrt(square)))
			}
			_, after := loss(&moved)
			return after
		}
		if slope := (along(step) - along(-step)) / (2 * step); !(math.Abs(slope/math.Sqrt(square)-1) < 0.03) {
			t.Errorf("matrix %d: the loss has the slope %v, and the gradient says %v", m, slope, math.Sqrt(square))
		}
	}
}

func TestWeightsOfAnotherSizeAreRefused(t *testing.T) {
	data := testkit.Must(Trained().MarshalBinary())
	var n Network
	if err := n.UnmarshalBinary(data); err != nil || n != *Trained() {
		t.Errorf("the weights did not come back: %v", err)
	}
	if n.UnmarshalBinary(append(data, 0)) == nil {
		t.Error("a byte too many was accepted")
	}
}
