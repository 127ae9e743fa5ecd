// Package play has the commands that need no database: matches, checks, kits and replays.
// A game builds its own commands from the same parts.
package play

import (
	"fmt"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/game"
	"turnir/internal/text"
)

// A Commander is a game that has commands of its own.
type Commander interface {
	// Commands returns their group, which has the game's name.
	Commands(*command.Env) *cobra.Command
}

// CommandsOf returns a game's group of commands. A game that brings none gets a match.
func CommandsOf(env *command.Env, g game.Game) *cobra.Command {
	if own, ok := g.(Commander); ok {
		return own.Commands(env)
	}
	info := g.Info()
	match := &cobra.Command{
		Use:     "match BOT...",
		Short:   "Let bots play, and rank them",
		Long:    "Let bots play, and rank them.\n\n" + BotHelp,
		Example: fmt.Sprintf("  turnir %s match new=./bot old=./bot-v1", info.Name),
	}
	m := NewMatch(env, g, match)
	match.RunE = command.Interruptible(m.planAndPlay)
	group := &cobra.Command{Use: info.Name, Short: text.Capital(info.Tagline), Example: match.Example}
	return command.Group(group, match)
}
