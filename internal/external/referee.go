package external

import (
	"context"
	"errors"
	"fmt"
	"time"

	"turnir/internal/entry"
	"turnir/internal/entry/build"
	"turnir/internal/game"
)

// retryBuildAfter is how long a failed build of the referee is believed, as the machine may have been busy.
const retryBuildAfter = 10 * time.Second

// RefereeHash implements [game.Portable].
func (g *Game) RefereeHash() string { return g.refereeHash() }

func (g *Game) hashReferee() string {
	files, _ := g.refereeFiles() // it was checked when it was read
	if g.Forfeit == nil {
		return files.Hash()
	}
	return fmt.Sprint(files.Hash(), " ", *g.Forfeit)
}

func (g *Game) detectReferee() (*entry.Entry, error) {
	files, err := g.refereeFiles()
	if err != nil {
		return nil, err
	}
	detected, err := entry.Detect(entry.Submission{Files: files}, g, nil)
	if err != nil {
		return nil, fmt.Errorf("its referee: %w", err)
	}
	return detected, nil
}

// BuildReferee implements [game.Portable].
func (g *Game) BuildReferee(ctx context.Context, notify func(string)) error {
	_, err := g.builtReferee(ctx, notify)
	return err
}

func (g *Game) builtReferee(ctx context.Context, notify func(string)) (*build.Program, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.referee != nil || time.Since(g.brokenAt) < retryBuildAfter {
		return g.referee, g.broken
	}
	g.broken = nil
	detected, err := g.detectReferee()
	if err != nil {
		return nil, err
	}
	g.referee, err = build.Builder{Notify: notify}.Build(ctx, detected)
	if failure, ok := errors.AsType[*build.Failure](err); ok {
		g.broken = fmt.Errorf("%w: it does not build.\n%s", game.ErrReferee, failure.Log)
		g.brokenAt = time.Now()
		return nil, g.broken
	}
	return g.referee, err
}

// forgetIfDamaged has the next game build the referee again, if its cached files are no longer whole.
func (g *Game) forgetIfDamaged(program *build.Program) error {
	err := program.CheckWhole()
	if err != nil {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.referee = nil
	}
	return err
}
