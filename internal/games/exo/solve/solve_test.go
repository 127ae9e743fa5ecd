package solve

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"turnir/internal/testkit"
)

// A plainBoard is the oracle. It is solved by minimax, with no shortcut but a cache.
type plainBoard struct {
	Rules
	cells []byte // by column, from the bottom: 0, or 1 or 2 for a side
	cache map[string]Value
}

func newPlainBoard(r Rules) *plainBoard {
	return &plainBoard{Rules: r, cells: make([]byte, r.Width*r.Height), cache: map[string]Value{}}
}

func sideToMove(moves []int) byte { return byte(1 + len(moves)%2) }

func (p *plainBoard) at(column, row int) byte {
	if column < 0 || column >= p.Width || row < 0 || row >= p.Height {
		return 0
	}
	return p.cells[column*p.Height+row]
}

// drop returns the cell that it filled, or -1 if the column is full.
func (p *plainBoard) drop(column int, side byte) (cell int, wins bool) {
	bottom := column * p.Height
	row := slices.Index(p.cells[bottom:bottom+p.Height], 0)
	if row < 0 {
		return -1, false
	}
	p.cells[bottom+row] = side
	for _, step := range []struct{ x, y int }{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		run := 1
		for _, sign := range []int{1, -1} {
			for i := sign; p.at(column+i*step.x, row+i*step.y) == side; i += sign {
				run++
			}
		}
		if run >= p.InARow {
			wins = true
		}
	}
	return bottom + row, wins
}

func (p *plainBoard) value(side byte) Value {
	if v, ok := p.cache[string(p.cells)]; ok {
		return v
	}
	if !slices.Contains(p.cells, 0) {
		return Draw
	}
	best := Loss
	for column := 0; column < p.Width && best < Win; column++ {
		cell, wins := p.drop(column, side)
		if cell < 0 {
			continue
		}
		if wins {
			best = Win
		} else {
			best = max(best, -p.value(3-side))
		}
		p.cells[cell] = 0
	}
	p.cache[string(p.cells)] = best
	return best
}

// fillRandomly plays moves that do not win until so many cells are empty. It gives up if every move wins.
func (p *plainBoard) fillRandomly(rng *rand.Rand, empties int) (moves []int, ok bool) {
	for tries := 0; len(p.cells)-len(moves) > empties; tries++ {
		if tries > 2000 {
			return nil, false
		}
		column := rng.IntN(p.Width)
		if len(moves) > 0 && rng.IntN(2) == 0 {
			column = moves[len(moves)-1] - 1 // repeating a column leaves others with many empty cells
		}
		cell, wins := p.drop(column, sideToMove(moves))
		if wins {
			p.cells[cell] = 0
		} else if cell >= 0 {
			moves = append(moves, column+1)
		}
	}
	return moves, true
}

// staticBounds returns the bounds that the solver finds without a search.
func staticBounds(r Rules, moves []int) (lower, upper Value) {
	b := testkit.Must(r.emptyBoard().after(moves))
	s := newSearcher[[8]uint64](b, 0)
	n := node[[8]uint64]{position: s.newPosition(b)}
	if s.canWinAtOnce(&n.position) {
		return Win, Win
	}
	s.setStaticBounds(&n)
	return n.lower, n.upper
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
			lower, upper := staticBounds(r, moves)
			if want < lower || want > upper {
				t.Fatalf("%v %v: got the bounds %v to %v, want them to include %v", r, moves, lower, upper, want)
			}
			upperBoundCases[upper]++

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
