package build

import (
	"context"
	"errors"
	"fmt"

	"turnir/internal/entry"
	"turnir/internal/entry/kit"
	"turnir/internal/entry/language"
	"turnir/internal/game"
	"turnir/internal/sandbox/process"
)

// A control is the starter kit, put through what an entry has just failed. The kit is known
// to be sound, so if it fails too, the fault is this machine's.

// control returns the way to build a kit with a toolchain.
func control(k kit.Kit, kind entry.Kind, t *language.Toolchain) (way, error) {
	if kind == entry.SOAP {
		k = kit.Calling(k.Game)
	}
	e, err := entry.Detect(entry.Submission{Files: k.Files()}, k.Game, nil)
	if err != nil {
		return way{}, err
	}
	ways, err := waysToBuild(e, []*language.Toolchain{t})
	if err != nil {
		return way{}, err
	}
	return ways[0], nil
}

// Starter builds a kit with a toolchain now, whatever is in the cache.
// If that fails, the error is [game.ErrMachine].
func Starter(ctx context.Context, k kit.Kit, kind entry.Kind, t *language.Toolchain) (*Program, error) {
	w, err := control(k, kind, t)
	if err != nil {
		return nil, err
	}
	err = w.buildPatiently(ctx, process.Usage{})
	if failure, ok := errors.AsType[*Failure](err); ok {
		return nil, fmt.Errorf("%w: %s cannot build even the %s starter kit; see `turnir doctor`. It says:\n%s",
			game.ErrMachine, t.Name, k.Language.Name, failure.Log)
	}
	return w.Program, err
}

// Control returns the starter kit as a program that is built and run as p is.
func (p *Program) Control(ctx context.Context) (*Program, error) {
	if w, err := control(p.Kit, p.Kind, p.Toolchain); err != nil || w.isCached() {
		return w.Program, err
	}
	return Starter(ctx, p.Kit, p.Kind, p.Toolchain)
}

// CheckWhole returns an error if the program's files have been damaged since it was built.
func (p *Program) CheckWhole() error {
	if isWhole(p.dir) {
		return nil
	}
	return fmt.Errorf("%w: the cached build of %s has been damaged or removed; the next run builds it again",
		game.ErrMachine, p.Selection.File)
}
