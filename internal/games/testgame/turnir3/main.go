// Turnir3 is Turnir with the test game as a third one.
package main

import (
	"os"

	"turnir/internal/cli"
	"turnir/internal/games"
	"turnir/internal/games/testgame"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], append(games.All(), testgame.Game{})))
}
