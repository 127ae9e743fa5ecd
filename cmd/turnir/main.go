// Turnir runs bot-programming contests in Mines and E-XO.
package main

import (
	"os"

	"turnir/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:]))
}
