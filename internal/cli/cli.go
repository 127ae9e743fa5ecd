// Package cli is the command line. It wires the games, their built-in bots and
// the arena together, and holds no rule of its own.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"sync"
	"syscall"

	"github.com/spf13/cobra"

	"turnir/internal/cli/view"
	"turnir/internal/text"
	"turnir/internal/textfile"
)

// The exit statuses.
const (
	exitDone        = 0 // even if a bot lost by a fault
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130 // as a shell reports Ctrl-C
)

// An app is what every command works with.
type app struct {
	stdout *stickyWriter // for results
	status *view.Status  // for progress and notices
	screen func() *view.Screen
	json   bool
}

// Run runs a command line and returns its exit status.
func Run(args []string) int {
	a := &app{stdout: &stickyWriter{to: os.Stdout}, status: view.NewStatus(os.Stderr)}
	a.screen = sync.OnceValue(func() *view.Screen { return view.NewScreen(a.stdout, os.Stdout) })
	root := a.root()
	root.SetArgs(args)
	cmd, err := root.ExecuteC()
	if err == nil && a.stdout.err != nil {
		err = textfile.FileError("write", "the output", a.stdout.err)
	}
	_, isUsage := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errNoArguments):
		_ = cmd.Help()
		return exitUsage
	case errors.Is(err, errReported):
		return exitFailed
	case errors.Is(err, context.Canceled):
		a.status.Notice("interrupted")
		return exitInterrupted
	case isUsage:
		a.status.Notice(fmt.Sprintf("%s\nSee `%s --help` for examples.", text.Printable(err.Error()), cmd.CommandPath()))
		return exitUsage
	}
	a.status.Notice(text.Printable(err.Error()))
	return exitFailed
}

func (a *app) root() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := group(&cobra.Command{
		Use:   "turnir",
		Short: "Bot-programming contests in Mines and E-XO",
		Long: `Turnir judges two bot-programming contests, and has a champion for each.

  Mines  Minesweeper in which a mine does not end the game
  E-XO   five in a row with gravity, on a 10x10 board`,
		Example: `  turnir demo
  turnir kit mines py my-bot
  turnir mines judge my-bot greedy --size 30x16 --mines 99 --games 20
  turnir exo match ./my-bot champion@50ms`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	},
		a.demo(),
		group(&cobra.Command{
			Use:     "mines",
			Short:   "Minesweeper in which the fewest mines stepped on wins",
			Example: "  turnir mines judge champion greedy --size 16x16 --mines 60 --games 100",
		}, a.minesJudge(), a.minesGen(), a.minesAnalyze(), a.minesBot()),
		group(&cobra.Command{
			Use:     "exo",
			Short:   "Five in a row with gravity",
			Example: "  turnir exo match champion@50ms greedy random",
		}, a.exoMatch(), a.exoAnalyze(), a.exoSolve(), a.exoBot(), a.exoGames(), a.exoPerft(), a.exoBench()),
		a.kit(), a.check(), a.replay(),
		a.contest(), a.user(), a.serve(), a.worker(), a.doctor(), helper(),
		&cobra.Command{Use: "version", Short: "Print the version", Args: arguments(0, 0), Run: func(*cobra.Command, []string) {
			fmt.Fprintln(a.stdout, "turnir version", version())
		}},
	)
	root.SetOut(a.stdout)
	showSwitchesBare(root)
	root.SetFlagErrorFunc(explainFlagError)
	root.InitDefaultCompletionCmd()
	return root
}

// group makes cmd a parent of commands, which by itself prints its help.
func group(cmd *cobra.Command, commands ...*cobra.Command) *cobra.Command {
	cmd.AddCommand(commands...)
	cmd.Args, cmd.SuggestionsMinimumDistance = cobra.ArbitraryArgs, 2
	cmd.FParseErrWhitelist.UnknownFlags = len(commands) > 0 // a mistyped command is the error, not its flags
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return cmd.Help()
		}
		if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
			return usagef("there is no command %q; did you mean %s?", args[0], strings.Join(near, " or "))
		}
		return usagef("there is no command %q", args[0])
	}
	return cmd
}

// release is set by the linker in a release, as Go may be told to leave the tag out of a build.
var release string

func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}

// interruptible gives a command a context that Ctrl-C ends, so that it can
// print what it has. A second Ctrl-C ends the program at once.
func interruptible(run func(ctx context.Context, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		context.AfterFunc(ctx, stop)
		return run(ctx, args)
	}
}

func (a *app) jsonFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&a.json, "json", false, "print the result as JSON")
}

func (a *app) printJSON(result any) error { return writeJSON(a.stdout, result) }

// writeJSON writes one line with one write, so that a kill does not leave half.
func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// A stickyWriter keeps its first error, so that printing need not check each line.
type stickyWriter struct {
	to  io.Writer
	err error
}

func (w *stickyWriter) Write(p []byte) (n int, err error) {
	if w.err == nil {
		n, w.err = w.to.Write(p)
	}
	return n, w.err
}
