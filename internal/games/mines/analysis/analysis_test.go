package analysis

import (
	"math"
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
	layouts := brute.LayoutsOfAnyTotal
	if total {
		layouts = brute.Layouts
	}
	return !slices.ContainsFunc(layouts(shown), func(layout uint) bool {
		return layout&(mined|safe) == mined && (layout>>p.At(r.Cell[0], r.Cell[1])&1 == 1) != r.Mine
	})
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
			rt.Fatalf("%vhas %d certain cells and %d reasons", p, certain, len(a.Reasons))
		}
		for _, r := range a.Reasons {
			if !proves(p, r, r.Clues, r.Total) || r.Total && proves(p, r, r.Clues, false) {
				rt.Fatalf("%v%+v is no proof, or needs no total", p, r)
			}
			for i := range r.Clues {
				if proves(p, r, slices.Delete(slices.Clone(r.Clues), i, i+1), r.Total) {
					rt.Fatalf("%v%+v does not need %v", p, r, r.Clues[i])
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
		t.Errorf("only %d reasons had several counts, and %d the total", several, withTotal)
	}
}

func TestSolvedCandidatesCostWhatBruteForceSays(t *testing.T) {
	testkit.Check(t, 150, func(rt *rapid.T) {
		field, rng := brute.Field(rt, 16)
		p := brute.Reveal(field, func(c mines.Cell) bool { return field.IsCorner(c) || rng.IntN(5) == 0 })
		layouts, oracle := brute.Layouts(p), brute.Solver{Shape: p.Shape}
		if len(layouts) > 30 {
			return
		}
		a := testkit.Must(Analyze(t.Context(), p, time.Hour))
		for i, c := range a.Candidates {
			hits := oracle.HitsAfter(layouts, p.At(c.Cell[0], c.Cell[1]))
			if !a.Solved || math.Abs(c.Further*float64(len(layouts))-float64(hits)) > 1e-9 || i == 0 && hits != oracle.Hits(layouts) {
				rt.Fatalf("%vgives %+v, but candidate %d hits %d mines in %d layouts", p, a, i, hits, len(layouts))
			}
		}
	})
}

func TestALargePositionGetsEstimates(t *testing.T) {
	p := testkit.Must(mines.ReadPosition("test", strings.NewReader("12 8 30\n1..........1\n"+strings.Repeat("............\n", 6)+"2..........1")))
	a := testkit.Must(Analyze(t.Context(), p, 5*time.Millisecond))
	if best := a.Candidates[0]; a.Solved || !a.Exact || best.Cell != *a.Best || best.Further < 1 || best.Further > 5 {
		t.Errorf("got %+v", a.Candidates)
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
		"no guess":                   {".*...", []int{0, 4, 3, 2}, 0, game.OK, Split{}},
		"a guess while one was safe": {".*...", []int{2, 0, 4, 3}, 0, game.OK, Split{Needless: 1.0 / 3, Luck: -1.0 / 3}},
		"a mine that was known":      {".*...", []int{0, 1, 4, 3, 2}, 1, game.OK, Split{Needless: 1}},
		"a coin that fell badly":     {".**.*.", []int{0, 5, 2, 3}, 1, game.OK, Split{Unavoidable: 0.5, Luck: 0.5}},
		"a coin that fell well":      {".**.*.", []int{0, 5, 3}, 0, game.OK, Split{Unavoidable: 0.5, Luck: -0.5}},
		"a crash":                    {".**.*.", []int{0, 5, 2}, 3, game.Crash, Split{Unavoidable: 0.5, Luck: 0.5, Forfeit: 2}},
		// Of three cells with one mine, an end tells all, and the middle may leave a coin.
		"the right guess": {".**..*.", []int{0, 6, 4, 3}, 0, game.OK, Split{Unavoidable: 1.0 / 3, Luck: -1.0 / 3}},
		"a worse guess":   {".**..*.", []int{0, 6, 3, 4}, 0, game.OK, Split{Unavoidable: 0.5, Needless: 1.0 / 3, Luck: -5.0 / 6}},
	} {
		record := &mines.Record{Result: mines.Result{Score: tc.score, Verdict: tc.verdict}, Layout: []string{tc.row}}
		for _, x := range tc.moves {
			record.Moves = append(record.Moves, [2]int{x, 0})
		}
		if err := record.Check(); err != nil {
			t.Fatal(name, err)
		}
		got := testkit.Must(ReviewGame(t.Context(), record, time.Hour, func(int, int) {})).Split
		if math.Abs(got.Unavoidable-tc.want.Unavoidable)+math.Abs(got.Needless-tc.want.Needless)+math.Abs(got.Luck-tc.want.Luck) > 1e-9 || got.Forfeit != tc.want.Forfeit {
			t.Errorf("%s: got %+v, want %+v", name, got, tc.want)
		}
	}
}
