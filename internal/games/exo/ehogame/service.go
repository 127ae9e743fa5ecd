package ehogame

import (
	"context"
	_ "embed"
	"log/slog"
	"net"
	"net/http"
	"time"

	"golang.org/x/net/netutil"

	"turnir/internal/game"
)

var (
	//go:embed csharp/EhoGame.cs
	proxy []byte
	//go:embed csharp/Launcher.cs
	launcher []byte
)

// warmUpPath is where the launcher makes the calls that are no part of the game.
const warmUpPath = "/warm-up"

// ForEntries returns what the judge needs to know an entry that calls the service, to build it and to run it.
func ForEntries() *game.Service {
	return &game.Service{
		Class: "EhoGame", Namespace: "EhoWebService", Move: MakeMove, Proxy: proxy, Launcher: launcher, Kit: "cs-soap",
		Serve: serveEntry, KeyedPath: KeyedPath,
	}
}

// serveEntry gives an entry its one game, whatever names it gives to StartGame.
func serveEntry(endpoint net.Listener) (game.Transport, func()) {
	seat := NewSeat()
	play := Service(func(ctx context.Context, call Call, respond func(Reply)) { seat.Enter(call)(ctx, respond) })
	warmUp := Service(func(_ context.Context, _ Call, respond func(Reply)) {
		respond(Reply{Session: "0", Column: 1, Text: "This is no game."})
	})
	server := &http.Server{
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == warmUpPath {
				warmUp.ServeHTTP(w, r)
			} else {
				play.ServeHTTP(w, r)
			}
		}),
		// There is no timeout for a whole response, which waits for the opponent's move.
		ReadTimeout: ioTimeout, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 16 << 10,
		ErrorLog: slog.NewLogLogger(slog.DiscardHandler, slog.LevelError),
	}
	const mostConnections = 16
	go server.Serve(netutil.LimitListener(endpoint, mostConnections)) //nolint:errcheck // it ends when it is closed
	return seat, func() { _ = server.Close() }
}
