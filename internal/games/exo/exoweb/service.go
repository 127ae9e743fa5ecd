package exoweb

import (
	"context"
	"encoding/json"
	"time"

	"turnir/internal/bot"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/ehogame"
	"turnir/internal/games/exo/ehogame/lobby"
	"turnir/internal/server"
	"turnir/internal/server/web"
	"turnir/internal/store"
)

// ServiceOptions say who may play on the EhoGame service, and how.
type ServiceOptions struct {
	Guests, Keys bool // see [lobby.Authenticator]
	Grace        time.Duration
	House        *lobby.HouseBot
}

// Start opens the service's lobby. It is a [server.Host], once it has the game itself.
func (s ServiceOptions) Start(
	ctx context.Context, g game.Game, o web.Options, spareCores chan struct{},
) server.Service {
	options := lobby.Options{
		Admit:    lobby.Authenticator{Users: o.Store.View, Guests: s.Guests, Keys: s.Keys}.Admit,
		BuiltIns: houseBots(g.BuiltIns()), House: s.House, Cores: spareCores,
		Conditions: exo.Conditions{MoveTime: exo.DefaultMoveTime, Grace: s.Grace, Memory: game.DefaultMemory},
		Keep:       func(record *exo.Record) { keep(context.WithoutCancel(ctx), o, record) },
		Log:        o.Log,
	}
	l := lobby.New(ctx, options)
	return server.Service{
		Name: "EhoGame", Path: ehogame.Path, Takes: isServicePath, Handler: ehogame.Service(l.Answer),
		Pages: ServicePages(g, &l.Gallery, s.Keys), Wait: l.Wait,
	}
}

// houseBots returns the built-in bots that a caller may name as an opponent. Those are only the ones whose
// names no user can have, since a bot with any other name would lock out the user who has it.
func houseBots(builtIns map[string]game.BuiltIn) map[string]lobby.HouseBot {
	bots := map[string]lobby.HouseBot{}
	for name, builtIn := range builtIns {
		if game.IsBuiltIn(name) {
			bots[name] = lobby.HouseBot{Bot: bot.BuiltIn(name, builtIn), Thinks: !game.AnswersAtOnce(name)}
		}
	}
	return bots
}

func isServicePath(path string) bool {
	_, ok := ehogame.Route(path)
	return ok
}

// keep stores a game, and gives it its ID, or 0 if that fails.
func keep(ctx context.Context, o web.Options, record *exo.Record) {
	summary := store.Practice{
		Labels: [2]string{record.A, record.B}, Result: string(record.Outcome), Verdict: string(record.Verdict),
	}
	err := o.Store.AddPractice(ctx, summary, func(id int) []byte {
		record.ID = id
		encoded, _ := json.Marshal(record) // it holds nothing that could fail
		return encoded
	})
	log := o.Log.With("a", record.A, "b", record.B, "result", record.Outcome, "verdict", record.Verdict)
	if err != nil {
		record.ID = 0
		log.Error("a game could not be stored", "moves", record.Moves, "error", err)
		return
	}
	log.Info("game", "id", record.ID)
}
