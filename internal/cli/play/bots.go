package play

import (
	"context"
	"errors"

	"turnir/internal/bot"
	"turnir/internal/cli/command"
	"turnir/internal/game"
)

// BotHelp is for the help of a command that takes bots.
const BotHelp = `A BOT is one of these:
  champion, greedy, random   a built-in bot
  champion@50ms              the champion with that thinking time
  champion@5000n             the champion that searches 5000 positions, and so always plays the same
  champion@level1            the champion at one of the levels of the web site
  my-bot                     a source file, folder or zip, which is built and run in a sandbox
  'my-bot --depth 3'         the same, with arguments
  'python3 bot.py'           a command line, in quotes
Write NAME=BOT to choose the bot's label in the table.`

// NewRoster returns what finds the bots of a command line.
func NewRoster(env *command.Env, g game.Game, trust bool) *bot.Roster {
	return &bot.Roster{Game: g, Others: env.Games, Notify: env.Status.Notice, Trust: trust}
}

// FindBots returns bots that are ready to play.
func FindBots(ctx context.Context, roster *bot.Roster, names ...string) ([]game.Bot, error) {
	bots, err := roster.Find(ctx, names)
	if errors.As(err, new(bot.NamingError)) {
		return nil, command.UsageError(err)
	}
	return bots, err
}
