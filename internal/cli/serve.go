package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/net/netutil"

	"turnir/internal/bot"
	"turnir/internal/contest"
	"turnir/internal/cores"
	"turnir/internal/exo"
	"turnir/internal/game"
	"turnir/internal/lobby"
	"turnir/internal/soap"
	"turnir/internal/store"
	"turnir/internal/text"
)

// maxConnections is well above what the lobby's most callers hold.
const maxConnections = 10_000

func (a *app) serve() *cobra.Command {
	v := &venue{app: a}
	var address, house string
	var door lobby.Door
	var grace time.Duration
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the EhoGame web service",
		Long: `Serve the EhoGame web service, where SOAP players practise against each other and
against champion, greedy and random. "turnir exo games" shows their games.`,
		Example: "  turnir serve --guests --house greedy\n  turnir serve --addr 0.0.0.0:8080 --keys",
		Args:    arguments(0, 0),
	}
	flag(cmd, &address, "addr", "127.0.0.1:8080", parseAddress, "listen on `ADDR`")
	cmd.Flags().BoolVar(&door.Guests, "guests", false, "let any userName play")
	cmd.Flags().BoolVar(&door.Keys, "keys", false, "make users call their personal address, which \"turnir user key\" gives")
	cmd.Flags().StringVar(&house, "house", "", "let `BOT` take a random request that nobody else has within 3 s")
	flag(cmd, &grace, "grace", "0s", text.ParseDuration, "the `TIME` by which a move may be late")
	trustFlag(cmd, &v.trust)
	return creating(cmd, func(ctx context.Context, s *store.Store, _ []string) error {
		door.Users = s.View
		log := slog.New(slog.NewTextHandler(os.Stderr, nil))
		options := lobby.Options{
			Admit: door.Admit, BuiltIns: map[string]lobby.Resident{}, Thinkers: max(cores.Count()-1, 1),
			Conditions: exo.Conditions{MoveTime: exo.DefaultMoveTime, Grace: grace, Memory: game.DefaultMemory},
			Keep:       func(r *exo.Record) { keepPractice(context.WithoutCancel(ctx), s, r, log) },
		}
		for name, builtIn := range contest.BuiltIns(exo.Name) {
			options.BuiltIns[name] = lobby.Resident{Bot: bot.BuiltIn(name, builtIn), Thinks: name == "champion"}
		}
		if resident, ok := options.BuiltIns[house]; ok {
			options.House = &resident
		} else if house != "" {
			bots, err := v.gather(ctx, exo.Name, []string{house})
			if err != nil {
				return err
			}
			options.House = &lobby.Resident{Bot: bots[0], Thinks: true}
		}
		listener, err := net.Listen("tcp", address)
		if err != nil {
			return fmt.Errorf("%w; stop what is there, or choose another address with --addr", err)
		}
		a.status.Notice(fmt.Sprintf("EhoGame is at http://%s%s", listener.Addr(), soap.Path))
		return serveUntilDone(ctx, netutil.LimitListener(listener, maxConnections), lobby.New(ctx, options))
	})
}

func keepPractice(ctx context.Context, s *store.Store, r *exo.Record, log *slog.Logger) {
	err := s.AddPractice(ctx, r.A, r.B, func(id int) []byte {
		r.ID = id
		encoded, _ := json.Marshal(r) // it holds nothing that could fail
		return encoded
	})
	log = log.With("a", r.A, "b", r.B, "result", r.Outcome, "verdict", r.Verdict)
	if err != nil {
		log.Error("a game could not be stored", "moves", r.Moves, "error", err)
	} else {
		log.Info("game", "id", r.ID)
	}
}

func serveUntilDone(ctx context.Context, listener net.Listener, l *lobby.Lobby) error {
	server := soap.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, ok := soap.Route(r.URL.Path); ok || r.URL.Path == "/" {
			if !ok {
				r.URL.Path = soap.Path
			}
			soap.Service(l.Answer).ServeHTTP(w, r)
		} else {
			http.Error(w, "The service is at "+soap.Path, http.StatusNotFound)
		}
	}))
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	l.Wait()
	closing, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	if server.Shutdown(closing) != nil {
		return server.Close()
	}
	return nil
}

func (a *app) exoGames() *cobra.Command {
	r := &replayer{app: a}
	var user string
	var most int
	cmd := &cobra.Command{
		Use:     "games",
		Short:   "Step through the latest games played on the server",
		Example: "  turnir exo games --user ana\n  turnir exo games --game 7 --log",
		Args:    arguments(0, 0),
	}
	r.flags(cmd)
	cmd.Flags().StringVar(&user, "user", "", "show only the games of `NAME`")
	flag(cmd, &most, "last", "20", atLeast(1), "show at most `N` games")
	return opening(cmd, func(ctx context.Context, s *store.Store, _ []string) error {
		var records bytes.Buffer
		for record, err := range s.Practice(ctx, user, r.id, most) {
			if err != nil {
				return err
			}
			records.Write(append(record, '\n'))
		}
		if records.Len() == 0 {
			return errors.New("no such game has been played on the server")
		}
		return r.run(cmd, "the database", &records)
	})
}
