package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"turnir/internal/contest"
	"turnir/internal/contest/export"
	"turnir/internal/store"
	"turnir/internal/text"
)

func (a *app) contestPublish() *cobra.Command {
	return onContest(&cobra.Command{
		Use:   "publish NAME",
		Short: "Reveal a finished contest's seed and fields",
		Long: `Reveal a finished contest's seed and fields, so that an export has them and every
replay. From then on its entries are final, and its names and categories stay as they are.
A later rejudge or disqualification is a numbered correction.`,
		Example: "  turnir contest publish spring && turnir contest export spring site",
		Args:    arguments(1, 1),
	}, func(ctx context.Context, s *store.Store, c *contest.Contest, _ []string) error {
		if err := c.Publish(ctx, s); err != nil {
			return err
		}
		a.screen().Line("%s is published. Its seed is %s. To write its site:\n\n  turnir contest export %s site", c.Name, c.Seed, shellWord(c.Name))
		return nil
	})
}

func (a *app) contestExport() *cobra.Command {
	return opening(&cobra.Command{
		Use:   "export NAME DIR",
		Short: "Write standings.csv, games.jsonl and a static site",
		Long: `Write standings.csv, games.jsonl and a static site. It has no sources, stderr or
contact details, and until the contest is published no fields or Mines replays.`,
		Example: "  turnir contest export spring site",
		Args:    arguments(2, 2),
	}, func(ctx context.Context, s *store.Store, args []string) error {
		summary, err := export.Write(ctx, s, args[0], args[1])
		if err != nil {
			return err
		}
		for _, notice := range summary.Notices {
			a.status.Notice(notice)
		}
		if !summary.Published && summary.FieldsHash != "" {
			a.status.Notice("the contest is not published, so the export has no fields or replays")
		}
		a.screen().Line("Exported %d of %s. Open %s.\nHash of the results: %s",
			summary.Played, text.Count(summary.Scheduled, "game"), filepath.Join(args[1], "index.html"), summary.Hash)
		return nil
	})
}

func (a *app) contestVerify() *cobra.Command {
	var announced []string
	cmd := &cobra.Command{
		Use:   "verify DIR",
		Short: "Check an export: replay every game, and recompute the table",
		Long: `Check an export, with no database: replay every game through the rules, hold the
fields to their hash and seed, and recompute the table. The exit status is 1 if anything is wrong.`,
		Example: "  turnir contest verify site\n  turnir contest verify site --hash 3f9a...",
		Args:    arguments(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			summary, problems, err := export.Verify(args[0])
			if err != nil {
				return err
			}
			for _, notice := range summary.Notices {
				a.status.Notice(notice)
			}
			if len(announced) > 0 && !slices.ContainsFunc(announced, func(hash string) bool { return strings.EqualFold(hash, summary.Hash) }) {
				a.status.Notice("only the hash of the results shows that these are the results that were announced")
			}
			for _, hash := range announced {
				if !strings.EqualFold(hash, summary.FieldsHash) && !strings.EqualFold(hash, summary.Hash) {
					problems = append(problems, fmt.Sprintf("%s is the hash neither of the fields nor of the results", hash))
				}
			}
			if a.json {
				err = a.printJSON(struct {
					*contest.Table
					Hash     string   `json:"results_hash"`
					Problems []string `json:"problems"`
				}{summary.Table, summary.Hash, append([]string{}, problems...)})
			} else {
				a.screen().Verified(summary, problems)
			}
			if err == nil && problems != nil {
				return errReported
			}
			return err
		},
	}
	cmd.Flags().StringSliceVar(&announced, "hash", nil, "the `HASH` of the fields or of the results, as the organiser announced it")
	a.jsonFlag(cmd)
	return cmd
}
