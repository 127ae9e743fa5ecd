// Package minescli is the commands of Mines, and its boards in a terminal.
package minescli

import (
	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/cli/play"
	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/sweeper"
)

// Commands returns the group "mines", given the game itself.
func Commands(env *command.Env, g game.Game) *cobra.Command {
	group := &cobra.Command{
		Use:     mines.Name,
		Short:   "Minesweeper in which the fewest mines stepped on wins",
		Example: "  turnir mines judge my-bot greedy --size 30x16 --mines 99 --games 20",
	}
	champion := &play.Champion{Env: env, BuiltIn: sweeper.Champion, Effort: game.Effort{Time: sweeper.DefaultThink}}
	const botExamples = `  turnir mines judge "turnir mines bot --think 100ms" --size 16x16 --mines 60
  turnir mines bot --connect 127.0.0.1:7011`
	botCommand := champion.Command("game", botExamples)
	return command.Group(group, judgeCommand(env, g), genCommand(env, g), analyzeCommand(env), botCommand)
}
