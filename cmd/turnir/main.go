// Turnir runs bot-programming contests.
package main

import (
	"os"

	"turnir/internal/cli"
	"turnir/internal/games"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], games.All()))
}
