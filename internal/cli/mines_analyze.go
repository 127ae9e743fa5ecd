package cli

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/game"
	"turnir/internal/mines"
	"turnir/internal/mines/odds"
	"turnir/internal/mines/sweeper"
	"turnir/internal/text"
)

func (a *app) minesAnalyze() *cobra.Command {
	var think time.Duration
	cmd := &cobra.Command{
		Use:   "analyze FILE",
		Short: "Show the odds of a mine in every cell, and the best move",
		Long: `Show the odds of a mine in every cell of a position, and the champion's move.

The file, or - for stdin, has the line WIDTH HEIGHT MINES and then the rows:
  .       a closed cell
  0 to 8  an open cell
  a to i  a mine that was stepped on, and that showed 0 to 8
  F       a known mine`,
		Example: `  turnir mines analyze position.txt
  printf '5 3 3\n1....\n..b..\n.....\n' | turnir mines analyze -`,
		Args: arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			p, err := text.ReadFile(args[0], mines.ReadPosition)
			if err != nil {
				return err
			}
			analysis, err := sweeper.Analyze(cmd.Context(), p, think)
			if errors.Is(err, odds.ErrImpossible) {
				return fmt.Errorf("%s: %w; check the counts, and the header's total of %d, which includes the mines shown", args[0], err, p.Mines)
			} else if err != nil {
				return err
			}
			if !analysis.Exact {
				a.status.Notice("this position has too many layouts to count, so its odds are estimates")
			}
			return a.printMinesAnalysis(p, analysis)
		},
	}
	flag(cmd, &think, "think", "1s", text.ParseTime, "the most `TIME` for choosing a guess")
	a.jsonFlag(cmd)
	return cmd
}

func (a *app) printMinesAnalysis(p *mines.Position, analysis sweeper.Analysis) error {
	x, y := p.XY(analysis.Best)
	if a.json {
		best := []int{x, y}
		if analysis.Over {
			best = nil
		}
		return a.printJSON(struct {
			game.Header
			Odds    [][]float64 `json:"odds"`
			Best    []int       `json:"best"`
			Exact   bool        `json:"exact"`
			Layouts float64     `json:"layouts,omitempty"`
		}{game.NewHeader(mines.Name), slices.Collect(slices.Chunk(analysis.Mine, p.Width)), best, analysis.Exact, analysis.Layouts})
	}
	s := a.screen()
	s.MinesOdds(p, analysis)
	if analysis.Exact {
		s.Line("The odds are exact. Layouts that fit: %.6g.", analysis.Layouts)
	} else {
		s.Line("The odds are estimates, but ok and * are certain.")
	}
	switch chance := analysis.Mine[analysis.Best]; {
	case analysis.Over:
		s.Heading("The game is over: every safe cell is open.")
	case chance == 0:
		s.Heading("Best move: (%d, %d), which is safe.", x, y)
	default:
		s.Heading("Best move: (%d, %d), a guess with a %.3g%% chance of a mine.", x, y, 100*chance)
	}
	return nil
}
