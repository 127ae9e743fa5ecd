package worker

import (
	"context"

	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/store"
)

// BotsOf returns the way in which one runner gets a contest's bots, on a machine that offers nothing.
func BotsOf(s *store.Store, c *contest.Contest) func(context.Context, contest.Version) (game.Bot, error) {
	idle := &session{Worker: &Worker{Store: s}, listed: new(store.WorkerSession)}
	runner := idle.newRunner(c.ID)
	return func(ctx context.Context, v contest.Version) (game.Bot, error) { return runner.bot(ctx, c, v) }
}
