package bot

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"turnir/internal/game"
	"turnir/internal/sandbox/clock"
	"turnir/internal/text"
	"turnir/internal/units"
)

const (
	maxOutput = 8 << 20 // bytes that a player may send in one game
	maxName   = 60      // characters
	// longSilence is when a person watching starts to wonder if anything runs.
	longSilence = 5 * time.Second
	forever     = 100 * 365 * 24 * time.Hour
)

// errHungUp means that no more lines will come. Each kind of player turns it
// into a fault that says why.
var errHungUp = errors.New("hung up")

// A wire carries lines to a player and back.
type wire interface {
	// send may hold the line back until the next receive.
	send(line string)
	// receive returns the next line, os.ErrDeadlineExceeded, errHungUp, a
	// fault, or a failure of ours. It can be called again after a deadline.
	receive(deadline time.Time) (string, error)
}

// A conversation is the judge's side of the protocol with one player, with its
// clock and its transcript. By itself it is a player whose CPU time cannot be
// measured, and which is charged the time that the judge waited.
type conversation struct {
	ctx   context.Context
	wire  wire
	terms game.Terms
	// onSilence, if set, is called when a wait has lasted for longSilence.
	onSilence func()
	calls     *transportWire // the wire, if the player calls a service
	// runner is set if the player's use of the processor can be seen, and cpu is
	// then what it had used before the question in hand.
	runner clock.Runner
	cpu    time.Duration

	// methods is set for a kit's player, whose author knows those and not the protocol's lines.
	methods map[string]string

	name       string
	turns      int
	told       []string      // the lines since the latest answer
	asked      string        // the latest question
	waited     time.Duration // for the answer to it
	received   int           // bytes
	thinking   time.Duration
	transcript cappedLog
	printer    printer
	printTurn  int // the turn that prints belong to: 0 until it is ready, and then the one that it has yet to answer
}

func newConversation(ctx context.Context, w wire, terms game.Terms) *conversation {
	transcript := cappedLog{limit: maxTranscript, data: make([]byte, 0, usualTranscript)}
	return &conversation{ctx: ctx, wire: w, terms: terms, transcript: transcript, printer: infoOnly{newPrintLog()}}
}

// chargeWaiting makes the CPU limit a limit on the time waited.
func chargeWaiting(terms game.Terms) game.Terms {
	if terms.CPU > 0 {
		terms.Wall = terms.CPU
	}
	return terms
}

func (c *conversation) Greet() error { return c.greet(nil) }

// greet waits for the player's name. If counts is not nil, the lines that it
// rejects are dropped.
func (c *conversation) greet(counts func(line string) bool) error {
	answer, err := c.exchange(game.Hello(c.terms.Game), c.terms.StartUp, counts)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return game.Faultf(game.NoStart, "It did not %s within %s.", c.due(), units.Duration(c.terms.StartUp))
	} else if err != nil {
		return err
	}
	verb, name := game.Verb(answer)
	if verb != "name" {
		return game.Unexpected("", answer, "name YOUR NAME")
	}
	c.name = text.Shorten(text.Printable(strings.Join(strings.Fields(name), " ")), maxName)
	return nil
}

func (c *conversation) Tell(line string) {
	c.told = append(c.told, line)
	c.transcript.writeLine("> ", line)
	c.wire.send(line)
}

func (c *conversation) Ask(line string) (string, error) {
	// The limit is that of a move, or what is left of the game's time if that is less.
	limit := c.terms.Move
	statedLimit, per := c.terms.Move, "move"
	gameTimeLeft := max(c.terms.Wall-c.thinking, 1)
	if c.terms.Wall > 0 && (limit == 0 || gameTimeLeft < limit) {
		limit = gameTimeLeft
		statedLimit, per = c.terms.Wall, "game"
	}
	c.turns++
	answer, err := c.exchange(line, limit, nil)
	c.thinking += c.waited
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return "", game.Faultf(game.Timeout, "It did not %s within the limit of %s a %s.",
			c.due(), units.Duration(statedLimit), per)
	}
	return answer, err
}

// exchange sends a line and returns the answer.
//
// Only the player's own time is charged, not the time in which the arena stalled. If an answer
// is in time without the stall but late with it, nobody can tell which it was, and the game is void.
// A player that is still silent after its own time has run out loses, stall or not.
func (c *conversation) exchange(line string, limit time.Duration, counts func(string) bool) (string, error) {
	if limit == 0 {
		limit = forever
	}
	c.asked = line
	watch := clock.Start(c.runner, c.cpu)
	c.Tell(line)
	if c.calls != nil {
		watch = clock.Start(c.runner, c.cpu) // a caller's clock runs from the flushed reply
	}
	onSilence := c.onSilence
	for {
		deadline := watch.Next(min(limit, watch.Charged()+longSilence))
		answer, err := c.nextAnswer(deadline, counts)
		silent := errors.Is(err, os.ErrDeadlineExceeded)
		if silent {
			watch.Sample()
		} else {
			watch.Stop()
		}
		c.waited = min(watch.Charged(), limit)
		switch {
		case c.ctx.Err() != nil:
			return "", c.ctx.Err()
		case c.waited == limit && (silent || err == nil):
			return "", os.ErrDeadlineExceeded
		case err == nil && c.waited+watch.Stalled() > limit:
			return "", fmt.Errorf("%w: the arena stalled for %s", game.ErrVoid, units.Duration(watch.Stalled()))
		case err == nil:
			c.told = c.told[:0]
			c.printer.endTurn(c.printTurn)
			c.printTurn++
			return answer, nil
		case !silent:
			return "", err
		case watch.Overloaded(limit):
			return "", fmt.Errorf("%w: %w", game.ErrVoid, clock.ErrOverloaded)
		case c.waited >= longSilence && onSilence != nil:
			onSilence()
			onSilence = nil
		}
	}
}

// nextAnswer returns the next line that is an answer, and logs all that came before it.
func (c *conversation) nextAnswer(deadline time.Time, counts func(string) bool) (string, error) {
	for {
		line, err := c.wire.receive(deadline)
		if err != nil {
			return "", err
		}
		c.received += len(line) + 1
		if c.received > maxOutput {
			return "", game.Faultf(game.Protocol, "It sent more than %s in one game; the last line was %s. "+
				"Look for a loop that prints, or print less.", units.Size(maxOutput), text.Quote(line))
		}
		line = text.Trim(line)
		if line == "" || counts != nil && !counts(line) {
			continue
		}
		c.transcript.writeLine("< ", line)
		verb, remark := game.Verb(line)
		if verb != "info" {
			return line, nil
		}
		c.printer.addInfo(remark)
	}
}

func (c *conversation) CPU() time.Duration { return c.thinking }
func (c *conversation) Suspend()           {}
func (c *conversation) Mover() string      { return c.methods["turn"] }

func (c *conversation) Audit() error {
	if c.calls == nil {
		return nil
	}
	return c.calls.transport.Audit()
}

func (c *conversation) End(ending game.Ending) game.Report {
	c.tellEnding(ending)
	return c.report()
}

func (c *conversation) tellEnding(ending game.Ending) {
	if c.calls == nil {
		c.Tell(ending.Line())
	} else {
		c.transcript.writeLine("> ", ending.Line())
		c.calls.end(ending)
	}
}

func (c *conversation) report() game.Report {
	c.printer.endTurn(c.printTurn)
	return game.Report{
		Name: c.name, Thinking: c.thinking, CPU: c.thinking,
		Setup: game.Setup{Protections: []string{}},
		Log:   game.Log{Transcript: c.transcript.String(), Prints: c.printer.prints()},
	}
}
