package minescli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/analysis"
	"turnir/internal/games/mines/odds"
	"turnir/internal/textfile"
	"turnir/internal/units"
)

func analyzeCommand(env *command.Env) *cobra.Command {
	var think time.Duration
	cmd := &cobra.Command{
		Use:   "analyze FILE",
		Short: "Show the odds of a mine in every cell, and the best move",
		Long: `Show the odds of a mine in every cell of a position, the counts that make a cell
certain, and the mines still to be hit after each good move.

The file, or - for stdin, has the line WIDTH HEIGHT MINES and then the rows:
  .       a closed cell
  0 to 8  an open cell
  a to i  a mine that was stepped on, and that showed 0 to 8
  F       a known mine`,
		Example: `  turnir mines analyze position.txt
  printf '5 3 3\n1....\n..b..\n.....\n' | turnir mines analyze -`,
		Args: command.Arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			p, err := textfile.ReadFile(args[0], mines.ReadPosition)
			if err != nil {
				return err
			}
			found, err := analysis.Analyze(cmd.Context(), p, think)
			if errors.Is(err, odds.ErrImpossible) {
				return fmt.Errorf("%s: %w; check the counts, and the header's total of %d, "+
					"which includes the mines shown", args[0], err, p.Mines)
			}
			if err != nil {
				return err
			}
			if !found.Exact {
				env.Status.Notice("this position has too many layouts to count, so its odds are estimates")
			}
			if env.JSON {
				return env.PrintJSON(struct {
					game.Header
					*analysis.Analysis
				}{game.NewHeader(mines.Name), found})
			}
			showAnalysis(env.Screen(), p, found)
			return nil
		},
	}
	command.Flag(cmd, &think, "think", "1s", units.ParseTime, "the most `TIME` for weighing the moves")
	env.JSONFlag(cmd)
	return cmd
}
