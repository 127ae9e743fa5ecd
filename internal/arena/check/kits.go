package check

import (
	"context"
	"fmt"

	"turnir/internal/bot"
	"turnir/internal/entry"
	"turnir/internal/entry/build"
	"turnir/internal/entry/kit"
	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/sandbox"
)

// Kits builds a game's own kits in a language with a toolchain, and checks them. It returns the first failure.
func Kits(ctx context.Context, g game.Game, l *language.Language, t *language.Toolchain, notify func(string)) error {
	k := kit.Of(g, l)
	if k.IsGeneral() { // it cannot know the game's moves
		return nil
	}
	if err := checkKit(ctx, k, entry.Kit, t, notify); err != nil {
		return err
	}
	if k.Service != nil && t.PlaysSOAP() && sandbox.Probe().CanServe() {
		return checkKit(ctx, k, entry.SOAP, t, notify)
	}
	return nil
}

func checkKit(ctx context.Context, k kit.Kit, kind entry.Kind, t *language.Toolchain, notify func(string)) error {
	program, err := build.Starter(ctx, k, kind, t)
	if err != nil {
		return err
	}
	config, err := game.Configure(k.Game, game.StartingValues(k.Game))
	if err != nil {
		return err
	}
	player := bot.FromProgram("the kit", program, notify)
	findings, err := Check{Game: k.Game, Rules: config.Rules, Bot: player, Notify: notify}.Run(ctx)
	if err != nil {
		return err
	}
	if last := findings[len(findings)-1]; last.Verdict != game.OK {
		return fmt.Errorf("the kit for %s gets the verdict %s. %s", k.GameName(), last.Verdict, last.Detail)
	}
	return nil
}
