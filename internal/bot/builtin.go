package bot

import (
	"context"
	"fmt"
	"runtime"
	"time"

	"turnir/internal/game"
	"turnir/internal/sandbox/clock"
)

// A builtIn plays inside the judge, but through the same lines as any other bot.
type builtIn struct {
	label  string
	make   game.BuiltIn
	effort game.Effort
}

// BuiltIn returns one of our own bots, at its default strength.
func BuiltIn(label string, b game.BuiltIn) game.Bot { return BuiltInAt(label, b, game.Effort{}) }

// BuiltInAt is like [BuiltIn], at a given strength.
func BuiltInAt(label string, b game.BuiltIn, effort game.Effort) game.Bot {
	return &builtIn{label: label, make: b, effort: effort}
}

func (b *builtIn) Label() string { return b.label }

func (b *builtIn) Start(ctx context.Context, terms game.Terms) (game.Player, error) {
	w := &direct{ctx: ctx, responder: b.make(b.effort, terms.Rand)}
	w.say = func(line string) { w.said = append(w.said, line) }
	return inProcess{newConversation(ctx, w, chargeWaiting(terms))}, nil
}

// An inProcess player never sleeps, so its own time is the CPU time of the thread that it runs on.
type inProcess struct{ *conversation }

func (p inProcess) Ask(line string) (string, error) {
	// To read that clock costs more than a quick bot's move, so it is left alone while no limit is near.
	isLimitNear := p.terms.Move > 0 || p.terms.Wall-p.thinking < time.Minute
	if clock.Thread != nil && isLimitNear {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		p.runner, p.cpu = clock.Thread, clock.Thread.CPU()
	}
	return p.conversation.Ask(line)
}

// A direct wire calls the responder on the referee's goroutine. It cannot be
// cut short, so a late answer is only judged once it has come.
type direct struct {
	ctx       context.Context
	responder game.Responder
	say       func(string)
	said      []string
	err       error
}

func (d *direct) send(line string) {
	if err := d.responder.Respond(d.ctx, line, d.say); err != nil && d.err == nil {
		d.err = fmt.Errorf("a built-in bot failed on %q: %w", line, err)
	}
}

func (d *direct) receive(time.Time) (string, error) {
	if d.err != nil {
		return "", d.err
	}
	line := d.said[0]
	d.said = append(d.said[:0], d.said[1:]...)
	return line, nil
}
