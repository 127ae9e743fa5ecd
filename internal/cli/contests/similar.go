package contests

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/contest"
	"turnir/internal/contest/similar"
	"turnir/internal/game"
	"turnir/internal/store"
	"turnir/internal/text"
)

func similarCommand(env *command.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "similar NAME",
		Short: "List the pairs of entries that look alike",
		Long: `List the pairs of entries that look alike, with the most similar first. The comparison ignores
names, comments, layout, the order of functions, and code from a starter kit.
It changes no result.`,
		Example: "  turnir contest similar spring",
		Args:    command.Arguments(1, 1),
	}
	env.JSONFlag(cmd)
	return onContest(env, cmd, func(ctx context.Context, s *store.Store, c *contest.Contest, _ []string) error {
		report, err := similar.Find(ctx, s.View, c)
		if err != nil {
			return err
		}
		if !env.JSON {
			env.Screen().Similar(c, report)
			return nil
		}
		return env.PrintJSON(struct {
			game.Header
			Contest string `json:"contest"`
			*similar.Report
		}{game.NewHeader(c.Info().Name), c.Name, report})
	})
}

// warnOfCopies tells of entries that are identical, or nearly. It is only advice, so it never fails a command.
func warnOfCopies(ctx context.Context, env *command.Env, s *store.Store, c *contest.Contest) {
	report, err := similar.Find(ctx, s.View, c)
	if err != nil || report.Warning() == "" {
		return
	}
	env.Status.Notice(fmt.Sprintf("%s. See `turnir contest similar %s`", report.Warning(), text.ShellWord(c.Name)))
}
