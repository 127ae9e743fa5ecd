package contests

import (
	"context"
	"path/filepath"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/contest"
	"turnir/internal/contest/export"
	"turnir/internal/store"
	"turnir/internal/text"
)

func publishCommand(env *command.Env) *cobra.Command {
	return onContest(env, &cobra.Command{
		Use:   "publish NAME",
		Short: "Reveal a finished contest's seed and secret inputs",
		Long: `Reveal a finished contest's seed and secret inputs. An export then includes them, and the replay
of every game. After this the entries, names and categories cannot change. A later rejudge or
disqualification is shown as a numbered correction.`,
		Example: "  turnir contest publish spring && turnir contest export spring site",
		Args:    command.Arguments(1, 1),
	}, func(ctx context.Context, s *store.Store, c *contest.Contest, _ []string) error {
		if err := c.Publish(ctx, s); err != nil {
			return err
		}
		warnOfCopies(ctx, env, s, c)
		env.Screen().Line("%s is published. Its seed is %s. To write its site:\n\n  turnir contest export %s site",
			c.Name, c.Seed, text.ShellWord(c.Name))
		return nil
	})
}

func exportCommand(env *command.Env) *cobra.Command {
	var certificates string
	cmd := &cobra.Command{
		Use:   "export NAME DIR",
		Short: "Write standings.csv, games.jsonl and a static site",
		Long: `Write standings.csv, games.jsonl and a static site into the folder DIR. An export never has source
code, stderr or contact details. It has the seed and the secret inputs only after the contest is
published.`,
		Example: "  turnir contest export spring site\n  turnir contest export spring site --certificates spring.html",
		Args:    command.Arguments(2, 2),
	}
	certificatesFlag(cmd, &certificates)
	return onContest(env, cmd, func(ctx context.Context, s *store.Store, c *contest.Contest, args []string) error {
		if certificates != "" {
			if err := writeContestCertificates(ctx, env, s, c, certificates); err != nil {
				return err
			}
		}
		dir := args[0]
		summary, err := export.Write(ctx, s, c, dir)
		if err != nil {
			return err
		}
		for _, notice := range summary.Notices {
			env.Status.Notice(notice)
		}
		if !summary.Complete {
			env.Status.Notice("some games are still to be played, so `turnir contest verify` will refuse this export")
		}
		if !summary.Published && !c.Info().PublicReplays {
			secrets := c.Info().Slots()
			if c.Portable() != nil {
				secrets = "referee, cases"
			}
			env.Status.Notice("the contest is not published, so the export has no " + secrets + " or replays")
		}
		env.Screen().Line("Exported %d of %s. Open %s.\nHash of the results: %s",
			summary.Played, text.Count(summary.Scheduled, "game"), filepath.Join(dir, "index.html"), summary.Hash)
		return nil
	})
}
