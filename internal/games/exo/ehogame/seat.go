package ehogame

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/text"
)

// A Seat is one caller's place in one game. On the caller's side it takes calls, each
// of which waits for its reply. On the referee's side it speaks the line protocol:
//
//	StartGame        gives   name USER
//	turn ... COLUMN  replies 0, with that column
//	MakeMove         gives   drop POS
//	end ...          replies 1, 2, 3 or 4
type Seat struct {
	Session string
	// OnEnd, if set, is called once, before the caller can learn its last reply.
	OnEnd func(Reply)

	said    chan string // the caller's latest line
	faulted chan struct{}
	mu      sync.Mutex
	started bool
	onTurn  bool
	waiting *waiter
	fault   *game.Fault
	final   *Reply
}

type waiter struct {
	reply chan Reply
	sent  chan struct{} // closed once the reply is flushed, or the caller has gone
}

// NewSeat returns a seat with a session that nobody can guess.
func NewSeat() *Seat {
	return &Seat{Session: strings.ToLower(rand.Text()), said: make(chan string, 1), faulted: make(chan struct{})}
}

// Enter takes a call, and returns the function that waits for its reply. The two are
// apart so that a lobby can seat both callers before it starts their game.
func (s *Seat) Enter(call Call) (await func(context.Context, func(Reply))) {
	w := &waiter{make(chan Reply, 1), make(chan struct{})}
	s.enter(call, w)
	return func(ctx context.Context, respond func(Reply)) {
		defer close(w.sent)
		select {
		case reply := <-w.reply:
			respond(reply)
		case <-ctx.Done():
		}
	}
}

func (s *Seat) enter(call Call, w *waiter) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch starts := call.Operation == StartGame; {
	case starts && s.started:
		w.reply <- Reply{Status: Failed, Text: "You have already started your one game."}
	case starts && s.final == nil:
		s.started = true
		s.waiting = w
		s.said <- "name " + call.User
	case s.final == nil && call.Session == s.Session && s.onTurn:
		s.onTurn = false
		s.waiting = w
		s.said <- game.Line("drop", call.Column)
	default:
		if call.Session != s.Session {
			s.forfeit(fmt.Sprintf("It called MakeMove with the sessionID %s, which is not the one that StartGame gave.",
				text.Quote(call.Session)))
		} else {
			s.forfeit("It called MakeMove again before the last call had returned. Wait for each reply.")
		}
		w.reply <- *s.final
	}
}

// forfeit ends the game for the caller at once. The referee learns of it when it next
// listens, or else when it audits the result.
func (s *Seat) forfeit(detail string) {
	if s.final == nil {
		s.fault = &game.Fault{Verdict: game.Protocol, Detail: detail}
		close(s.faulted)
		s.finish(Reply{Status: Lost, Text: "You have lost. " + s.fault.Summary()})
	}
}

func (s *Seat) finish(reply Reply) (sent <-chan struct{}) {
	reply.Session = s.Session
	s.final = &reply
	if s.OnEnd != nil {
		s.OnEnd(reply)
	}
	return s.reply(reply)
}

func (s *Seat) reply(reply Reply) (sent <-chan struct{}) {
	w := s.waiting
	if w == nil {
		return nil
	}
	s.waiting = nil
	w.reply <- reply
	return w.sent
}

// Send implements [game.Transport]. Of the referee's lines only a turn is for the caller.
func (s *Seat) Send(line string) {
	verb, rest := game.Verb(line)
	if verb == "turn" {
		columns := strings.Fields(rest)[1:]
		awaitSent(s.giveTurn(columns))
	}
}

func awaitSent(sent <-chan struct{}) {
	if sent != nil {
		<-sent
	}
}

func (s *Seat) giveTurn(columns []string) (sent <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.final != nil {
		return nil
	}
	s.onTurn = true
	reply := Reply{Session: s.Session, Text: "You play A, the crosses. It is your move."}
	if moves := len(columns); moves > 0 {
		reply.Column, _ = strconv.Atoi(columns[moves-1]) // the referee has written it
		side := exo.Side(moves % 2)
		reply.Text = fmt.Sprintf("Your opponent played column %d. It is your move, as %v.", reply.Column, side)
	}
	return s.reply(reply)
}

// End implements [game.Transport].
func (s *Seat) End(ending game.Ending) { awaitSent(s.giveResult(lastReply(ending))) }

func (s *Seat) giveResult(reply Reply) (sent <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.final != nil {
		return nil
	}
	return s.finish(reply)
}

func lastReply(ending game.Ending) Reply {
	var reply Reply
	switch {
	case ending.Void:
		reply = Reply{Status: Failed, Text: "Start a new game"}
	case ending.Result == game.Win:
		reply = Reply{Status: Won, Text: "You have won"}
	case ending.Result == game.Loss:
		reply = Reply{Status: Lost, Text: "You have lost"}
	default:
		reply = Reply{Status: Drawn, Text: "It is a draw"}
	}
	reply.Text += ": " + strings.TrimSuffix(ending.Reason, ".") + "."
	reply.Column, _ = strconv.Atoi(ending.LastMove) // with none, it is 0
	return reply
}

// Due implements [game.Transport].
func (*Seat) Due(greeting bool) string {
	if greeting {
		return "call " + StartGame
	}
	return "call " + MakeMove
}

// ExitAdvice implements [game.Transport].
func (*Seat) ExitAdvice() string { return "Keep calling MakeMove for as long as the status is 0." }

// Receive returns the caller's next line, a fault, or os.ErrDeadlineExceeded. It returns
// nothing at all if gone closes first.
func (s *Seat) Receive(deadline time.Time, gone <-chan struct{}) (string, error) {
	timer := time.NewTimer(time.Until(deadline))
	defer timer.Stop()
	var err error
	select {
	case line := <-s.said:
		return line, nil
	case <-s.faulted:
	case <-gone:
	case <-timer.C:
		err = os.ErrDeadlineExceeded
	}
	select {
	case line := <-s.said: // it was there too
		return line, nil
	default:
	}
	if fault := s.Audit(); fault != nil {
		return "", fault
	}
	return "", err
}

// Audit returns the fault by which the caller has forfeited, if it has.
func (s *Seat) Audit() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.fault == nil {
		return nil
	}
	return s.fault
}
