package exo

import (
	"context"
	"errors"
	"time"

	"turnir/internal/game"
)

// An Engine chooses moves.
type Engine interface {
	// Move chooses a legal column after moves, which do not end the game,
	// within the time left. The remark, if there is one, goes into the game's log.
	Move(ctx context.Context, moves Moves, left time.Duration) (c Column, remark string)
}

// A Client speaks the protocol for an engine, game after game.
type Client struct {
	Name   string
	Engine Engine
}

// Respond implements [game.Responder].
func (c *Client) Respond(ctx context.Context, line string, say func(string)) error {
	switch verb, rest := game.Verb(line); verb {
	case "hello":
		if err := game.CheckHello(line, Name); err != nil {
			return err
		}
		say("name " + c.Name)
	case "turn":
		var millis [1]int
		first, columns := game.Verb(rest)
		if !game.Numbers(first, millis[:]) {
			return errors.New("expected turn MILLIS [COLUMN ...]")
		}
		moves, err := ParseMoves(columns)
		if err != nil {
			return err
		}
		if b := moves.Board(); b.Over() {
			return errors.New("the game is already over")
		}
		column, remark := c.Engine.Move(ctx, moves, time.Duration(millis[0])*time.Millisecond)
		if remark != "" {
			say("info " + remark)
		}
		say(game.Line("drop", column.Number()))
	}
	return nil
}
