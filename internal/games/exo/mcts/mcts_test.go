package mcts

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
	"unsafe"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
	"turnir/internal/games/exo/search"
	"turnir/internal/testkit"
)

// Each line has MOVES, the result for the side to move, and the columns that keep it, from an independent solver.
func TestProofsAgreeWithSolvedPositions(t *testing.T) {
	for name, tc := range map[string]struct{ nodes, threads int }{
		"one thread": {1 << 14, 1}, "a tree that overflows": {1, 1}, "three threads": {1, 3},
	} {
		tree := New(eval.Trained(), tc.nodes)
		proofs := 0
		for _, words := range testkit.Table(t, "../testdata/solved.txt") {
			moves, value, keeping := testkit.Must(exo.ParseMoves(words[0])), words[1], words[2]
			got := tree.Search(t.Context(), moves, Limits{Visits: 4000, Threads: tc.threads})
			if _, err := exo.ParseMoves(slices.Concat(moves, tree.Line(moves, got.Move)).String()); err != nil {
				t.Errorf("%s, after %v: the line is not legal: %v", name, moves, err)
			}
			for _, choice := range append(got.Choices, Choice{Column: got.Move, Proof: got.Proof}) {
				keeps := strings.Contains(keeping, exo.Moves{choice.Column}.String())
				wins, loses := keeps && value == "win", value == "loss" || !keeps
				if choice.Proof == Won && !wins || choice.Proof == Lost && !loses {
					t.Errorf("%s, after %v: got %+v, want a %s by one of %s", name, moves, choice, value, keeping)
				}
			}
			if got.Proof != Unproven {
				proofs++
			}
		}
		if proofs < 15 {
			t.Errorf("%s: got %d proofs, want at least 15", name, proofs)
		}
	}
}

func TestWithNoTimeItStillWinsAndBlocks(t *testing.T) {
	for _, tc := range []struct {
		moves, want string
		proof       Proof
	}{
		{"11223344", "5", Won},
		{"1122334", "5", Unproven},
		{"A1A1A1A", "A", Unproven},
		{"3344556", "2", Lost},
	} {
		moves := testkit.Must(exo.ParseMoves(tc.moves))
		r := New(eval.Trained(), 1).Search(t.Context(), moves, Limits{Deadline: time.Now()})
		if got := (exo.Moves{r.Move}).String(); got != tc.want || r.Proof != tc.proof {
			t.Errorf("after %s it plays %s with proof %d, want %s with %d", tc.moves, got, r.Proof, tc.want, tc.proof)
		}
	}
}

func TestTheTreeOutlastsAMoveUntilItIsCleared(t *testing.T) {
	tree := New(eval.Trained(), 1<<14)
	moves, limits := exo.Moves{2, 3, 3}, Limits{Visits: 2000}
	first := tree.Search(t.Context(), moves, limits)
	later := slices.Concat(moves, tree.Line(moves, first.Move)[:2])
	if got := tree.Search(t.Context(), later, Limits{Visits: 1}); got.Visits < 50 {
		t.Errorf("two moves later the position has %d visits, want at least 50 from the last search", got.Visits)
	}
	tree.Clear()
	if again := tree.Search(t.Context(), moves, limits); !reflect.DeepEqual(again, first) {
		t.Errorf("after Clear: got %+v, want %+v", again, first)
	}
}

func TestLeavingOutMovesDoesNotLast(t *testing.T) {
	tree := New(eval.Trained(), 1<<14)
	moves := testkit.Must(exo.ParseMoves("44556")) // B must stop an open four
	tree.Search(t.Context(), moves[:4], Limits{Visits: 500})
	got := tree.Search(t.Context(), moves, Limits{Visits: 500, Columns: []exo.Column{0, 9}})
	if got.Proof != Lost || len(got.Choices) != 2 {
		t.Errorf("with columns 1 and 10: got %+v, want two choices that lose", got)
	}
	if got = tree.Search(t.Context(), moves, Limits{Visits: 500}); got.Proof == Lost || len(got.Choices) != 10 {
		t.Errorf("with all columns: got %+v, want ten choices and no loss", got)
	}
}

func TestItStopsWhenItIsTold(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	tree := New(eval.Trained(), 1<<14)
	if got := tree.Search(ended, nil, Limits{Threads: 2}); got.Visits > 1000 {
		t.Errorf("a cancelled search made %d visits", got.Visits)
	}
	enough := func(r Result) bool { return r.Visits >= 2000 }
	if got := tree.Search(t.Context(), nil, Limits{ShouldStop: enough}); got.Visits < 2000 || got.Visits > 2100 {
		t.Errorf("got %d visits, want a little over 2000", got.Visits)
	}
}

func TestGrowingDoesNotAllocate(t *testing.T) {
	w := walker{Tree: New(eval.Trained(), 1<<14), ctx: t.Context()}
	p := search.NewPosition(exo.Moves{4, 5})
	allocations := testing.AllocsPerRun(2, func() {
		w.Clear()
		w.grow(p, 1000)
	})
	if allocations > 0 || w.steps < 1000 {
		t.Errorf("got %v allocations in %d steps, want none in at least 1000", allocations, w.steps)
	}
}

func TestANodeIsWholeCacheLines(t *testing.T) {
	var n node
	if size, first := unsafe.Sizeof(n), unsafe.Offsetof(n.edges); size%64 != 0 || first > 64 {
		t.Errorf("a node has %d bytes, and %d before its edges; want a multiple of 64, and up to 64", size, first)
	}
}

func BenchmarkSearch(b *testing.B) {
	const visits = 30_000
	moves := exo.Moves{4, 5, 4, 5, 3, 6, 3, 6, 7, 2}
	for name, threads := range map[string]int{"one thread": 1, "two threads": 2} {
		b.Run(name, func(b *testing.B) {
			tree := New(eval.Trained(), 1<<16)
			for b.Loop() {
				tree.Clear()
				tree.Search(b.Context(), moves, Limits{Visits: visits, Threads: threads})
			}
			b.ReportMetric(float64(visits*b.N)/b.Elapsed().Seconds(), "visits/s")
		})
	}
}
