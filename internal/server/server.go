// Package server runs all that a served database needs, and shares the cores out:
//
//	Jobs cores   the contests' games
//	the others   one each for a step of an upload, or for the champion's game on EhoGame
//	idle time    the helpers that think for visitors
package server

import (
	"context"
	"encoding/json"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"turnir/internal/bot"
	"turnir/internal/bot/soap"
	"turnir/internal/contest"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/sandbox/cores"
	"turnir/internal/server/adviser"
	"turnir/internal/server/lobby"
	"turnir/internal/server/web"
	"turnir/internal/store"
)

const (
	// maxConnections is above what the lobby's most callers and the site's most viewers hold.
	maxConnections = 10_000
	// farewell is for the requests in hand at a shutdown.
	farewell = 5 * time.Second
)

// Options are a server's settings.
type Options struct {
	Store  *store.Store
	Log    *slog.Logger
	Helper []string // the command that runs [adviser.Help]
	Jobs   int

	Trust, Proxy bool // see [web.Options]
	Guests, Keys bool // see [lobby.Door]
	Grace        time.Duration
	House        game.Bot
	HouseThinks  bool
}

// Run serves until ctx is done, and then until all its work has stopped.
func Run(ctx context.Context, listener net.Listener, o Options) error {
	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	spare := make(chan struct{}, max(cores.Count()-o.Jobs, 1))
	background.Go(func() { o.play(ctx) })
	background.Go(func() {
		(&contest.Inspector{Store: o.Store, Trust: o.Trust, Notify: func(notice string) { o.Log.Warn(notice) }}).Run(ctx, spare)
	})
	l := o.lobby(ctx, spare)
	site := web.New(ctx, web.Options{
		Store: o.Store, Log: o.Log, Gallery: &l.Gallery, Adviser: adviser.NewPool(min(max(cores.Threads(), 2), 8), o.Helper...),
		Trust: o.Trust, Keys: o.Keys, Proxy: o.Proxy,
	})
	server := soap.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, ok := soap.Route(r.URL.Path); ok {
			soap.Service(l.Answer).ServeHTTP(w, r)
		} else {
			site.ServeHTTP(w, r)
		}
	}))
	server.ErrorLog = slog.NewLogLogger(o.Log.Handler(), slog.LevelError)
	server.MaxHeaderBytes = 32 << 10 // an address can hold a whole game, and so can the Referer

	failed := make(chan error, 1)
	go func() { failed <- serveAtMost(maxConnections, server, listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	o.Log.Info("shutting down")
	l.Wait()
	closing, cancel := context.WithTimeout(context.WithoutCancel(ctx), farewell)
	defer cancel()
	if server.Shutdown(closing) != nil {
		return server.Close()
	}
	return nil
}

// play is a worker that outlasts its failures, as the site must.
func (o Options) play(ctx context.Context) {
	w := &contest.Worker{Store: o.Store, Jobs: o.Jobs, Trust: o.Trust, Site: true, Notify: func(notice string) { o.Log.Info(notice) }}
	for {
		if err := w.Work(ctx); ctx.Err() == nil {
			o.Log.Error("the games have stopped, and will be resumed", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(10 * time.Second):
		}
	}
}

func (o Options) lobby(ctx context.Context, spare chan struct{}) *lobby.Lobby {
	options := lobby.Options{
		Admit: lobby.Door{Users: o.Store.View, Guests: o.Guests, Keys: o.Keys}.Admit, BuiltIns: map[string]lobby.Resident{}, Cores: spare,
		Conditions: exo.Conditions{MoveTime: exo.DefaultMoveTime, Grace: o.Grace, Memory: game.DefaultMemory},
		Keep:       func(r *exo.Record) { o.keep(context.WithoutCancel(ctx), r) },
	}
	for name, builtIn := range contest.BuiltIns(exo.Name) {
		options.BuiltIns[name] = lobby.Resident{Bot: bot.BuiltIn(name, builtIn), Thinks: !game.AnswersAtOnce(name)}
	}
	if o.House != nil {
		options.House = &lobby.Resident{Bot: o.House, Thinks: o.HouseThinks}
	}
	return lobby.New(ctx, options)
}

func (o Options) keep(ctx context.Context, r *exo.Record) {
	summary := store.Practice{Labels: [2]string{r.A, r.B}, Result: string(r.Outcome), Verdict: string(r.Verdict)}
	err := o.Store.AddPractice(ctx, summary, func(id int) []byte {
		r.ID = id
		encoded, _ := json.Marshal(r) // it holds nothing that could fail
		return encoded
	})
	log := o.Log.With("a", r.A, "b", r.B, "result", r.Outcome, "verdict", r.Verdict)
	if err != nil {
		r.ID = 0
		log.Error("a game could not be stored", "moves", r.Moves, "error", err)
	} else {
		log.Info("game", "id", r.ID)
	}
}
