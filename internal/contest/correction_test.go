package contest_test

import (
	"encoding/json"
	"strings"
	"testing"

	"turnir/internal/contest"
	"turnir/internal/contest/schedule"
	"turnir/internal/store"
	"turnir/internal/testkit"
)

// reinstated returns a published contest in which bor is back, and has played no game. Only ana has a rank so far.
func reinstated(t *testing.T, s *store.Store) *contest.Contest {
	ctx := t.Context()
	c := testkit.Must(open(t, s, "game = 'exo'\nseed = 1\nbots = ['ana=random', 'bor=greedy']"))
	for _, err := range []error{
		c.Disqualify(ctx, s, "bor", "copied"),
		schedule.Missing(ctx, s, c),
		c.Publish(ctx, s),
		c.Reinstate(ctx, s, "bor", ""),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	return c
}

func checkCorrections(t *testing.T, table *contest.Table, isFinal bool, want ...string) {
	t.Helper()
	got := table.Corrections()
	if len(got) != len(want) || table.IsFinal() != isFinal {
		t.Fatalf("got %+v and final: %v; want %q and %v", got, table.IsFinal(), want, isFinal)
	}
	for i, e := range got {
		if !strings.Contains(e.Text, want[i]) {
			t.Errorf("correction %d: got %q, want %q in it", i+1, e.Text, want[i])
		}
	}
}

const (
	leavesGames = "That leaves 2 games to be played"
	borWins     = "bor has rank 1 (2). That moves ana from rank 1 (0) to rank 2 (0)."
)

func TestAWorkerClosesTheCorrectionThatItHasPlayedFor(t *testing.T) {
	testkit.OnEachDatabase(t, func(t *testing.T, address string) {
		s := openStore(t, address)
		c := reinstated(t, s)
		if err := schedule.Missing(t.Context(), s, c); err != nil {
			t.Fatal(err)
		}
		table := tableOf(t, s, c)
		checkCorrections(t, table, false, leavesGames)
		if public := string(testkit.Must(json.Marshal(table))); strings.Contains(public, "baseline") {
			t.Errorf("got %s, want no baseline in it", public)
		}
		finish(t, s, c)
		checkCorrections(t, tableOf(t, s, c), true, leavesGames, borWins)
	})
}

func TestACorrectionThatAKilledWorkerHasLeftOpenIsClosedOnce(t *testing.T) {
	s, ctx := newStore(t), t.Context()
	c := reinstated(t, s)
	if err := schedule.Missing(ctx, s, c); err != nil {
		t.Fatal(err)
	}
	var games []store.Game
	for g, err := range s.Games(ctx, c.ID) {
		games = append(games, testkit.Must(g, err))
	}
	for _, g := range games {
		winner := map[string]string{"bor": "a", "ana": "b"}[g.Labels[0]]
		if err := s.SaveResult(ctx, c.ID, g.Key, store.Outcome{Verdict: "ok", Result: winner}, nil); err != nil {
			t.Fatal(err)
		}
	}
	checkCorrections(t, tableOf(t, s, c), false, leavesGames)
	for range 2 {
		if err := schedule.Missing(ctx, s, c); err != nil {
			t.Fatal(err)
		}
		checkCorrections(t, tableOf(t, s, c), true, leavesGames, borWins)
	}
}

func TestAnotherChangeCanCloseACorrection(t *testing.T) {
	s := newStore(t)
	c := reinstated(t, s)
	if err := c.Disqualify(t.Context(), s, "bor", "copied after all"); err != nil {
		t.Fatal(err)
	}
	checkCorrections(t, tableOf(t, s, c), true, leavesGames, "No other rank, score or prize has changed.")
}
