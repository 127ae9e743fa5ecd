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

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, address string) *Store {
	t.Helper()
	s, err := Open(t.Context(), address)
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func execSQL(t testing.TB, s *Store, query string, args ...any) {
	t.Helper()
	must(t, s.Update(t.Context(), func(tx Tx) error { return tx.exec(t.Context(), query, args...) }))
}

// addContest adds a contest whose name is its ID.
func addContest(t testing.TB, s *Store, id string) {
	t.Helper()
	must(t, s.Update(t.Context(), func(tx Tx) error { return tx.PutContest(t.Context(), Contest{ID: id, Name: id}) }))
}

// addGames adds first attempts, with the IDs from first to last.
func addGames(t testing.TB, s *Store, contest, needs string, standing Standing, first, last int) {
	t.Helper()
	var games []Game
	for id := first; id <= last; id++ {
		games = append(games, Game{Key: Key{ID: id, Attempt: 1}, Slot: id, Standing: standing, Needs: needs})
	}
	must(t, s.Update(t.Context(), func(tx Tx) error { return tx.AddGames(t.Context(), contest, games) }))
}

func wantError(t *testing.T, what string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got the error %v, want one with %q", what, err, want)
	}
}

func TestManyProcessesCanSetUpOneDatabase(t *testing.T) {
	testkit.OnEachDatabase(t, func(t *testing.T, address string) {
		var wg sync.WaitGroup
		for range 4 {
			wg.Go(func() {
				s, err := Open(t.Context(), address)
				if err != nil {
					t.Errorf("Open: %v", err)
					return
				}
				if err := s.Close(); err != nil {
					t.Errorf("Close: %v", err)
				}
			})
		}
		wg.Wait()
	})
}

func TestANewerDatabaseIsRefused(t *testing.T) {
	testkit.OnEachDatabase(t, func(t *testing.T, address string) {
		ctx := t.Context()
		s := open(t, address)
		session := testkit.Must(s.Join(ctx, Worker{}, func(int) bool { return true }))
		execSQL(t, s, "INSERT INTO turnir_version (version_id, is_applied) VALUES (999, true)")

		_, err := Open(ctx, address)
		wantError(t, "Open", err, "from a newer release: it has version 999")
		const upgraded = "a newer release has upgraded it; use that release"
		wantError(t, "Update", s.Update(ctx, func(Tx) error { return nil }), upgraded)
		wantError(t, "KeepAlive", session.KeepAlive(ctx), upgraded)
	})
}

func TestAGameCountsOnce(t *testing.T) {
	testkit.OnEachDatabase(t, func(t *testing.T, address string) {
		ctx := t.Context()
		s := open(t, address)
		addContest(t, s, "c")
		addGames(t, s, "c", "", Counts, 1, 2)
		wanted := Key{ID: 1, Attempt: 1}
		unwanted := Key{ID: 2, Attempt: 1}
		must(t, s.Update(ctx, func(tx Tx) error { return tx.SetStanding(ctx, "c", unwanted, Superseded) }))

		for _, verdict := range []string{"ok", "crash"} {
			must(t, s.SaveResult(ctx, "c", wanted, Outcome{Verdict: verdict}, []byte(verdict)))
			must(t, s.SaveResult(ctx, "c", unwanted, Outcome{Verdict: verdict}, nil))
		}
		g := testkit.Must(s.Game(ctx, "c", wanted))
		record := testkit.Must(s.Record(ctx, "c", wanted))
		if g.Verdict != "ok" || string(record) != "ok" {
			t.Errorf("got the verdict %q and the record %q, want the first of each, ok", g.Verdict, record)
		}
		if _, err := s.Record(ctx, "c", unwanted); !errors.Is(err, ErrNotFound) {
			t.Errorf("the record of a superseded attempt: got the error %v, want %v", err, ErrNotFound)
		}

		second := Game{Key: Key{ID: 1, Attempt: 2}, Slot: 1, Standing: Counts}
		err := s.Update(ctx, func(tx Tx) error { return tx.AddGames(ctx, "c", []Game{second}) })
		if err == nil {
			t.Error("a second attempt that counts was added, want an error")
		}
	})
}

func TestAnyTextCanBeStoredAndSought(t *testing.T) {
	const name, want = "a\x00\xffb", "a\uFFFD\uFFFDb"
	testkit.OnEachDatabase(t, func(t *testing.T, address string) {
		s := open(t, address)
		addContest(t, s, name)
		if got := testkit.Must(s.Contest(t.Context(), name)).Name; got != want {
			t.Errorf("got the name %q, want %q", got, want)
		}
	})
}

func TestADeadlockIsTriedAgain(t *testing.T) {
	ctx := t.Context()
	address, _ := testkit.Postgres(t)
	s := open(t, address)
	addContest(t, s, "a")
	addContest(t, s, "b")

	tries := 0
	holdsA := make(chan bool, 100) // only the first try is waited for
	lockAThenB := func(tx Tx) error {
		tries++
		_ = tx.Revise(ctx, "a") // a failure shows in the next statement
		holdsA <- true
		return tx.Revise(ctx, "b")
	}
	updated := make(chan error)
	lockBThenA := func(tx Tx) error {
		// Whoever looks for the deadlock first is undone, and that must not be this one.
		must(t, tx.exec(ctx, "SET LOCAL deadlock_timeout = '1min'"))
		must(t, tx.Revise(ctx, "b"))
		go func() { updated <- s.Update(ctx, lockAThenB) }()
		<-holdsA
		return tx.Revise(ctx, "a")
	}
	must(t, s.transact(ctx, s.readers, nil, lockBThenA))
	must(t, <-updated)

	revision := testkit.Must(s.Contest(ctx, "a")).Revision
	if tries < 2 || revision != 2 {
		t.Errorf("got %d tries and the revision %d, want 2 or more, and 2", tries, revision)
	}
}

func TestEachFaultOfADatabaseGetsItsOwnRemedy(t *testing.T) {
	damaged := filepath.Join(t.TempDir(), "damaged.db")
	must(t, open(t, damaged).Close())
	content := testkit.Must(os.ReadFile(damaged))
	copy(content[100:], bytes.Repeat([]byte{0xFF}, 4000))
	must(t, os.WriteFile(damaged, content, 0o600))

	server, _ := testkit.Postgres(t)
	config := testkit.Must(pgx.ParseConfig(server))
	keywords := fmt.Sprintf("host=%s port=%d user=%s password='%s' dbname=%s ",
		config.Host, config.Port, config.User, config.Password, config.Database)
	execSQL(t, open(t, keywords), "CREATE ROLE guest LOGIN PASSWORD 'guest'")

	for address, want := range map[string]string{
		damaged:                                "restore your latest backup",
		keywords + "sslmode=maybe":             "sslmode is not valid",
		keywords + "sslmode=require":           "does not offer the TLS",
		keywords + "dbname=nothing":            "create it with createdb",
		keywords + "user=guest password=guest": "lacks a permission",
	} {
		_, err := Open(t.Context(), address)
		wantError(t, address, err, want)
	}
}

func TestAReadOnlyBackupIsReadAndNotChanged(t *testing.T) {
	ctx := t.Context()
	path := filepath.Join(t.TempDir(), "backup.db")
	original := open(t, path)
	addContest(t, original, "cup")
	must(t, original.Close())

	// Open would not get here if the tests run as root, whom no permission stops.
	backup := testkit.Must(openReadOnly(ctx, path))
	defer backup.Close()
	testkit.Must(backup.Contest(ctx, "cup"))
	err := backup.Update(ctx, func(tx Tx) error { return tx.Revise(ctx, "cup") })
	wantError(t, "Update", err, "it can only be read")
}
