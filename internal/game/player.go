// Package game holds what every game shares: how a referee sees a player, the
// verdicts, the common parts of a record, and seeds.
package game

import (
	"context"
	"errors"
	"time"
)

// A Bot is a contestant. It may play several games at once.
type Bot interface {
	// Label is the bot's name in tables and records.
	Label() string
	// Start makes a player for one game. An error is our failure, never the
	// bot's: a bot that is broken shows it in [Player.Greet].
	Start(ctx context.Context, terms Terms) (Player, error)
}

// Terms are what a player is held to in one game.
type Terms struct {
	Game string // as named in the hello line
	Limits
	// Rand is the only source of chance for a built-in bot, so that a seed
	// repeats a whole run. Other bots never see it.
	Rand *Rand
}

// Limits bound a player in one game. Zero means no limit.
type Limits struct {
	StartUp time.Duration // wall time to answer hello
	Move    time.Duration // wall time for each later answer
	Wall    time.Duration // wall time for all those answers together
	CPU     time.Duration
	Memory  int64 // bytes, at any moment
}

// StartUp is the time that the rules give a program before its first message.
const StartUp = 10 * time.Second

// DefaultMemory is the memory that the rules give a program.
const DefaultMemory = 2 << 30

// A Player is a bot in one game, whatever carries its lines.
//
// An error from a player is a [*Fault] if the player has lost the game by it.
// Any other error is ours, and the game has no result.
type Player interface {
	// Greet waits until the player is ready to play.
	Greet() error
	// Tell sends a line that needs no answer.
	Tell(line string)
	// Ask sends a line and waits for the answer, within the limits.
	Ask(line string) (string, error)
	// CPU returns the processor time that the player is charged so far.
	CPU() time.Duration
	// Mover names the method whose results are its moves, if it is a kit's player. The
	// author of such a one has never seen the lines of the protocol.
	Mover() string
	// Suspend stops the player from running until it is next spoken to.
	Suspend()
	// Audit looks for a limit that was passed between two measurements. A
	// referee calls it before it lets a result stand.
	Audit() error
	// End sends the last line and disposes of the player. It must be called
	// exactly once, also when the game has no result.
	End(line string) Report
}

// ErrVoid marks a game that the arena spoiled, and that must be played again.
var ErrVoid = errors.New("the game is void")

// ErrMachine marks a fault of this machine, which must be mended before it can judge an entry.
var ErrMachine = errors.New("this machine is at fault, and not the entry")
