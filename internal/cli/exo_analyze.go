package cli

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/analysis"
	"turnir/internal/sandbox/cores"
	"turnir/internal/units"
)

const movesHelp = `MOVES has one character a move, 1 to 9 and A for 10 (556A), or numbers with spaces
or commas (5 5 6 10). The empty board is -.`

func parseMoves(args []string) (exo.Moves, error) {
	moves, err := exo.ParseMoves(strings.Join(args, " "))
	if err != nil {
		return nil, usageError{err}
	}
	return moves, nil
}

func (a *app) exoAnalyze() *cobra.Command {
	var limits analysis.Limits
	cmd := &cobra.Command{
		Use:   "analyze MOVES",
		Short: "Score every column of a position",
		Long: `Score every column for the side to move, and show the play that is expected to follow.
"win", "draw" and "loss" are proven; "win in 3" takes at most three of the winner's moves.
A number is an estimate: 0 is even, and +140 is worth three points in four.

` + movesHelp,
		Example: "  turnir exo analyze 556A\n  turnir exo analyze - --think 10s",
		Args:    arguments(1, unlimited),
	}
	cmd.RunE = interruptible(func(ctx context.Context, args []string) error {
		moves, err := parseMoves(args)
		if err != nil {
			return err
		}
		if limits.Depth > 0 && !cmd.Flags().Changed("think") {
			limits.Time = 0
		}
		result := a.analyzeExo(ctx, moves, limits)
		if a.json {
			return cmp.Or(a.printJSON(newExoAnalysis(moves, result)), ctx.Err())
		}
		a.screen().ExoAnalysis(moves, result)
		return ctx.Err()
	})
	flag(cmd, &limits.Time, "think", "1s", units.ParseTime, "the most `TIME` to search")
	flag(cmd, &limits.Depth, "depth", "", atLeast(1), "search to depth `N`, which gives the same result every time")
	flag(cmd, &limits.Jobs, "jobs", "", atLeast(1), "use `N` cores (default: all)")
	a.jsonFlag(cmd)
	return cmd
}

func (a *app) analyzeExo(ctx context.Context, moves exo.Moves, limits analysis.Limits) analysis.Result {
	limits.Jobs = cmp.Or(limits.Jobs, cores.Threads())
	bar, began := a.status.Bar("Searching"), time.Now()
	defer bar.Close()
	return analysis.Analyze(ctx, moves, limits, func(r analysis.Result) {
		done := float64(r.Depth) / float64(max(limits.Depth, 1))
		if limits.Time > 0 {
			done = float64(time.Since(began)) / float64(limits.Time)
		}
		bar.Set(done, "Depth %d: column %d, %s", r.Depth, r.Lines[0].Column, r.Lines[0].Outlook)
	})
}

type exoAnalysis struct {
	game.Header
	Moves   exo.Moves       `json:"moves"`
	Best    *int            `json:"best"` // nil if the game is over
	Columns []analysis.Line `json:"columns"`
	Depth   int             `json:"depth"`
	Nodes   uint64          `json:"nodes"`
}

func newExoAnalysis(moves exo.Moves, result analysis.Result) exoAnalysis {
	a := exoAnalysis{game.NewHeader(exo.Name), moves, nil, []analysis.Line{}, result.Depth, result.Nodes}
	if len(result.Lines) > 0 {
		a.Best, a.Columns = &result.Lines[0].Column, result.Lines
	}
	return a
}
