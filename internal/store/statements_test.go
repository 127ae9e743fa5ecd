package store

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"turnir/internal/testkit"
)

func TestAQueryCanRunAgainWhileItsRowsAreBeingRead(t *testing.T) {
	const query = "SELECT id FROM games WHERE id >= $1 ORDER BY id"
	ctx := t.Context()
	s := open(t, filepath.Join(t.TempDir(), "db"))
	addContest(t, s, "cup")
	addGames(t, s, "cup", "", Counts, 1, 3)

	var got []string
	must(t, s.Update(ctx, func(tx Tx) error {
		testkit.Must(one(ctx, tx.View, oneColumn[int], query, 2)) // caches it, with rows left unread
		for outer, err := range each(ctx, tx.View, oneColumn[int], query, 1) {
			must(t, err)
			inner := testkit.Must(all(ctx, tx.View, oneColumn[int], query, outer))
			got = append(got, fmt.Sprint(outer, inner))
		}
		return nil
	}))
	if want := []string{"1 [1 2 3]", "2 [2 3]", "3 [3]"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestStatementsWorkAfterAFailureAndAfterTheCacheIsFull(t *testing.T) {
	const insert = "INSERT INTO switches (name) VALUES ($1)"
	ctx := t.Context()
	s := open(t, filepath.Join(t.TempDir(), "db"))
	execSQL(t, s, insert, "first")
	err := s.Update(ctx, func(tx Tx) error { return tx.exec(ctx, insert, "first") })
	wantError(t, "a duplicate", err, "UNIQUE constraint failed")
	execSQL(t, s, insert, "second")

	for n := range 2 * maxCachedStatements {
		if got := testkit.Must(one(ctx, s.View, oneColumn[int], fmt.Sprint("SELECT $1 + ", n), 1)); got != n+1 {
			t.Fatalf("got 1 + %d = %d, want %d", n, got, n+1)
		}
	}
}
