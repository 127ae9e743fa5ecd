package game

import (
	"context"
	"errors"
	"fmt"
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

// WallFor returns the wall time that goes with a CPU time for a game. It ends a sleeper, whose CPU clock stands still.
func WallFor(cpu time.Duration) time.Duration { return 2*cpu + 10*time.Second }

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
	// Mover names the method that returns the moves of a kit's player, and is empty for any other.
	// Messages speak of that method, as the author has never seen the lines of the protocol.
	Mover() string
	// Suspend stops the player from running until it is next spoken to.
	Suspend()
	// Audit looks for a limit that was passed between two measurements. A
	// referee calls it before it lets a result stand.
	Audit() error
	// End sends the last line and disposes of the player. It must be called
	// exactly once, also when the game has no result.
	End(Ending) Report
}

// What an [Ending] tells one of two players.
const (
	Win  = "win"
	Loss = "loss"
	Draw = "draw"
)

// An Ending is how a game has ended for one player.
type Ending struct {
	Result string // empty in a game for one
	Reason string
	// LastMove is the opponent's move, if that has ended the game and no line has told of it.
	LastMove string
	Void     bool // the game does not count
}

// VoidDuel is the ending of a game for two that has no result.
var VoidDuel = Ending{Result: Draw, Reason: "the judge has stopped this game, and it does not count", Void: true}

// EndingByFault returns the ending of a game for two that a fault has decided, if one has. Of
// an opponent's fault it gives only the verdict, because the detail can quote private output.
func EndingByFault(own, opponents *Fault) (Ending, bool) {
	switch {
	case own != nil:
		return Ending{Result: Loss, Reason: own.Summary()}, true
	case opponents != nil:
		return Ending{Result: Win, Reason: fmt.Sprintf("the opponent forfeits (%s)", opponents.Verdict)}, true
	}
	return Ending{}, false
}

// Line returns the ending as the last line of the protocol.
func (e Ending) Line() string {
	if e.Result == "" {
		return "end " + e.Reason
	}
	return "end " + e.Result + " " + e.Reason
}

// ErrVoid marks a game that the arena spoiled, and that must be played again.
var ErrVoid = errors.New("the game is void")

// ErrMachine marks a fault of this machine, which must be mended before it can judge an entry.
var ErrMachine = errors.New("this machine is at fault, and not the entry")
