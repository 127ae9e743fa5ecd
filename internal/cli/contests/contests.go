// Package contests has the commands that run stored contests.
package contests

import (
	"context"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/contest"
	"turnir/internal/store"
)

// Commands returns the group "contest".
func Commands(env *command.Env) *cobra.Command {
	group := &cobra.Command{
		Use:   "contest",
		Short: "Run a whole contest, from entries to a published site",
		Example: `  turnir contest init spring.toml
  turnir contest run spring.toml
  turnir contest publish spring
  turnir contest export spring site`,
	}
	return command.Group(group,
		initCommand(env), runCommand(env), statusCommand(env), submitCommand(env), replayCommand(env),
		ladderCommand(env), rejudgeCommand(env), disqualifyCommand(env), assignCommand(env), announceCommand(env),
		similarCommand(env), publishCommand(env), exportCommand(env), verifyCommand(env), deleteCommand(env))
}

// A contestFunc is the work of a command on one contest. It gets the arguments after the contest's name.
type contestFunc func(ctx context.Context, s *store.Store, c *contest.Contest, args []string) error

// onContest is like [command.Opening], for a command whose first argument names a contest.
func onContest(env *command.Env, cmd *cobra.Command, run contestFunc) *cobra.Command {
	return command.Opening(cmd, func(ctx context.Context, s *store.Store, args []string) error {
		c, err := contest.Find(ctx, s.View, env.Games, args[0])
		if err != nil {
			return err
		}
		return run(ctx, s, c, args[1:])
	})
}
