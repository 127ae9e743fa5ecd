// Package minesgame is Mines as the rest of Turnir sees it.
package minesgame

import (
	"embed"
	"io/fs"

	"github.com/spf13/cobra"

	"turnir/internal/cli/command"
	"turnir/internal/cli/view"
	"turnir/internal/game"
	"turnir/internal/games/mines"
	"turnir/internal/games/mines/minescli"
	"turnir/internal/games/mines/minesweb"
	"turnir/internal/games/mines/sweeper"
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
		Name: mines.Name, Title: "Mines", Tagline: "Minesweeper in which a mine does not end the game",
		Seats: 1, Slot: "field", MaxSlots: mines.MaxFields, Levels: sweeper.Levels,
		Score: game.Scoring{Title: "Mines hit", Verb: "hit", Unit: "mine"},
	}
}

// Settings implements [game.Game].
func (Game) Settings() []game.Setting { return mines.Settings() }

// Configure implements [game.Game].
func (Game) Configure(v game.Values) (game.Config, error) { return mines.Configure(v) }

// ReadRules implements [game.Game].
func (Game) ReadRules(encoded []byte) (game.Rules, error) { return mines.ReadRules(encoded) }

// NewRecord implements [game.Game].
func (Game) NewRecord() game.Record { return new(mines.Record) }

// BuiltIns implements [game.Game].
func (Game) BuiltIns() map[string]game.BuiltIn { return sweeper.BuiltIns() }

// Kits implements [game.Game].
func (Game) Kits() game.Kits {
	files, _ := fs.Sub(kits, "_kits") // the name is valid
	return game.Kits{
		Files: files, Title: "A Mines player", Player: "igralec", Driver: "mine", Class: "Igralec", Move: "open",
		Methods: map[string]string{
			"start": "zacni_igro", "turn": "naslednja_poteza", "result": "izid", "end": "konec_igre",
		},
		Play: "turnir mines judge . greedy --size 16x16 --mines 40 --games 10",
		Wait: "turnir mines judge --size 9x9 --mines 10 --games 3",
	}
}

// Assets implements [game.Game].
func (Game) Assets() fs.FS {
	files, _ := fs.Sub(assets, "assets") // the name is valid
	return files
}

// Commands implements [play.Commander].
func (g Game) Commands(env *command.Env) *cobra.Command { return minescli.Commands(env, g) }

// Draw implements [play.Drawer].
func (Game) Draw(record game.Record) view.Replay { return minescli.Draw(record) }

// Pages implements [web.Extender].
func (g Game) Pages() web.Extension { return minesweb.Extension(g) }

// Questions implements [adviser.Adviser].
func (Game) Questions() map[string]adviser.Kind { return minesweb.Questions() }

// Demo implements [game.Demonstrator]. Dense fields need guesses, and many of them show skill rather than luck.
func (Game) Demo() (game.Rules, []string) {
	rules := &mines.Rules{
		BaseRules: game.BaseRules{Game: mines.Name, Memory: game.DefaultMemory},
		CPU:       game.ToMillis(mines.DefaultCPU),
		Fields:    []mines.FieldSet{{Width: 10, Height: 10, Mines: 35, Games: 300}},
	}
	return rules, []string{"champion@5ms", game.Greedy, game.Random}
}
