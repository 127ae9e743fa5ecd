package mines

import (
	"context"
	"errors"
	"time"

	"turnir/internal/game"
)

// A Sweeper plays one game of Mines.
type Sweeper interface {
	// Next chooses a closed cell, given the CPU time left for the game. The
	// remark, if there is one, goes into the game's log.
	Next(ctx context.Context, left time.Duration) (c Cell, remark string, err error)
	// Learn tells it what a cell that it opened showed.
	Learn(c Cell, clue Clue)
}

// A Client speaks the protocol for a sweeper, game after game.
type Client struct {
	Name string
	New  func(Shape) Sweeper

	variant Variant // of the next game
	shape   Shape
	sweeper Sweeper // nil between games
}

// Respond implements [game.Responder].
func (c *Client) Respond(ctx context.Context, line string, say func(string)) error {
	var n [4]int
	switch verb, rest := game.Verb(line); verb {
	case "hello":
		if err := game.CheckHello(line, Name); err != nil {
			return err
		}
		say("name " + c.Name)
	case "rules":
		return c.variant.UnmarshalText([]byte(rest))
	case "start":
		if !game.Numbers(rest, n[:3]) {
			return errors.New("expected start WIDTH HEIGHT MINES")
		}
		c.shape = Shape{n[0], n[1], n[2], c.variant}
		c.variant = Contest
		if err := c.shape.Check(); err != nil {
			return err
		}
		c.sweeper = c.New(c.shape)
	case "turn":
		if c.sweeper == nil || !game.Numbers(rest, n[:1]) {
			return errors.New("expected turn MILLIS, after a start line")
		}
		cell, remark, err := c.sweeper.Next(ctx, time.Duration(n[0])*time.Millisecond)
		if err != nil {
			return err
		}
		if remark != "" {
			say("info " + remark)
		}
		x, y := c.shape.XY(cell)
		say(game.Line("open", x, y))
	case "result":
		if c.sweeper == nil || !game.Numbers(rest, n[:]) || !c.shape.Contains(n[0], n[1]) || n[3] < 0 || n[3] > 8 {
			return errors.New("expected result X Y MINE COUNT for a cell of the field")
		}
		c.sweeper.Learn(c.shape.At(n[0], n[1]), Clue{Mine: n[2] == 1, Count: n[3]})
	case "end":
		c.sweeper = nil
	}
	return nil
}
