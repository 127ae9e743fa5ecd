package contests

import (
	"context"
	"path/filepath"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/contest"
	"turnir/internal/contest/certificate"
	"turnir/internal/contest/season"
	"turnir/internal/game"
	"turnir/internal/store"
)

// Season returns the command that sums a season's contest points.
func Season(env *command.Env) *cobra.Command {
	var best int
	var dir, certificates string
	cmd := &cobra.Command{
		Use:   "season NAME",
		Short: "Add up the points of a season's published contests",
		Long: `Add up the points of a season's published contests. To put a contest in a season, write
season = "NAME" in its settings. Each contest gives an entrant up to 100 points.`,
		Example: "  turnir season 2027\n  turnir season 2027 --best 4 --export site --certificates season.html",
		Args:    command.Arguments(1, 1),
	}
	command.Flag(cmd, &best, "best", "", command.AtLeast(1), "count only each entrant's best `N` contests")
	command.PathFlag(cmd, &dir, "export", "write a static page and CSV files into `DIR`")
	certificatesFlag(cmd, &certificates)
	env.JSONFlag(cmd)
	return command.Opening(cmd, func(ctx context.Context, s *store.Store, args []string) error {
		t, err := loadSeason(ctx, s, env.Games, args[0], best)
		if err != nil {
			return err
		}
		for _, c := range t.Upcoming {
			why := " is not published"
			if c.Published {
				why = " has a correction that is waiting for its games"
			}
			env.Status.Notice(c.Name + why + ", so it does not count yet")
		}
		if dir != "" {
			if err := t.Write(ctx, s, dir); err != nil {
				return err
			}
			env.Status.Notice("exported; open " + filepath.Join(dir, "index.html"))
		}
		if certificates != "" {
			if err := writeCertificates(env, certificate.OfSeason(t), certificates); err != nil {
				return err
			}
		}
		return printSeason(env, t)
	})
}

func loadSeason(ctx context.Context, s *store.Store, games game.List, name string, best int) (*season.Table, error) {
	var t *season.Table
	err := s.Snapshot(ctx, func(v store.View) error {
		contests, err := contest.All(ctx, v, games)
		if err != nil {
			return err
		}
		tableOf := func(c *contest.Contest) (*contest.Table, error) { return c.Table(ctx, v, contest.Totals) }
		t, err = season.Load(ctx, v, contests, name, best, tableOf)
		return err
	})
	return t, err
}

func printSeason(env *command.Env, t *season.Table) error {
	if !env.JSON {
		env.Screen().Season(t)
		return nil
	}
	names := []string{}
	for _, round := range t.Rounds {
		names = append(names, round.Name)
	}
	return env.PrintJSON(struct {
		Format    int           `json:"format"`
		Season    string        `json:"season"`
		Best      int           `json:"best,omitempty"`
		Contests  []string      `json:"contests"`
		Standings []*season.Row `json:"standings"`
	}{game.Format, t.Name, t.Best, names, t.Rows})
}
