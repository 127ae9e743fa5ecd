package eval

import (
	"math"
	"strings"
	"testing"

	"turnir/internal/games/mines"
	"turnir/internal/testkit"
)

func TestTossesAreFoundWhereNoCountCanSplitTheCells(t *testing.T) {
	// The top two cells of the third column hold one mine. Only the cells under them could tell which.
	const layout = `
..*..
.....
.***.
.....
.....`
	field := testkit.Must(mines.Contest.ReadFields("toss", strings.NewReader(layout)))[0]
	tossesAt := func(x, y int, open func(x, y int) bool) Tosses {
		b, chances := openCells(t, field, 0, open)
		e, _ := evaluateAnew(b, chances)
		return e.cells[b.Spot(field.At(x, y))].Tosses
	}
	allButThePair := func(x, y int) bool { return !field.IsMine(field.At(x, y)) && (x != 2 || y != 1) }
	for y := range 2 {
		if got, want := tossesAt(2, y, allButThePair), (Tosses{Pair: 1, Linked: 1}); got != want {
			t.Errorf("(2, %d) has %+v, want %+v", y, got, want)
		}
	}
	if got, want := tossesAt(1, 0, allButThePair), (Tosses{Unsplit: 1}); got != want {
		t.Errorf("the clue beside the pair has %+v, want %+v", got, want)
	}

	// With nothing open, the cell is in a toss with the one below if the three cells under those are mines.
	const density = 0.25
	b, chances := openCells(t, mines.Generate(mines.Shape{Width: 11, Height: 9, Mines: 9}, "1", 1), density,
		func(int, int) bool { return false })
	e, _ := evaluateAnew(b, chances)
	oneMine := 2 * density * (1 - density)
	want := oneMine * density * density * density * (1 + 2*density)
	if got := e.cells[b.Spot(5)].Pair; math.Abs(float64(got)-want) > 1e-6 {
		t.Errorf("an untouched cell on the edge is in %v tosses, want %v", got, want)
	}
}
