// Package cli is the command line. It wires the games and the arena together, and holds no rule of its own.
package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/cli/contests"
	"turnir/internal/cli/play"
	"turnir/internal/cli/users"
	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/textfile"
)

// The exit statuses.
const (
	exitDone        = 0 // even if a bot lost by a fault
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130 // as a shell reports Ctrl-C
)

// Run runs a command line and returns its exit status.
func Run(args []string, games game.List) int {
	env := command.NewEnv(games)
	root := RootCommand(env)
	root.SetArgs(args)
	cmd, err := root.ExecuteC()
	if err == nil && env.Stdout.Err() != nil {
		err = textfile.FileError("write", "the output", env.Stdout.Err())
	}
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, command.ErrNoArguments):
		_ = cmd.Help()
		return exitUsage
	case errors.Is(err, command.ErrReported):
		return exitFailed
	case errors.Is(err, context.Canceled):
		env.Status.Notice("interrupted")
		return exitInterrupted
	}
	if command.IsUsageError(err) {
		env.Status.Notice(fmt.Sprintf("%v\nSee `%s --help` for examples.", err, cmd.CommandPath()))
		return exitUsage
	}
	env.Status.Notice(err.Error())
	return exitFailed
}

// RootCommand returns turnir itself, with every other command below it.
func RootCommand(env *command.Env) *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:           "turnir",
		Short:         "Bot-programming contests in any game",
		Long:          "Turnir judges bot-programming contests in any game that has a referee. These are built in:\n",
		Example:       fmt.Sprintf("  turnir demo\n  turnir kit %s py my-bot", env.Games[0].Info().Name),
		Version:       command.Version(),
		SilenceErrors: true,
		SilenceUsage:  true,

		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			env.NoteRepeats(cmd)
			return language.CheckConfigured()
		},
	}
	commands := []*cobra.Command{contests.Demo(env)}
	for _, g := range env.Games {
		own := play.CommandsOf(env, g)
		commands = append(commands, own)
		root.Long += fmt.Sprintf("\n  %-6s %s", g.Info().Title, g.Info().Tagline)
		root.Example += "\n" + own.Example
	}
	commands = append(commands,
		play.AnyMatch(env), play.OwnGames(env),
		play.Kit(env), play.Check(env), play.Replay(env), play.Rerun(env),
		contests.Commands(env), contests.Season(env), users.Commands(env),
		serveCommand(env), contests.Worker(env), play.Doctor(env), helperCommand(env), versionCommand(env))
	command.Group(root, commands...)
	root.SetOut(env.Stdout)
	command.ShowSwitchesBare(root)
	root.SetFlagErrorFunc(command.ExplainFlagError)
	root.InitDefaultCompletionCmd()
	return root
}

func versionCommand(env *command.Env) *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  command.Arguments(0, 0),
		Run:   func(*cobra.Command, []string) { fmt.Fprintln(env.Stdout, "turnir version", command.Version()) },
	}
}
