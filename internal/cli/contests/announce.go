package contests

import (
	"context"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/contest"
	"turnir/internal/contest/news"
	"turnir/internal/store"
)

func announceCommand(env *command.Env) *cobra.Command {
	return onContest(env, &cobra.Command{
		Use:   "announce NAME TEXT",
		Short: "Post an announcement on a contest's pages",
		Long: `Add an announcement, in plain text, to a contest's News page. The contest's other pages show the
latest one, even in a browser that already has them open. An organiser can correct or delete it
on the site.`,
		Example: `  turnir contest announce spring "The deadline is now Friday at noon."`,
		Args:    command.Arguments(2, 2),
	}, func(ctx context.Context, s *store.Store, c *contest.Contest, args []string) error {
		if err := news.Announce(ctx, s, c, args[0]); err != nil {
			return err
		}
		env.Screen().Line("Announced in %s.", c.ShownName())
		return nil
	})
}
