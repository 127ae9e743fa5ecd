package worker_test

import (
	"path/filepath"
	"strings"
	"testing"

	"turnir/internal/contest"
	"turnir/internal/contest/settings"
	"turnir/internal/contest/worker"
	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/games"
	"turnir/internal/store"
	"turnir/internal/testkit"
)

func TestAnEntryThatWasShutOutGetsAnotherTryUnderNewRules(t *testing.T) {
	ctx := t.Context()
	s := testkit.Must(store.Open(ctx, filepath.Join(t.TempDir(), "db")))
	t.Cleanup(func() { _ = s.Close() })
	withOpenings := settings.Draft{Name: "cup", Game: "exo", Values: game.Values{Row: game.Row{"openings": "55"}}}
	c := testkit.Must(settings.Create(ctx, s, games.All(), withOpenings))
	err := s.Update(ctx, func(tx store.Tx) error {
		_, err := tx.AddEntry(ctx, c.ID, store.Entry{Label: "ana", Need: string(entry.SOAP)}, nil, "{}")
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	botOf, ana := worker.BotsOf(s, c), contest.Version{Label: "ana", Number: 1}
	if _, err := botOf(ctx, ana); err != nil {
		t.Fatalf("with openings: got the error %v, want a bot that loses its games", err)
	}

	testkit.Must(settings.Amend(ctx, s, c, settings.Draft{Name: "cup", Game: "exo"}))
	const want = "this machine does not have Mono"
	if got, err := botOf(ctx, ana); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("with no openings: got %v and the error %v, want one that says %q", got, err, want)
	}
}
