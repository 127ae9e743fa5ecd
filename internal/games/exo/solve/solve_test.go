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

// A plain board is solved by minimax, with nothing clever in it.
type plain struct {
	Rules
	cells []byte // by column, from the bottom: 0, or 1 or 2 for a side
	known map[string]Value
}

func (p *plain) at(column, row int) byte {
	if column < 0 || column >= p.Width || row < 0 || row >= p.Height {
		return 0
	}
	return p.cells[column*p.Height+row]
}

// drop returns the cell that it filled, or -1.
func (p *plain) drop(column int, side byte) (cell int, wins bool) {
	row := slices.Index(p.cells[column*p.Height:][:p.Height], 0)
	if row < 0 {
		return -1, false
	}
	p.cells[column*p.Height+row] = side
	for _, d := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		run := -1
		for _, sign := range []int{1, -1} {
			for i := 0; p.at(column+i*sign*d[0], row+i*sign*d[1]) == side; i++ {
				run++
			}
		}
		wins = wins || run >= p.InARow
	}
	return column*p.Height + row, wins
}

func (p *plain) value(side byte) Value {
	if v, ok := p.known[string(p.cells)]; ok {
		return v
	} else if !slices.Contains(p.cells, 0) {
		return Draw
	}
	best := Loss
	for column := 0; column < p.Width && best < Win; column++ {
		if cell, wins := p.drop(column, side); cell >= 0 {
			if wins {
				best = Win
			} else {
				best = max(best, -p.value(3-side))
			}
			p.cells[cell] = 0
		}
	}
	p.known[string(p.cells)] = best
	return best
}

// Every shortcut is at work in these positions. Those that give a bound are also checked alone,
// since a wrong bound need not change the value at the root.
func TestAgainstMinimax(t *testing.T) {
	var values [3]int
	var bounded [2]int
	testkit.Check(t, 600, func(t *rapid.T) {
		r := rapid.SampledFrom([]Rules{
			{4, 4, 3}, {5, 4, 4}, {4, 5, 4}, {5, 5, 4}, {4, 7, 4}, {7, 6, 4}, {6, 7, 4}, {7, 6, 5}, {10, 10, 5}, {8, 15, 6}, {3, 3, 2}, {2, 2, 1}, {12, 1, 3}, {1, 9, 2}, {3, 3, 9}, {16, 7, 5},
		}).Draw(t, "rules")
		p := &plain{r, make([]byte, r.Width*r.Height), map[string]Value{}}
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		var moves []int
		for empties, tries := 8+rng.IntN(6), 0; len(p.cells)-len(moves) > empties; tries++ {
			if tries > 2000 {
				return // every move wins
			}
			column := rng.IntN(r.Width)
			if len(moves) > 0 && rng.IntN(2) == 0 {
				column = moves[len(moves)-1] - 1 // which leaves some columns deep
			}
			if cell, wins := p.drop(column, byte(1+len(moves)%2)); wins {
				p.cells[cell] = 0
			} else if cell >= 0 {
				moves = append(moves, column+1)
			}
		}
		first := len(moves)
		study, _ := r.Study(moves, 1<<20)
		for range 4 {
			side := byte(1 + len(moves)%2)
			want := p.value(side)
			if got, err := r.Solve(t.Context(), moves); got.Value != want || err != nil {
				t.Fatalf("%v %v: %v %v, want %v", r, moves, got, err, want)
			}
			values[want+1]++
			if got, err := study.Value(t.Context(), moves[first:]...); got != want || err != nil {
				t.Fatalf("%v %v: a study from move %d gives %v %v, want %v", r, moves, first, got, err, want)
			}
			b, _ := r.emptyBoard().after(moves)
			s := newSearcher[[8]uint64](b, 0)
			if c := (child[[8]uint64]{position: s.setUp(b)}); !s.playable(c.filled).Meets(c.threats[mover]) {
				if s.bound(&c); want < c.lower || want > c.upper {
					t.Fatalf("%v %v: %v is outside %v to %v", r, moves, want, c.lower, c.upper)
				} else if c.upper < Win {
					bounded[c.upper+1]++
				}
			}
			column := rng.IntN(r.Width)
			if cell, wins := p.drop(column, side); cell < 0 || wins {
				break
			}
			moves = append(moves, column+1)
		}
	})
	if slices.Min(values[:]) < 100 || slices.Min(bounded[:]) < 100 {
		t.Errorf("too few cases: values %v, bounds %v", values, bounded)
	}
}

// With four in a row these are well known: only on 6x4 does the second player win.
func TestEmptyBoards(t *testing.T) {
	for r, want := range map[Rules]Value{{4, 4, 4}: Draw, {5, 4, 4}: Draw, {6, 4, 4}: Loss, {5, 5, 4}: Draw, {4, 4, 3}: Win} {
		if got, err := r.Solve(t.Context(), nil); got.Value != want || err != nil {
			t.Errorf("%v: %v %v, want %v", r, got, err, want)
		}
	}
}

func TestItCanBeStopped(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Contest.Solve(ctx, nil); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestAStudyGoesOnAfterItWasStopped(t *testing.T) {
	study, _ := Rules{6, 4, 4}.Study(nil, 1<<20)
	for patience := time.Microsecond; ; patience += patience / 8 {
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		value, err := study.Value(ctx)
		if cancel(); err == nil {
			if value != Loss || patience == time.Microsecond {
				t.Errorf("got %v in %v", value, patience)
			}
			return
		}
	}
}
