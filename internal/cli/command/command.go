package command

import (
	"context"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
)

// groupAnnotation marks the commands that [Group] has made.
const groupAnnotation = "group"

// Group makes cmd a parent of commands. Run by itself, it prints its help.
func Group(cmd *cobra.Command, commands ...*cobra.Command) *cobra.Command {
	cmd.AddCommand(commands...)
	cmd.Args = cobra.ArbitraryArgs
	cmd.SuggestionsMinimumDistance = 2
	cmd.Annotations = map[string]string{groupAnnotation: cmd.Name()}
	// The flags after a mistyped command are left unread, so that the error is about the command.
	cmd.Flags().SetInterspersed(false)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return cmd.Help()
		}
		if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
			return Usagef("there is no command %q; did you mean %s?", args[0], strings.Join(near, " or "))
		}
		return Usagef("there is no command %q", args[0])
	}
	return cmd
}

// Interruptible gives a command a context that Ctrl-C ends, so that it can
// print what it has. A second Ctrl-C ends the program at once.
func Interruptible(run func(ctx context.Context, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		context.AfterFunc(ctx, stop)
		return run(ctx, args)
	}
}
