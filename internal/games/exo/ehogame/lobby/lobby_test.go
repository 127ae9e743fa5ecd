package lobby

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"turnir/internal/bot"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/ehogame"
	"turnir/internal/games/exo/engine"
	"turnir/internal/sandbox/clock"
)

func TestMain(m *testing.M) {
	clock.Start(nil, 0) // its heartbeat must start on the real clock
	os.Exit(m.Run())
}

// A hall is a lobby on a simulated clock.
type hall struct {
	*testing.T
	*Lobby
	shutDown func()
	mu       sync.Mutex
	kept     []*exo.Record
}

func inHall(t *testing.T, change func(*Options), test func(h *hall)) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		h, greedy := &hall{T: t, shutDown: cancel}, bot.BuiltIn("greedy", engine.BuiltIns()["greedy"])
		o := Options{
			BuiltIns:   map[string]HouseBot{"greedy": {Bot: greedy}, "champion": {Bot: greedy, Thinks: true}},
			Cores:      make(chan struct{}, 1),
			Conditions: exo.Conditions{MoveTime: time.Second},
			Admit: func(_ context.Context, user, _ string) (string, error) {
				if user == "stranger" {
					return "", errors.New("there is no user")
				}
				return user, nil
			},
			Keep: func(r *exo.Record) {
				h.mu.Lock()
				defer h.mu.Unlock()
				h.kept = append(h.kept, r)
			},
		}
		if change != nil {
			change(&o)
		}
		h.Lobby = New(ctx, o)
		test(h)
		cancel()
		h.Wait()
	})
}

type pending struct {
	hall   *hall
	hangUp func()
	began  time.Time
	reply  chan ehogame.Reply
}

// call returns once the lobby has done all that it can with the call.
func (h *hall) call(call ehogame.Call) *pending {
	ctx, cancel := context.WithCancel(h.Context())
	p := &pending{h, cancel, time.Now(), make(chan ehogame.Reply, 1)}
	go h.Answer(ctx, call, func(r ehogame.Reply) { p.reply <- r })
	synctest.Wait()
	return p
}

func (h *hall) ask(user, opponent string) *pending {
	return h.call(ehogame.Call{Operation: ehogame.StartGame, User: user, Opponent: opponent, Key: "key-of-" + user})
}

func (h *hall) move(session string, column int) *pending {
	return h.call(ehogame.Call{Operation: ehogame.MakeMove, Session: session, Column: column})
}

// gets waits for the reply, checks it, and returns its session.
func (p *pending) gets(status ehogame.Status, column int, words string) string {
	p.hall.Helper()
	select {
	case r := <-p.reply:
		if r.Status != status || r.Column != column || r.Text == "" || !strings.Contains(r.Text, words) {
			p.hall.Fatalf("got %+v, want status %d, column %d and %q", r, status, column, words)
		}
		return r.Session
	case <-time.After(time.Minute):
		p.hall.Fatal("no reply")
		return ""
	}
}

func (p *pending) getsAfter(d time.Duration, status ehogame.Status, column int, words string) {
	p.hall.Helper()
	if p.gets(status, column, words); time.Since(p.began).Round(time.Second) != d {
		p.hall.Errorf("the reply took %v, want %v", time.Since(p.began), d)
	}
}

// A match is ana against bor after some moves. last is the waiting call of whoever made the last.
type match struct {
	sessions [2]string
	last     *pending
}

func (h *hall) play(moves string) (m match) {
	h.Helper()
	first := h.ask("ana", "")
	m.last = h.ask("bor", "")
	m.sessions[0] = first.gets(ehogame.Playing, 0, "You play A")
	columns, _ := exo.ParseMoves(moves)
	for i, c := range columns {
		call := h.move(m.sessions[i%2], c.Number())
		m.sessions[1-i%2], m.last = m.last.gets(ehogame.Playing, c.Number(), ""), call
	}
	return m
}

func TestGames(t *testing.T) {
	for name, test := range map[string]func(h *hall){
		"the winning move is told to the loser, again and again": func(h *hall) {
			m := h.play("12121212")
			h.move(m.sessions[0], 1).gets(ehogame.Won, 0, "five in a row")
			m.last.gets(ehogame.Lost, 1, "five in a row")
			h.move(m.sessions[1], 3).gets(ehogame.Lost, 1, "five in a row")
			h.move(m.sessions[0], 3).gets(ehogame.Won, 0, "five in a row")
			if m.sessions[0] == m.sessions[1] || len(m.sessions[0]) < 26 {
				h.Errorf("got the sessions %q, want two different ones of at least 26 characters", m.sessions)
			}
			if len(h.kept) != 1 || h.kept[0].A != "ana" || h.kept[0].Moves.String() != "121212121" {
				h.Errorf("got the records %v, want one, with ana as A and the moves 121212121", h.kept)
			}
		},
		"a draw": func(h *hall) {
			moves := drawnGame()
			m := h.play(moves[:99].String())
			h.move(m.sessions[1], moves[99].Number()).gets(ehogame.Drawn, 0, "full")
			m.last.gets(ehogame.Drawn, moves[99].Number(), "draw")
		},
		"no such column": func(h *hall) {
			m := h.play("5")
			h.move(m.sessions[1], 11).gets(ehogame.Lost, 0, "no column 11")
			m.last.gets(ehogame.Won, 0, "forfeits")
		},
		"a full column": func(h *hall) {
			h.move(h.play("1111111111").sessions[0], 1).gets(ehogame.Lost, 0, "column 1 is full")
		},
		"just in time, and then late": func(h *hall) {
			m := h.play("5")
			time.Sleep(999 * time.Millisecond)
			second := h.move(m.sessions[1], 6)
			m.last.gets(ehogame.Playing, 6, "")
			second.getsAfter(time.Second, ehogame.Won, 0, "timeout")
			h.move(m.sessions[0], 5).gets(ehogame.Lost, 0, "did not call MakeMove within the limit of 1 s")
		},
		"A never moves": func(h *hall) { h.play("").last.getsAfter(time.Second, ehogame.Won, 0, "timeout") },
		"an unknown session touches no game": func(h *hall) {
			m := h.play("5")
			h.move("guess", 1).gets(ehogame.Lost, 0, "No game has that sessionID")
			h.move(m.sessions[1], 6)
			m.last.gets(ehogame.Playing, 6, "")
		},
		"unless the address tells whose it is": func(h *hall) {
			m := h.play("5")
			guess := ehogame.Call{Operation: ehogame.MakeMove, Session: "guess", Column: 1, Key: "key-of-bor"}
			h.call(guess).gets(ehogame.Lost, 0, "not the one that StartGame gave")
			m.last.getsAfter(0, ehogame.Won, 0, "forfeits")
		},
		"a second MakeMove": func(h *hall) {
			m := h.play("5")
			h.move(m.sessions[0], 5).getsAfter(0, ehogame.Lost, 0, "again before")
			m.last.gets(ehogame.Lost, 0, "again before")
			h.move(m.sessions[1], 6).gets(ehogame.Won, 0, "forfeits")
		},
		"it loses even if the opponent is then late": func(h *hall) {
			m := h.play("5")
			h.move(m.sessions[0], 5)
			time.Sleep(2 * time.Second)
			h.move(m.sessions[1], 6).gets(ehogame.Won, 0, "forfeits")
		},
		"a move stands when its connection drops": func(h *hall) {
			m := h.play("5")
			m.last.hangUp()
			second := h.move(m.sessions[1], 6)
			h.move(m.sessions[0], 7)
			second.gets(ehogame.Playing, 7, "")
		},
		"a shutdown is nobody's loss": func(h *hall) {
			m, waiting := h.play("5"), h.ask("cene", "")
			h.shutDown()
			m.last.gets(ehogame.Failed, 0, "does not count")
			waiting.gets(ehogame.Failed, 0, "shutting down")
			synctest.Wait()
			h.move(m.sessions[1], 6).gets(ehogame.Failed, 0, "does not count")
			if h.kept != nil {
				h.Errorf("got the records %v, want none", h.kept)
			}
		},
	} {
		t.Run(name, func(t *testing.T) { inHall(t, nil, test) })
	}
}

// drawnGame plays at random, never making five, until that fills a board.
func drawnGame() (moves exo.Moves) {
	for rng := game.Seed("1").Rand("draw"); len(moves) < exo.Cells; {
		board := moves.Board()
		wins := func(c exo.Column) bool { return board.Wins(board.Turn(), c) }
		quiet := slices.DeleteFunc(slices.Collect(board.Legal()), wins)
		if len(quiet) == 0 {
			moves = nil
		} else {
			moves = append(moves, quiet[rng.Below(len(quiet))])
		}
	}
	return moves
}

func TestPairing(t *testing.T) {
	for name, test := range map[string]func(h *hall){
		"refusals": func(h *hall) {
			h.ask("stranger", "").gets(ehogame.Failed, 0, "no user")
			h.ask("Greedy", "").gets(ehogame.Failed, 0, "built-in")
			h.ask("cene", "CENE").gets(ehogame.Failed, 0, "yourself")
			h.ask("cene", "dora")
			h.ask("Cene", "").gets(ehogame.Failed, 0, "already waiting")
			h.play("")
			h.ask("ana", "greedy").gets(ehogame.Failed, 0, "already playing")
		},
		"a named request and a random one do not meet": func(h *hall) {
			named, random := h.ask("ana", "bor"), h.ask("bor", "")
			named.getsAfter(30*time.Second, ehogame.Failed, 0, `"bor" did not name you`)
			random.getsAfter(30*time.Second, ehogame.Failed, 0, "nobody else")
		},
		"a named one waits out its mirror's game": func(h *hall) {
			h.play("")
			first := h.ask("cene", "ana")
			time.Sleep(29500 * time.Millisecond)
			second := h.ask("ana", "cene")
			session := first.gets(ehogame.Playing, 0, "You play A")
			time.Sleep(900 * time.Millisecond)
			h.move(session, 4)
			second.gets(ehogame.Playing, 4, "as B")
		},
		"a dropped request is withdrawn": func(h *hall) {
			h.ask("cene", "").hangUp()
			synctest.Wait()
			h.play("5")
			h.ask("cene", "greedy").gets(ehogame.Playing, 0, "")
		},
		"a built-in plays at once, with each colour in turn": func(h *hall) {
			for _, column := range []int{0, 5, 0} {
				h.ask("ana", "greedy").getsAfter(0, ehogame.Playing, column, "")
				time.Sleep(2 * time.Second)
			}
		},
		"one that thinks has few games at once": func(h *hall) {
			h.ask("ana", "champion").getsAfter(0, ehogame.Playing, 0, "")
			h.ask("bor", "champion").getsAfter(time.Second, ehogame.Playing, 0, "")
		},
		"a flood is refused, and a game goes on": func(h *hall) {
			m := h.play("5")
			for i := range maxCallers {
				call := ehogame.Call{Operation: ehogame.StartGame, User: fmt.Sprint(i), Opponent: "x"}
				go h.Answer(h.Context(), call, func(ehogame.Reply) {})
			}
			synctest.Wait()
			h.ask("cene", "").getsAfter(0, ehogame.Failed, 0, "full")
			h.move(m.sessions[1], 6)
			m.last.gets(ehogame.Playing, 6, "")
		},
	} {
		t.Run(name, func(t *testing.T) { inHall(t, nil, test) })
	}
}

func TestTheHouseAndGrace(t *testing.T) {
	inHall(t, func(o *Options) { o.House, o.Grace = new(o.BuiltIns["champion"]), time.Second }, func(h *hall) {
		m := h.play("5") // two who come together play each other
		time.Sleep(1500 * time.Millisecond)
		h.move(m.sessions[1], 6)
		m.last.gets(ehogame.Playing, 6, "")
		h.ask("cene", "").getsAfter(houseAfter, ehogame.Playing, 0, "")
	})
}

// A brokenBot cannot be started, by no fault of its own.
type brokenBot struct{ game.Bot }

func (brokenBot) Start(context.Context, game.Terms) (game.Player, error) {
	return nil, errors.New("the disk is full")
}

func TestAFailureOfTheServerIsLoggedAndIsNobodysLoss(t *testing.T) {
	var log strings.Builder
	breakGreedy := func(o *Options) {
		o.BuiltIns["greedy"] = HouseBot{Bot: brokenBot{o.BuiltIns["greedy"].Bot}}
		o.Log = slog.New(slog.NewTextHandler(&log, nil))
	}
	inHall(t, breakGreedy, func(h *hall) {
		for range 2 { // once with each colour
			h.ask("ana", "greedy").gets(ehogame.Failed, 0, "does not count")
		}
	})
	for _, players := range []string{"a=ana b=greedy", "a=greedy b=ana"} {
		want := players + ` error="the disk is full"`
		if !strings.Contains(log.String(), want) {
			t.Errorf("got the log %q, want one with %s", &log, want)
		}
	}
}

func TestNewGamesWaitForTheDisk(t *testing.T) {
	inHall(t, nil, func(h *hall) {
		disk := make(chan struct{})
		defer close(disk)
		h.Keep = func(*exo.Record) { <-disk }
		for i := range keptAtOnce {
			session := h.ask(fmt.Sprint("user", i), "greedy").gets(ehogame.Playing, 0, "")
			h.move(session, 11).gets(ehogame.Lost, 0, "")
		}
		h.ask("ana", "greedy").getsAfter(pairingTime, ehogame.Failed, 0, "still storing")

		waiting := h.ask("ana", "greedy")
		time.Sleep(5 * time.Second)
		disk <- struct{}{}
		waiting.getsAfter(5*time.Second, ehogame.Playing, 0, "")
	})
}
