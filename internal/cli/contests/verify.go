package contests

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/contest"
	"turnir/internal/contest/export"
)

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
