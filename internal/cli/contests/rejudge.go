package contests

import (
	"context"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/contest"
	"turnir/internal/contest/schedule"
	"turnir/internal/game"
	"turnir/internal/store"
	"turnir/internal/text"
)

func rejudgeCommand(env *command.Env) *cobra.Command {
	var appeal schedule.Appeal
	var apply, discard bool
	cmd := &cobra.Command{
		Use:   "rejudge NAME [--game N] [--entrant LABEL] [--verdict VERDICT] [--apply]",
		Short: "Play games again, and decide whether the new results count",
		Long: `Play the chosen games again, and show how the table would change. The table does not change yet.
Then run the command with --apply, to make exactly those results count, or with --discard.
The earlier results stay in the database.

If you choose more games before you decide, they are added to the same rejudge.
--discard also stops a rejudge that is still being played.`,
		Example: `  turnir contest rejudge spring --entrant ana --verdict timeout
  turnir contest rejudge spring --apply`,
		Args: command.Arguments(1, 1),
	}
	cmd.Flags().IntSliceVar(&appeal.Games, "game", nil, "choose the games with these `IDS`, such as 7,12")
	command.TextFlag(cmd, &appeal.Entrant, "entrant", "choose the games of the entrant with this `LABEL`")
	command.TextFlag(cmd, &appeal.Verdict, "verdict", "choose the games with this `VERDICT`, such as timeout")
	cmd.Flags().BoolVar(&apply, "apply", false, "make the new results count")
	cmd.Flags().BoolVar(&discard, "discard", false, "drop the new results, so that the earlier ones still count")
	env.JSONFlag(cmd)
	r := newRunner(env, cmd)
	command.TrustFlag(cmd, &r.trust)
	return onContest(env, cmd, func(ctx context.Context, s *store.Store, c *contest.Contest, _ []string) error {
		if apply && discard {
			return command.Usagef("choose --apply or --discard, not both")
		}
		if !appeal.IsEmpty() {
			notice, err := schedule.Rejudge(ctx, s, c, appeal)
			if err != nil {
				return err
			}
			if notice != "" {
				env.Status.Notice(notice)
			}
		}
		if discard {
			return discardRejudge(ctx, env, s, c)
		}
		if err := r.playPending(ctx, s, c); err != nil {
			return err
		}
		if apply {
			return applyRejudge(ctx, env, s, c)
		}
		return previewRejudge(ctx, env, s, c)
	})
}

func previewRejudge(ctx context.Context, env *command.Env, s *store.Store, c *contest.Contest) error {
	p, err := schedule.PreviewOf(ctx, s.View, c)
	if err != nil {
		return err
	}
	if env.JSON {
		return env.PrintJSON(rejudgeJSON(p, false))
	}
	env.Screen().Preview(p)
	env.Screen().Line("\nNothing has changed yet. To make these results count: turnir contest rejudge %s --apply",
		text.ShellWord(c.Name))
	return nil
}

func applyRejudge(ctx context.Context, env *command.Env, s *store.Store, c *contest.Contest) error {
	p, err := schedule.Apply(ctx, s, c, "")
	if err != nil {
		return err
	}
	if env.JSON {
		return env.PrintJSON(rejudgeJSON(p, true))
	}
	env.Screen().Preview(p)
	env.Screen().Line("\nThe new results count.")
	return showLastEvent(ctx, env, s, c)
}

func discardRejudge(ctx context.Context, env *command.Env, s *store.Store, c *contest.Contest) error {
	p, err := schedule.Discard(ctx, s, c, "")
	if err != nil {
		return err
	}
	if env.JSON {
		return env.PrintJSON(rejudgeJSON(p, false))
	}
	env.Screen().Line("The earlier results stand.")
	return nil
}

func rejudgeJSON(p schedule.Preview, applied bool) any {
	return map[string]any{"format": game.Format, "applied": applied, "before": p.Before, "after": p.After}
}
