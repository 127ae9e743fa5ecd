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
	"turnir/internal/games/exo"
	"turnir/internal/games/mines"
	"turnir/internal/sandbox"
)

// Kits builds each of a language's kits with a toolchain, and checks it. It returns the first failure.
func Kits(ctx context.Context, l *language.Language, t *language.Toolchain, notify func(string)) error {
	for _, shape := range kit.Shapes() {
		k := kit.Kit{Shape: shape, Language: l}
		if err := checkKit(ctx, k, entry.Kit, t, notify); err != nil {
			return err
		}
		if shape.Game == game.Exo && t.PlaysSOAP() && sandbox.Probe().CanServe() {
			if err := checkKit(ctx, k, entry.SOAP, t, notify); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkKit(ctx context.Context, k kit.Kit, kind entry.Kind, t *language.Toolchain, notify func(string)) error {
	program, err := build.Starter(ctx, k, kind, t)
	if err != nil {
		return err
	}
	limits := Limits{CPU: mines.DefaultCPU, Move: exo.DefaultMoveTime, Memory: game.DefaultMemory}
	trials, err := Run(ctx, k.Game, bot.FromProgram("the kit", program, notify), limits, notify)
	if err != nil {
		return err
	}
	if last := trials[len(trials)-1]; last.Verdict != game.OK {
		return fmt.Errorf("the kit for %s gets the verdict %s. %s", k.Game, last.Verdict, last.Detail)
	}
	return nil
}
