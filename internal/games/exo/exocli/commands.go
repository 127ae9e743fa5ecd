// Package exocli is the commands of E-XO, and its boards in a terminal.
package exocli

import (
	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/game"
	"turnir/internal/games/exo"
)

// Commands returns the group "exo", given the game itself.
func Commands(env *command.Env, g game.Game) *cobra.Command {
	group := &cobra.Command{
		Use:     exo.Name,
		Short:   "Five in a row with gravity",
		Example: "  turnir exo match ./my-bot champion@50ms",
	}
	return command.Group(group,
		matchCommand(env, g), analyzeCommand(env), solveCommand(env), botCommand(env),
		gamesCommand(env), perftCommand(env), benchCommand(env))
}
