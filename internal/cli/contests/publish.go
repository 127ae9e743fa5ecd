package contests

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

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

func verifyCommand(env *command.Env) *cobra.Command {
	var announced []string
	var runReferee, trust bool
	cmd := &cobra.Command{
		Use:   "verify DIR",
		Short: "Check an export: replay every game, and recompute the table",
		Long: `Check an export. This needs no database. It checks every game against the rules, checks the inputs
against their hash and the seed, and computes the table again.
The exit status is 1 if anything is wrong.`,
		Example: "  turnir contest verify site\n  turnir contest verify site --hash 3f9a...",
		Args:    command.Arguments(1, 1),
		RunE: command.Interruptible(func(ctx context.Context, args []string) error {
			if announced != nil && len(announced) == 0 { // pflag reads --hash "" as a list of none
				return command.Usagef("--hash is empty; give the hash that the organiser announced")
			}
			summary, problems, err := verify(ctx, env, args[0], runReferee, trust)
			if err != nil {
				return err
			}
			return reportVerified(env, summary, problems, announced)
		}),
	}
	cmd.Flags().StringSliceVar(&announced, "hash", nil,
		"the `HASH` of the inputs or of the results, as the organiser announced it")
	cmd.Flags().BoolVar(&runReferee, "run-referee", false,
		"for a game that is not built in, run the export's referee in the sandbox to check each game")
	command.TrustFlag(cmd, &trust)
	env.JSONFlag(cmd)
	return cmd
}

func verify(
	ctx context.Context, env *command.Env, dir string, runReferee, trust bool,
) (_ export.Summary, problems []string, _ error) {
	if !runReferee {
		return export.Verify(dir, env.Games)
	}
	if err := contest.CanRunEntries(trust); err != nil {
		return export.Summary{}, nil, err
	}
	return export.VerifyWithReferee(ctx, dir, env.Games)
}

func reportVerified(env *command.Env, summary export.Summary, problems, announced []string) (err error) {
	for _, notice := range summary.Notices {
		env.Status.Notice(notice)
	}
	isOfResults := func(hash string) bool { return strings.EqualFold(hash, summary.Hash) }
	if len(announced) > 0 && !slices.ContainsFunc(announced, isOfResults) {
		env.Status.Notice("only the hash of the results shows that these are the results that were announced")
	}
	for _, hash := range announced {
		switch {
		case isOfResults(hash):
		case summary.FieldsHash == "":
			problems = append(problems, hash+" is not the hash of the results")
		case !strings.EqualFold(hash, summary.FieldsHash):
			problems = append(problems, fmt.Sprintf("%s is the hash neither of the %s nor of the results",
				hash, summary.Info.Inputs()))
		}
	}
	if env.JSON {
		err = env.PrintJSON(struct {
			*contest.Table
			Hash     string   `json:"results_hash"`
			Problems []string `json:"problems"`
		}{summary.Table, summary.Hash, append([]string{}, problems...)})
	} else {
		env.Screen().Verified(summary, problems)
	}
	if err == nil && problems != nil {
		return command.ErrReported
	}
	return err
}
