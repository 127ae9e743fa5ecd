// Package games is the one list of the games that are built in. Each has a folder below this one.
package games

import (
	"turnir/internal/game"
	"turnir/internal/games/exo/exogame"
	"turnir/internal/games/mines/minesgame"
)

// All returns the games.
func All() game.List {
	return game.List{
		minesgame.Game{},
		exogame.Game{},
	}
}
