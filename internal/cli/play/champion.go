package play

import (
	"os"

	"github.com/spf13/cobra"

	"turnir/internal/bot"
	"turnir/internal/cli/command"
	"turnir/internal/cli/view"
	"turnir/internal/game"
	"turnir/internal/units"
)

// A Champion is a built-in bot that is run as a program of its own, like anyone's.
type Champion struct {
	*command.Env
	BuiltIn game.BuiltIn
	Effort  game.Effort
	Judge   string // its address, unless it is on stdin and stdout
}

// Command returns the command that runs it. Per says what its thinking time is for.
func (c *Champion) Command(per, example string) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "bot",
		Short:   "Run the champion as a program that plays on stdin and stdout",
		Example: example,
		Args:    command.Arguments(0, 0),
		RunE:    func(cmd *cobra.Command, _ []string) error { return c.Speak(cmd) },
	}
	command.Flag(cmd, &c.Effort.Time, "think", c.Effort.Time.String(), units.ParseTime,
		"the thinking `TIME` for a "+per)
	command.Flag(cmd, &c.Effort.Nodes, "nodes", "", command.AtLeast(1),
		"in place of --think, search `N` positions for a "+per+"; the moves are then the same on every run")
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if c.Effort.Nodes == 0 {
			return nil
		}
		if cmd.Flags().Changed("think") {
			return command.Usagef("give --think or --nodes, not both")
		}
		c.Effort.Time = 0
		return nil
	}
	command.Flag(cmd, &c.Judge, "connect", "", command.ParseAddress,
		"connect to the judge that waits on `ADDR`, and play there")
	return cmd
}

// Speak plays by the line protocol.
func (c *Champion) Speak(cmd *cobra.Command) error {
	player := c.BuiltIn(c.Effort, nil)
	if c.Judge != "" {
		return bot.Connect(cmd.Context(), player, c.Judge)
	}
	if view.IsTerminal(os.Stdin) {
		c.Status.Notice("type the judge's lines, beginning with: " + game.Hello(cmd.Parent().Name()))
	}
	return bot.Serve(cmd.Context(), player, os.Stdin, c.Stdout)
}
