package cli

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/sandbox/cores"
	"turnir/internal/server"
	"turnir/internal/server/adviser"
	"turnir/internal/store"
)

// A Hoster is a game that has a service of its own beside the site.
type Hoster interface {
	// Host adds the service's flags and help to the serve command, and returns what starts it.
	Host(env *command.Env, serve *cobra.Command) server.Host
}

func serveCommand(env *command.Env) *cobra.Command {
	var address string
	var jobs int
	var o server.Options
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the web site, and the games' web services",
		Long: `Serve the web site, where people enter contests, watch games and play against the built-in bots.
The server also builds the uploaded entries and plays the games.
Add the first organiser with "turnir user add NAME --organiser".`,
		Example: "  turnir serve --addr 0.0.0.0:8080",
		Args:    command.Arguments(0, 0),
	}
	command.Flag(cmd, &address, "addr", "127.0.0.1:8080", command.ParseAddress, "listen on `ADDR`")
	cmd.Flags().BoolVar(&o.Proxy, "proxy", false,
		"run behind an HTTPS proxy: trust its X-Forwarded-For, and send cookies only over HTTPS")
	command.Flag(cmd, &jobs, "jobs", "", command.AtLeast(1),
		"play `N` contest games at once (default: half of the cores; at most all but one)")
	cmd.Flags().BoolVar(&env.JSON, "json", false, "log in JSON")
	command.TrustFlag(cmd, &o.Trust)
	for _, g := range env.Games {
		if hoster, ok := g.(Hoster); ok {
			o.Hosts = append(o.Hosts, hoster.Host(env, cmd))
		}
	}
	return command.Creating(cmd, func(ctx context.Context, s *store.Store, _ []string) error {
		o.Store = s
		o.Log = newLogger(env.JSON)
		o.Jobs = max(min(cmp.Or(jobs, cores.Count()/2), cores.Threads()-1), 1)
		if jobs > o.Jobs {
			o.Log.Info("--jobs is capped, to keep a core free for the site", "jobs", o.Jobs)
		}
		return serve(ctx, env, address, o)
	})
}

func newLogger(asJSON bool) *slog.Logger {
	if asJSON {
		return slog.New(slog.NewJSONHandler(os.Stderr, nil))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, nil))
}

func serve(ctx context.Context, env *command.Env, address string, o server.Options) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	o.Games = env.Games
	o.Helper = []string{self, helperName}
	cores.Plan(o.Jobs + 1) // one more for the check of an upload
	s, err := server.New(ctx, o)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w; stop what is there, or choose another address with --addr", err)
	}
	announce(env, s, "http://"+listener.Addr().String())
	return s.Run(ctx, listener)
}

// announce says where the site and the services are.
func announce(env *command.Env, s *server.Server, site string) {
	log := s.Log.With("site", site)
	places := []string{"the site is on " + site}
	for _, service := range s.Services {
		log = log.With("service", site+service.Path)
		places = append(places, service.Name+" is at "+site+service.Path)
	}
	if env.JSON {
		log.Info("serving")
	} else {
		env.Status.Notice(strings.Join(places, ", and "))
	}
}

const helperName = "helper"

// helperCommand is how a server starts the processes that think for its visitors.
func helperCommand(env *command.Env) *cobra.Command {
	return &cobra.Command{Use: helperName, Hidden: true, RunE: func(cmd *cobra.Command, _ []string) error {
		return adviser.Help(cmd.Context(), env.Games, os.Stdin, os.Stdout)
	}}
}
