// Package server runs all that a served database needs, and shares the cores out:
//
//	Jobs cores   the contests' games
//	the others   one each for a step of an upload, or for a champion's game on a game's service
//	idle time    the helpers that think for visitors
package server

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"turnir/internal/contest/inspect"
	"turnir/internal/contest/worker"
	"turnir/internal/sandbox/cores"
	"turnir/internal/server/adviser"
	"turnir/internal/server/site"
	"turnir/internal/server/web"
)

const (
	// maxConnections is above what a service's most callers and the site's most viewers hold.
	maxConnections = 10_000
	// requestTime is how long a client may take to send a request. A route that takes a file allows more.
	requestTime = 5 * time.Second
	// shutdownTimeout is for the requests in hand.
	shutdownTimeout = 5 * time.Second
)

// Options are a server's settings.
type Options struct {
	web.Options
	Helper []string // the command that runs [adviser.Help]
	Jobs   int
	Trust  bool // entries may run even if they cannot be confined
	Hosts  []Host
}

// A Host starts a game's service, which lasts until ctx is done. Whatever it makes
// think must hold a place in spareCores meanwhile.
type Host func(ctx context.Context, o Options, spareCores chan struct{}) (Service, error)

// A Service is what a game serves besides pages.
type Service struct {
	Name, Path string // as they are announced
	// Takes reports whether a path is the service's, and not the site's.
	Takes   func(path string) bool
	Handler http.Handler
	Pages   web.Extension
	// Wait returns once the service has ended its games.
	Wait func()
}

// A Server is ready to run.
type Server struct {
	Options
	Services   []Service
	spareCores chan struct{}
}

// New starts the games' services. The context must be the one that [Server.Run] gets.
func New(ctx context.Context, o Options) (*Server, error) {
	s := &Server{Options: o, spareCores: make(chan struct{}, max(cores.Count()-o.Jobs, 1))}
	for _, host := range o.Hosts {
		service, err := host(ctx, o, s.spareCores)
		if err != nil {
			return nil, err
		}
		s.Services = append(s.Services, service)
	}
	return s, nil
}

// Run serves until ctx is done, and then until all its work has stopped.
func (s *Server) Run(ctx context.Context, listener net.Listener) error {
	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	background.Go(func() { s.play(ctx) })
	background.Go(func() { s.inspect(ctx) })

	// There is no timeout for a whole response, which may be a live page, or wait for an opponent.
	server := &http.Server{
		Handler: s.handler(ctx), ReadTimeout: requestTime, IdleTimeout: 2 * time.Minute,
		MaxHeaderBytes: 32 << 10, // an address can hold a whole game, and so can the Referer
		ErrorLog:       slog.NewLogLogger(s.Log.Handler(), slog.LevelError),
	}
	failed := make(chan error, 1)
	go func() { failed <- serveAtMost(maxConnections, server, listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	s.Log.Info("shutting down")
	for _, service := range s.Services {
		service.Wait()
	}
	closing, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if server.Shutdown(closing) != nil {
		return server.Close()
	}
	return nil
}

func (s *Server) handler(ctx context.Context) http.Handler {
	helpers := min(max(cores.Threads(), 2), 8)
	advisers := adviser.NewPool(s.Games, helpers, s.Helper...)
	options := site.Options{Options: s.Options.Options, Trust: s.Trust, Adviser: advisers}
	for _, service := range s.Services {
		options.Extensions = append(options.Extensions, service.Pages)
	}
	pages := site.New(ctx, options)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for _, service := range s.Services {
			if service.Takes(r.URL.Path) {
				service.Handler.ServeHTTP(w, r)
				return
			}
		}
		pages.ServeHTTP(w, r)
	})
}

func (s *Server) inspect(ctx context.Context) {
	warn := func(notice string) { s.Log.Warn(notice) }
	inspector := inspect.Inspector{Store: s.Store, Games: s.Games, Trust: s.Trust, Notify: warn}
	inspector.Run(ctx, s.spareCores)
}

// play is a worker that outlasts its failures, as the site must.
func (s *Server) play(ctx context.Context) {
	inform := func(notice string) { s.Log.Info(notice) }
	w := &worker.Worker{Store: s.Store, Games: s.Games, Jobs: s.Jobs, Trust: s.Trust, Site: true, Notify: inform}
	for {
		if err := w.Work(ctx); ctx.Err() == nil {
			s.Log.Error("the games have stopped, and will be resumed", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(10 * time.Second):
		}
	}
}
