package odds

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/brute"
	"turnir/internal/testkit"
)

func TestLogarithmsGiveTheSameOddsAsCounts(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for number := range 200 {
		field := mines.Generate(mines.Shape{Width: 12, Height: 8, Mines: 5 + number%60}, "1", number)
		b := FromPosition(brute.Reveal(field, func(mines.Cell) bool { return rng.IntN(2+number%9) == 0 }))
		var plain, large Counter
		plain.Budget, large.Budget = 1<<22, 1<<22
		want := testkit.Must(plain.Count(b))
		got := testkit.Must(large.Count(b))
		large.clearOdds()
		if err := large.combineLarge(b); err != nil {
			t.Fatal(err)
		}
		if math.Abs(got.LogWeight-want.LogWeight) > 1e-9 ||
			!slices.Equal(got.Safe, want.Safe) || !slices.Equal(got.Mined, want.Mined) {
			t.Fatalf("field %d: got %+v, want %+v", number, got, want)
		}
		for s := range Spot(len(b.Grid())) {
			if math.Abs(got.Mine(s)-want.Mine(s)) > 1e-9 {
				t.Fatalf("field %d: spot %d has odds %v, want %v", number, s, got.Mine(s), want.Mine(s))
			}
		}
	}
}

func TestTheOddsOfTheLargestPositionAddUpToItsMines(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	field := mines.Generate(mines.Shape{Width: 100, Height: 100, Mines: 2200, Variant: mines.Classic}, "1", 1)
	b := FromPosition(brute.Reveal(field, func(c mines.Cell) bool { return !field.IsMine(c) && rng.IntN(15) == 0 }))
	counter := Counter{Budget: 1 << 24}
	chances := testkit.Must(counter.Count(b))
	var total float64
	for c := range mines.Cell(field.Cells()) {
		chance := chances.Mine(b.Spot(c))
		if chance == 0 && field.IsMine(c) || chance == 1 && !field.IsMine(c) {
			t.Fatalf("cell %d has the odds %v, which is false", c, chance)
		}
		total += chance
	}
	if !(math.Abs(total-2200) < 1e-5) || !math.IsInf(chances.Layouts, 1) {
		t.Errorf("the odds add up to %v over %v layouts, want 2200 over too many to count", total, chances.Layouts)
	}
}
