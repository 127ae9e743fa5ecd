package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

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
			return tx.exec(t.Context(), "INSERT INTO turnir_version (version_id, is_applied) VALUES (999, true)")
		}), s.Close())
		if _, err := Open(t.Context(), address); err == nil || !strings.Contains(err.Error(), "from a newer release: it has version 999") {
			t.Error(err)
		}
	})
}

func TestAGameCountsOnce(t *testing.T) {
	testkit.OnEachDatabase(t, func(t *testing.T, address string) {
		ctx, first, second := t.Context(), Key{1, 1}, Key{2, 1}
		s := open(t, address)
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

func TestAnyTextCanBeStoredAndSought(t *testing.T) {
	testkit.OnEachDatabase(t, func(t *testing.T, address string) {
		s, ctx := open(t, address), t.Context()
		must(t, s.Update(ctx, func(tx Tx) error { return tx.PutContest(ctx, Contest{ID: "c", Name: "a\x00\xffb"}) }))
		if c, err := s.Contest(ctx, "a\x00\xffb"); err != nil || c.Name != "a\uFFFD\uFFFDb" {
			t.Error(c, err)
		}
	})
}

func TestADeadlockIsTriedAgain(t *testing.T) {
	address, _ := testkit.Postgres(t)
	s, ctx := open(t, address), t.Context()
	must(t, s.Update(ctx, func(tx Tx) error {
		return errors.Join(tx.PutContest(ctx, Contest{ID: "a", Name: "a"}), tx.PutContest(ctx, Contest{ID: "b", Name: "b"}))
	}))
	attempts, holdsA, done := 0, make(chan bool, 2), make(chan error)
	must(t, s.transact(ctx, s.readers, nil, func(other Tx) error {
		// Whoever looks for the deadlock first is undone.
		must(t, other.exec(ctx, "SET LOCAL deadlock_timeout = '1min'"), other.Revise(ctx, "b"))
		go func() {
			done <- s.Update(ctx, func(tx Tx) error {
				attempts++
				_ = tx.Revise(ctx, "a")
				holdsA <- true
				return tx.Revise(ctx, "b")
			})
		}()
		<-holdsA
		return other.Revise(ctx, "a")
	}))
	must(t, <-done)
	if c, _ := s.Contest(ctx, "a"); attempts != 2 || c.Revision != 2 {
		t.Error(attempts, c)
	}
}

func open(t *testing.T, address string) *Store {
	s, err := Open(t.Context(), address)
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestEachFaultOfADatabaseGetsItsOwnRemedy(t *testing.T) {
	dir := t.TempDir()
	damaged := filepath.Join(dir, "damaged.db")
	must(t, testkit.Must(Open(t.Context(), damaged)).Close())
	content := testkit.Must(os.ReadFile(damaged))
	copy(content[100:], bytes.Repeat([]byte{0xFF}, 4000))
	must(t, os.WriteFile(damaged, content, 0o600))
	server, _ := testkit.Postgres(t)
	config := testkit.Must(pgx.ParseConfig(server))
	keywords := fmt.Sprintf("host=%s port=%d user=%s password='%s' dbname=%s ", config.Host, config.Port, config.User, config.Password, config.Database)
	owner := open(t, keywords)
	must(t, owner.Update(t.Context(), func(tx Tx) error { return tx.exec(t.Context(), "CREATE ROLE guest LOGIN PASSWORD 'guest'") }))
	for address, want := range map[string]string{
		damaged:                                "restore your latest backup",
		keywords + "sslmode=maybe":             "sslmode is not valid",
		keywords + "sslmode=require":           "does not offer the TLS",
		keywords + "dbname=nothing":            "create it with createdb",
		keywords + "user=guest password=guest": "lacks a permission",
	} {
		if _, err := Open(t.Context(), address); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %s", address, err, want)
		}
	}
}

func TestAReadOnlyBackupIsReadAndNotChanged(t *testing.T) {
	path := filepath.Join(t.TempDir(), "backup.db")
	s := testkit.Must(Open(t.Context(), path))
	put := func(tx Tx) error { return tx.PutContest(t.Context(), Contest{ID: "c", Name: "cup"}) }
	must(t, s.Update(t.Context(), put), s.Close())
	s = testkit.Must(openReadOnly(t.Context(), path)) // no permission stops root
	defer s.Close()
	testkit.Must(s.Contest(t.Context(), "cup"))
	if err := s.Update(t.Context(), put); err == nil || !strings.Contains(err.Error(), "it can only be read") {
		t.Error(err)
	}
}
