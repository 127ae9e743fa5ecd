package minescli

import (
	"context"
	"errors"
	"io"
	"iter"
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

// An analyzer is the analyze command.
type analyzer struct {
	*command.Env
	think      time.Duration
	variant    mines.Variant
	hasPrinted bool
}

type analysed struct {
	game.Header
	*analysis.Analysis
	position mines.NumberedPosition
}

func analyzeCommand(env *command.Env) *cobra.Command {
	a := &analyzer{Env: env}
	batch := command.Batch[mines.NumberedPosition, analysed]{Answer: a.analyze, Print: a.print}
	cmd := &cobra.Command{
		Use:   "analyze FILE",
		Short: "Show the odds of a mine in every cell, and the best move",
		Long: `Show the odds of a mine in every cell of a position, the counts that make a cell
certain, and the mines still to be hit after each good move.

The file, or - for stdin, has the line WIDTH HEIGHT MINES and then the rows:
  .       a closed cell
  0 to 8  an open cell
  a to i  a mine that was stepped on, and that showed 0 to 8
  F       a known mine
It may have several positions, with an empty line after each, or be what replay prints.
A position that JSMinesweeper has saved, or a board named *.mbf, is read under the usual rules.`,
		Example: `  turnir mines analyze position.txt
  printf '5 3 3\n1....\n..b..\n.....\n' | turnir mines analyze -
  turnir replay games.jsonl --game 7 --move 20 | turnir mines analyze -`,
		Args: command.Arguments(1, 1),
		RunE: command.Interruptible(func(ctx context.Context, args []string) error {
			_, err := textfile.ReadFile(args[0], func(name string, in io.Reader) (any, error) {
				return nil, batch.Run(ctx, env, a.read(name, in))
			})
			return err
		}),
	}
	command.Flag(cmd, &a.think, "think", "1s", units.ParseTime, "the most `TIME` for weighing a position's moves")
	command.Flag(cmd, &a.variant, "rules", mines.VariantSetting.Default, mines.ParseVariant, mines.VariantSetting.Usage)
	command.BatchJobsFlag(cmd, &batch.Jobs)
	env.JSONFlag(cmd)
	return cmd
}

func (a *analyzer) read(name string, in io.Reader) iter.Seq2[mines.NumberedPosition, error] {
	if !mines.IsMBF(name) {
		return a.variant.ReadPositions(name, in)
	}
	return func(yield func(mines.NumberedPosition, error) bool) {
		p := mines.NumberedPosition{Line: textfile.Line{File: name, Number: 1}}
		field, err := a.variant.Usual().ReadMBF(name, in, mines.MaxAnalysed)
		if err == nil {
			a.Status.Notice(name + " has only the mines, so this is a game on it as far as the first guess")
			p.Position, err = analysis.FirstGuess(field)
		}
		yield(p, err)
	}
}

func (a *analyzer) analyze(ctx context.Context, p mines.NumberedPosition) (analysed, error) {
	found, err := analysis.Analyze(ctx, p.Position, a.think)
	if errors.Is(err, odds.ErrImpossible) {
		err = p.Line.Errorf("%w; check the counts, and the header's total of %d, which includes the mines shown",
			err, p.Mines)
	}
	if errors.Is(err, analysis.ErrMinedCorner) {
		err = p.Line.Errorf("%w", err)
	}
	return analysed{game.NewHeader(mines.Name), found, p}, err
}

func (a *analyzer) print(found analysed) {
	if found.Variant != a.variant {
		a.Status.Notice(found.position.Line.Errorf(
			"this is a format of ordinary Minesweeper, so it is read under --rules %v", found.Variant).Error())
	}
	if !found.Exact {
		a.Status.Notice(found.position.Line.Errorf(
			"this position has too many layouts to count, so its odds are estimates").Error())
	}
	if a.JSON {
		_ = a.PrintJSON(found) // Stdout keeps the error
		return
	}
	if a.hasPrinted {
		a.Screen().Line("")
	}
	a.hasPrinted = true
	showAnalysis(a.Screen(), found.position.Position, found.Analysis)
}
