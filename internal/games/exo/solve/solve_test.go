package solve

import (
	"context"
	"errors"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"turnir/internal/testkit"
)

// upperBounds returns those that pairings give, and that a relaxed position gives.
func upperBounds(ctx context.Context, r Rules, moves []int) (static, relaxed Value) {
	b := testkit.Must(r.emptyBoard().after(moves))
	s := newSearcher(b, newTable[[8]uint64](0))
	s.makeStack(b)
	s.ctx, s.pieces = ctx, b.forNetwork
	n := node[[8]uint64]{position: s.newPosition(b), move: noCell}
	static, relaxed = Win, Win
	if s.canWinAtOnce(&n.position) {
		return static, relaxed
	}
	for _, goal := range []Value{Win, Draw} {
		if s.failsAtOnce(&n, goal, ThoroughSteps) {
			static = goal - 1
		}
		if s.failsWhenRelaxed(&n, goal) {
			relaxed = goal - 1
		}
	}
	return static, relaxed
}

var testRules = []Rules{
	{4, 4, 3}, {5, 4, 4}, {4, 5, 4}, {5, 5, 4}, {4, 7, 4}, {7, 6, 4}, {6, 7, 4}, {7, 6, 5},
	{10, 10, 5}, {8, 15, 6}, {3, 3, 2}, {2, 2, 1}, {12, 1, 3}, {1, 9, 2}, {3, 3, 9}, {16, 7, 5},
}

// Every shortcut is at work in these positions. The static bounds are also checked alone,
// since a wrong bound need not change the value at the root.
func TestAgainstMinimax(t *testing.T) {
	valueCases := map[Value]int{}
	upperBoundCases := map[Value]int{}
	testkit.Check(t, 600, func(t *rapid.T) {
		r := rapid.SampledFrom(testRules).Draw(t, "rules")
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		plain := newPlainBoard(r)
		moves, ok := plain.fillRandomly(rng, 8+rng.IntN(6))
		if !ok {
			return
		}
		rootPlies := len(moves)
		solver := testkit.Must(r.NewSolver(moves, 1<<20))

		// Check the position, and up to three that follow it.
		for range 4 {
			want := plain.value(sideToMove(moves))
			valueCases[want]++

			result, err := r.Solve(t.Context(), moves)
			if result.Value != want || err != nil {
				t.Fatalf("%v %v: Solve = %v, %v; want %v", r, moves, result.Value, err, want)
			}
			got, err := solver.Value(t.Context(), moves[rootPlies:]...)
			if got != want || err != nil {
				t.Fatalf("%v %v: a Solver from move %d gives %v, %v; want %v", r, moves, rootPlies, got, err, want)
			}
			static, relaxed := upperBounds(t.Context(), r, moves)
			if want > min(static, relaxed) {
				t.Fatalf("%v %v: got the upper bounds %v and %v, want %v at least", r, moves, static, relaxed, want)
			}
			upperBoundCases[static]++

			column := rng.IntN(r.Width)
			cell, wins := plain.drop(column, sideToMove(moves))
			if cell < 0 || wins {
				break
			}
			moves = append(moves, column+1)
		}
	})
	for _, v := range []Value{Loss, Draw, Win} {
		if valueCases[v] < 100 || upperBoundCases[v] < 100 {
			t.Errorf("%v was the value in %d cases and the upper bound in %d, want at least 100 of each",
				v, valueCases[v], upperBoundCases[v])
		}
	}
}

func TestARelaxedPositionProvesOnlyWhatIsTrue(t *testing.T) {
	cases := map[Value]int{}
	testkit.Check(t, 3000, func(t *rapid.T) {
		r := rapid.SampledFrom([]Rules{{7, 6, 4}, {8, 6, 4}, {8, 7, 5}}).Draw(t, "rules")
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		plain := newPlainBoard(r)
		moves, ok := plain.fillRandomly(rng, 11+rng.IntN(4))
		if !ok {
			return
		}
		if _, relaxed := upperBounds(t.Context(), r, moves); relaxed < Win {
			cases[relaxed]++
			if want := plain.value(sideToMove(moves)); want > relaxed {
				t.Fatalf("%v %v: got the upper bound %v, want %v at least", r, moves, relaxed, want)
			}
		}
	})
	if cases[Loss] < 10 || cases[Draw] < 10 {
		t.Errorf("got the bounds %v, want at least 10 losses and 10 draws", cases)
	}
}

// A proof is used for other positions with the same empty cells, so one solver is asked about many of those.
func TestAProofHoldsWhereItClaimsTo(t *testing.T) {
	rules := []Rules{{5, 4, 3}, {5, 5, 4}, {4, 7, 4}, {7, 6, 4}, {6, 6, 5}, {7, 7, 5}}
	testkit.Check(t, 40, func(t *rapid.T) {
		r := rapid.SampledFrom(rules).Draw(t, "rules")
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		moves, _ := newPlainBoard(r).fillRandomly(rng, 10+rng.IntN(3))
		solver := testkit.Must(r.NewSolver(nil, 1<<20))
		for range 150 {
			other := slices.Clone(moves)
			for range min(len(other), 2) {
				i, j := rng.IntN(len(other)), rng.IntN(len(other))
				other[i], other[j] = other[j], other[i]
			}
			plain := newPlainBoard(r)
			if !plain.playAll(other) {
				continue
			}
			moves = other
			got, want := testkit.Must(solver.Value(t.Context(), moves...)), plain.value(sideToMove(moves))
			if got != want {
				t.Fatalf("%v %v: got %v, want %v", r, moves, got, want)
			}
		}
	})
}

func TestBoundsTellWhatIsProvenSoFar(t *testing.T) {
	stopped, cancel := context.WithCancel(t.Context())
	cancel()
	got, err := testkit.Must(ExoRules.NewSolver(nil, 1<<20)).Bounds(stopped)
	if got != (Bounds{Loss, Draw}) || !errors.Is(err, context.Canceled) {
		t.Errorf("with no time for the empty board: got %v, %v; want a loss or a draw, and %v", got, err, stopped.Err())
	}
	got, err = testkit.Must(Rules{6, 4, 4}.NewSolver(nil, 1<<20)).Bounds(t.Context())
	if got != (Bounds{Loss, Loss}) || err != nil {
		t.Errorf("on 6x4: got %v, %v; want a loss", got, err)
	}
}

func TestThreadsShareATableThatCanBeSavedAndResumed(t *testing.T) {
	file := filepath.Join(t.TempDir(), "table")
	resume := func(r Rules) (*Solver, error) {
		solver := testkit.Must(r.NewSolver(nil, 4<<20))
		solver.UseThreads(3)
		return solver, solver.Resume(file)
	}
	for _, fresh := range []bool{true, false} {
		solver := testkit.Must(resume(Rules{6, 4, 4}))
		got := testkit.Must(solver.Value(t.Context()))
		if got != Loss || (solver.Nodes() > 0) != fresh {
			t.Errorf("fresh: %v; got %v in %d nodes, want a loss, and nodes only if fresh", fresh, got, solver.Nodes())
		}
		if err := solver.Save(file); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := resume(Rules{5, 5, 4}); err == nil {
		t.Error("the table of another board was resumed")
	}
}

// With four in a row these are well known: only on 6x4 does the second player win.
func TestEmptyBoards(t *testing.T) {
	for _, tc := range []struct {
		rules Rules
		want  Value
	}{
		{Rules{4, 4, 4}, Draw},
		{Rules{5, 4, 4}, Draw},
		{Rules{6, 4, 4}, Loss},
		{Rules{5, 5, 4}, Draw},
		{Rules{4, 4, 3}, Win},
	} {
		got, err := tc.rules.Solve(t.Context(), nil)
		if got.Value != tc.want || err != nil {
			t.Errorf("%+v: got %v, %v; want %v", tc.rules, got.Value, err, tc.want)
		}
	}
}

func TestItCanBeStopped(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := ExoRules.Solve(ctx, nil)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got error %v, want %v", err, context.Canceled)
	}
}

func TestASolverGoesOnAfterItWasStopped(t *testing.T) {
	solver := testkit.Must(Rules{6, 4, 4}.NewSolver(nil, 1<<20))
	const firstTimeout = time.Microsecond
	for timeout := firstTimeout; ; timeout += timeout / 8 {
		ctx, cancel := context.WithTimeout(t.Context(), timeout)
		got, err := solver.Value(ctx)
		cancel()
		if err != nil {
			continue
		}
		if timeout == firstTimeout {
			t.Errorf("it finished within %v, want it to be stopped at least once", timeout)
		}
		if got != Loss {
			t.Errorf("got %v, want %v", got, Loss)
		}
		return
	}
}
