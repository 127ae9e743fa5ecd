package analysis

import (
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/brute"
	"turnir/internal/testkit"
)

// proves reports whether some counts, with or without the total, leave a cell no choice.
func proves(p *mines.Position, r Reason, clues []Point, total bool) bool {
	shown := mines.NewPosition(p.Shape)
	var mined, safe uint
	for c, square := range p.Squares {
		if clue, open := square.Clue(); clue.Mine {
			mined |= 1 << c
		} else if open {
			safe |= 1 << c
		}
	}
	for _, at := range clues {
		shown.Squares[p.At(at[0], at[1])] = p.Squares[p.At(at[0], at[1])]
	}
	var layouts []uint
	if total {
		layouts = brute.Layouts(shown)
	} else {
		layouts = brute.LayoutsOfAnyTotal(shown)
	}
	for _, layout := range layouts {
		fitsOpenCells := layout&(mined|safe) == mined
		isMine := layout>>p.At(r.Cell[0], r.Cell[1])&1 == 1
		if fitsOpenCells && isMine != r.Mine {
			return false
		}
	}
	return true
}

func TestEachReasonProvesItsCellWithNothingToSpare(t *testing.T) {
	var several, withTotal int
	testkit.Check(t, 150, func(rt *rapid.T) {
		field, rng := brute.Field(rt, 15)
		p := brute.Reveal(field, func(mines.Cell) bool { return rng.IntN(3) == 0 })
		a := testkit.Must(Analyze(t.Context(), p, 0))
		var certain int
		for c, chance := range slices.Concat(a.Odds...) {
			if p.Squares[c] == mines.Closed && (chance == 0 || chance == 1) {
				certain++
			}
		}
		if len(a.Reasons) != certain {
			rt.Fatalf("%vhas %d reasons, want %d, one for each certain cell", p, len(a.Reasons), certain)
		}
		for _, r := range a.Reasons {
			if !proves(p, r, r.Clues, r.Total) {
				rt.Fatalf("%vgot the reason %+v, want one that is a proof", p, r)
			}
			if r.Total && proves(p, r, r.Clues, false) {
				rt.Fatalf("%vgot the reason %+v, want it without the total", p, r)
			}
			for i := range r.Clues {
				others := slices.Concat(r.Clues[:i], r.Clues[i+1:])
				if proves(p, r, others, r.Total) {
					rt.Fatalf("%vgot the reason %+v, want it without %v", p, r, r.Clues[i])
				}
			}
			if len(r.Clues) > 1 {
				several++
			}
			if r.Total {
				withTotal++
			}
		}
	})
	if several < 20 || withTotal < 20 {
		t.Errorf("%d reasons had several counts and %d the total, want at least 20 of each", several, withTotal)
	}
}

func TestSolvedCandidatesCostWhatBruteForceSays(t *testing.T) {
	testkit.Check(t, 150, func(rt *rapid.T) {
		field, rng := brute.Field(rt, 16)
		p := brute.Reveal(field, func(c mines.Cell) bool { return field.IsSafeCorner(c) || rng.IntN(5) == 0 })
		layouts := brute.Layouts(p)
		if len(layouts) > 30 {
			return
		}
		a := testkit.Must(Analyze(t.Context(), p, time.Hour))
		if !a.Solved {
			rt.Fatalf("%vgives estimates, want it solved", p)
		}
		oracle := brute.Solver{Shape: p.Shape}
		for i, c := range a.Candidates {
			got := c.Further * float64(len(layouts))
			want := oracle.HitsAfter(layouts, p.At(c.Cell[0], c.Cell[1]))
			if math.Abs(got-float64(want)) > 1e-9 {
				rt.Fatalf("%v%v hits %v mines over all layouts, want %d", p, c.Cell, got, want)
			}
			if best := oracle.Hits(layouts); i == 0 && want != best {
				rt.Fatalf("%vthe first candidate, %v, hits %d mines over all layouts, want %d", p, c.Cell, want, best)
			}
		}
	})
}

func TestALargePositionGetsEstimates(t *testing.T) {
	text := "12 8 30\n1..........1\n" + strings.Repeat("............\n", 6) + "2..........1"
	p := testkit.Must(mines.Contest.ReadPosition("test", strings.NewReader(text)))
	a := testkit.Must(Analyze(t.Context(), p, 5*time.Millisecond))
	if a.Solved || !a.Exact {
		t.Errorf("got Solved = %v and Exact = %v, want false and true", a.Solved, a.Exact)
	}
	if first := a.Candidates[0]; first.Cell != *a.Best || first.Further < 1 || first.Further > 5 {
		t.Errorf("the first candidate is %+v, want %v with 1 to 5 further mines", first, *a.Best)
	}
}

func TestAReviewSplitsTheScore(t *testing.T) {
	for name, tc := range map[string]struct {
		row     string
		moves   []int
		score   int
		verdict game.Verdict
		want    Split
	}{
		"no guess": {
			".*...", []int{0, 4, 3, 2}, 0, game.OK, Split{},
		},
		"a guess while a cell was safe": {
			".*...", []int{2, 0, 4, 3}, 0, game.OK, Split{Needless: 1.0 / 3, Luck: -1.0 / 3},
		},
		"a mine that was known": {
			".*...", []int{0, 1, 4, 3, 2}, 1, game.OK, Split{Needless: 1},
		},
		"a 50/50 that was lost": {
			".**.*.", []int{0, 5, 2, 3}, 1, game.OK, Split{Unavoidable: 0.5, Luck: 0.5},
		},
		"a 50/50 that was won": {
			".**.*.", []int{0, 5, 3}, 0, game.OK, Split{Unavoidable: 0.5, Luck: -0.5},
		},
		"a crash": {
			".**.*.", []int{0, 5, 2}, 3, game.Crash, Split{Unavoidable: 0.5, Luck: 0.5, Forfeit: 2},
		},
		// Of three cells with one mine, one at an end decides the others, and the middle one may leave a 50/50.
		"the right guess": {
			".**..*.", []int{0, 6, 4, 3}, 0, game.OK, Split{Unavoidable: 1.0 / 3, Luck: -1.0 / 3},
		},
		"a worse guess": {
			".**..*.", []int{0, 6, 3, 4}, 0, game.OK, Split{Unavoidable: 0.5, Needless: 1.0 / 3, Luck: -5.0 / 6},
		},
	} {
		record := &mines.Record{Result: mines.Result{Score: tc.score, Verdict: tc.verdict}, Layout: []string{tc.row}}
		for _, x := range tc.moves {
			record.Moves = append(record.Moves, [2]int{x, 0})
		}
		if err := record.Check(); err != nil {
			t.Fatal(name, err)
		}
		got := testkit.Must(ReviewGame(t.Context(), record, time.Hour, func(int, int) {})).Split
		distance := math.Abs(got.Unavoidable-tc.want.Unavoidable) +
			math.Abs(got.Needless-tc.want.Needless) +
			math.Abs(got.Luck-tc.want.Luck)
		if distance > 1e-9 || got.Forfeit != tc.want.Forfeit {
			t.Errorf("%s: got %+v, want %+v", name, got, tc.want)
		}
	}
}

func TestALatticeTakesBoundedMemory(t *testing.T) {
	shape := mines.Shape{Width: 40, Height: 25, Mines: 300}
	field := mines.Generate(shape, "1", 1)
	g := mines.NewGame(field)
	for c := range mines.Cell(shape.Cells()) {
		if x, y := shape.XY(c); x%2 == 1 && y%2 == 1 {
			testkit.Must(g.Open(x, y))
		}
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	found := testkit.Must(Glance(g.Position))
	runtime.ReadMemStats(&after)
	// This counts the garbage too, so the peak is lower.
	if allocated := (after.TotalAlloc - before.TotalAlloc) >> 20; allocated > 400 || found.Exact {
		t.Errorf("got %d MiB and exact odds: %v; want estimates within 400 MiB", allocated, found.Exact)
	}
}
