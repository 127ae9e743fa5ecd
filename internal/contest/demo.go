package contest

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"turnir/internal/bot"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/mines"
	"turnir/internal/store"
)

// OpenDemo starts a game's demo contest anew.
func OpenDemo(ctx context.Context, s *store.Store, name string) (*Contest, error) {
	p := &Plan{Name: "demo-" + name, Seed: "1", Rules: Rules{Game: name, Memory: game.DefaultMemory}}
	champion := "champion@100ms"
	if name == mines.Name {
		// Dense fields need guesses, and many of them show skill rather than luck.
		p.Rules.CPU, p.Rules.Fields = game.ToMillis(mines.DefaultCPU), []FieldSet{{Width: 10, Height: 10, Mines: 35, Games: 300}}
		champion = "champion@5ms"
	} else {
		p.Rules.MoveTime, p.Rules.Rounds = game.ToMillis(exo.DefaultMoveTime), 1
	}
	var err error
	if p.Bots, err = (&bot.Roster{BuiltIns: BuiltIns(name)}).Name([]string{champion, "greedy", "random"}); err != nil {
		return nil, err
	}
	if err := deleteDemo(ctx, s, p); err != nil {
		return nil, err
	}
	return Open(ctx, s, p, func(string) {})
}

func deleteDemo(ctx context.Context, s *store.Store, p *Plan) error {
	last, err := s.Contest(ctx, p.Name)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	entries, err := s.Entries(ctx, last.ID)
	if err != nil {
		return err
	}
	if last.Seed != string(p.Seed) || slices.ContainsFunc(entries, func(e store.Entry) bool { return e.Bot == "" || e.Need != "" }) {
		return fmt.Errorf("this database has a contest of your own named %s; name another with --db", p.Name)
	}
	return s.DeleteContest(ctx, last.ID)
}
