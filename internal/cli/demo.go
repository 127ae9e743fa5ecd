package cli

import (
	"context"

	"github.com/spf13/cobra"

	"turnir/internal/cli/view"
	"turnir/internal/contest"
	"turnir/internal/games/exo"
	"turnir/internal/games/mines"
	"turnir/internal/store"
)

func (a *app) demo() *cobra.Command {
	v := &venue{app: a}
	cmd := &cobra.Command{
		Use:     "demo",
		Short:   "Play both contests among the built-in bots",
		Long:    "Play both contests among the built-in bots, and keep them as demo-mines and demo-exo.",
		Example: "  turnir demo\n  turnir contest export demo-exo site",
		Args:    arguments(0, 0),
	}
	v.flags(cmd)
	return creating(cmd, func(ctx context.Context, s *store.Store, _ []string) error {
		return v.open(ctx, func() (err error) {
			var report demoReport
			if report.Mines, err = v.playDemo(ctx, s, mines.Name); err == nil {
				report.Exo, err = v.playDemo(ctx, s, exo.Name)
			}
			if report.Mines == nil {
				return err
			}
			return v.conclude(report, err)
		})
	})
}

func (v *venue) playDemo(ctx context.Context, s *store.Store, name string) (*contest.Table, error) {
	c, err := contest.OpenDemo(ctx, s, name)
	if err != nil {
		return nil, err
	}
	t, err := v.finish(ctx, s, c)
	if err != nil {
		return t, err
	}
	if err := c.Publish(ctx, s); err != nil {
		return t, err
	}
	return v.table(ctx, s, c)
}

type demoReport struct {
	Mines *contest.Table `json:"mines"`
	Exo   *contest.Table `json:"exo"`
}

func (r demoReport) show(s *view.Screen) {
	s.Contest(r.Mines)
	if r.Exo != nil {
		s.Line("")
		s.Contest(r.Exo)
	}
}
