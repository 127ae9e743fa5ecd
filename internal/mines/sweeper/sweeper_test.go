package sweeper

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"turnir/internal/mines"
	"turnir/internal/mines/odds"
)

// sweep plays a field, and shows each move to watch before it is made.
func sweep(t testing.TB, field *mines.Field, think time.Duration, watch func(*mines.Position, mines.Cell)) *mines.Game {
	t.Helper()
	g, player := mines.NewGame(field), &deducer{board: odds.NewBoard(field.Shape), think: think}
	for !g.Over() {
		c, _, err := player.Next(t.Context(), mines.DefaultCPU)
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
		for _, think := range []time.Duration{0, time.Hour} {
			sweep(t, field, think, func(p *mines.Position, c mines.Cell) {
				chances, err := counter.Odds(odds.FromPosition(p))
				if err != nil {
					t.Fatal(err)
				}
				for other, chance := range chances.Mine {
					if p.Squares[other] == mines.Closed && chance < chances.Mine[c]-2*tolerance && (think == 0 || chance == 0) {
						t.Fatalf("%vthink %v: opened cell %d at odds %v, but %d has %v", p, think, c, chances.Mine[c], other, chance)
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
		if g := sweep(t, field, 50*time.Millisecond, func(*mines.Position, mines.Cell) {}); g.Hits > tc.mostHits {
			t.Errorf("%v: hit %d mines", field.Shape, g.Hits)
		}
	}
}

// With no deadline in reach both players are deterministic, so this is no
// measurement: it fails only if the look-ahead is broken.
func TestLookingAheadHitsFewerMinesOverAllFieldsOfASmallBoard(t *testing.T) {
	shape := mines.Shape{Width: 4, Height: 4, Mines: 5}
	seen, hits := map[string]bool{}, map[time.Duration]int{}
	for number := 0; len(seen) < 792; number++ { // 12 choose 5
		if field := mines.Generate(shape, "1", number); !seen[field.String()] {
			seen[field.String()] = true
			for _, think := range []time.Duration{0, time.Hour} {
				hits[think] += sweep(t, field, think, func(*mines.Position, mines.Cell) {}).Hits
			}
		}
	}
	const optimum = 220 // proven by an independent exhaustive search
	if champion, greedy := hits[time.Hour], hits[0]; champion < optimum || champion >= greedy {
		t.Errorf("the champion hit %d mines and greedy %d; the optimum is %d", champion, greedy, optimum)
	}
}

func TestPastTheBudgetThePlayerEstimatesAndSaysSo(t *testing.T) {
	field := mines.Generate(mines.Shape{Width: 40, Height: 25, Mines: 500}, "1", 1)
	player := &deducer{board: odds.NewBoard(field.Shape), think: time.Second}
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
