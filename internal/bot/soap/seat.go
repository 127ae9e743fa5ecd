package soap

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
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
		s.started, s.waiting = true, w
		s.said <- "name " + call.User
	case s.final == nil && call.Session == s.Session && s.onTurn:
		s.onTurn, s.waiting = false, w
		s.said <- game.Line("drop", call.Column)
	default:
		if call.Session != s.Session {
			s.forfeit(fmt.Sprintf("It called MakeMove with the sessionID %s, which is not the one that StartGame gave.", text.Quote(call.Session)))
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
	if reply.Session, s.final = s.Session, &reply; s.OnEnd != nil {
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

// Send gives the caller one of the referee's lines, and returns once it is flushed.
func (s *Seat) Send(line string) {
	if sent := s.translate(line); sent != nil {
		<-sent
	}
}

func (s *Seat) translate(line string) (sent <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch verb, rest := game.Verb(line); {
	case s.final != nil:
	case verb == "turn":
		s.onTurn = true
		reply, words := Reply{Session: s.Session, Text: "You play A, the crosses. It is your move."}, strings.Fields(rest)
		var column [1]int
		if moves := len(words) - 1; moves > 0 && game.Numbers(words[moves], column[:]) {
			reply.Column, reply.Text = column[0], fmt.Sprintf("Your opponent played column %d. It is your move, as %v.", column[0], exo.Side(moves%2))
		}
		return s.reply(reply)
	case verb == "end":
		end := exo.ParseEnd(rest)
		reply := map[string]Reply{"win": {Status: Won, Text: "You have won"}, "loss": {Status: Lost, Text: "You have lost"}, "draw": {Status: Drawn, Text: "It is a draw"}}[end.Result]
		if end.Void {
			reply = Reply{Status: Failed, Text: "Start a new game"}
		}
		reply.Column, reply.Text = end.Column, reply.Text+": "+strings.TrimSuffix(end.Reason, ".")+"."
		return s.finish(reply)
	}
	return nil
}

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
