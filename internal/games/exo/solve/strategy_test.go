package solve

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"turnir/internal/testkit"
)

// A trial plays a pairing, as its documentation says, against every order of moves.
type trial struct {
	*plainBoard
	*Pairing
	start    []byte
	attacker byte
	seen     map[string]bool
}

func (tr trial) answer(column, cell int) int {
	row := cell%tr.Height + 1
	for _, pair := range tr.Pairs {
		i := slices.Index(pair.Columns[:], column+1)
		if i < 0 {
			continue
		}
		partner := pair.Columns[1-i] - 1
		from, to := partner*tr.Height, (partner+1)*tr.Height
		untouched := slices.Equal(tr.cells[from:to], tr.start[from:to])
		if row == pair.Gates[i] || pair.BaseInverse && untouched {
			return partner
		}
	}
	return column
}

// holds also checks that [Pairing.Answer] agrees, with the pairing that it has given for this position.
func (tr trial) holds(current *Pairing) bool {
	if !slices.Contains(tr.cells, 0) {
		return !tr.Wins
	}
	if tr.seen[string(tr.cells)] {
		return true
	}
	tr.seen[string(tr.cells)] = true
	for column := range tr.Width {
		cell, attackerWins := tr.drop(column, tr.attacker)
		if cell < 0 {
			continue
		}
		answer, next := current.Answer(column+1, cell%tr.Height+1)
		if answer-1 != tr.answer(column, cell) {
			return false
		}
		answered, defenderWins := tr.drop(answer-1, 3-tr.attacker)
		if attackerWins || answered < 0 || !defenderWins && !tr.holds(next) {
			return false
		}
		tr.cells[cell], tr.cells[answered] = 0, 0
	}
	return true
}

func TestAPairingHoldsAgainstEveryOrderOfMoves(t *testing.T) {
	cases := map[string]int{}
	testkit.Check(t, 4000, func(t *rapid.T) {
		r := rapid.SampledFrom([]Rules{{5, 6, 4}, {7, 6, 4}, {5, 7, 4}, {6, 8, 5}, {7, 6, 5}}).Draw(t, "rules")
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		plain := newPlainBoard(r)
		empties := 10 + rng.IntN(17)
		moves, ok := plain.fillRandomly(rng, empties)
		if !ok {
			return
		}
		pairing := testkit.Must(r.NewSolver(moves, 0)).Pairing(ThoroughSteps)
		if pairing == nil {
			return
		}
		if !(trial{plain, pairing, slices.Clone(plain.cells), sideToMove(moves), map[string]bool{}}).holds(pairing) {
			t.Fatalf("%v %v: %+v does not hold", r, moves, pairing)
		}
		for _, pair := range pairing.Pairs {
			raised := pair.Gates[0] > 2 && plain.at(pair.Columns[0]-1, pair.Gates[0]-3) == 0
			for kind, is := range map[string]bool{
				"a raised gate": raised, "a base-inverse": pair.BaseInverse,
				"a win": pairing.Wins, "the other parity": empties%2 == 1,
			} {
				cases[kind] += map[bool]int{true: 1}[is]
			}
		}
	})
	for kind, count := range cases {
		if count < 10 {
			t.Errorf("got %d pairs with %s, want at least 10", count, kind)
		}
	}
	if len(cases) == 0 {
		t.Error("got no pairing")
	}
}

func TestPairingsAreFoundWhileMostRowsAreEmpty(t *testing.T) {
	for _, moves := range [][]int{{6, 10, 9, 6, 6, 6}, {9, 9, 10, 10, 5, 5}, {8, 9}} {
		if testkit.Must(ExoRules.NewSolver(moves, 0)).Pairing(ThoroughSteps) == nil {
			t.Errorf("after %v: got no pairing", moves)
		}
	}
}

// The empty board has a pairing, but none without pairs. A clock that has run out can give fewer steps than none.
func TestAPairingTakesNoMoreStepsThanItIsGiven(t *testing.T) {
	for _, steps := range []int{0, -1} {
		if got := testkit.Must(ExoRules.NewSolver(nil, 0)).Pairing(steps); got != nil {
			t.Errorf("with %d steps: got %+v, want no pairing", steps, got)
		}
	}
}
