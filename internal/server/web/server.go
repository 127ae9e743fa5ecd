// Package web is what the site's pages are made with, its own and the games' alike: routes, requests,
// replies, sessions and limits. Pages are rendered here; scripts only draw boards and keep pages live.
package web

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/alexedwards/scs/v2"

	"turnir/internal/game"
	"turnir/internal/store"
	"turnir/internal/viewer"
)

// Options are what every request can use.
type Options struct {
	Store *store.Store
	Games game.List
	Log   *slog.Logger
	Proxy bool // every request comes through a proxy that does TLS
}

type server struct {
	Options
	links    []Link
	closing  <-chan struct{}
	sessions *scs.SessionManager
	requests *Limiter
	// These have room for so many at once.
	streams, unpacking chan struct{}
}

// New serves routes, with the links in the frame of each page. Once ctx is done, it ends the streams of live pages.
func New(ctx context.Context, o Options, routes []Route, links []Link) http.Handler {
	s := &server{
		Options: o, links: links, closing: ctx.Done(), requests: NewLimiter("requests", 5000, time.Millisecond),
		streams: make(chan struct{}, 4000), unpacking: make(chan struct{}, 2),
	}
	s.sessions = s.newSessions()

	pages := http.NewServeMux()
	for _, route := range routes {
		pages.Handle(route.Pattern, s.handler(route))
	}
	pages.Handle("/", s.refusing(ErrNoPage))
	protection := http.NewCrossOriginProtection()
	protection.SetDenyHandler(s.refusing(errCrossSite))

	all := http.NewServeMux()
	all.HandleFunc("GET /static/{file}", s.serveStatic)
	all.HandleFunc("GET /healthz", s.health)
	all.Handle("/", s.logged(s.sessions.LoadAndSave(protection.Handler(pages))))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range safetyHeaders {
			w.Header().Set(name, value)
		}
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(2 * transferTime))
		all.ServeHTTP(w, r)
	})
}

var safetyHeaders = map[string]string{
	"Content-Security-Policy": strings.Join([]string{
		"default-src 'none'", "script-src 'self'", "style-src 'self'", "img-src 'self' data:",
		"connect-src 'self'",
		"form-action 'self'", "base-uri 'none'", "frame-ancestors 'none'",
	}, "; "),
	"X-Content-Type-Options": "nosniff",
	"Referrer-Policy":        "same-origin",
}

func (s *server) health(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 3*time.Second)
	defer cancel()
	if _, err := s.Store.Workers(ctx); err != nil {
		http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
		return
	}
	_, _ = w.Write([]byte("ok\n"))
}

// staticTypes does not leave the types to the system, whose table on Windows can call a script plain text.
var staticTypes = map[string]string{
	".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml",
}

func (s *server) serveStatic(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("file")
	content, found := viewer.Static(name, s.Games...)
	if own, err := files.ReadFile("static/" + name); err == nil {
		content, found = own, true
	}
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", staticTypes[path.Ext(name)])
	w.Header().Set("Cache-Control", "no-cache") // so that a new release never meets an old module
	w.Header().Set("ETag", fmt.Sprintf(`"%.8x"`, sha256.Sum256(content)))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

// logged leaves out the query, which can hold a whole game.
func (s *server) logged(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		began := time.Now()
		noting := &statusWriter{ResponseWriter: w, status: http.StatusOK}
		next.ServeHTTP(noting, r)
		s.Log.Info("request", "method", r.Method, "path", r.URL.Path, "status", noting.status,
			"ms", time.Since(began).Milliseconds(), "from", s.addressOf(r))
	})
}

type statusWriter struct {
	http.ResponseWriter
	status int
}

func (w *statusWriter) WriteHeader(status int) {
	w.status = status
	w.ResponseWriter.WriteHeader(status)
}

func (w *statusWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
