package bot

import (
	"context"
	"time"

	"turnir/internal/game"
)

// Unbuilt returns an entry that did not build, as a bot that loses every game.
func Unbuilt(label, log string) game.Bot { return unbuilt{label, log} }

type unbuilt struct{ label, log string }

func (u unbuilt) Label() string                                          { return u.label }
func (u unbuilt) Start(context.Context, game.Terms) (game.Player, error) { return u, nil }
func (u unbuilt) Tell(string)                                            {}
func (u unbuilt) Ask(string) (string, error)                             { return "", u.Greet() }
func (u unbuilt) CPU() time.Duration                                     { return 0 }
func (u unbuilt) Suspend()                                               {}
func (u unbuilt) Mover() string                                          { return "" }
func (u unbuilt) Audit() error                                           { return nil }

func (u unbuilt) Greet() error {
	return game.Faultf(game.Build, "It does not build; try it with `turnir check`.\n%s", u.log)
}

func (u unbuilt) End(game.Ending) game.Report {
	return game.Report{Setup: game.Setup{Protections: []string{}}}
}
