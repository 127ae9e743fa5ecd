// Package ehogame is the EhoGame web service on the wire, as ASP.NET served it in 2004:
// its envelopes, its HTTP handler and a client. A [Seat] turns one caller's calls into
// the line protocol, so that the same referee judges it as any other bot.
package ehogame

import (
	"context"
)

// Path is where the service answers.
const Path = "/webservices/eho/EhoGame.asmx"

// KeyedPath is the service's path for the holder of a personal key.
func KeyedPath(key string) string { return "/webservices/eho/" + key + "/EhoGame.asmx" }

// A Status is what either call returns.
type Status int

// The statuses.
const (
	Playing Status = iota
	Failed         // an error, or no game is possible
	Drawn
	Won
	Lost
)

// The two operations.
const (
	StartGame = "StartGame"
	MakeMove  = "MakeMove"
)

// A Call is a request for either operation.
type Call struct {
	Operation      string
	User, Opponent string // of StartGame
	Session        string // of MakeMove
	Column         int    // likewise
	Key            string // from the address, if it has one
}

// A Reply answers a call.
type Reply struct {
	Status  Status
	Session string
	Column  int // the opponent's, or 0
	Text    string
}

// A Service answers a call through respond, which returns once the reply has been
// flushed. It need not respond once ctx is done: the caller has hung up.
type Service func(ctx context.Context, call Call, respond func(Reply))
