package cli

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"os"

	"github.com/spf13/cobra"

	"turnir/internal/bot/soap"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/sandbox/cores"
	"turnir/internal/server"
	"turnir/internal/server/adviser"
	"turnir/internal/store"
	"turnir/internal/units"
)

func (a *app) serve() *cobra.Command {
	v := &venue{app: a}
	var address, house string
	var o server.Options
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the web site and the EhoGame service",
		Long: `Serve the web site, where people enter contests, watch them and play the champions, and the
EhoGame service, where SOAP players practise. It also builds the uploads and plays the games.
Make its first organiser with "turnir user add NAME --organiser".`,
		Example: "  turnir serve --guests --house greedy\n  turnir serve --addr 0.0.0.0:8080 --keys",
		Args:    arguments(0, 0),
	}
	flag(cmd, &address, "addr", "127.0.0.1:8080", parseAddress, "listen on `ADDR`")
	cmd.Flags().BoolVar(&o.Proxy, "proxy", false, "a proxy that does TLS stands in front: trust its X-Forwarded-For, and keep cookies to HTTPS")
	cmd.Flags().BoolVar(&o.Guests, "guests", false, "let any userName play on EhoGame")
	cmd.Flags().BoolVar(&o.Keys, "keys", false, "make users call their personal address, which \"turnir user key\" gives")
	cmd.Flags().StringVar(&house, "house", "", "let `BOT` take a random request that nobody else has within 3 s")
	flag(cmd, &o.Grace, "grace", "0s", units.ParseDuration, "the `TIME` by which a move on EhoGame may be late")
	flag(cmd, &v.jobs, "jobs", "", atLeast(1), "play `N` contest games at once (default: half of the cores; most: all but one)")
	cmd.Flags().BoolVar(&a.json, "json", false, "log in JSON")
	trustFlag(cmd, &v.trust)
	return creating(cmd, func(ctx context.Context, s *store.Store, _ []string) error {
		self, err := os.Executable()
		if err != nil {
			return err
		}
		o.Store, o.Trust, o.Helper = s, v.trust, []string{self, helper().Use}
		o.Jobs = max(min(cmp.Or(v.jobs, cores.Count()/2), cores.Threads()-1), 1)
		cores.Plan(o.Jobs + 1) // and an upload's check
		if o.Log = slog.New(slog.NewTextHandler(os.Stderr, nil)); a.json {
			o.Log = slog.New(slog.NewJSONHandler(os.Stderr, nil))
		}
		if house != "" {
			bots, err := v.gather(ctx, exo.Name, []string{house})
			if err != nil {
				return err
			}
			o.House, o.HouseThinks = bots[0], !game.AnswersAtOnce(house)
		}
		listener, err := net.Listen("tcp", address)
		if err != nil {
			return fmt.Errorf("%w; stop what is there, or choose another address with --addr", err)
		}
		if site := "http://" + listener.Addr().String(); a.json {
			o.Log.Info("serving", "site", site, "service", site+soap.Path)
		} else {
			a.status.Notice(fmt.Sprintf("the site is on %s, and EhoGame is at %[1]s%s", site, soap.Path))
		}
		return server.Run(ctx, listener, o)
	})
}

// helper is how a server starts the processes that think for its visitors.
func helper() *cobra.Command {
	return &cobra.Command{Use: "helper", Hidden: true, RunE: func(cmd *cobra.Command, _ []string) error {
		return adviser.Help(cmd.Context(), os.Stdin, os.Stdout)
	}}
}
