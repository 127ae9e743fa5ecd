package contests

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/cli/play"
	"turnir/internal/cli/view"
	"turnir/internal/contest"
	"turnir/internal/contest/intake"
	"turnir/internal/game"
	"turnir/internal/store"
)

// Demo returns the command that plays a small contest in each game.
func Demo(env *command.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "demo",
		Short:   "Play a small contest between the built-in bots, in each game",
		Long:    "Play a small contest between the built-in bots, in each game. Each is stored as demo-GAME.",
		Example: fmt.Sprintf("  turnir demo\n  turnir contest export demo-%s site", env.Games[0].Info().Name),
		Args:    command.Arguments(0, 0),
	}
	output := play.NewOutput(env, cmd)
	r := newRunner(env, cmd)
	return command.Creating(cmd, func(ctx context.Context, s *store.Store, _ []string) error {
		if err := output.RefuseToOverwrite(command.DatabaseAddress(cmd), "the database"); err != nil {
			return err
		}
		return output.Open(func() error {
			report, err := r.playDemos(ctx, s, output)
			if len(report) == 0 {
				return err
			}
			return output.Conclude(report, err)
		})
	})
}

func (r *runner) playDemos(ctx context.Context, s *store.Store, output *play.Output) (report demoReport, _ error) {
	for _, g := range r.Games {
		if _, ok := g.(game.Demonstrator); !ok {
			continue
		}
		t, err := r.playDemo(ctx, s, g, output)
		if t != nil {
			report = append(report, t)
		}
		if err != nil {
			return report, err
		}
	}
	return report, nil
}

func (r *runner) playDemo(ctx context.Context, s *store.Store, g game.Game, to *play.Output) (*contest.Table, error) {
	c, err := intake.OpenDemo(ctx, s, g, r.Games)
	if err != nil {
		return nil, err
	}
	t, err := r.finish(ctx, s, c, to)
	if err != nil {
		return t, err
	}
	if err := c.Publish(ctx, s); err != nil {
		return t, err
	}
	return tableFor(ctx, s, c, to)
}

type demoReport []*contest.Table

// MarshalJSON puts each table under the name of its game, in the order of play.
func (r demoReport) MarshalJSON() ([]byte, error) {
	var members [][]byte
	for _, t := range r {
		table, err := json.Marshal(t)
		if err != nil {
			return nil, err
		}
		members = append(members, fmt.Appendf(nil, "%q:%s", t.Game, table))
	}
	return fmt.Appendf(nil, "{%s}", bytes.Join(members, []byte(","))), nil
}

// Show implements [play.Report].
func (r demoReport) Show(s *view.Screen) {
	for i, t := range r {
		if i > 0 {
			s.Line("")
		}
		s.Contest(t)
	}
}
