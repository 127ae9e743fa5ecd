package intake

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"turnir/internal/bot"
	"turnir/internal/contest"
	"turnir/internal/contest/settings"
	"turnir/internal/game"
	"turnir/internal/store"
)

// OpenDemo starts a game's demo contest anew. The game must be a [game.Demonstrator].
func OpenDemo(ctx context.Context, s *store.Store, g game.Game, games game.List) (*contest.Contest, error) {
	rules, names := g.(game.Demonstrator).Demo()
	roster := bot.Roster{Game: g}
	bots, err := roster.Name(names)
	if err != nil {
		return nil, err
	}
	p := &settings.Plan{
		Name: "demo-" + g.Info().Name, Game: g, Games: games, Config: game.Config{Rules: rules}, Seed: "1", Bots: bots,
	}
	if err := deleteDemo(ctx, s, p); err != nil {
		return nil, err
	}
	return Open(ctx, s, p, func(string) {})
}

func deleteDemo(ctx context.Context, s *store.Store, p *settings.Plan) error {
	last, err := s.Contest(ctx, p.Name)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	entries, err := s.Entries(ctx, last.ID)
	if err != nil {
		return err
	}
	isSomebodys := func(e store.Entry) bool { return e.Bot == "" || e.Need != "" }
	if last.Seed != string(p.Seed) || slices.ContainsFunc(entries, isSomebodys) {
		return fmt.Errorf("this database has a contest of your own named %s; name another with --db", p.Name)
	}
	return s.DeleteContest(ctx, last.ID)
}
