// Package exogame is E-XO as the rest of Turnir sees it.
package exogame

import (
	"embed"
	"encoding/json"
	"io/fs"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/cli/view"
	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/ehogame"
	"turnir/internal/games/exo/engine"
	"turnir/internal/games/exo/exocli"
	"turnir/internal/games/exo/exoweb"
	"turnir/internal/server"
	"turnir/internal/server/adviser"
	"turnir/internal/server/web"
)

//go:embed all:_kits
var kits embed.FS

//go:embed assets
var assets embed.FS

// Game implements [game.Game].
type Game struct{}

// Info implements [game.Game].
func (Game) Info() game.Info {
	return game.Info{
		Name: exo.Name, Title: "E-XO", Tagline: "five in a row with gravity, on a 10x10 board",
		Seats: 2, PublicReplays: true, Slot: "round", MaxSlots: exo.MaxRounds, Levels: engine.Levels,
	}
}

// Settings implements [game.Game].
func (Game) Settings() []game.Setting { return exo.Settings() }

// Configure implements [game.Game].
func (Game) Configure(v game.Values) (game.Config, error) { return exo.Configure(v) }

// ReadRules implements [game.Game].
func (Game) ReadRules(encoded []byte) (game.Rules, error) {
	rules := new(exo.Rules)
	return rules, json.Unmarshal(encoded, rules)
}

// NewRecord implements [game.Game].
func (Game) NewRecord() game.Record { return new(exo.Record) }

// BuiltIns implements [game.Game].
func (Game) BuiltIns() map[string]game.BuiltIn { return engine.BuiltIns() }

// Kits implements [game.Game].
func (Game) Kits() game.Kits {
	files, _ := fs.Sub(kits, "_kits") // the name is valid
	return game.Kits{
		Files: files, Title: "An E-XO player", Player: "player", Driver: "exo", Class: "Player", Move: "drop",
		Methods: map[string]string{"turn": "next_move", "end": "game_over"},
		Play:    "turnir exo match . random greedy",
		Wait:    "turnir exo match greedy --listen 7011 --move-time off",
		Service: ehogame.ForEntries(),
	}
}

// Assets implements [game.Game].
func (Game) Assets() fs.FS {
	files, _ := fs.Sub(assets, "assets") // the name is valid
	return files
}

// Commands implements [play.Commander].
func (g Game) Commands(env *command.Env) *cobra.Command { return exocli.Commands(env, g) }

// Draw implements [play.Drawer].
func (Game) Draw(record game.Record) view.Replay { return exocli.Draw(record) }

// Host implements [cli.Hoster].
func (g Game) Host(env *command.Env, serve *cobra.Command) server.Host {
	return exocli.Host(env, g, serve)
}

// Pages implements [web.Extender].
func (g Game) Pages() web.Extension { return exoweb.Extension(g) }

// Questions implements [adviser.Adviser].
func (Game) Questions() map[string]adviser.Kind { return exoweb.Questions() }

// Demo implements [game.Demonstrator].
func (Game) Demo() (game.Rules, []string) {
	rules := &exo.Rules{
		BaseRules: game.BaseRules{Game: exo.Name, Memory: game.DefaultMemory},
		Rounds:    1, MoveTime: game.ToMillis(exo.DefaultMoveTime),
	}
	return rules, []string{"champion@100ms", game.Greedy, game.Random}
}
