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

type watcher func(before *mines.Position, move mines.Cell)

// playField plays a whole game, and shows each move to watch before it is made.
func playField(t testing.TB, field *mines.Field, player mines.Sweeper, watch watcher) *mines.Game {
	t.Helper()
	g := mines.NewGame(field)
	began := time.Now()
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

// checkRisks plays fields of many densities. For each move, it gives check the odds of the cell
// that was opened, and those of the safest closed cell.
func checkRisks(t *testing.T, newPlayer func(mines.Shape) mines.Sweeper, check func(taken, least float64) bool) {
	t.Helper()
	counter := odds.Counter{Budget: playBudget}
	for number := range 12 {
		field := mines.Generate(mines.Shape{Width: 8, Height: 7, Mines: 8 + 2*number}, "1", number)
		playField(t, field, newPlayer(field.Shape), func(p *mines.Position, move mines.Cell) {
			b := odds.FromPosition(p)
			chances := testkit.Must(counter.CountOrEstimate(b))
			least := 1.0
			for c := range mines.Cell(p.Cells()) {
				if p.Squares[c] == mines.Closed {
					least = min(least, chances.Mine(b.Spot(c)))
				}
			}
			if taken := chances.Mine(b.Spot(move)); !check(taken, least) {
				t.Fatalf("%vopened cell %d at odds %v, want one at odds %v", p, move, taken, least)
			}
		})
	}
}

func TestGreedyOpensTheSafestCell(t *testing.T) {
	checkRisks(t, newGreedy, func(taken, least float64) bool { return taken <= least+2*tolerance })
}

func TestTheChampionDoesNotGuessWhileACellIsSafe(t *testing.T) {
	champion := Standard(5 * time.Millisecond)
	checkRisks(t, champion.New, func(taken, least float64) bool { return least > 0 || taken == 0 })
}

func TestEveryKindOfFieldIsFinished(t *testing.T) {
	for _, tc := range []struct{ width, height, mines, mostHits int }{
		{1, 1, 0, 0}, {2, 2, 0, 0}, {40, 25, 0, 0}, {40, 25, 996, 0}, {1000, 1, 998, 0},
		{1, 1000, 400, 400}, {500, 2, 300, 300}, {40, 25, 500, 250}, {40, 25, 900, 900},
	} {
		field := mines.Generate(mines.Shape{Width: tc.width, Height: tc.height, Mines: tc.mines}, "1", 1)
		player := Standard(20 * time.Millisecond).New(field.Shape)
		g := playField(t, field, player, func(*mines.Position, mines.Cell) {})
		if g.Hits > tc.mostHits {
			t.Errorf("%v: hit %d mines, want at most %d", field.Shape, g.Hits, tc.mostHits)
		}
	}
}

// With no deadline in reach the champion is deterministic. The totals were
// proven by an independent exhaustive search.
func TestTheChampionReachesTheOptimumOfTinyBoards(t *testing.T) {
	for shape, want := range map[mines.Shape]int{
		{Width: 4, Height: 3, Mines: 3}: 1,
		{Width: 4, Height: 4, Mines: 5}: 220,
		{Width: 5, Height: 4, Mines: 5}: 774,
	} {
		newPlayer := func(think time.Duration) mines.Sweeper { return Standard(think).New(shape) }
		hits, _, err := brute.PlayEveryField(t.Context(), shape, time.Hour, newPlayer)
		if err != nil || hits != want {
			t.Errorf("%v: hit %d mines over all fields, want %d (%v)", shape, hits, want, err)
		}
	}
}

func TestTheClockKeepsWithinEveryLimit(t *testing.T) {
	const second = time.Second
	for name, tc := range map[string]struct{ think, firstLeft, latestLeft, wall, want time.Duration }{
		"time lost to others is kept":   {10 * second, 600 * second, 597 * second, 5 * second, 7 * second},
		"but not past the wall limit":   {540 * second, 600 * second, 500 * second, 1000 * second, 40 * second},
		"the judge gives less":          {540 * second, 20 * second, 15 * second, 5 * second, 13 * second},
		"the judge gives next to none":  {second, second / 10, second / 10, 0, second / 20},
		"more was spent than was meant": {second, 600 * second, 598 * second, 2 * second, 0},
	} {
		began := time.Now()
		c := clock{
			think:     tc.think,
			firstLeft: tc.firstLeft, latestLeft: tc.latestLeft,
			firstAt: began, latestAt: began.Add(tc.wall),
		}
		if got := c.thinkLeft(); got != tc.want {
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
	var uncounted int
	g := mines.NewGame(field)
	for !g.Over() {
		_, knowsSafe := player.board.NextSafe()
		c, remark, err := player.Next(t.Context(), left)
		if err != nil || left < 0 {
			t.Fatalf("got the error %v with %v left, want no error and some time left", err, left)
		}
		if strings.Contains(remark, "no time") {
			uncounted++
		} else if !knowsSafe {
			left -= time.Millisecond
		}
		clue := testkit.Must(g.Open(field.XY(c)))
		player.Learn(c, clue)
		left -= 30 * time.Microsecond
	}
	if uncounted == 0 {
		t.Error("no move was made without a count, want some, to test the last resort")
	}
}

func TestPastTheBudgetThePlayerEstimatesAndSaysSo(t *testing.T) {
	field := mines.Generate(mines.Shape{Width: 40, Height: 25, Mines: 500}, "1", 1)
	player := Standard(time.Millisecond).New(field.Shape)
	rng := rand.New(rand.NewPCG(1, 1))
	for c := range mines.Cell(field.Cells()) {
		x, y := field.XY(c)
		if x%2 == 0 && y%2 == 0 || rng.IntN(50) == 0 {
			player.Learn(c, field.Reveal(c))
		}
	}
	for range field.Cells() {
		c, remark, err := player.Next(t.Context(), time.Minute)
		if err != nil {
			t.Fatal(err)
		}
		if strings.Contains(remark, "estimated") {
			return
		}
		player.Learn(c, field.Reveal(c))
	}
	t.Error(`no remark says "estimated", want one that does`)
}

func BenchmarkAFixedEffort(b *testing.B) {
	design := Standard(0)
	design.Positions = 5000
	for _, shape := range []mines.Shape{
		{Width: 10, Height: 10, Mines: 40}, {Width: 20, Height: 20, Mines: 140}, {Width: 30, Height: 16, Mines: 99},
	} {
		b.Run(shape.String(), func(b *testing.B) {
			for b.Loop() {
				for number := range 20 {
					field := mines.Generate(shape, "1", number)
					playField(b, field, design.New(shape), func(*mines.Position, mines.Cell) {})
				}
			}
		})
	}
}
