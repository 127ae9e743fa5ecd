package contest_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"turnir/internal/contest"
	"turnir/internal/contest/inspect"
	"turnir/internal/contest/intake"
	"turnir/internal/contest/settings"
	"turnir/internal/contest/worker"
	"turnir/internal/game"
	"turnir/internal/games"
	"turnir/internal/games/mines"
	"turnir/internal/store"
	"turnir/internal/testkit"
)

func openStore(t testing.TB, address string) *store.Store {
	s := testkit.Must(store.Open(t.Context(), address))
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func newStore(t testing.TB) *store.Store { return openStore(t, filepath.Join(t.TempDir(), "db")) }

// open creates the contest of a file, or brings it up to date.
func open(t testing.TB, s *store.Store, content string) (*contest.Contest, error) {
	path := filepath.Join(t.TempDir(), "cup.toml")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return intake.Open(t.Context(), s, testkit.Must(settings.ReadFile(path, games.All())), func(string) {})
}

func finish(t testing.TB, s *store.Store, c *contest.Contest) {
	t.Helper()
	w := worker.Worker{Store: s, Games: games.All(), Jobs: 2}
	if err := w.Finish(t.Context(), c); err != nil {
		t.Fatal(err)
	}
}

func buildUploads(t testing.TB, s *store.Store, c *contest.Contest) {
	inspector := inspect.Inspector{Store: s, Games: games.All(), Trust: true}
	testkit.Must(inspector.BuildAll(t.Context(), c))
}

func tableOf(t testing.TB, s *store.Store, c *contest.Contest) *contest.Table {
	return testkit.Must(c.Table(t.Context(), s.View, contest.Totals))
}

func checkRefused(t testing.TB, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one that says %q", err, want)
	}
}

const someFields = "[[fields]]\nsize = '5x5'\nmines = 3\ngames = 2\n"

func withFields(rows ...game.Row) game.Values {
	return game.Values{Tables: map[string][]game.Row{mines.FieldsKey: rows}}
}
