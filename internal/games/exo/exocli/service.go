package exocli

import (
	"context"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/cli/play"
	"turnir/internal/game"
	"turnir/internal/games/exo/ehogame/lobby"
	"turnir/internal/games/exo/exoweb"
	"turnir/internal/server"
	"turnir/internal/units"
)

// Host gives the serve command the flags of the EhoGame service, and returns what starts it.
func Host(env *command.Env, g game.Game, serve *cobra.Command) server.Host {
	var service exoweb.ServiceOptions
	var house string
	serve.Long += "\nSOAP players of E-XO practise on its EhoGame service."
	serve.Example += "\n  turnir serve --guests --house greedy"
	flags := serve.Flags()
	flags.BoolVar(&service.Guests, "guests", false, "let any userName play on EhoGame")
	flags.BoolVar(&service.Keys, "keys", false, `make users call their personal address, which "turnir user key" gives`)
	command.TextFlag(serve, &house, "house", "let `BOT` take a random request that nobody else has within 3 s")
	command.Flag(serve, &service.Grace, "grace", "0s", units.ParseDuration,
		"the `TIME` by which a move on EhoGame may be late")

	return func(ctx context.Context, o server.Options, spareCores chan struct{}) (server.Service, error) {
		if house != "" {
			bots, err := play.FindBots(ctx, play.NewRoster(env, g, o.Trust), house)
			if err != nil {
				return server.Service{}, err
			}
			service.House = &lobby.HouseBot{Bot: bots[0], Thinks: !game.AnswersAtOnce(house)}
		}
		return service.Start(ctx, g, o.Options, spareCores), nil
	}
}
