package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"time"

	"turnir/internal/game"
	"turnir/internal/text"
	"turnir/internal/units"
)

// DefaultAddress is where the judge waits, and a bot started by hand connects.
const DefaultAddress = "127.0.0.1:7011"

// A Remote is a bot that its user starts, and that connects to us. It plays
// one game at a time, over one connection for as long as that lasts.
type Remote struct {
	label    string
	listener *net.TCPListener
	notify   func(string)

	stream *stream // nil while nobody is connected
	used   bool    // the connection has had a game, and may bring leftovers of it
	gone   bool    // nobody came back after the last connection closed
}

// Listen opens the address, and gives notices about connections to notify.
func Listen(label, address string, notify func(string)) (*Remote, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		if opErr, ok := errors.AsType[*net.OpError](err); ok {
			err = opErr.Err
		}
		return nil, fmt.Errorf("cannot listen on %s: %w; "+
			"if another judge is waiting there, stop it or choose another address with --listen", address, err)
	}
	return &Remote{label: label, listener: listener.(*net.TCPListener), notify: notify}, nil
}

// Await waits for the first connection, for as long as it takes.
func (r *Remote) Await(ctx context.Context) error {
	r.notify(fmt.Sprintf("waiting for a player on %s; start your program now", r.listener.Addr()))
	return r.accept(ctx, time.Time{})
}

func (r *Remote) accept(ctx context.Context, deadline time.Time) error {
	_ = r.listener.SetDeadline(deadline)
	defer context.AfterFunc(ctx, func() { _ = r.listener.Close() })()
	conn, err := r.listener.Accept()
	if err != nil {
		return cmp.Or(ctx.Err(), err)
	}
	r.stream = newStream(conn, conn)
	r.used, r.gone = false, false
	return nil
}

func (r *Remote) hangUp() {
	if r.stream != nil {
		_ = r.stream.to.Close()
		r.stream = nil
	}
}

// Close hangs up, which tells the bot that no more games will come.
func (r *Remote) Close() error {
	r.hangUp()
	return r.listener.Close()
}

// Label implements [game.Bot].
func (r *Remote) Label() string { return r.label }

// Start implements [game.Bot].
func (r *Remote) Start(ctx context.Context, terms game.Terms) (game.Player, error) {
	if terms.Move == 0 && terms.CPU == 0 {
		terms.StartUp = 0 // with the clock off, it may be stopped in a debugger
	}
	return &connected{conversation: newConversation(ctx, nil, chargeWaiting(terms)), remote: r}, nil
}

// A connected player is a remote bot in one game.
type connected struct {
	*conversation
	remote  *Remote
	unwatch func() bool // nil while it has no connection
}

// Greet lets a bot connect anew between games, as one that plays a single game
// and exits must. Once a wait for that has been in vain, later games do not wait.
func (p *connected) Greet() error {
	r := p.remote
	if r.stream != nil {
		fresh := !r.used
		if err := p.greetConnection(); fresh || !errors.Is(err, errHungUp) {
			return p.judge(err)
		}
		p.hangUp()
	}
	patience := time.Millisecond
	if !r.gone {
		patience = game.StartUp
		r.notify(fmt.Sprintf("%s has disconnected; waiting %s for it to connect again",
			r.label, units.Duration(patience)))
	}
	r.gone = true // until a connection is accepted
	err := r.accept(p.ctx, time.Now().Add(patience))
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return game.Faultf(game.Crash, "It had disconnected before this game. "+
			"Stay connected after the end line: the next game begins with a new hello.")
	}
	if err != nil {
		return fmt.Errorf("cannot wait for %s to connect again: %w", r.label, err)
	}
	return p.judge(p.greetConnection())
}

func (p *connected) greetConnection() error {
	stream, leftovers := p.remote.stream, p.remote.used
	p.wire = stream
	p.remote.used = true
	p.unwatch = context.AfterFunc(p.ctx, func() { _ = stream.to.Close() })
	return p.greet(func(line string) bool {
		verb, _ := game.Verb(line)
		return verb == "name" || !leftovers
	})
}

func (p *connected) hangUp() {
	p.unwatch()
	p.unwatch = nil
	p.remote.hangUp()
}

func (p *connected) Ask(line string) (string, error) {
	answer, err := p.conversation.Ask(line)
	return answer, p.judge(err)
}

func (p *connected) judge(err error) error {
	if errors.Is(err, errHungUp) {
		p.hangUp()
		return game.Faultf(game.Crash, "It disconnected before it answered %s. Look for an error in its own window.",
			text.Quote(p.asked))
	}
	if fault, _ := game.Blame(err); fault != nil && (fault.Verdict == game.Timeout || fault.Verdict == game.NoStart) {
		advice := p.remote.stream.unfinished()
		if advice == "" {
			advice = "A connected player is charged all the time that the judge waits: answer sooner, and " +
				flushAdvice + "."
		}
		fault.Detail += " " + advice
	}
	return err
}

func (p *connected) End(ending game.Ending) game.Report {
	if p.unwatch == nil {
		return p.report()
	}
	defer p.unwatch()
	report := p.conversation.End(ending)
	_ = p.remote.stream.flush(time.Now().Add(exitGrace))
	return report
}
