package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"turnir/internal/arena/check"
	"turnir/internal/bot"
	"turnir/internal/cli/view"
	"turnir/internal/entry/build"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/units"
)

func (a *app) check() *cobra.Command {
	v := &venue{app: a}
	var limits check.Limits
	cmd := &cobra.Command{
		Use:   "check mines|exo BOT",
		Short: "Build a bot, play short games, and explain the first problem",
		Long: `Build a bot, play a few short games, and explain the first problem. The exit status
is 1 if there is one. A slow bot's games are broken off, unless --cpu or --move-time is given.

` + botHelp,
		Example: "  turnir check mines my-bot\n  turnir check exo player.cpp\n  turnir check exo \"node bot.js\"",
		Args:    arguments(2, 2),
	}
	cmd.RunE = interruptible(func(ctx context.Context, args []string) error {
		name, err := game.ParseName(args[0])
		if err != nil {
			return usageError{err}
		}
		limits.Whole = cmd.Flags().Changed("cpu") || cmd.Flags().Changed("move-time")
		result, err := v.check(ctx, name, args[1], limits)
		if err != nil {
			return err
		}
		if a.json {
			err = a.printJSON(result)
		} else {
			a.screen().Check(result)
		}
		if err == nil && result.Verdict != game.OK {
			return errReported
		}
		return err
	})
	flag(cmd, &limits.CPU, "cpu", "10m", units.ParseTime, "the CPU `TIME` for a game of Mines")
	flag(cmd, &limits.Move, "move-time", exo.DefaultMoveTime.String(), exo.ParseMoveTime, "the `TIME` for a move of E-XO, or off")
	flag(cmd, &limits.Memory, "memory", "2GiB", units.ParseSize, "the `SIZE` of the bot's memory")
	trustFlag(cmd, &v.trust)
	a.jsonFlag(cmd)
	return cmd
}

func (v *venue) check(ctx context.Context, name, named string, limits check.Limits) (view.Check, error) {
	result := view.Check{Header: game.NewHeader(name)}
	v.showsSelection = true
	bots, err := v.gather(ctx, name, []string{named})
	if failure, ok := errors.AsType[*build.Failure](err); ok {
		result.Entry = &failure.Selection
		result.Trials = []check.Trial{{What: "the build", Verdict: game.Build, Detail: failure.Log}}
	} else if err != nil {
		return result, err
	} else {
		if program := bot.ProgramOf(bots[0]); program != nil {
			result.Entry, result.Warnings = &program.Selection, program.Warnings()
		}
		if result.Trials, err = check.Run(ctx, name, bots[0], limits, v.status.Notice); err != nil {
			return result, err
		}
	}
	last := result.Trials[len(result.Trials)-1]
	result.Verdict, result.Detail = last.Verdict, last.Detail
	return result, nil
}
