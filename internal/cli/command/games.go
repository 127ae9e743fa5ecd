package command

import (
	"fmt"
	"os"
	"strings"

	"turnir/internal/external"
	"turnir/internal/game"
)

// GameHelp says what the argument GAME may be.
func (env *Env) GameHelp() string {
	return fmt.Sprintf("GAME is %s, or the path of a game of your own.", strings.Join(env.Games.Names(), ", "))
}

// Game returns the built-in game that has a name, or else the organiser's game that is at a path.
func (env *Env) Game(named string) (game.Game, error) {
	builtIn, unknown := env.Games.Parse(named)
	if unknown == nil {
		return builtIn, nil
	}
	if _, err := os.Stat(named); err != nil && !strings.ContainsAny(named, `/\`) {
		return nil, UsageError(unknown)
	}
	g, err := env.OwnGame(named)
	if err != nil {
		return nil, err
	}
	return g, nil
}

// OwnGame returns the game that is at a path.
func (env *Env) OwnGame(path string) (*external.Game, error) {
	g, notices, err := external.Read(path)
	for _, notice := range notices {
		env.Status.Notice(notice)
	}
	return g, err
}
