package game

import (
	"io/fs"
	"net"
	"time"
)

// Kits describes a game's starter kits. A kit is two sources: the player, which a
// contestant edits, and the driver, which talks to the judge.
type Kits struct {
	// Files has a folder for each language, which is named by the language's ID.
	Files          fs.FS
	Title          string // of a kit's README
	Player, Driver string // the stems of the two files
	Class          string
	Move           string // the verb of a bot's line that makes a move
	// Methods are those of the class, by the verb of the judge's line that calls each, or under
	// [AnyVerb]. A language may spell them in its own way.
	Methods map[string]string
	// Play is a command that plays the kit in ".", and Wait one that waits for it to connect.
	Play, Wait string
	// Argument names the game on a command line, if its name does not.
	Argument string
	// Starters are what contestants get in place of a general kit, by the language's ID.
	// They may be any entries, and so tell the judge nothing.
	Starters map[string]Files

	Service *Service
}

// AnyVerb stands for the lines that no other method of a kit takes.
const AnyVerb = "*"

// A Service is a SOAP web service that C# players of a game may call, in place of reading and writing lines.
type Service struct {
	Class, Namespace string // of the client that such a player uses
	Move             string // the operation that makes a move
	Proxy            []byte // the client's source
	// Launcher is the source of the class TurnirLauncher, which starts a player and leads its calls to
	// the port in $TURNIR_PORT. It may use a copy of the client in the namespace TurnirWarmUp.
	Launcher []byte
	Kit      string // the folder of the kit that calls the service

	// Serve answers one player's calls on an endpoint of its own, until stop is called.
	Serve func(endpoint net.Listener) (t Transport, stop func())
	// KeyedPath returns where the site answers the holder of a personal key.
	KeyedPath func(key string) string
}

// A Transport turns the calls of one player in one game into the line protocol, so that
// the referee judges it as any other.
type Transport interface {
	// Send gives the player one of the judge's lines, and returns once that is on its way.
	Send(line string)
	// End is like Send, for the last line.
	End(Ending)
	// Receive returns the player's next line, a fault, or os.ErrDeadlineExceeded. It
	// returns nothing at all if gone closes first.
	Receive(deadline time.Time, gone <-chan struct{}) (string, error)
	// Audit returns the fault by which the player has forfeited out of turn, if it has.
	Audit() error
	// Due says what the player must do to greet or to move, in words to follow "did not".
	Due(greeting bool) string
	// ExitAdvice is for the author of a player that has ended too soon.
	ExitAdvice() string
}

// ServiceRules are rules under which the callers of a game's service cannot always play.
type ServiceRules interface {
	// AdmitCallers returns an error that says why they cannot, if so.
	AdmitCallers() error
}

// AdmitCallers returns an error if a player that calls a service cannot play under the rules.
func AdmitCallers(rules Rules) error {
	if service, ok := rules.(ServiceRules); ok {
		return service.AdmitCallers()
	}
	return nil
}
