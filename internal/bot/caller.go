package bot

import (
	"context"
	"io"
	"net"
	"time"

	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/sandbox/process"
)

// A transportWire carries lines to a caller of a game's service.
type transportWire struct {
	transport game.Transport
	gone      <-chan struct{} // closes when no call can come any more
	// onSent, if set, is called when a reply has been flushed.
	onSent func()
}

func (w *transportWire) send(line string) {
	w.transport.Send(line)
	w.sent()
}

func (w *transportWire) end(ending game.Ending) {
	w.transport.End(ending)
	w.sent()
}

func (w *transportWire) sent() {
	if w.onSent != nil {
		w.onSent()
	}
}

func (w *transportWire) receive(deadline time.Time) (string, error) {
	line, err := w.transport.Receive(deadline, w.gone)
	if line == "" && err == nil {
		return "", errHungUp
	}
	return line, err
}

func newCalls(ctx context.Context, w *transportWire, terms game.Terms) *conversation {
	c := newConversation(ctx, w, terms)
	c.calls = w
	return c
}

// Caller returns somebody who has called a game's service as a bot, for that one game.
func Caller(label string, transport game.Transport) game.Bot { return caller{label, transport} }

type caller struct {
	label     string
	transport game.Transport
}

func (c caller) Label() string { return c.label }

func (c caller) Start(ctx context.Context, terms game.Terms) (game.Player, error) {
	return newCalls(ctx, &transportWire{transport: c.transport, gone: ctx.Done()}, terms), nil
}

// CanPlay returns an error if a bot is an entry that calls a service, and such a one cannot play under the rules.
func CanPlay(b game.Bot, rules game.Rules) error {
	if p := ProgramOf(b); p != nil && p.Kind == entry.SOAP {
		return game.AdmitCallers(rules)
	}
	return nil
}

// serveCalls gives a launched program an endpoint of its own.
func (p *launched) serveCalls(ctx context.Context, terms game.Terms, endpoint net.Listener) {
	transport, stop := p.command.program.Kit.Service.Serve(endpoint)
	go io.Copy(p.stderr, p.process.Stdout) //nolint:errcheck // it ends with the program
	wire := &transportWire{transport: transport, gone: p.process.Done(), onSent: p.process.Resume}
	p.conversation = newCalls(ctx, wire, terms)
	p.awaitExit = func() (process.Exit, bool) {
		defer stop()
		_ = p.process.Stdin.Close()
		return p.process.Wait(exitGrace)
	}
}
