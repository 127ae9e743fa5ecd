package cli

import (
	"context"

	"github.com/spf13/cobra"

	"turnir/internal/exo"
	"turnir/internal/game"
	"turnir/internal/mines"
	"turnir/internal/view"
)

// The demo's fields are dense, so that they need guesses, and many, so that the
// table shows skill rather than luck.
var demoShape = mines.Shape{Width: 10, Height: 10, Mines: 35}

const demoFields = 300

func (a *app) demo() *cobra.Command {
	v := &venue{app: a}
	var seed game.Seed
	cmd := &cobra.Command{
		Use:     "demo",
		Short:   "Play both contests among the built-in bots",
		Example: "  turnir demo\n  turnir demo --record games.jsonl && turnir replay games.jsonl",
		Args:    arguments(0, 0),
		RunE: interruptible(func(ctx context.Context, _ []string) error {
			return v.open(ctx, func() error { return v.playDemo(ctx, seed) })
		}),
	}
	flag(cmd, &seed, "seed", "1", game.ParseSeed, "the number `S` that decides the fields and the random moves")
	v.flags(cmd)
	return cmd
}

type demoReport struct {
	Mines *minesReport `json:"mines"`
	Exo   *exoReport   `json:"exo"`
}

func (v *venue) playDemo(ctx context.Context, seed game.Seed) error {
	sweepers, err := v.gather(ctx, mines.Name, []string{"champion@200ms", "greedy", "random"})
	if err != nil {
		return err
	}
	engines, err := v.gather(ctx, exo.Name, []string{"champion@100ms", "greedy", "random"})
	if err != nil {
		return err
	}
	var report demoReport
	if report.Mines, err = v.playMines(ctx, sweepers, seededFields(demoShape, seed, demoFields), mines.DefaultCPU); err == nil {
		report.Exo, err = v.playExo(ctx, engines, match{Conditions: exo.Conditions{MoveTime: exo.DefaultMoveTime, Seed: seed}, rounds: 1})
	}
	return v.conclude(report, err)
}

func (r demoReport) show(s *view.Screen) {
	r.Mines.show(s)
	if r.Exo != nil {
		s.Line("")
		r.Exo.show(s)
	}
}
