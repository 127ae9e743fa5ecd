package sweeper

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/brute"
	"turnir/internal/games/mines/odds"
	"turnir/internal/testkit"
)

// sweep plays a field, and shows each move to watch before it is made.
func sweep(t testing.TB, field *mines.Field, player mines.Sweeper, watch func(*mines.Position, mines.Cell)) *mines.Game {
	t.Helper()
	g, began := mines.NewGame(field), time.Now()
	for !g.Over() {
		c, _, err := player.Next(t.Context(), mines.DefaultCPU-time.Since(began))
		if err != nil {
			t.Fatalf("%v%v", g.Position, err)
		}
		watch(g.Position, c)
		clue, err := g.Open(field.XY(c))
		if err != nil {
			t.Fatalf("%v%v", g.Position, err)
		}
		player.Learn(c, clue)
	}
	return g
}

func TestGreedyOpensTheSafestCellAndTheChampionNoRiskyOneWhileOneIsSafe(t *testing.T) {
	counter := odds.Counter{Budget: playBudget}
	for number := range 12 {
		field := mines.Generate(mines.Shape{Width: 8, Height: 7, Mines: 8 + 2*number}, "1", number)
		for isGreedy, player := range map[bool]mines.Sweeper{true: newGreedy(field.Shape), false: Standard(5 * time.Millisecond).New(field.Shape)} {
			sweep(t, field, player, func(p *mines.Position, c mines.Cell) {
				b := odds.FromPosition(p)
				chances := testkit.Must(counter.CountOrEstimate(b))
				for other := range mines.Cell(p.Cells()) {
					chance, taken := chances.Mine(b.Spot(other)), chances.Mine(b.Spot(c))
					if p.Squares[other] == mines.Closed && chance < taken-2*tolerance && (isGreedy || chance == 0) {
						t.Fatalf("%vgreedy = %v: opened cell %d at odds %v, but %d has %v", p, isGreedy, c, taken, other, chance)
					}
				}
			})
		}
	}
}

func TestEveryKindOfFieldIsFinished(t *testing.T) {
	for _, tc := range []struct{ width, height, mines, mostHits int }{
		{1, 1, 0, 0}, {2, 2, 0, 0}, {40, 25, 0, 0}, {40, 25, 996, 0}, {1000, 1, 998, 0},
		{1, 1000, 400, 400}, {500, 2, 300, 300}, {40, 25, 500, 250}, {40, 25, 900, 900},
	} {
		field := mines.Generate(mines.Shape{Width: tc.width, Height: tc.height, Mines: tc.mines}, "1", 1)
		if g := sweep(t, field, Standard(20*time.Millisecond).New(field.Shape), func(*mines.Position, mines.Cell) {}); g.Hits > tc.mostHits {
			t.Errorf("%v: hit %d mines", field.Shape, g.Hits)
		}
	}
}

// With no deadline in reach the champion is deterministic. The totals were
// proven by an independent exhaustive search.
func TestTheChampionReachesTheOptimumOfTinyBoards(t *testing.T) {
	for shape, want := range map[mines.Shape]int{
		{Width: 4, Height: 3, Mines: 3}: 1, {Width: 4, Height: 4, Mines: 5}: 220, {Width: 5, Height: 4, Mines: 5}: 774,
	} {
		hits, _, err := brute.PlayEveryField(t.Context(), shape, time.Hour, func(think time.Duration) mines.Sweeper { return Standard(think).New(shape) })
		if err != nil || hits != want {
			t.Errorf("%v: hit %d mines over all fields, want %d (%v)", shape, hits, want, err)
		}
	}
}

func TestTheClockKeepsWithinEveryLimit(t *testing.T) {
	const second = time.Second
	for name, tc := range map[string]struct{ think, first, now, wall, want time.Duration }{
		"time lost to others is kept":   {10 * second, 600 * second, 597 * second, 5 * second, 7 * second},
		"but not past the wall limit":   {540 * second, 600 * second, 500 * second, 1000 * second, 40 * second},
		"the judge gives less":          {540 * second, 20 * second, 15 * second, 5 * second, 13 * second},
		"the judge gives next to none":  {second, second / 10, second / 10, 0, second / 20},
		"more was spent than was meant": {second, 600 * second, 598 * second, 2 * second, 0},
	} {
		began := time.Now()
		c := clock{think: tc.think, began: began, first: tc.first, now: tc.now, asked: began.Add(tc.wall)}
		if got := c.left(); got != tc.want {
			t.Errorf("%s: %v is left, want %v", name, got, tc.want)
		}
	}
}

// The judge here charges a fixed price for each kind of work, so that no real time is measured.
func TestNearTheJudgesLimitTheChampionStopsThinking(t *testing.T) {
	field := mines.Generate(mines.Shape{Width: 2, Height: 500, Mines: 400}, "3", 1)
	left := 200 * time.Millisecond
	player := Standard(time.Millisecond).New(field.Shape).(*deducer)
	player.guess = func(ctx context.Context, d *deducer, chances *odds.Odds) odds.Spot {
		left -= 5 * time.Millisecond
		return safest(ctx, d, chances)
	}
	var blind int
	for g := mines.NewGame(field); !g.Over(); left -= 30 * time.Microsecond {
		_, knowsSafe := player.board.NextSafe()
		c, remark, err := player.Next(t.Context(), left)
		if err != nil || left < 0 {
			t.Fatalf("%v is left: %v", left, err)
		}
		if strings.Contains(remark, "no time") {
			blind++
		} else if !knowsSafe {
			left -= time.Millisecond
		}
		player.Learn(c, testkit.Must(g.Open(field.XY(c))))
	}
	if blind == 0 {
		t.Error("no move was made without a count, so the last resort is untested")
	}
}

func TestPastTheBudgetThePlayerEstimatesAndSaysSo(t *testing.T) {
	field := mines.Generate(mines.Shape{Width: 40, Height: 25, Mines: 500}, "1", 1)
	player := Standard(time.Millisecond).New(field.Shape)
	rng := rand.New(rand.NewPCG(1, 1))
	for c := range mines.Cell(field.Cells()) {
		if x, y := field.XY(c); x%2 == 0 && y%2 == 0 || rng.IntN(50) == 0 {
			player.Learn(c, field.Reveal(c))
		}
	}
	for range field.Cells() {
		c, remark, err := player.Next(t.Context(), time.Minute)
		if err != nil {
			t.Fatal(err)
		} else if strings.Contains(remark, "estimated") {
			return
		}
		player.Learn(c, field.Reveal(c))
	}
	t.Error("no move was said to rest on an estimate")
}
