package play

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"turnir/internal/arena/check"
	"turnir/internal/bot"
	"turnir/internal/cli/command"
	"turnir/internal/cli/view"
	"turnir/internal/entry/build"
	"turnir/internal/game"
)

// A checker is the check command.
type checker struct {
	*command.Env
	cmd    *cobra.Command
	limits *limitFlags
	trust  bool
}

// Check returns the command that tries a bot.
func Check(env *command.Env) *cobra.Command {
	c := &checker{Env: env}
	c.cmd = &cobra.Command{
		Use:   "check GAME BOT",
		Short: "Build a bot, play short games, and explain the first problem",
		Long: `Build a bot, play a few short games, and explain the first problem. The exit status
is 1 if there is one. To keep the check short, a slow bot's games are stopped early.
To play them to the end, give a time limit with one of the flags below.

` + env.GameHelp() + "\n\n" + BotHelp,
		Example: env.ForEachGame("  turnir check %s my-bot"),
		Args:    command.Arguments(2, 2),
		RunE:    command.Interruptible(c.run),
	}
	c.limits = newLimitFlags(env, c.cmd)
	command.TrustFlag(c.cmd, &c.trust)
	env.JSONFlag(c.cmd)
	return c.cmd
}

func (c *checker) run(ctx context.Context, args []string) error {
	g, err := c.Game(args[0])
	if err != nil {
		return err
	}
	result, err := c.check(ctx, g, args[1])
	if err != nil {
		return err
	}
	return conclude(c.Env, result, (*view.Screen).Check)
}

// conclude prints what a check has found, and fails the command if that is a problem.
func conclude(env *command.Env, result view.Check, show func(*view.Screen, view.Check)) (err error) {
	last := result.Trials[len(result.Trials)-1]
	result.Verdict, result.Detail = last.Verdict, last.Detail
	if env.JSON {
		err = env.PrintJSON(result)
	} else {
		show(env.Screen(), result)
	}
	if err == nil && result.Verdict != game.OK {
		return command.ErrReported
	}
	return err
}

func (c *checker) check(ctx context.Context, g game.Game, named string) (view.Check, error) {
	result := view.Check{Header: game.NewHeader(g.Info().Name)}
	trial := check.Check{Game: g, Others: c.Games, Notify: c.Status.Notice}
	values := game.StartingValues(g)
	hasTime, err := c.limits.apply(g, &values)
	if err != nil {
		return result, err
	}
	trial.Whole = hasTime
	config, err := game.Configure(g, values)
	if err != nil {
		return result, err
	}
	trial.Rules = config.Rules

	roster := NewRoster(c.Env, g, c.trust)
	roster.ShowsSelection = true
	bots, err := FindBots(ctx, roster, named)
	if failure, ok := errors.AsType[*build.Failure](err); ok {
		result.Entry = &failure.Selection
		result.Trials = []check.Finding{check.BuildFailure(failure.Log)}
		return result, nil
	}
	if err != nil {
		return result, err
	}
	trial.Bot = bots[0]
	if program := bot.ProgramOf(trial.Bot); program != nil {
		result.Entry = &program.Selection
		result.Warnings = program.Warnings()
	}
	result.Trials, err = trial.Run(ctx)
	return result, err
}
