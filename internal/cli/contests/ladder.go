package contests

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/contest"
	"turnir/internal/contest/inspect"
	"turnir/internal/contest/ladder"
	"turnir/internal/game"
	"turnir/internal/store"
	"turnir/internal/text"
)

func ladderCommand(env *command.Env) *cobra.Command {
	var games int
	cmd := &cobra.Command{
		Use:   "ladder NAME",
		Short: "Print the ratings of a contest's practice ladder",
		Long: `Print the ratings of a contest's ladder. A ladder is practice games on public inputs, and it never
changes the contest's table. If the contest's settings have ladder = true, a server or a worker
plays these games until the deadline.`,
		Example: "  turnir contest ladder spring\n  turnir contest ladder spring --games 200",
		Args:    command.Arguments(1, 1),
	}
	command.Flag(cmd, &games, "games", "", command.AtLeast(0), "play `N` more games first")
	env.JSONFlag(cmd)
	r := newRunner(env, cmd)
	command.TrustFlag(cmd, &r.trust)
	return onContest(env, cmd, func(ctx context.Context, s *store.Store, c *contest.Contest, _ []string) error {
		var failure error
		if games > 0 {
			failure = r.playLadder(ctx, s, c, games)
		} else if !c.Ladder {
			env.Status.Notice(c.Name + " has no ladder that plays by itself; set ladder = true, or give --games")
		}
		board, err := new(ladder.Follower).Board(context.WithoutCancel(ctx), s.View, c)
		if err != nil {
			return cmp.Or(failure, err)
		}
		if !env.JSON {
			env.Screen().Ladder(c, board)
			return failure
		}
		return errors.Join(failure, env.PrintJSON(struct {
			game.Header
			Contest   string       `json:"contest"`
			Title     string       `json:"title,omitempty"`
			Played    int          `json:"played"`
			AtRest    bool         `json:"at_rest"`
			Standings []ladder.Row `json:"standings"`
		}{game.NewHeader(c.Info().Name), c.Name, c.Title, len(board.Games), board.IsAtRest(), board.Rows}))
	})
}

func (r *runner) playLadder(ctx context.Context, s *store.Store, c *contest.Contest, games int) error {
	inspector := inspect.Inspector{Store: s, Games: r.Games, Trust: r.trust}
	if _, err := inspector.BuildAll(ctx, c); err != nil {
		return err
	}
	w := r.worker(s)
	bar := r.Status.Bar(c.ShownName())
	defer bar.Close()
	w.Progress = func(left int) { bar.Set(1-float64(left)/float64(games), "Ladder %d/%d", games-left, games) }
	played, err := w.PlayLadder(ctx, c, games)
	if err == nil && played < games {
		r.Status.Notice(fmt.Sprintf("only %s could be played: "+
			"more would repeat earlier ones, or have nobody to play them", text.Count(played, "game")))
	}
	return err
}
