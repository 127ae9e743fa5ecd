package bot

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"time"

	"golang.org/x/net/netutil"

	"turnir/internal/bot/soap"
	"turnir/internal/entry"
	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/sandbox/process"
)

// A seatWire carries lines to a caller of the EhoGame service.
type seatWire struct {
	seat *soap.Seat
	gone <-chan struct{} // closes when no call can come any more
	// onSent, if set, is called when a reply has been flushed.
	onSent func()
}

func (w *seatWire) send(line string) {
	if w.seat.Send(line); w.onSent != nil {
		w.onSent()
	}
}

func (w *seatWire) receive(deadline time.Time) (string, error) {
	line, err := w.seat.Receive(deadline, w.gone)
	if line == "" && err == nil {
		return "", errHungUp
	}
	return line, err
}

func newCalls(ctx context.Context, w *seatWire, terms game.Terms) *conversation {
	c := newConversation(ctx, w, terms)
	c.seat = w.seat
	return c
}

// Caller returns somebody who has called StartGame as a bot, for that one game.
func Caller(label string, seat *soap.Seat) game.Bot { return caller{label, seat} }

type caller struct {
	label string
	seat  *soap.Seat
}

func (c caller) Label() string { return c.label }

func (c caller) Start(ctx context.Context, terms game.Terms) (game.Player, error) {
	return newCalls(ctx, &seatWire{seat: c.seat, gone: ctx.Done()}, terms), nil
}

// Calls reports whether a bot is an entry that calls the service. Such a one can only
// play from the empty board, since the service has no way to tell it an opening.
func Calls(b game.Bot) bool {
	p := ProgramOf(b)
	return p != nil && p.Kind == entry.SOAP
}

// ErrOpenings explains what [Calls] says.
var ErrOpenings = errors.New("a SOAP player can only start from the empty board, so it cannot play with openings")

// serveCalls gives a launched program an endpoint of its own. Whatever names it gives
// to StartGame, it gets this game.
func (p *launched) serveCalls(ctx context.Context, terms game.Terms, endpoint net.Listener) {
	seat := soap.NewSeat()
	server := soap.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		soap.Service(func(ctx context.Context, call soap.Call, respond func(soap.Reply)) {
			if r.URL.Path == language.WarmUpPath {
				respond(soap.Reply{Session: "0", Column: 1, Text: "This is no game."})
			} else {
				seat.Enter(call)(ctx, respond)
			}
		}).ServeHTTP(w, r)
	}))
	const mostConnections = 16
	go server.Serve(netutil.LimitListener(endpoint, mostConnections)) //nolint:errcheck // it ends when it is closed
	go io.Copy(p.stderr, p.process.Stdout)                            //nolint:errcheck // likewise
	p.conversation = newCalls(ctx, &seatWire{seat: seat, gone: p.process.Done(), onSent: p.process.Resume}, terms)
	p.dismiss = func() (process.Exit, bool) {
		defer server.Close()
		_ = p.process.Stdin.Close()
		return p.process.Wait(exitGrace)
	}
}
