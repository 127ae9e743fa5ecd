package store

import (
	"errors"
	"strings"
	"sync"
	"testing"

	"turnir/internal/testkit"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestOpening(t *testing.T) {
	testkit.OnEachDatabase(t, func(t *testing.T, address string) {
		var wg sync.WaitGroup
		for range 4 { // all at once, on a new database
			wg.Go(func() {
				if s, err := Open(t.Context(), address); err != nil || s.Close() != nil {
					t.Error(err)
				}
			})
		}
		wg.Wait()
		s, err := Open(t.Context(), address)
		must(t, err)
		must(t, s.Update(t.Context(), func(tx Tx) error {
			return tx.do(t.Context(), "INSERT INTO turnir_version (version_id, is_applied) VALUES (999, true)")
		}), s.Close())
		if _, err := Open(t.Context(), address); err == nil || !strings.Contains(err.Error(), "from a newer release: it has version 999") {
			t.Error(err)
		}
	})
}

func TestAGameCountsOnce(t *testing.T) {
	testkit.OnEachDatabase(t, func(t *testing.T, address string) {
		ctx, first, second := t.Context(), Key{1, 1}, Key{2, 1}
		s, err := Open(ctx, address)
		must(t, err)
		defer s.Close()
		must(t, s.Update(ctx, func(tx Tx) error {
			return errors.Join(tx.PutContest(ctx, Contest{ID: "c"}),
				tx.AddGames(ctx, "c", []Game{{Key: first, Standing: Counts}, {Key: second, Slot: 1, Standing: Counts}}),
				tx.SetStanding(ctx, "c", second, Superseded))
		}))
		for _, verdict := range []string{"ok", "crash"} {
			must(t, s.Finish(ctx, "c", first, Outcome{Verdict: verdict}, []byte(verdict)), s.Finish(ctx, "c", second, Outcome{Verdict: verdict}, nil))
		}
		g, _ := s.Game(ctx, "c", first)
		record, _ := s.Record(ctx, "c", first)
		if _, err := s.Record(ctx, "c", second); g.Verdict != "ok" || string(record) != "ok" || !errors.Is(err, ErrNotFound) {
			t.Error(g, string(record), err)
		}
		if s.Update(ctx, func(tx Tx) error { return tx.AddGames(ctx, "c", []Game{{Key: Key{1, 2}, Standing: Counts}}) }) == nil {
			t.Error("two takes of one game count")
		}
	})
}
